"""She makes amends, and the morning comes."""

from dataclasses import replace

from art.paper.geometry import Place, along, both_sides, box, move, oval, ribbon, slit
from art.paper.svg import cut, edged, fade, glow, inside, lines
from art.tiger import beast, home, props
from art.tiger.chapters.den import cast, cave, hearth, mending
from art.tiger.chapters.den.cast import LAME, rimmed
from art.tiger.chapters.white_pass.wound import gash
from art.tiger.palette import AMBER, GOLD, INK, JADE
from art.tiger.people import GIRL, GRANDFATHER, Foot, Hand, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import fir
from art.tiger.scenery import cloud, mist, moon, ridge, shadow, sky, stars, sun


def tearing() -> Picture:
    p = Picture(
        "den-tearing",
        story="The scarf is the best thing she owns.",
        describe="Face to face with a girl in tears, against a frosted wall of ice. She pulls her green "
        "scarf between both fists, and it rips in two, held by a last few threads. Before her lies a "
        "tiger's great foreleg with a bare gash. Beside it, a few small flames.",
    )
    p.add(sky("#142060", "#3868b8", "#9cc8f0", "#ffdcb8", horizon=1000), cave.halo(350, 440, 330, "#f0faff"))
    fronds = [
        (x, y, turn, size, flip)
        for x, flip in ((-10, 1), (710, -1))
        for y, turn, size in ((760, -14, 1.3), (520, -10, 1.5), (280, 6, 1.6), (110, 50, 1.4))
    ]
    p.add(cave.frost("#ffffff", 0.42, *fronds), cave.glints(20, 26, 30, 40, 640, 520))
    body = Place(350, 560)
    p.add(cut(body.all(*both_sides("-1,0! 50,4 112,36 122,140 108,280 150,470! -1,470!")), INK))
    p.add(
        cut(
            body.all(
                slit("-104,300 0,312 104,300", 8),
                *(move(slit("0,-18 0,0 0,18", 13), x, 424, -x / 9) for x in range(-120, 121, 30)),
            ),
            GOLD,
        )
    )
    p.add(cast.sorry_face(Place(350, 540, 5.6, turn=5)))
    p.add(cut(body.all(*both_sides(ribbon("84,64 130,190 164,330", [80, 74]), oval(164, 330, 37))), INK))
    p.add(
        props.scarf_length(Place(304, 574, 4.2), "0,0 -18,6 -34,18 -44,34", fringed=False),
        props.scarf(Place(350, 560, 5.2), None),
    )
    kept = mending.torn_length(Place(120, 716, 4.4), "0,0 20,1 38,4")
    given = mending.torn_length(Place(580, 700, 4.4, -1), "0,0 20,3 37,7")
    threads = lines(["330,730 350,738 376,726", "312,760 350,772 394,756"], JADE, 2.6)
    p.add(props.scarf_length(Place(580, 700, 4.4), "0,0 11,10 14,26 12,42"))
    ripping = Piece(kept.art + given.art + threads, (352, 736), 100)
    p.show("scarf", "being torn", ripping, "She is tearing the scarf in two.")
    p.add(
        cast.arm("186,890 162,834 142,776", 72, cast.CLENCHED),
        cast.arm("514,890 538,826 558,762", 72, cast.CLENCHED, flip=-1),
    )
    p.add(cave.floor(9, "-10,1010 300,1000 710,1010", "#ffd8b0", "#584884"))
    paw = Place(700, 1140)
    p.add(
        shadow(520, 1140, 240, "#584884"),
        cut([paw("20,-190! -90,-140 -230,-108 -320,-112 -386,-84 -404,-30 -380,0! 20,0!")], INK),
    )
    stripes = [
        slit([(x + 10, top), (x - 8, top / 2), (x + 4, -10)], 17)
        for x, top in ((-20, -160), (-70, -138), (-116, -124), (-286, -100))
    ]
    p.add(
        cut(
            paw.all(
                *stripes, *(slit([(-346, y), (-372, y + 4), (-394, y + 16)], 4) for y in (-76, -50, -26))
            ),
            AMBER,
        ),
        gash(paw.within(-200, -56, 2.1)),
    )
    p.show("fire", "low", hearth.fire(Place(140, 1116, 1.15), "low"), "The fire still has flames.")
    return p


def forgiven() -> Picture:
    p = Picture(
        "den-forgiven",
        story="Half each. The tiger, who has known her since the cradle, has nothing to forgive.",
        describe="Close up, under a gap that shows the moon, a girl and a notch-eared tiger press their "
        "foreheads together with their eyes shut. She wears a short, torn half of a green scarf; the other "
        "half is bound round the tiger's foreleg. A ball lies between them. The fire is glowing coals, with "
        "no flame.",
    )
    rim = "-140,1100 -90,500 60,150 300,20 560,110 780,480 840,1100 350,1400"
    p.add(cave.hollow(21, rim, (320, 620), "#1c1448", "#3c2474", "#6c449c", "#a870b8", "#dca0c8", depth=0.36))
    crack = "-10,-10! 330,-10! 290,40! 300,84! 220,110! 190,170! 110,176! 60,236! -10,250!"
    night = sky("#242c80", "#5c6cc0", horizon=250) + stars(22, 30, 240) + moon(130, 86, "#c4d0ff", 44)
    p.add(
        cave.rays(130, 86, "#ffffff", 0.09, (70, 380), (70, 250), (70, 120)),
        cave.halo(310, 560, 270, "#fff0e8"),
    )
    p.add(edged([crack], "#3c4ca0", "#1c1448", 14), inside([crack], night))
    p.add(
        cave.glints(22, 30, 190, 180, 280, 240),
        cave.icicles(23, "380,-4 550,-4 710,-4", [120, 300], "#1c1448", "#a870b8", 4),
    )
    p.add(
        cave.floor(10, "-10,1010 300,1000 710,1010", "#f8c8d0", "#4c2c7c"),
        glow(200, 1000, 400, "#ffd0b0", 0.8),
    )
    at = Place(640, 1070, 1.8, -1)
    p.add(shadow(560, 1072, 200, "#4c2c7c"), beast.sitting(at, nod=30, asleep=True).art)
    hands = (Hand(62, -128, "flat", -50), Hand(-4, -84, "flat"))
    leaning = Pose((0, -84), hands, (Foot(6, -10, 20), Foot(-20, -14, 40)), 12, 8, 22, "glad")
    girl = person(GIRL, Place(174, 1070, 3.15), leaning)
    p.add(shadow(190, 1072, 110, "#4c2c7c"), rimmed(girl.art, "#ffe4e0", 2), mending.half_scarf(girl.neck))
    p.show(
        "scarf",
        "half each",
        mending.bandage(at.within(68, -90)),
        "Half of the scarf is round the tiger's leg.",
    )
    p.add(props.ball(Place(326, 1026, 1.7)))
    p.show(
        "fire",
        "embers",
        hearth.fire(Place(330, 1164, 1.1), "embers").looped(330, 1126, 58),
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
        "smoke.",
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
    p.add(cut([box(0, 600, 700, 600)], fade(600, 1200, (0, haze), (0.4, "#c8b4e0"), (1, "#7478c0"))))
    p.add(ridge(32, 780, [(700, 150, 60)], "#a890cc", "#dcc8e0", False))
    p.add(
        cut([ribbon(along("640,800 600,850 660,900 550,970 630,1070 570,1210", 2), [3, 14, 40])], "#fff8ec")
    )
    p.add(
        home.house(Place(646, 986, 0.2), "#443c88", haze),
        cloud(Place(520, 1050, 0.6), "#ffffff", 0.6),
        cloud(Place(700, 1130, 0.7), "#ffffff", 0.6),
    )
    cliff = "-10,720! 590,690! 540,800! 470,880! 430,1000! 350,1080! 330,1210! -10,1210!"
    cracks = ("440,900 380,990 310,1060", "300,980 250,1080 240,1190", "120,1010 130,1100 80,1190")
    p.add(
        cut([cliff], fade(760, 1200, (0, "#302c70"), (1, "#6c68b0"))),
        cut([slit(line, 8) for line in cracks], "#c8c4f0", 0.4),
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
        cut([ledge], fade(590, 930, (0, "#fff8ec"), (1, "#e8d8f0"))),
        lines(["-10,590 240,584 440,610 606,680"], "#e0b0c0", 3),
    )
    p.add(
        cut(
            [
                slit(line, 6)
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
        cut([arch], fade(0, 700, (0, "#20205c"), (1, "#6c5c9c"))), cut([move(arch, -50, -50)], "#20205c", 0.5)
    )

    at = Place(296, 624, 0.82)
    p.add(shadow(260, 626, 150, "#a890cc"), beast.sitting(at, nod=12).art)
    p.show("scarf", "half each", mending.bandage(at.within(68, -88)))
    hands = (Hand(56, -96, "point"), Hand(-30, -92, "grip"))
    peering = Pose((0, -79), hands, (Foot(16), Foot(-18)), 6, 6, 20, "resolute")
    girl = person(GIRL, Place(506, 700, 1.5), peering)
    p.add(shadow(490, 702, 60, "#a890cc"), girl.art, mending.half_scarf(girl.neck, "-7,0 -16,2 -24,8"))
    seat = Place(250, 900, 1.4)
    resting = replace(LAME, mood="worried", nod=4)
    old = person(GRANDFATHER, seat, resting, hatted=True)
    p.add(shadow(300, 900, 90, "#a890cc"), old.art, props.worn_hat(old.head))
    p.show("leg", "splinted", mending.splint(mending.shin(seat, resting)))
    p.show("fire", "ash", hearth.fire(Place(110, 830, 0.9), "ash"), "The fire is cold ash.")
    return p


SCENES = [tearing, forgiven, morning]
