"""Chapter 1, The Landing: one autumn day on the river, from afternoon to the next dawn."""

from dataclasses import replace

from art.paper.geometry import Place, along, between, box, heading, move, oval, ribbon, slit
from art.paper.svg import cut, disc, edged, fade, glow, inside, lines, mix
from art.tiger import beast, home, poses, props
from art.tiger.beast import Coat, Paw
from art.tiger.palette import CREAM, GOLD, INK
from art.tiger.people import GIRL, GRANDFATHER, Foot, Hand, Pose, girl_from_behind, person
from art.tiger.picture import CARD, Chapter, Picture, Piece
from art.tiger.plants import bank, clump, ginkgo, leaf_litter, leaves, pine, reed, undergrowth
from art.tiger.scenery import birds, cloud, drops, mist, moon, ridge, rings, river, sky, snowfall, stars, sun

TRACKS = {
    "fish": ["being caught", "carried home", "shared out", "served", "one eaten"],
    "scarf": ["his", "changing hands", "hers"],
    "boat": ["out fishing", "tied up", "leaving", "far off", "gone", "drifting in", "back"],
    "lantern": ["unlit", "being lit", "burning", "carried", "falling", "broken"],
    "hat": ["on his head", "in the tiger's mouth", "on the planks", "in her arms", "on her head"],
}


def catch() -> Picture:
    p = Picture(
        "catch",
        story="Every day Lin and her grandfather, the ferryman, catch three fish. There are only two of them.",
        describe="Under a high sun, a girl in a boat leans back on a bent rod, and a fish leaps from the river "
        "on her line. Behind her a laughing old man in a straw hat and a green scarf holds up two fish on a "
        "cord. Golden leaves hang over the water.",
    )
    haze = "#fdf0c4"
    hills = ridge(1, 800, [(40, 330, 70), (190, 230, 55), (430, 150, 80), (690, 300, 70)], "#6fb0b0", haze)
    ferry = props.boat(Place(290, 915, 1.3))
    old = person(
        GRANDFATHER,
        Place(105, 876, 1.42),
        Pose(
            (0, -104),
            (Hand(80, -196, "grip"), Hand(-8, -112, "grip")),
            (Foot(26, -2), Foot(-14, -8)),
            -4,
            18,
            -10,
            "glad",
        ),
        hatted=True,
    )
    girl = person(
        GIRL,
        Place(392, 876, 1.42),
        Pose(
            (-6, -70),
            (Hand(28, -132, "grip"), Hand(14, -102, "grip")),
            (Foot(44, -14, -24), Foot(-20)),
            -16,
            -4,
            -16,
            "laughing",
        ),
    )
    tip, mouth = (610, 500), (596, 640)
    butt = between(girl.near_hand, girl.far_hand, -0.7)
    rod = ribbon(along([butt, girl.far_hand, (474, 590), (540, 516), tip], 3), [7, 5, 2])
    x, y = old.far_hand
    pair = props.fish(Place(x - 4, y + 44, 0.98, turn=94), 6) + props.fish(
        Place(x + 14, y + 36, 0.98, turn=62), 8
    )
    crew = old.art + girl.art + ferry.art
    p.add(sky("#2f8aa6", "#6fbcbc", "#cfe6c4", haze, horizon=720), sun(520, 190, "#fff6c8"))
    p.add(cloud(Place(560, 330, 0.9), "#ffffff", 0.45), hills, mist(790, 70, haze))
    p.add(river(2, 800, haze, "#1f7088", mirrors=[(hills, 800), (crew, 916)]), rings(590, 950, 90))
    p.add(
        cut([rod], INK), lines([[tip, mouth], [(x, y), (x - 4, y + 46)], [(x, y), (x + 14, y + 38)]], INK, 2)
    )
    p.add(old.art, girl.art, props.worn_hat(old.head), pair)
    p.show("boat", "out fishing", ferry)
    p.show("scarf", "his", props.scarf(old.neck, "-7,0 -22,8 -34,24 -42,46"))
    p.add(
        drops(
            "#ffffff",
            (604, 800),
            (-150, 44, 1.2),
            (-20, 40, 1.3),
            (60, 30, 1.2),
            (100, 56, 1.5),
            (86, 100, 1.2),
        )
    )
    p.show(
        "fish",
        "being caught",
        props.fish(Place(*mouth, 1.3, turn=68), 34),
        "The third fish is still on the hook.",
    )
    p.add(
        ginkgo(
            3,
            [
                ("-30,250 70,190 170,160 290,90", 26),
                ("60,195 110,100 190,30", 13),
                ("90,185 150,250 240,270", 10),
                ("-20,110 30,60 70,10", 12),
            ],
        )
    )
    p.add(leaves("#f2b233", (300, 360, 0.9), (370, 230, 0.8), (180, 1080, 1), (420, 1130, 0.9)))
    p.add(clump(4, reed, 20, 1260, 1.1), clump(7, reed, 690, 1280, 1))
    return p


def homecoming() -> Picture:
    p = Picture(
        "homecoming",
        story="She carries them up from the river, proud as a general.",
        describe="A girl marches up a river bank with a fishing spear on her shoulder and three fish hanging "
        "from it. Beyond her, on a jetty beside a stilt house, an old man in a straw hat and a green scarf "
        "kneels to tie up a boat. The sun is well above the hills.",
    )
    haze = "#ffe6a8"
    hills = ridge(5, 500, [(130, 250, 80), (330, 150, 60), (680, 200, 80)], "#7fa6a4", haze)
    dark = "#2c3550"
    old = person(
        GRANDFATHER,
        Place(345, 590, 0.86),
        replace(poses.OLD_KNEEL, hands=(Hand(104, -78, "grip"), Hand(84, -58, "grip")), lean=24, nod=22),
        hatted=True,
    )
    ferry = props.boat(Place(590, 640, 0.58), dark)
    jetty = home.house(Place(120, 600, 0.92), dark, haze) + home.landing(Place(456, 590, 0.8), 600, dark)
    rope = lines([[old.near_hand, (444, 560), (460, 600), (478, 608)], [old.far_hand, (444, 556)]], INK, 3)
    post = cut([box(439, 540, 11, 54)], dark)
    girl = person(
        GIRL,
        Place(200, 1104, 2.05, -1),
        Pose(
            (0, -79),
            (Hand(44, -96), Hand(34, -128, "grip")),
            (Foot(40, -34, -10), Foot(-14, -7, 12)),
            -4,
            -6,
            -14,
            "glad",
        ),
    )
    shaft = Place(*girl.near_hand, 2.3, turn=-9).within(78, 0)
    hooks = [shaft.at(x, 0) for x in (2, 40, 78)]
    first, second, third = (props.fish(Place(x, y + 22, 1.5, turn=82), 8) for x, y in hooks)
    p.add(sky("#4a94a8", "#a4c8b4", haze, horizon=440), sun(490, 190, "#ffeeb0"), hills)
    p.add(birds("#3d5a6a", (330, 130, 0.7), (372, 100, 0.55), (290, 96, 0.5)), mist(500, 50, haze))
    p.add(river(6, 505, haze, "#e0a850", mirrors=[(hills, 505)], glitter=490), jetty, post, rope, old.art)
    p.add(props.worn_hat(old.head), rings(590, 644, 130))
    p.show("boat", "tied up", ferry + Piece("", (444, 570), 20), "The fishing is over: he ties up the boat.")
    p.show("scarf", "his", props.scarf(old.neck, "-7,0 -22,-2 -38,6 -54,8"))
    p.add(bank(2, "-20,1040 130,1062 230,1104 450,1128 720,1150", INK, 0.6), girl.body, props.spear(shaft))
    p.add(lines([[(x, y), (x, y + 26)] for x, y in hooks], INK, 2.4), girl.near_arm)
    p.show("fish", "carried home", first + second + third, "All three fish are caught, and none is cooked.")
    p.add(leaf_litter(3, 7, 1150, 1190), clump(9, reed, 690, 1200, 1.25))
    return p


def third_fish() -> Picture:
    p = Picture(
        "third fish",
        story="Two go on the fire. The third, as always, goes into his basket with an old toy ball.",
        describe="The sun touches the hills behind a great golden tree. On one side a girl kneels by a fire "
        "where two fish roast on sticks, and looks over her shoulder. On the other an old man in a straw hat "
        "and a green scarf, his back to her, lowers a fish into a basket that holds a toy ball.",
    )
    haze = "#ffd592"
    girl = person(
        GIRL,
        Place(252, 1040, 1.7, -1),
        replace(
            poses.KNEEL,
            hip=(-4, -40),
            hands=(Hand(40, -78, "grip"), Hand(14, -48, "flat")),
            feet=(Foot(-24, -5, 172), Foot(-28, -5, 172)),
            lean=-2,
            curl=-4,
            nod=-4,
            looks_back=True,
        ),
    )
    old = person(
        GRANDFATHER,
        Place(450, 1040, 1.6),
        replace(
            poses.OLD_KNEEL,
            hands=(Hand(98, -142, "grip", 10), Hand(46, -68, "flat")),
            feet=(Foot(44), Foot(-46, -14, 110)),
            lean=0,
            curl=20,
            nod=18,
        ),
        hatted=True,
    )
    limbs = [
        ("345,1050 338,860 352,660 335,470 360,280 340,110", 70),
        ("345,600 250,480 150,420 40,400", 30),
        ("345,520 450,420 560,380 680,390", 28),
        ("345,430 260,300 170,220 60,190", 24),
        ("352,370 450,250 550,190 660,170", 22),
        ("350,260 270,140 180,70", 14),
        ("350,230 440,110 530,50", 14),
        ("200,445 150,340 60,300", 10),
        ("500,400 560,300 650,280", 10),
    ]
    p.add(sky("#8a5a8c", "#dc8a74", "#ffb870", haze, horizon=820), sun(130, 650, "#ffe2a0"))
    p.add(
        ridge(8, 880, [(130, 178, 100), (420, 150, 80), (660, 290, 80)], "#c9787c", haze), mist(890, 70, haze)
    )
    p.add(river(3, 890, haze, "#e08a5c", glitter=130))
    p.add(cut([ribbon(along(limbs[0][0], 2)[:7], [78, 56, 50])], "#8f4c50"))
    p.add(ginkgo(5, [("350,640 335,470 360,280 340,110", 54), *limbs[1:]], "#8f4c50", size=1.3, spread=44))
    p.add(leaves("#ffe27a", (250, 610, 0.9), (470, 570, 1), (560, 520, 0.8)))
    p.add(
        props.flame(Place(104, 1036, 1.9)),
        props.flame(Place(78, 1038, 1.1)),
        props.flame(Place(128, 1038, 1.2)),
    )
    p.add(
        lines([[(52, 1044), (72, 830)], [(152, 1044), (128, 830)]], INK, 4),
        props.smoke(Place(100, 850, 0.6), 0.5),
    )
    roasting = props.fish(Place(71, 842, 1.05, turn=95)) + props.fish(Place(129, 842, 1.05, -1, turn=97))
    p.show("fish", "shared out", roasting, "Two fish are on the fire.")
    p.add(bank(4, "-20,1042 200,1038 450,1038 720,1042", INK, 0.35), girl.art)
    x, y = old.far_hand
    third = props.fish(Place(x + 2, y + 112, 1.2, turn=-90))
    hamper = props.basket(Place(600, 1040, 1.25), props.ball(Place(578, 972, 0.95)).art)
    p.show("fish", "shared out", hamper + third, "The third is only just going into the basket.")
    p.add(old.art, props.worn_hat(old.head))
    p.show("scarf", "his", props.scarf(old.neck), "He is wearing the scarf.")
    p.add(leaf_litter(6, 16, 1075, 1190))
    return p


def gift() -> Picture:
    p = Picture(
        "gift",
        story="He never says where he goes. Tonight there is frost in the air, and he gives her his scarf.",
        describe="Close up, an old man in a straw hat kneels and winds a green scarf round a girl's neck; its "
        "other end lies over his shoulder. She looks up at him anxiously. Between them the sun is half sunk "
        "behind a hill. In front of him is a basket holding a fish and a ball.",
    )
    haze = "#ffc08a"
    girl = person(
        GIRL,
        Place(140, 1130, 3),
        Pose(
            (0, -80),
            (Hand(48, -104, "flat", -30), Hand(-4, -76, "flat")),
            (Foot(12), Foot(-10)),
            2,
            2,
            -12,
            "worried",
        ),
    )
    old = person(
        GRANDFATHER,
        Place(560, 1130, 3.05, -1),
        replace(
            poses.OLD_KNEEL,
            hip=(0, -62),
            hands=(Hand(112, -152, "flat", -50), Hand(82, -112, "grip", -20)),
            lean=4,
            curl=22,
            nod=8,
        ),
        hatted=True,
    )
    p.add(sky("#4a2c74", "#a04c88", "#f08480", "#ffb884", haze, horizon=820), sun(300, 600, "#ffd9a0", 74))
    p.add(cloud(Place(520, 290, 1.2), "#ffb0a0", 0.45), cloud(Place(130, 400, 0.8, -1), "#ffc8a8", 0.5))
    p.add(ridge(9, 900, [(300, 300, 190), (700, 380, 90)], "#d9788c", haze), mist(900, 90, haze))
    p.add(river(4, 910, haze, "#c86a84", glitter=300))
    p.add(
        ginkgo(
            8,
            [
                ("-30,150 90,120 220,130 340,80", 24),
                ("60,125 130,200 220,230", 10),
                ("100,120 170,50 260,20", 10),
            ],
            size=1.3,
        )
    )
    p.add(leaves("#f2b233", (380, 200, 1.2), (250, 350, 1.1)))
    p.add(home.landing(Place(760, 1130, 3), 280), old.body, girl.art)
    hx, hy = old.near_hand
    course = [
        (0, 3),
        (22, 12),
        ((hx - girl.neck.x) / 3, (hy - girl.neck.y) / 3),
        (84, 24),
        (104, 6),
        (120, -2),
        (134, 14),
        (140, 40),
    ]
    passing = props.scarf_length(Place(girl.neck.x, girl.neck.y, 3), course)
    wrap = props.scarf(girl.neck, None)
    p.show(
        "scarf",
        "changing hands",
        Piece(passing.art + wrap.art, (hx, hy - 30), 170),
        "The scarf is passing from his neck to hers.",
    )
    p.add(old.near_arm)
    p.show("hat", "on his head", props.worn_hat(old.head))
    p.add(props.packed_basket(Place(286, 1130, 1.7)))
    return p


def leaving() -> Picture:
    p = Picture(
        "leaving",
        story="He poles away upriver. Neither of them looks up at the crag.",
        describe="Seen from behind, a girl in a green scarf waves from a jetty, beside an unlit lantern on a "
        "post. A short way off an old man in a straw hat poles a boat away, with a basket aboard. The sun has "
        "set. High on a crag sits a tiger with a notched ear, watching him.",
    )
    haze = "#ffb8a0"
    hills = ridge(11, 700, [(30, 330, 70), (190, 210, 55), (380, 110, 70)], "#8c4c98", haze)
    stone = "#43286c"
    crag = cut(
        [
            "720,372! 600,376 500,380 462,388! 480,416! 524,432! 540,480! 586,510! 596,590! 632,640! 640,730! 720,736!"
        ],
        fade(380, 760, (0, stone), (1, "#9c5890")),
    )
    crag += cut(
        [
            slit(c, 6)
            for c in ("500,398 570,412 630,446", "566,470 620,500 650,570", "630,400 676,450 690,540")
        ],
        haze,
        0.2,
    )
    ferry = props.boat(Place(480, 850, 0.8))
    old = person(
        GRANDFATHER,
        Place(420, 826, 0.8),
        replace(poses.OLD_POLING, hands=(Hand(92, -150, "grip"), Hand(40, -104, "grip"))),
        hatted=True,
    )
    afloat = (
        props.packed_basket(Place(552, 824, 0.72)).art + old.art + ferry.art + props.worn_hat(old.head).art
    )
    afloat += props.pole(old.far_hand, old.near_hand, 70, 230, 4.5)
    girl = girl_from_behind(Place(212, 1086, 1.55), (Hand(34, -84, "flat", elbow=-1), Hand(52, -184)), 7)
    post, hook = home.lamp_post(Place(44, 1086, 1.4, -1))
    p.add(
        sky("#2a1f62", "#64388c", "#c85c94", "#ff9c90", haze, horizon=680),
        glow(300, 660, 380, "#ffe0a8", 0.8),
    )
    p.add(cloud(Place(200, 230, 1.1), "#e88cac", 0.4), hills, mist(700, 60, haze))
    p.add(river(8, 706, haze, "#7a4490", mirrors=[(hills, 706), (afloat, 851)]), crag)
    p.add(beast.sitting(Place(570, 380, 0.44, -1), nod=22, coat=Coat("#24164a")).art, mist(730, 30, haze))
    p.add(rings(330, 864, 60))
    p.show("boat", "leaving", replace(ferry, art=afloat, centre=(480, 790)), "The boat has only just left.")
    p.add(home.landing(Place(320, 1086, 1.5), 240, depth=90), post, girl.art)
    p.show("scarf", "hers", props.scarf(girl.neck, "-6,2 -22,14 -40,16 -58,28"), "The scarf is hers now.")
    p.show("lantern", "unlit", props.lantern(Place(*hook, 1.35), "cold"), "The lantern is not lit yet.")
    p.add(clump(2, reed, 670, 1250, 1.15))
    return p


def lighting() -> Picture:
    p = Picture(
        "lighting",
        story="She lights the lantern that he steers home by.",
        describe="At twilight a girl in a green scarf stands on tiptoe on an upturned bucket and lifts a "
        "burning taper to a dark lantern on a post. Far off, a tiny boat with a figure in a straw hat is "
        "slipping in between two cliffs.",
    )
    haze = "#e8a8c8"
    hills = ridge(13, 880, [(300, 200, 90), (690, 330, 70)], "#7a5aac", haze)
    cliffs = ridge(14, 930, [(385, 250, 42), (700, 470, 62)], "#4a3a8c", haze)
    post, hook = home.lamp_post(Place(590, 1110, 2.75))
    girl = person(
        GIRL,
        Place(190, 1010, 2.45),
        Pose(
            (4, -87),
            (Hand(56, -186, "grip"), Hand(-44, -122)),
            (Foot(4, -14, 42), Foot(-42, -34, 84)),
            8,
            -6,
            -30,
        ),
    )
    lamp = props.lantern(Place(*hook, 2.1), "catching")
    spark = (hook[0] - 26, hook[1] + 178)
    far = Place(500, 950, 0.26)
    old = person(GRANDFATHER, far.within(-60, -30), poses.OLD_POLING, hatted=True)
    ferry = props.boat(far)
    afloat = (
        ferry.art
        + old.art
        + props.worn_hat(old.head).art
        + props.pole(old.far_hand, old.near_hand, 20, 60, 2)
    )
    p.add(
        sky("#17164c", "#3a3080", "#7c58ac", "#c888c0", haze, horizon=860), stars(2, 22, 420), hills, cliffs
    )
    p.add(river(10, 930, haze, "#584496", mirrors=[(cliffs, 930)]), glow(*spark, 330, "#ffc890", 0.7))
    p.show("boat", "far off", Piece(afloat, (500, 925), 58), "The boat is a speck between the cliffs.")
    bucket = Place(200, 1110, 1)
    p.add(
        home.landing(Place(670, 1110, 2.4), 300), post, cut([bucket("-62,0! -48,-100! 48,-100! 62,0!")], INK)
    )
    p.add(cut(bucket.all(slit("-50,-78 0,-74 50,-78", 4), slit("-57,-26 0,-21 57,-26", 4)), GOLD, 0.7))
    taper = props.pole(girl.far_hand, spark, 20, 0, 5) + lines([[girl.far_hand, spark]], INK, 5)
    p.show(
        "lantern",
        "being lit",
        lamp + Piece(taper + props.flame(Place(*spark, 1.3)), spark, 30),
        "She is lighting the lantern.",
    )
    p.add(girl.art)
    p.show("scarf", "hers", props.scarf(girl.neck, "-7,0 -24,2 -40,-6 -56,-4"))
    p.add(
        ginkgo(
            4,
            [("-30,130 60,110 150,60 230,50", 18), ("30,118 80,180 140,200", 9)],
            shades=("#6a4a70", "#9a7060", "#c89a58"),
            size=1.2,
        )
    )
    return p


def supper() -> Picture:
    p = Picture(
        "supper",
        story="Supper is ready, one fish each. She will not start without him.",
        describe="Indoors, a girl in a green scarf kneels at a low table, chin in hand, facing an empty "
        "cushion. Two whole fish steam on two plates. A round window shows stars, and a lit lantern on a post "
        "at the end of an empty jetty. On a shelf stand three bowls, the smallest marked with a paw print.",
    )
    wood, pane = "#3a1c2c", oval(400, 420, 236)
    post, hook = home.lamp_post(Place(500, 570, 0.9))
    hills = ridge(15, 540, [(220, 190, 60), (420, 90, 80), (620, 230, 60)], "#2c3080", "#6a6cb8")
    lamp = props.lantern(Place(*hook, 1.1), reach=130)
    night = sky("#0e1040", "#1c2060", "#6a6cb8", horizon=540) + stars(5, 50, 440) + hills
    night += river(3, 545, "#6a6cb8", "#101040") + home.landing(Place(530, 570, 0.9), 420) + post + lamp.art
    girl = person(
        GIRL,
        Place(104, 1076, 2.55),
        replace(
            poses.KNEEL,
            hip=(-6, -30),
            hands=(Hand(62, -58, "flat", 0), Hand(34, -88, "grip", -100)),
            lean=12,
            curl=10,
            nod=-14,
            mood="worried",
        ),
    )
    p.add(sky("#40203c", "#8a4444", "#e08c48", "#ffd080", horizon=960), glow(400, 900, 460, "#fff0b8", 0.8))
    p.add(cut([box(x, 0, 3, 1080) for x in range(46, 700, 87)], wood, 0.13), cut([box(0, 62, 700, 30)], wood))
    p.add(edged([pane], wood, wood, 16))
    p.show(
        "lantern", "burning", replace(lamp, art=inside([pane], night)), "The lantern is burning on its post."
    )
    frets = [
        move(f"{a},-236! {a},-204! {-a},-204! {-a},-236!", 400, 420, turn)
        for a in [22]
        for turn in range(0, 360, 45)
    ]
    p.add(lines(frets, wood, 5))
    p.add(cut([box(470, 792, 230, 10), "500,800! 510,800! 510,830!", "660,800! 670,800! 670,830!"], wood))
    for x, size in ((510, 0.95), (578, 0.95), (642, 0.85)):
        p.add(
            cut([move("-32,-40! 32,-40! 26,-16 12,-5! 13,0! -13,0! -12,-5! -26,-16", x, 792, 0, size)], wood)
        )
    p.add(cut(props.paw_print(Place(642, 774, 0.55)), GOLD))
    p.add(
        cut([box(0, 1076, 700, 130)], INK),
        lines([[(0, y), (700, y)] for y in (1100, 1132, 1172)], "#6a3438", 2),
    )
    top = "226,940! 548,940! 576,1004! 196,1004!"
    p.add(
        cut([top], "#a8583c"),
        cut(
            [
                box(190, 1002, 392, 16),
                "216,1016! 240,1016! 230,1078! 208,1078!",
                "532,1016! 556,1016! 564,1078! 542,1078!",
            ],
            INK,
        ),
    )
    p.add(
        edged(["584,1074! 582,1052 604,1038 660,1038 682,1052 680,1074!"], "#7a3a58", INK, 3),
        lines(["596,1056 632,1061 670,1056"], GOLD, 2),
    )
    p.add(girl.body)
    p.show("scarf", "hers", props.scarf(girl.neck, "-7,0 -17,12 -22,28 -24,44"))
    p.add(
        girl.near_arm, props.smoke(Place(330, 940, 0.95), 0.85), props.smoke(Place(466, 940, 0.75, -1), 0.85)
    )
    plates = props.dish(Place(326, 972, 1.08), depth=0.5) + props.dish(Place(474, 972, 1.08), depth=0.5)
    p.show("fish", "served", plates, "Both fish are whole and steaming.")
    return p


def vigil() -> Picture:
    p = Picture(
        "vigil",
        story="At last she eats hers, carries his down to the landing, and falls asleep keeping it company.",
        describe="From above: a girl in a green scarf sleeps curled up on a jetty beside a lit lantern. One "
        "plate holds fish bones, the other a whole fish. A mooring rope trails in the empty water, where "
        "leaves float round the moon's reflection.",
    )
    girl = person(
        GIRL,
        Place(330, 900, 2.35, turn=-62),
        Pose(
            (0, 0),
            (Hand(44, -74, "flat", -90), Hand(50, -54, "flat", -50)),
            (Foot(22, 40, 50), Foot(6, 46, 60)),
            6,
            26,
            34,
            "asleep",
        ),
    )
    p.add(
        sky("#101648", "#22307c", "#141a50", horizon=1200), stars(9, 40, 700), moon(500, 190, "#8ca4ff", 74)
    )
    p.add(
        cut(
            [
                slit([(500 - w, y), (500, y + 3), (500 + w, y)], 6)
                for y, w in ((150, 110), (186, 130), (216, 120), (244, 100))
            ],
            "#34449c",
        )
    )
    p.add(rings(250, 210, 120, "#9cb0ff", 1), rings(640, 520, 70, "#9cb0ff", 1))
    deck = fade(380, 1200, (0, "#a87868"), (0.4, "#d8a070"), (1, "#6c5078"))
    p.add(home.boards(2, ((20, 440), (560, 380), (100, 1260), (660, 1200)), 11, deck, "#2c1c40"))
    rope = ["520,420 470,350 370,330 300,280 250,210"]
    mooring = (
        lines(rope, INK, 11)
        + lines(rope, "#d8c8a8", 6)
        + disc(524, 420, 33, "#d8c8a8")
        + disc(524, 420, 26, INK)
    )
    p.show(
        "boat",
        "gone",
        Piece(mooring + disc(524, 420, 14, "#3c2c50"), (330, 285), 100),
        "No boat is at the end of the rope.",
    )
    p.show("lantern", "burning", props.lantern(Place(140, 470, 1.75), reach=230))
    p.add(girl.body)
    p.show("scarf", "hers", props.scarf(girl.neck, "-7,0 -20,20 -18,44 -4,66"))
    p.add(girl.near_arm)
    p.show(
        "fish",
        "one eaten",
        props.dish(Place(310, 530, 1.3, turn=-8), eaten=True),
        "Her fish is down to the bones.",
    )
    p.add(props.dish(Place(470, 620, 1.3, turn=-4)))
    p.add(
        leaves(
            "#f2b233",
            (110, 160, 1.3),
            (150, 330, 1.1),
            (360, 90, 1),
            (630, 330, 1.2),
            (640, 760, 1.2),
            (40, 980, 1.2),
            (540, 1080, 1.3),
            (220, 1110, 1.2),
            (480, 1130, 1),
        )
    )
    return p


def hope() -> Picture:
    p = Picture(
        "hope",
        story="A hat in the mist! She snatches up the lantern and runs to meet him.",
        describe="Under a high moon, a laughing girl in a green scarf runs along a jetty holding out a lit "
        "lantern. A boat drifts in through thick mist. In it is a tall, dim shape on which only a straw hat "
        "shows clearly; a striped tail curls over the stern.",
    )
    haze = "#b4c4ec"
    hills = ridge(17, 760, [(60, 300, 70), (240, 180, 70), (660, 340, 80)], "#38509c", haze)
    ferry = props.boat(Place(520, 800, 0.8, -1), "#3c4a8c")
    shape = beast.sitting(
        Place(536, 776, 0.62, -1),
        nod=10,
        tail="0,0 -40,-10 -74,-50 -70,-104 -40,-130",
        coat=Coat("#6474b8", "#8494d0"),
    )
    x, y = shape.mouth
    girl = person(GIRL, Place(170, 1050, 1.75), replace(poses.RUN, nod=-16))
    p.add(
        sky("#0c1240", "#203478", "#5470b8", haze, horizon=720),
        stars(4, 44, 420),
        moon(330, 170, "#9cb8ff", 70),
    )
    p.add(cloud(Place(540, 270, 1), "#8ca4e0", 0.3), hills, mist(700, 200, haze, 0.9))
    p.add(river(12, 770, haze, "#2c4088", mirrors=[(ferry.art, 801)]), shape.art, mist(570, 110, haze, 0.9))
    p.show("boat", "drifting in", ferry, "The boat is coming in, but has not reached the landing.")
    p.add(
        mist(810, 50, haze, 0.6),
        cloud(Place(560, 560, 1), "#c8d4f4", 0.75),
        cloud(Place(330, 806, 0.9, -1), "#d4dcf8", 0.5),
    )
    p.show("hat", "in the tiger's mouth", props.hat(Place(x + 22, y + 62, 1.15, turn=-6)))
    p.show(
        "lantern",
        "carried",
        props.lantern(Place(*girl.far_hand, 1.5, turn=-14)),
        "She has picked the lantern up, and it is whole.",
    )
    p.add(
        home.landing(Place(560, 1050, 1.6), 380, depth=110),
        girl.art,
        props.scarf(girl.neck, "-7,0 -28,-4 -50,-16 -74,-12"),
    )
    p.add(
        pine(5, [("-30,330 50,280 130,280 200,250", 22), ("30,290 60,200 120,150", 11)]),
        clump(3, reed, 680, 1270, 1.1),
    )
    return p


def stranger() -> Picture:
    p = Picture(
        "stranger",
        story="It is not Grandfather.",
        describe="A huge tiger with a notched ear sits in a boat at the very end of a jetty, the moon behind "
        "its head, and stares straight out. A straw hat hangs by its cord from its mouth. In front, seen from "
        "behind, a girl throws up her hands, and a lit lantern tumbles through the air.",
    )
    haze = "#8ca0e0"
    tiger = beast.facing(Place(380, 760, 1.22), tilt=-5)
    ferry = props.boat(Place(370, 812, 1.6, -1))
    girl = girl_from_behind(Place(196, 1190, 1.9, turn=-7), (Hand(56, -172), Hand(62, -164)), -8)
    x, y = tiger.mouth
    p.add(
        sky("#0a0e38", "#1c2870", "#4c64b8", haze, horizon=720),
        stars(6, 30, 400),
        moon(380, 270, "#a8bcff", 190),
    )
    p.add(
        ridge(19, 740, [(20, 300, 70), (700, 260, 70)], "#2c3c8c", haze),
        mist(730, 90, haze),
        river(5, 745, haze, "#182060"),
    )
    p.add(tiger.art)
    p.show("boat", "back", ferry)
    p.show(
        "hat",
        "in the tiger's mouth",
        props.hat(Place(x, y + 150, 1.9, turn=4), (x, y)),
        "The tiger still has the hat in its mouth.",
    )
    deck = fade(810, 1200, (0, "#a88078"), (0.5, "#e0a870"), (1, "#8c6070"))
    p.add(home.boards(4, ((150, 812), (590, 812), (-120, 1210), (820, 1210)), 9, deck, "#2c1c40"))
    p.add(lines(["356,872 400,880 432,904", "350,900 384,908 408,926"], CREAM, 3, 0.9))
    p.show(
        "lantern",
        "falling",
        props.lantern(Place(440, 940, 1.7, turn=-48)),
        "The lantern has left her hand and not yet landed.",
    )
    p.add(girl.art, props.scarf(girl.neck, "-6,2 -20,16 -38,22 -54,38"))
    return p


def offering() -> Picture:
    p = Picture(
        "offering",
        story="She seizes the fishing spear. The tiger only lies down, and nudges the hat toward her.",
        describe="On a jetty a shouting girl in a green scarf points a fishing spear at a tiger. The tiger "
        "lies flat, chin on its paws, behind a straw hat that rests on the planks. A smashed lantern smokes "
        "by her feet. The moon hangs just above the hills.",
    )
    haze = "#c4ccf4"
    tiger = beast.lying(Place(800, 1000, 1.12, -1), head_at=(196, -112), nod=2)
    girl = person(
        GIRL,
        Place(128, 1000, 2.05),
        Pose(
            (0, -72),
            (Hand(54, -116, "grip"), Hand(-12, -128, "grip")),
            (Foot(36), Foot(-42, -8, 14)),
            2,
            6,
            10,
            "fierce",
        ),
    )
    p.add(
        sky("#0c1040", "#24307c", "#6878c8", haze, horizon=860),
        stars(7, 40, 460),
        moon(470, 430, "#a8b8ff", 84),
    )
    p.add(
        ridge(21, 900, [(40, 380, 70), (300, 220, 70), (520, 290, 80), (720, 380, 60)], "#5060b0", haze),
        mist(860, 160, haze, 0.85),
    )
    p.add(
        river(14, 905, haze, "#283478", glitter=470),
        home.landing(Place(790, 1000, 2), 420, depth=110),
        tiger.art,
    )
    p.show(
        "hat",
        "on the planks",
        props.hat(Place(398, 990, 1.4)),
        "The hat has been set down, and not yet picked up.",
    )
    p.add(girl.body)
    p.show("scarf", "hers", props.scarf(girl.neck, "-7,0 -20,-6 -34,-18 -46,-18"))
    p.add(props.spear(Place(*girl.far_hand, 1.9, turn=heading(girl.near_hand, girl.far_hand))), girl.near_arm)
    p.show("lantern", "broken", props.broken_lantern(Place(276, 1000, 1.1)), "The lantern lies smashed.")
    p.add(
        pine(
            9,
            [
                ("730,190 620,150 500,160 400,110", 30),
                ("640,155 580,80 490,40", 13),
                ("600,152 560,220 470,240", 10),
            ],
            size=1.1,
        )
    )
    return p


def grief() -> Picture:
    p = Picture(
        "grief",
        story="It walks away along the bank, and stops, and looks back. She does not see.",
        describe="Close up, a girl in a green scarf kneels and weeps, hugging a straw hat to her chest. A "
        "spear and a smashed lantern lie on the planks. Far behind her, where the moon sinks behind a hill, "
        "a tiger on a rock looks back at her.",
    )
    haze = "#b8b4e4"
    girl = person(
        GIRL,
        Place(400, 1100, 4.1, -1),
        replace(
            poses.KNEEL,
            hands=(Hand(42, -76, "flat", -110), Hand(38, -54, "flat", -36)),
            lean=4,
            curl=22,
            nod=26,
            mood="weeping",
        ),
    )
    p.add(
        sky("#12123c", "#2c2c70", "#6864ac", haze, horizon=700),
        stars(8, 30, 300),
        moon(520, 330, "#b0b0f4", 110),
    )
    p.add(ridge(23, 760, [(60, 330, 80), (560, 390, 170)], "#4c4c98", haze))
    p.add(
        beast.walking(
            Place(540, 376, 0.36), looks_back=True, fore=(Paw(70), Paw(170, 30, 40)), coat=Coat("#1c1848")
        ).art
    )
    p.add(
        mist(740, 200, haze, 0.95), river(16, 860, haze, "#403c88"), home.landing(Place(800, 1100, 3.4), 260)
    )
    p.add(girl.body)
    p.show("scarf", "hers", props.scarf(girl.neck, "-7,0 -22,8 -32,26 -36,50"))
    p.show(
        "hat",
        "in her arms",
        props.hat(Place(246, 850, 2.5, turn=-58)),
        "She has picked up the hat, and not yet put it on.",
    )
    p.add(girl.near_arm)
    p.show("lantern", "broken", props.broken_lantern(Place(104, 1100, 1.5)))
    p.add(props.spear(Place(560, 1082, 1.0, turn=-4)))
    return p


def pursuit() -> Picture:
    p = Picture(
        "pursuit",
        story="At dawn the first snow shows her which way it went. She puts on his hat and takes the spear.",
        describe="Snow falls at dawn. A girl in a green scarf and a straw hat too big for her strides away "
        "from a stilt house, gripping a spear. She follows a line of big paw prints that winds up a white "
        "slope toward the mountains.",
    )
    haze = "#ffe0cc"
    girl = person(
        GIRL,
        Place(210, 1090, 1.85),
        Pose(
            (0, -77),
            (Hand(58, -116, "grip"), Hand(-34, -92, "grip")),
            (Foot(38, -14, -16), Foot(-38, -8, 30)),
            12,
            -4,
            -12,
            "resolute",
        ),
        hatted=True,
    )
    p.add(sky("#5868ac", "#a498c8", "#f4c0c4", haze, horizon=560), glow(470, 480, 300, "#fff6d8", 0.9))
    p.add(
        ridge(25, 600, [(130, 300, 70), (320, 400, 64), (660, 350, 80)], "#8488c4", haze), mist(590, 70, haze)
    )
    p.add(
        river(18, 620, haze, "#7c88c8"),
        home.house(Place(84, 680, 0.5), "#585498", "#b8b4dc"),
        home.landing(Place(210, 684, 0.45), 480, "#585498"),
    )
    p.add(bank(1, "250,640 400,580 520,540 720,520", fade(520, 760, (0, "#fff4f0"), (1, "#d4d0f0")), 0))
    p.add(
        bank(
            1,
            "-20,790 160,760 380,690 560,660 720,680",
            fade(660, 1200, (0, "#fffaf6"), (0.6, "#e4e0f8"), (1, "#a8a8dc")),
            0,
        )
    )
    trail = along("390,1110 520,1020 570,900 520,790 480,700 520,620 540,560", 2)
    for i, (spot, ahead) in enumerate(zip(trail, trail[1:], strict=False)):
        step = Place(*spot, 1.5 * 0.86**i, turn=heading(spot, ahead) + 90).within(i % 2 * 24 - 12, 0)
        p.add(cut(props.paw_print(step), mix("#4c4c9c", "#a8a4d8", i / 14)))
    p.add(props.spear(Place(*girl.far_hand, 1.5, turn=-78)), girl.art)
    p.show("scarf", "hers", props.scarf(girl.neck, "-7,0 -28,4 -50,-4 -76,4"))
    p.show("hat", "on her head", props.worn_hat(girl.head, 1.1), "She is wearing the hat.")
    p.add(clump(5, reed, 690, 1270, 1, "#38346c"), snowfall(2, 120))
    return p


CHAPTER = Chapter(
    title="The Landing",
    start=5,
    closing="What has the tiger done with Grandfather?",
    tracks=TRACKS,
    scenes=[
        catch,
        homecoming,
        third_fish,
        gift,
        leaving,
        lighting,
        supper,
        vigil,
        hope,
        stranger,
        offering,
        grief,
        pursuit,
    ],
)
