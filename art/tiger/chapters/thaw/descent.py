"""From the den to his own bed."""

from dataclasses import replace

from art.paper.dice import Dice
from art.paper.geometry import Place, along, box, move, oval, ribbon, slit
from art.paper.svg import cut, edged, fade, glow, inside, lines
from art.tiger import beast, home, poses, props
from art.tiger.beast import Paw
from art.tiger.beast_head import tongue
from art.tiger.chapters.thaw.plum import plum
from art.tiger.chapters.thaw.sledge import canes, cord, pillow, sledge
from art.tiger.injuries import splint
from art.tiger.lanterns import patch, torn_lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank, fir, pine
from art.tiger.scarves import bandage, half_scarf
from art.tiger.scenery import birds, cloud, drops, mist, ridge, rings, river, shadow, sky, sun
from art.tiger.winter import peak, spray

BLUE = "#4858a0"


def _icicles() -> str:
    """The den's lip, dripping."""
    dice = Dice(5)
    spots = [
        (x, y, dice.between(50, 130) + abs(x - 380) * 0.42)
        for x, y in along("0,130 200,70 460,60 700,120", 7)
    ]
    spikes = [
        ribbon([(x, y - 30), (x + 2, y + drop * 0.4), (x, y + drop)], [36, 17, 0]) for x, y, drop in spots
    ]
    gleams = [slit([(x - 5, y), (x - 3, y + drop * 0.3), (x - 1, y + drop * 0.7)], 4) for x, y, drop in spots]
    drips = [move("0,0! 5,13 0,19 -5,13", x, y + drop + dice.between(8, 40)) for x, y, drop in spots[::2]]
    return (
        edged(spikes, fade(40, 380, (0, "#6890d0"), (1, "#e8f8ff")), "#3c5ca0", 1.2)
        + cut([*gleams, *drips], "#ffffff", 0.85)
        + cut(
            ["-10,-10! 710,-10! 710,130! 600,84! 540,88! 460,50! 330,66! 210,58! 120,104! 70,100! -10,150!"],
            "#1c1c48",
        )
    )


def lashing() -> Picture:
    p = Picture(
        "lashing",
        story="The icicles begin to drip. He knows the knots, Lin has the hands, and the tiger fetches.",
        describe="Under dripping icicles, a girl in a short, torn green scarf kneels by a half-built bamboo"
        " sledge and pulls a lashing tight. An old man in a straw hat sits on a rock, his leg in splints, "
        "and points at the knot. Loose poles lie in the snow. Behind them a tiger with a green bandage on "
        "its foreleg brings a long pole in its jaws.",
    )
    haze = "#ffeedc"
    p.add(sky("#5c78bc", "#a8b4dc", "#f8d8d4", haze, horizon=600), sun(390, 340, "#fff0d0", 56))
    p.add(
        ridge(41, 640, [(90, 330, 70), (300, 170, 70), (620, 300, 70)], "#a8a8d8", haze), mist(620, 90, haze)
    )
    p.add(bank(1, "-20,640 200,660 480,664 720,630", fade(630, 900, (0, "#fffaf6"), (1, "#d8dcf4")), 0))
    p.add(fir(Place(670, 650, 0.6), "#7880c0", "#ffffff"), fir(Place(50, 660, 0.7), "#9098cc", "#ffffff"))

    stand, near = Place(310, 680, 0.78), Paw(70)
    tiger = beast.walking(
        stand,
        nod=-14,
        gape=14,
        fore=(Paw(190), near),
        hind=(Paw(-230, tip=-10), Paw(-110)),
        tail="0,0 -50,0 -90,-36 -96,-90 -70,-130",
    )
    p.add(shadow(310, 682, 190, BLUE, 0.25), tiger.art, bandage(tiger.foreleg.within(0, 0, 0.9)))
    p.add(canes(tiger.jaws.within(0, 0, 1.6, turn=-46), "-100,0 0,0 120,0"), tiger.lip)
    p.add(bank(1, "-20,850 180,820 420,850 720,810", fade(810, 1200, (0, "#ffffff"), (1, "#a8b0e0")), 0))

    seat = Place(612, 940, 1.5, -1)
    pointing = Pose(
        (0, -14),
        (Hand(92, -66, "point", 24), Hand(30, -22, "flat")),
        (Foot(40, 40), Foot(90, 26, -40)),
        6,
        20,
        8,
        "glad",
    )
    old = person(GRANDFATHER, seat, pointing)
    p.add(
        cut(["566,1010! 570,960 604,936 680,928 720,950! 720,1020! 640,1022"], "#6068a8"),
        old.art,
        splint(old.shin),
    )
    p.show("hat", "on his head", props.worn_hat(old.head))

    frame = Place(376, 1100, 1.3)
    tying = replace(
        poses.KNEEL, hands=(Hand(66, -30, "flat", 30), Hand(50, -72, "grip", 20)), lean=10, nod=16
    )
    girl = person(GIRL, Place(116, 1096, 2), tying)
    p.add(shadow(290, 1096, 260, BLUE, 0.3), girl.body)
    half_built = sledge(frame, finished=False).looped(370, 1040, 140)
    p.show("sledge", "being built", half_built, "The sledge is only half built.")
    p.add(cord([frame.at(-80, -33), girl.near_hand]), girl.near_arm)
    p.show("scarf", "in two halves", half_scarf(girl.neck))
    p.add(canes(Place(500, 1156, 1.2), "-110,8 0,-4 130,-20", "-60,-14 30,6 120,20"), _icicles())
    return p


def hauling() -> Picture:
    p = Picture(
        "hauling",
        story="It took her days to climb this mountain. He laughs the whole way down.",
        describe="A tiger with a green bandage on its foreleg strides down a steep snowfield, towing a "
        "bamboo sledge by a rope. An old man with a splinted leg rides on it, in a straw hat, one arm flung"
        " out. A laughing girl in a short green scarf stands on the runners behind him. Snow sprays.",
    )
    haze = "#e8f6f4"
    p.add(sky("#2468b0", "#58a4d8", "#b0dcec", haze, horizon=760), sun(520, 220, "#ffffff", 60))
    p.add(cloud(Place(560, 350, 1.1), "#ffffff", 0.55), birds("#24487c", (610, 420, 0.8), (650, 390, 0.6)))
    p.add(
        peak(3, (130, 130), 380, 700, "#dcecfc", "#78a0d8", "#98c4e4"),
        peak(4, (560, 470), 260, 860, "#e4f0fc", "#88b0dc", "#a8d0e4"),
    )
    p.add(ridge(44, 1040, [(540, 300, 60), (720, 390, 56)], "#68a4a8", haze), mist(1000, 130, haze))
    slope = fade(420, 1200, (0, "#ffffff"), (0.6, "#e4ecfc"), (1, "#98a8dc"))
    p.add(bank(1, "-20,340 140,430 340,570 540,700 720,800", slope, 0))
    furrows = ("-10,700 70,750 130,820", "220,1000 330,1090 480,1150", "480,790 590,880 710,940")
    p.add(cut([slit(line, 9) for line in furrows], "#a8b4e4", 0.55))

    ride = Place(226, 690, 1.3, turn=30)
    p.add(cut(ride.all(slit("-330,2 -100,6 130,4", 16), slit("-330,-14 -200,-12 -100,-12", 6)), BLUE, 0.35))
    whooping = Pose(
        (0, -74),
        (Hand(54, -118, "grip"), Hand(48, -98, "grip")),
        (Foot(6), Foot(-44, -34, 70)),
        10,
        -6,
        -22,
        "laughing",
    )
    girl = person(GIRL, ride.within(-128, -8, 0.98, turn=-16), whooping)
    seat = ride.within(-38, -44, 0.95)
    merry = Pose(
        (0, -12),
        (Hand(72, -140), Hand(26, -26, "grip")),
        (Foot(84, -8, -30), Foot(98, -12, -64)),
        -8,
        10,
        -26,
        "glad",
    )
    old = person(GRANDFATHER, seat, merry)
    p.add(spray(1, ride.within(-90, 0, turn=6)), girl.art, half_scarf(girl.neck, "-7,0 -16,8 -26,14"))
    p.show(
        "sledge",
        "on the snow",
        sledge(ride).looped(230, 560, 170),
        "The sledge is finished, and runs on snow.",
    )
    p.add(old.art, splint(old.shin))
    p.show("hat", "on his head", props.worn_hat(old.head))

    run, near = Place(366, 1036, 0.8, turn=22), Paw(210, 0, 10)
    tiger = beast.walking(
        run,
        nod=-20,
        fore=(Paw(70, 0, -10), near),
        hind=(Paw(-120), Paw(-270, 8, -30)),
        tail="0,0 -50,-4 -96,14 -140,10 -170,-20",
    )
    p.add(cut([run(slit("-330,0 0,0 290,0", 34))], BLUE, 0.3), spray(2, run.within(-270, 0, turn=10)))
    p.add(tiger.art, bandage(tiger.foreleg.within(0, 0, 0.9)))
    collar = run.at(116, -254)
    p.add(
        cord([ride.at(124, -40), (420, 836), collar]),
        cord([collar, run.at(150, -206), run.at(186, -140)], 7),
    )
    p.add(fir(Place(40, 1290, 1.45), "#283870", "#ffffff"), fir(Place(160, 1300, 1.05), "#384888", "#ffffff"))
    return p


def _floe(place: Place) -> str:
    top = "-70,0! -44,-17! 10,-21! 30,-12! 66,-10! 74,4! 36,17! 4,11! -30,18!"
    crack = lines([place("-20,-18! -8,-6! -18,2! -4,11!")], "#78b0c0", 1.6)
    return cut([place(move(top, 0, 10))], "#78b8c8") + cut([place(top)], "#f4fcfc") + crack


def rafting() -> Picture:
    p = Picture(
        "rafting",
        story="At the river the ice gives way. Bamboo floats, and tigers swim.",
        describe="A tiger with a green bandage on its foreleg swims through broken ice, its head above the "
        "water. By a rope round its neck it tows a bamboo sledge that floats like a raft. An old man in a "
        "straw hat sits on it with a splinted leg, and a girl in a short green scarf fends off a floe with "
        "a pole. A pine bough hangs overhead.",
    )
    haze = "#eef8dc"
    hills = ridge(46, 520, [(30, 330, 70), (210, 200, 60), (520, 150, 70), (700, 300, 60)], "#78aca8", haze)
    p.add(
        sky("#68a8a4", "#b0d8bc", haze, horizon=460),
        glow(380, 440, 380, "#ffffff"),
        hills,
        mist(520, 70, haze),
    )

    raft = Place(220, 700, 1.3)
    seat = raft.within(-44, -44, 0.95)
    gripping = Pose(
        (0, -12),
        (Hand(72, -104, "point", -20), Hand(22, -14, "grip")),
        (Foot(84, -8, -30), Foot(98, -12, -64)),
        -8,
        18,
        -4,
        "glad",
    )
    old = person(GRANDFATHER, seat, gripping)
    fending = Pose(
        (0, -66),
        (Hand(52, -84, "grip", -20), Hand(30, -110, "grip", -30)),
        (Foot(24), Foot(-22)),
        16,
        6,
        16,
        "resolute",
    )
    girl = person(GIRL, raft.within(104, -42, 0.9), fending)
    p.add(river(21, 524, haze, "#0c4c64", mirrors=[(hills, 524)]))
    p.add(
        *(
            _floe(Place(x, y, size, flip))
            for x, y, size, flip in (
                (70, 560, 0.8, 1),
                (640, 556, 0.7, -1),
                (50, 790, 1.1, -1),
                (520, 690, 1.1, 1),
            )
        )
    )
    afloat = inside([box(0, 0, 700, 682)], sledge(raft).art) + rings(220, 686, 210, "#ffffff", 0.1)
    p.show(
        "sledge",
        "afloat",
        Piece(afloat, (220, 620), 180),
        "The snow is behind them, and the sledge has become a raft.",
    )
    p.add(old.art, splint(old.shin))
    p.show("hat", "on his head", props.worn_hat(old.head))
    p.add(
        girl.body,
        props.pole(girl.near_hand, girl.far_hand, 50, 226, 6),
        girl.near_arm,
        girl.hands,
        half_scarf(girl.neck),
    )

    at = Place(340, 1130, 1.05, turn=-9)
    paddling = beast.walking(
        at,
        nod=-8,
        fore=(Paw(110, 50, 70), Paw(230, 70, 20)),
        hind=(Paw(-130, 30, -20), Paw(-270, 50, -70)),
        tail="0,0 -40,0 -80,-10 -110,-30",
    )
    collar = at.at(128, -252)
    p.add(cord([raft.at(124, -36), (420, 770), collar]), paddling.art, bandage(paddling.foreleg))
    p.add(cord([collar, at.at(140, -200), at.at(166, -134)], 7))
    surface = "-10,946 110,934 230,946 350,932 470,944 590,946 710,934"
    p.add(bank(1, surface, fade(930, 1200, (0, "#58a0a4", 0.62), (1, "#0c4c64", 0.9)), 0))
    p.add(
        cut(
            [slit(surface, 9), slit("40,976 160,968 300,978", 5), slit("420,980 540,984 680,972", 5)],
            "#ffffff",
            0.85,
        )
    )
    p.add(drops("#ffffff", (630, 944), (-20, 20, 1.3), (-50, 34, 1.1)))
    p.add(_floe(Place(670, 770, 1.2, -1)), _floe(Place(60, 1150, 1.6)), _floe(Place(640, 1170, 1.8)))
    boughs = [
        ("-30,190 90,150 220,170 380,110", 28),
        ("120,150 180,70 290,40", 13),
        ("60,150 100,240 190,260", 11),
    ]
    p.add(pine(2, boughs, "#143c40", 1.1))
    return p


def mending() -> Picture:
    p = Picture(
        "mending",
        story="Home. The sledge makes a bed, the lantern takes a patch, and someone has outgrown her bowl.",
        describe="Indoors, an old man in a straw hat sits under a quilt on a bamboo sledge that serves as a"
        " bed, and holds up a dark lantern with a hole in it. A girl in a short green scarf brings a paper "
        "patch to the hole. In front, a huge tiger with a bandaged foreleg laps from a tiny bowl marked "
        "with a paw print. A round window shows a plum bough in bud, and two bowls stand on a shelf.",
    )
    wood, pane = "#3a1c2c", oval(350, 250, 180)
    p.add(sky("#6c3448", "#c87850", "#f8c070", "#ffe0a0", horizon=800), glow(380, 640, 420, "#fff6d0"))
    p.add(cut([box(x, 0, 3, 860) for x in range(46, 700, 87)], wood, 0.13))
    p.add(
        cut([box(0, 30, 700, 24), "0,170! 0,140! 110,50! 146,50!", "700,170! 700,140! 590,50! 554,50!"], wood)
    )
    p.add(home.herbs(Place(76, 90), wood), cut([box(556, 420, 150, 9)], wood))
    p.add(cut([move(home.BOWL, x, 420, 0, 0.85) for x in (594, 654)], wood))
    view = sky("#88c0b4", "#eef8dc", horizon=400) + ridge(
        47, 440, [(220, 160, 50), (470, 130, 60)], "#90bcb0", "#eef8dc"
    )
    view += plum(4, [("550,300 440,250 350,260 240,190", 18), ("430,250 390,170 320,130", 9)], "in bud", 1.1)
    p.add(edged([pane], wood, wood, 20), edged([pane], wood, "#b8703c", 7))
    p.show("plum tree", "in bud", Piece(inside([pane], view), (350, 230), 120))
    p.add(cut([box(0, 836, 700, 364)], fade(836, 1200, (0, "#f0b070"), (0.6, "#e09858"), (1, "#8c4c44"))))
    p.add(lines([[(0, y), (700, y)] for y in (836, 872, 920, 980, 1056, 1150)], wood, 2.4, 0.4))

    bed = Place(226, 856, 1.5)
    p.add(shadow(230, 858, 200, wood))
    p.show(
        "sledge",
        "used as a bed",
        sledge(bed).looped(226, 780, 170),
        "The sledge has come indoors, and is his bed.",
    )
    p.add(pillow(bed))
    holding = Pose(
        (0, -12),
        (Hand(104, -136, "grip", -10), Hand(34, -34, "flat", 6)),
        (Foot(100, -8), Foot(101, -8)),
        -6,
        20,
        6,
        "glad",
    )
    old = person(GRANDFATHER, bed.within(-36, -44, 1.06), holding)
    p.add(
        old.body,
        home.quilt(
            bed.within(0, -50),
            "-56,-14! -20,-26 30,-28 70,-22 92,-26 104,-4 100,18! 30,22 -50,20!",
            "-56,-12 -40,-22 -14,-27",
        ),
    )
    p.add(old.near_arm, old.beard, props.worn_hat(old.head))
    x, y = old.far_hand
    p.show(
        "lantern",
        "being patched",
        torn_lantern(Place(x + 10, y - 4, 2)),
        "The lantern has a hole, and cannot be lit yet.",
    )
    careful = Pose(
        (0, -79),
        (Hand(60, -112, "grip", 0), Hand(4, -76, "flat")),
        (Foot(12), Foot(-10)),
        8,
        8,
        12,
        "laughing",
    )
    girl = person(GIRL, Place(596, 858, 1.7, -1), careful)
    x, y = girl.far_hand
    p.add(
        shadow(590, 860, 80, wood),
        girl.art,
        patch(Place(x - 26, y - 4, 2, turn=14)),
        half_scarf(girl.neck),
    )

    floor = Place(276, 1136, 1.12)
    tiger = beast.lying(
        floor, head_at=(214, -150), nod=22, gape=20, asleep=True, tail="0,0 -30,-30 -10,-90 10,-140 -6,-180"
    )
    p.add(shadow(330, 1138, 300, wood), tiger.art, bandage(floor.within(200, -22, 0.8, turn=-86)))
    p.add(home.paw_bowl(Place(604, 1130, 1.15)))
    p.add(tongue(tiger.jaws), tiger.lip)
    return p


SCENES = [lashing, hauling, rafting, mending]
