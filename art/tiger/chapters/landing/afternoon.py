"""From the catch to the sunset, while they are together."""

from dataclasses import replace

from art.paper.geometry import Place, along, between, box, ribbon, tapered
from art.paper.svg import gradient, lines, outlined, solid
from art.tiger import home, poses, props
from art.tiger.lanterns import lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture
from art.tiger.plants import bank, clump, ginkgo, leaf_litter, leaves, reed, undergrowth
from art.tiger.scarves import scarf, scarf_length
from art.tiger.scenery import birds, cloud, drops, mist, ridge, rings, river, shadow, sky, sun


def catch() -> Picture:
    p = Picture(
        "catch",
        story="Every day Lin and her grandfather catch three fish, though there are only two to feed.",
        describe="Under a high sun, a girl in a boat leans back on a bent rod, and a fish leaps out of the "
        "river on her line. Behind her a smiling old man in a straw hat and a green scarf holds up two fish "
        "on a cord. Golden leaves hang over the water. Mountains rise into a blue sky with one cloud. They "
        "are fishing together, among reeds.",
    )
    haze = "#fdf0c4"
    hills = ridge(2, 790, [(130, 400, 60), (330, 300, 60), (560, 230, 60)], "#a0ccbc", haze)
    hills += ridge(1, 810, [(10, 330, 60), (240, 170, 70), (440, 120, 80), (710, 380, 60)], "#4f9ca4", haze)
    p.add(sky("#2f8aa6", "#6fbcbc", "#cfe6c4", haze, horizon=720), sun(520, 170, "#fff6c8"))
    p.add(cloud(Place(560, 300, 0.9), "#ffffff", 0.45), hills, mist(790, 90, haze))

    ferry = props.boat(Place(272, 950, 1.2))
    showing = (Hand(80, -190, "grip"), Hand(26, -112, "flat", 20))
    proud = Pose((0, -104), showing, (Foot(30, -3), Foot(-14, -8)), -4, 18, -8, "glad")
    old = person(GRANDFATHER, Place(112, 914, 1.42), proud)
    hauling = (Hand(44, -124, "grip", 14), Hand(30, -101, "grip", 20))
    braced = Pose((-6, -70), hauling, (Foot(44, -16, -24), Foot(-20)), -16, -4, -6, "laughing")
    girl = person(GIRL, Place(392, 914, 1.45), braced)
    crew = old.art + girl.art + ferry.art
    p.add(river(2, 810, haze, "#1f7088", mirrors=[(hills, 810), (crew, 951)]), rings(604, 930, 86))

    tip, mouth = (596, 540), (580, 700)
    rod = props.fishing_rod(girl.near_hand, girl.far_hand, (500, 640), (548, 566), tip)
    x, y = old.far_hand
    left, right = (x - 4, y + 44), (x + 16, y + 36)
    p.add(lines([[tip, mouth], [(x, y), left], [(x, y), right]], INK, 2), old.art, girl.art, rod, girl.hands)
    p.add(props.fish(Place(*right, 1.05, turn=62), 8), props.fish(Place(*left, 1.05, turn=94), 6))
    p.show("boat", "out fishing", ferry)
    p.show("scarf", "his", scarf(old.neck, "-7,0 -22,8 -34,24 -42,46"))
    p.add(old.beard, props.worn_hat(old.head))

    jets = [
        "-10,0 -22,-26 -48,-38",
        "-4,0 -10,-40 -28,-70",
        "2,0 8,-46 4,-84",
        "8,0 24,-34 46,-52",
        "14,2 36,-14 60,-12",
    ]
    splash = [ribbon(along(jet, 2), [7, 6, 11, 0]) for jet in jets]
    p.add(outlined(Place(606, 930).all(*splash, tapered("-40,0 0,0 44,0", 13)), "#ffffff", "#58a8b4", 1.5))
    p.add(drops("#58a8b4", (606, 926), (-138, 76, 0.9), (-112, 86, 0.9), (-68, 80, 1), (-40, 74, 0.8)))
    hooked = props.fish(Place(*mouth, 1.25, turn=62), 34)
    p.show("fish", "being caught", hooked, "The third fish is still on the hook.")

    boughs = [("-30,250 70,190 170,160 290,90", 26), ("60,195 110,100 190,30", 13)]
    p.add(ginkgo(3, [*boughs, ("90,185 150,250 240,270", 10), ("-20,110 30,60 70,10", 12)]))
    p.add(leaves("#f2b233", (300, 370, 0.9), (370, 230, 0.8), (230, 1110, 1), (480, 1140, 0.9)))
    p.add(clump(4, reed, 0, 1290, 1), clump(7, reed, 690, 1280, 1))
    return p


def homecoming() -> Picture:
    p = Picture(
        "homecoming",
        story="She carries them up from the river, proud as a general.",
        describe="A girl marches up a river bank with a fishing spear on her shoulder and three fish hanging "
        "from it. Beyond her, on a jetty beside a stilt house, an old man in a straw hat and a green scarf "
        "kneels to tie up a boat. An unlit lantern hangs on a pole there. The sun is high. Birds fly over "
        "the mountains. She carries the fish, and smiles.",
    )
    haze, dark = "#fdf0c4", "#2c3550"
    hills = ridge(5, 480, [(130, 290, 70), (330, 170, 60), (540, 110, 70), (710, 230, 50)], "#6f9c9c", haze)
    p.add(sky("#2f8aa6", "#8cc8bc", haze, horizon=420), sun(520, 170, "#fff6c8"), hills, mist(480, 60, haze))
    p.add(birds("#3d5a6a", (330, 130, 0.8), (376, 100, 0.6), (286, 96, 0.55)))

    ferry = props.boat(Place(540, 612, 0.6), dark)
    p.add(river(6, 485, haze, "#5ca8a0", mirrors=[(ferry.art, 613)], glitter=520), rings(540, 616, 150))
    p.add(solid(["-20,556! 90,572 190,600 270,626! 130,634 -20,640!"], "#4c7c70"))
    post, hook = home.lamp_post(Place(236, 560, 0.8, -1), dark)
    p.add(post, lantern(Place(*hook, 0.66), "cold"))
    p.add(home.house(Place(110, 570, 0.9), dark, haze), home.landing(Place(420, 560, 0.8), 560, dark))
    tying = replace(poses.OLD_KNEEL, hands=(Hand(112, -80, "grip"), Hand(92, -56, "grip")), lean=24, nod=22)
    old = person(GRANDFATHER, Place(300, 560, 0.86), tying)
    rope = [[old.near_hand, (406, 528), (420, 560), (434, 580)], [old.far_hand, (406, 522)]]
    p.add(solid([box(401, 506, 12, 58)], dark), lines(rope, INK, 3), old.art)
    p.show("boat", "tied up", ferry)
    p.show("scarf", "his", scarf(old.neck, "-7,0 -22,-2 -38,6 -54,8"))
    p.add(old.beard, props.worn_hat(old.head))

    carrying = (Hand(-16, -76, "grip"), Hand(40, -118, "grip", -84))
    march = Pose((0, -79), carrying, (Foot(42, -26, -10), Foot(-16, -7, 12)), -2, -6, -14, "glad")
    girl = person(GIRL, Place(220, 1100, 2.05, -1), march)
    shaft = Place(*girl.near_hand, 2.4, turn=-15).within(66, 0)
    hooks = [shaft.at(x, 0) for x in (14, 44, 74)]
    first, second, third = (props.fish(Place(x, y + 24, 1.5, turn=82), 8) for x, y in hooks)
    p.add(
        bank(2, "-20,1040 130,1060 250,1098 450,1120 720,1130", INK, 0.6),
        girl.far_arm,
        props.spear(shaft),
        girl.trunk,
    )
    p.add(lines([[(x, y), (x, y + 28)] for x, y in hooks], INK, 2.4), girl.near_arm)
    p.show("fish", "carried home", first + second + third, "All three fish are caught, and none is cooked.")
    p.add(undergrowth(3, 1250, "#5a4430"), leaf_litter(3, 3, 1140, 1180), clump(7, reed, 676, 1190, 0.85))
    return p


def _great_ginkgo(bark: str) -> str:
    trunk = (
        "262,1046! 306,1010 320,900 314,760 322,660 296,580! 330,560! 348,590! 372,540! 396,566! 380,670 "
        "378,780 388,900 400,1000 446,1046!"
    )
    furrows = ["338,660 334,760 342,860", "362,720 360,820 370,950", "336,890 332,960 316,1020"]
    limbs = [
        ("350,640 335,470 360,280 340,110", 46),
        ("330,610 250,490 150,430 40,410", 32),
        ("366,590 450,450 560,400 680,410", 32),
        ("340,430 260,300 170,220 60,190", 24),
        ("352,370 450,250 550,190 660,170", 22),
        ("350,260 270,140 180,70", 14),
        ("350,230 440,110 530,50", 14),
        ("200,455 150,340 60,300", 10),
        ("500,420 560,310 650,280", 10),
    ]
    wood = solid([trunk], bark) + solid([tapered(line, 5) for line in furrows], "#ffd592", 0.25)
    return wood + ginkgo(5, limbs, bark, size=1.25, spread=44)


def third_fish() -> Picture:
    p = Picture(
        "third fish",
        story="Two go on the fire. The third, as always, goes into his basket with an old toy ball.",
        describe="The sun touches a hill behind a great golden tree. Two fish brown on sticks over a fire. A "
        "girl has turned from it, and kneels to peep round the trunk. On the other side an old man in a "
        "straw hat and a green scarf, his back to her, lowers a fish into a basket that holds a toy ball. "
        "The sunset is orange. Yellow leaves fall, and the girl hides behind the tree.",
    )
    haze = "#ffd592"
    p.add(sky("#7a4a84", "#d0787c", "#ffb070", haze, horizon=820), sun(140, 610, "#ffe2a0"))
    p.add(ridge(8, 860, [(140, 192, 100), (460, 170, 70), (670, 290, 70)], "#c9787c", haze, wooded=False))
    p.add(mist(870, 90, haze), river(3, 880, haze, "#b85c64"), _great_ginkgo("#96505c"))
    p.add(leaves("#ffe27a", (256, 630, 0.9), (470, 590, 1), (570, 540, 0.8)))

    p.add(props.flame(Place(110, 1030, 2.2)), props.flame(Place(82, 1032, 1.2, -1)))
    p.add(
        props.flame(Place(138, 1032, 1.3)),
        lines([[(70, 1040), (150, 1022)], [(150, 1040), (70, 1022)]], INK, 12),
    )
    p.add(
        lines([[(62, 1044), (82, 810)], [(160, 1044), (138, 810)]], INK, 4),
        props.smoke(Place(110, 820, 0.6), 0.6),
    )
    roasting = props.fish(Place(81, 824, 1.1, turn=95)) + props.fish(Place(139, 824, 1.1, -1, turn=95))
    roasting = replace(roasting, art=props.cooked(roasting.art))
    p.show("fish", "shared out", roasting, "Two fish are on the fire.")

    spying = Hand(44, -84, "flat", -70), Hand(22, -36, "flat", 20)
    peeking = replace(poses.KNEEL, hands=spying, lean=14, curl=0, nod=0)
    p.add(bank(4, "-20,1042 200,1038 450,1038 720,1042", INK, 0.35))
    p.add(person(GIRL, Place(246, 1036, 1.8), peeking).art)

    lowering = (Hand(96, -122, "grip", 20), Hand(48, -66, "flat", 20))
    stealthy = replace(poses.OLD_KNEEL, hands=lowering, feet=(Foot(40), Foot(-46, -14, 110)), lean=0, nod=18)
    old = person(GRANDFATHER, Place(444, 1037, 1.6), stealthy)
    x, y = old.far_hand
    third = props.fish(Place(x + 4, y + 114, 1.25, turn=-90))
    hamper = props.basket(Place(596, 1040, 1.4), props.ball(Place(566, 958, 1.25)).art, third.art)
    p.show(
        "fish", "shared out", hamper.with_loop(596, 930, 88), "The third is only just going into the basket."
    )
    p.add(old.art)
    p.show("scarf", "his", scarf(old.neck), "He is wearing the scarf.")
    p.add(old.beard, props.worn_hat(old.head), undergrowth(5, 1225, "#5c3048"), leaf_litter(6, 4, 1070, 1130))
    return p


def gift() -> Picture:
    p = Picture(
        "gift",
        story="He never says where he goes. Tonight there is frost in the air, and he gives her his scarf.",
        describe="On a river bank a smiling old man in a straw hat, his own neck bare, kneels and winds a "
        "green scarf round a girl's neck. She looks at him anxiously. Between them the sun touches a hill. "
        "By his knee stands a basket with a fish and a ball in it. Golden leaves hang against a pink sunset.",
    )
    haze = "#ffc08a"
    p.add(sky("#4a2c74", "#a04c88", "#f08480", "#ffb884", haze, horizon=820), sun(326, 436, "#ffd9a0", 66))
    p.add(cloud(Place(540, 220, 1.1), "#ffb0a0", 0.4), cloud(Place(110, 400, 0.8, -1), "#ffc8a8", 0.5))
    p.add(ridge(9, 900, [(326, 396, 190)], "#e07c8c", haze, wooded=False), mist(900, 110, haze))
    p.add(river(4, 920, haze, "#c86a84", glitter=316))
    boughs = [
        ("-30,150 90,120 220,130 340,80", 24),
        ("60,125 130,200 220,230", 10),
        ("100,120 170,50 260,20", 10),
    ]
    p.add(ginkgo(8, boughs, size=1.3), leaves("#f2b233", (390, 190, 1.2), (270, 350, 1.1)))

    p.add(
        bank(
            3,
            "-20,1090 200,1076 480,1080 720,1070",
            gradient(1070, 1200, (0, "#84446c"), (1, "#3c1c44")),
            0.7,
        )
    )
    anxious = Pose(
        (0, -80), (Hand(8, -76, "flat"), Hand(-4, -74, "slack")), (Foot(12), Foot(-10)), 0, 2, -10, "worried"
    )
    girl = person(GIRL, Place(170, 1120, 2.7), anxious)
    winding = (Hand(112, -132, "flat", -10), Hand(72, -100, "grip", -6))
    old = person(GRANDFATHER, Place(520, 1120, 2.7, -1), replace(poses.OLD_KNEEL, hands=winding, nod=4))
    p.add(shadow(380, 1122, 280, INK), old.body, old.beard, girl.art)
    neck, (x, y) = Place(girl.neck.x, girl.neck.y, 2.7), old.near_hand
    course = [neck.at(0, 4), neck.at(24, 32), (x - 10, y), (x + 4, y + 40), (x - 4, y + 100)]
    loose = scarf_length(neck, [((u - neck.x) / neck.scale, (v - neck.y) / neck.scale) for u, v in course])
    passing = (loose + scarf(girl.neck, None)).with_loop(*between(neck.at(0, 0), old.near_hand), 130)
    p.show("scarf", "changing hands", passing, "The scarf is passing from his neck to hers.")
    p.add(old.near_arm)
    p.show("fish", "in the basket", props.packed_basket(Place(560, 1166, 1.6)), "The third fish is packed.")
    p.show("hat", "on his head", props.worn_hat(old.head, 0.95))
    return p


SCENES = [catch, homecoming, third_fish, gift]
