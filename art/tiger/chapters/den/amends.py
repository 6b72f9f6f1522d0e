"""She makes amends, and the morning comes."""

from dataclasses import replace

from art.paper.geometry import Place, along, box, move, ribbon, tapered
from art.paper.svg import clipped, glow, gradient, lines, outlined, solid
from art.tiger import beast, home, poses, props
from art.tiger.chapters.den import cave, hearth
from art.tiger.injuries import gash, splint
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import JADE
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import fir
from art.tiger.portrait import girl_square_on
from art.tiger.scarves import bandage, half_scarf, scarf, scarf_length, torn_length
from art.tiger.scenery import cloud, mist, moon, ridge, shadow, sky, stars, sun
from art.tiger.woods import firs


def tearing() -> Picture:
    p = Picture(
        "den-tearing",
        story="She does not wait for the end. The scarf is the best thing she owns.",
        describe="In a cave a girl kneels facing us, in tears, and pulls her green scarf between both fists. "
        "It rips in two, held by a last few threads. A tiger lies looking up at her, a bare gash on its "
        "foreleg. The fire has a few small flames. The girl is tearing her scarf.",
    )
    rim = "-120,900 -60,300 80,60 350,-10 620,60 770,320 820,900 350,1500"
    p.add(cave.hollow(20, rim, (350, 600), "#1c1848", "#34307c", "#5c58a8", "#9c88c4", "#d8b4cc", depth=0.34))
    p.add(cave.icicles(21, "-10,-4 350,-14 710,-4", [340, 160, 90, 160, 320], "#1c1848", "#7c78c0", 8))
    p.add(cave.halo(330, 620, 320, "#ffe8d0"), cave.floor(9, "-10,900 300,886 710,900", "#ffd8b0", "#584884"))
    hands = Hand(52, -134, "grip", -56), Hand(52, -136, "grip", -56)
    girl = girl_square_on(Place(310, 1130, 3.9), hands, "sorry", 7, kneels=True)
    p.add(shadow(310, 984, 170, "#584884"), girl.art)
    left, right = Place(*girl.far_hand, 3.4), Place(*girl.near_hand, 3.4, -1)
    kept, given = torn_length(left, "0,0 22,5 42,9"), torn_length(right, "0,0 22,6 42,11")
    ends = scarf_length(left, "54,-12 34,-14 14,-10 0,0", fringed=False) + scarf_length(
        right, "0,0 -9,10 -12,22 -12,34"
    )
    threads = lines([[left.at(46, y + 2), right.at(46, y + 4)] for y in (3, 11)], JADE, 2.4)
    p.add(ends, scarf(girl.neck, None))
    p.show(
        "scarf",
        "being torn",
        Piece(kept.art + given.art + threads, left.at(60, 9), 90),
        "She is tearing the scarf in two.",
    )
    tiger = beast.lying(Place(860, 1160, 1.36, -1), head_at=(180, -156), nod=-18)
    p.add(girl.hands, shadow(620, 1162, 200, "#584884"), tiger.art, gash(tiger.foreleg))
    p.show("fire", "low", hearth.fire(Place(150, 1120, 1.1), "low"))
    return p


def forgiven() -> Picture:
    p = Picture(
        "den-forgiven",
        story="Half each. The tiger, who has known her since the cradle, has nothing to forgive.",
        describe="Close up, under a gap in the cave roof that shows the moon, a girl and a notch-eared tiger "
        "rest their faces together with their eyes shut. Her hand is under its chin. She wears a short, torn "
        "half of a green scarf; the other half is bound round the tiger's foreleg. A ball lies between them. "
        "The fire is glowing coals, with no flame. She smiles as she hugs the tiger. Their noses touch, and "
        "the tiger’s leg is bandaged.",
    )
    rim = "-140,1100 -90,500 60,150 300,20 560,110 780,480 840,1100 350,1400"
    p.add(cave.hollow(21, rim, (320, 620), "#1c1448", "#3c2474", "#6c449c", "#a870b8", "#dca0c8", depth=0.36))
    gap = "120,-10! 560,-10! 520,60! 530,110! 440,150! 400,230! 310,246! 250,200! 170,190! 150,100! 100,70!"
    night = sky("#1c2470", "#5c6cc0", horizon=260) + stars(22, 50, 240) + moon(320, 100, "#c4d0ff", 54)
    p.add(cave.halo(310, 620, 300, "#fff0e8"))
    for size, colour in ((1.5, "#6c449c"), (1.32, "#3c2474"), (1.14, "#1c1448")):
        p.add(solid([move(move(gap, -330, 0), 330, -4, size * 14 - 16, size)], colour))
    p.add(clipped([gap], night), cave.rays(320, 100, "#ffffff", 0.1, (90, 420), (90, 280), (90, 140)))
    p.add(
        cave.icicles(23, "500,-4 600,-4 710,-4", [120, 300], "#1c1448", "#a870b8", 4),
    )
    p.add(
        cave.floor(10, "-10,1010 300,1000 710,1010", "#f8c8d0", "#4c2c7c"),
        glow(200, 1000, 400, "#ffd0b0", 0.8),
    )
    at = Place(640, 1070, 1.8, -1)
    p.add(shadow(560, 1072, 200, "#4c2c7c"), beast.sitting(at, nod=30, asleep=True).art)
    hands = (Hand(6, -84, "flat"), Hand(72, -132, "flat", -50))
    leaning = Pose((0, -80), hands, (Foot(8), Foot(-16, -9, 16)), 10, 6, 18, "glad")
    girl = person(GIRL, Place(176, 1070, 3), leaning)
    p.add(shadow(190, 1072, 110, "#4c2c7c"), girl.art, half_scarf(girl.neck))
    p.show(
        "scarf",
        "half each",
        bandage(at.within(68, -90)),
    )
    p.add(shadow(326, 1066, 40, "#4c2c7c"), props.ball(Place(326, 1032, 1.7)))
    p.show(
        "fire",
        "embers",
        hearth.fire(Place(330, 1164, 1.1), "embers").with_loop(330, 1126, 58),
        "Only embers are left, but they glow.",
    )
    return p


def morning() -> Picture:
    p = Picture(
        "den-morning",
        story="Morning. One broken leg, one lame paw, one small girl, and home is all the way down there.",
        describe="At sunrise, on a ledge outside a cave, an old man in a straw hat and a splint, a tiger "
        "with a green bandage and a girl in a torn half scarf look out over an immense snowy drop. Far "
        "below, a river winds to a tiny house. Behind them the fire is a heap of grey ash with a thread of "
        "smoke. The sun is low in a pink sky. The girl points from the cliff, which is hung with icicles.",
    )
    haze = "#ffe4c8"
    p.add(
        sky("#5060b0", "#c098cc", "#ffbcb0", haze, horizon=520),
        sun(600, 330, "#fff0c0", 54),
        cloud(Place(560, 170, 0.9), "#ffe0e0", 0.5),
    )
    p.add(
        ridge(31, 580, [(470, 130, 60), (700, 170, 60), (150, 170, 90)], "#d8accc", haze, False),
        mist(590, 70, haze),
    )
    p.add(solid([box(0, 600, 700, 600)], gradient(600, 1200, (0, haze), (0.4, "#c8b4e0"), (1, "#7478c0"))))
    p.add(ridge(32, 780, [(700, 150, 60)], "#a890cc", "#dcc8e0", False))
    p.add(
        solid(
            ["400,860! 520,812 620,800 710,806! 710,1210! 300,1210!"],
            gradient(800, 1200, (0, "#e8dcf0"), (1, "#b4b0e0")),
        ),
        firs(3, "520,850 580,826 700,830", 0.14, "#8878b8", "#ffffff"),
        outlined(
            [ribbon(along("650,806 600,850 650,900 540,970 610,1070 560,1210", 2), [2, 14, 44])],
            "#6c94d4",
            "#fff8ec",
            2,
        ),
    )
    p.add(
        solid([tapered("590,992 646,988 710,994", 22)], "#f4ecf8"),
        home.house(Place(646, 982, 0.2), "#443c88", haze),
    )
    cliff = "-10,720! 590,690! 540,800! 470,880! 430,1000! 350,1080! 330,1210! -10,1210!"
    cracks = ("440,900 380,990 310,1060", "300,980 250,1080 240,1190", "120,1010 130,1100 80,1190")
    p.add(
        solid([cliff], gradient(760, 1200, (0, "#302c70"), (1, "#6c68b0"))),
        solid([tapered(line, 8) for line in cracks], "#c8c4f0", 0.4),
    )
    p.add(
        *(
            fir(Place(x, y, size), "#443c88", "#ffffff")
            for x, y, size in ((420, 1150, 0.3), (470, 1190, 0.36), (376, 1200, 0.44))
        )
    )
    p.add(cave.icicles(25, "-10,956 240,948 460,890 584,736", [190, 150, 130, 60], "#dce0fc", per_span=7))
    ledge = "-10,590! 240,584 440,610 606,680! 584,750 480,890 250,956 -10,966!"
    p.add(
        solid([ledge], gradient(590, 930, (0, "#fff8ec"), (1, "#e8d8f0"))),
        lines(["-10,590 240,584 440,610 606,680"], "#e0b0c0", 3),
    )
    p.add(
        solid(
            [
                tapered(line, 6)
                for line in ("40,700 110,690 170,698", "380,770 450,762 520,772", "30,910 90,904 160,912")
            ],
            "#b8a4d4",
            0.5,
        )
    )
    p.add(
        cave.icicles(26, "40,270 140,156 246,80 380,40 430,-10", [120, 170, 170, 90], "#c8d0f8", per_span=4)
    )
    arch = "-10,-10! 440,-10! 380,60! 250,100! 150,180! 70,300! 40,480! 50,620! -10,660!"
    p.add(
        solid([arch], gradient(0, 700, (0, "#20205c"), (1, "#6c5c9c"))),
        solid([move(arch, -50, -50)], "#20205c", 0.5),
    )

    tiger = beast.sitting(Place(300, 650, 0.98), nod=12, tail="0,0 -40,0 -66,-30 -62,-80 -76,-120")
    p.add(shadow(290, 652, 180, "#a890cc"), tiger.art)
    p.show("scarf", "half each", bandage(tiger.foreleg))
    hands = (Hand(58, -100, "point"), Hand(-8, -76, "flat"))
    girl = person(
        GIRL, Place(516, 740, 1.5), Pose((0, -79), hands, (Foot(16), Foot(-18)), 6, 6, 16, "worried")
    )
    p.add(shadow(516, 742, 60, "#a890cc"), girl.art, half_scarf(girl.neck, "-7,0 -16,2 -24,8"))
    hands = (Hand(54, -60, "slack"), Hand(-34, -12, "flat", 150))
    old = person(
        GRANDFATHER, Place(216, 934, 1.5), replace(poses.LAME, hands=hands, lean=-18, mood="worried", nod=4)
    )
    p.add(shadow(280, 934, 130, "#a890cc"), old.art, props.worn_hat(old.head))
    p.show("leg", "splinted", splint(old.shin))
    p.show("fire", "ash", hearth.fire(Place(94, 760, 0.8), "ash"), "The fire is cold ash.")
    return p
