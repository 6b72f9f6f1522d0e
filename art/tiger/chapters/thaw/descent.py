"""From the den to his own bed."""

from dataclasses import replace

from art.paper.geometry import Place, along, box, move, oval, ribbon, tapered
from art.paper.rng import Rng
from art.paper.svg import clipped, glow, gradient, lines, outlined, solid
from art.tiger import beast, home, poses, props
from art.tiger.beast import Paw
from art.tiger.beast_head import tongue
from art.tiger.chapters.thaw.plum import plum
from art.tiger.chapters.thaw.sledge import canes, cord, lost_prow, pillow, sledge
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
    rng = Rng(5)
    spots = [
        (x, y, rng.between(50, 130) + abs(x - 380) * 0.42) for x, y in along("0,130 200,70 460,60 700,120", 7)
    ]
    spikes = [
        ribbon([(x, y - 30), (x + 2, y + drop * 0.4), (x, y + drop)], [36, 17, 0]) for x, y, drop in spots
    ]
    gleams = [
        tapered([(x - 5, y), (x - 3, y + drop * 0.3), (x - 1, y + drop * 0.7)], 4) for x, y, drop in spots
    ]
    drips = [move("0,0! 5,13 0,19 -5,13", x, y + drop + rng.between(8, 40)) for x, y, drop in spots[::2]]
    return (
        outlined(spikes, gradient(40, 380, (0, "#6890d0"), (1, "#e8f8ff")), "#3c5ca0", 1.2)
        + solid([*gleams, *drips], "#ffffff", 0.85)
        + solid(
            ["-10,-10! 710,-10! 710,130! 600,84! 540,88! 460,50! 330,66! 210,58! 120,104! 70,100! -10,150!"],
            "#1c1c48",
        )
    )


def lashing() -> Picture:
    p = Picture(
        "lashing",
        story="The icicles begin to drip. He knows the knots, Lin has the hands, and the tiger fetches.",
        describe="Under dripping icicles, a girl in a short, torn green scarf kneels by a half-built bamboo "
        "sledge with a curled prow, and pulls a lashing tight. An old man in a straw hat sits against a "
        "rock, his leg in splints, and points at the knot. Loose poles lie in the snow. Behind them a tiger "
        "with a green bandage on its foreleg brings more, hanging by a cord from its jaws. The sun is low in "
        "a pink sky.",
    )
    haze = "#ffeedc"
    p.add(sky("#5c78bc", "#a8b4dc", "#f8d8d4", haze, horizon=600), sun(390, 340, "#fff0d0", 56))
    p.add(
        ridge(41, 640, [(90, 330, 70), (300, 170, 70), (620, 300, 70)], "#a8a8d8", haze), mist(620, 90, haze)
    )
    p.add(bank(1, "-20,640 200,660 480,664 720,630", gradient(630, 900, (0, "#fffaf6"), (1, "#d8dcf4")), 0))
    p.add(fir(Place(670, 650, 0.6), "#7880c0", "#ffffff"), fir(Place(50, 660, 0.7), "#9098cc", "#ffffff"))

    stand, near = Place(280, 680, 0.78), Paw(70)
    tiger = beast.walking(
        stand,
        nod=-14,
        gape=12,
        fore=(Paw(190), near),
        hind=(Paw(-230, tip=-10), Paw(-110)),
        tail="0,0 -50,0 -90,-36 -96,-90 -70,-130",
    )
    load = Place(*tiger.jaws.at(0, 0), 1.1).within(0, 62, turn=-6)
    p.add(shadow(290, 682, 190, BLUE, 0.25), tiger.art, bandage(tiger.foreleg.within(0, 0, 0.9)))
    p.add(canes(load, "-90,-8 0,-8 110,-8", "-104,1 0,1 96,1", "-84,10 0,10 116,10"))
    p.add(*(cord([tiger.jaws.at(0, 0), load.at(x, -12), load.at(x, 15)], 4) for x in (-30, 34)), tiger.lip)
    p.add(bank(1, "-20,850 180,820 420,850 720,810", gradient(810, 1200, (0, "#ffffff"), (1, "#a8b0e0")), 0))

    hands = Hand(88, -74, "point", 14), Hand(30, -30, "flat")
    old = person(GRANDFATHER, Place(570, 950, 1.6, -1), replace(poses.LAME, hands=hands, nod=12, mood="glad"))
    p.add(
        solid(["580,940! 586,880 630,836 690,830 720,850! 720,950! 640,954"], "#6068a8"),
        shadow(510, 950, 150, BLUE, 0.3),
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
    half_built = sledge(frame, "half built").with_loop(370, 1040, 140)
    p.show("sledge", "being built", half_built, "The sledge is only half built.")
    p.add(cord([frame.at(-80, -33), girl.near_hand]), girl.near_arm)
    p.show("scarf", "in two halves", half_scarf(girl.neck))
    p.add(canes(Place(500, 1156, 1.2), "-110,8 0,-4 130,-20", "-60,-14 30,6 120,20"), _icicles())
    return p


def hauling() -> Picture:
    p = Picture(
        "hauling",
        story="Below the lake it is all downhill. A rock takes the prow clean off, and he laughs the whole "
        "way home.",
        describe="A tiger with a green bandage on its foreleg strains down a steep snowfield, towing a "
        "bamboo sledge on taut ropes. An old man with a splinted leg rides on it, in a straw hat, one arm "
        "flung out. A laughing girl in a short green scarf stands on the runners behind him. The runner ends "
        "in splinters by a rock, and a curl of bamboo flies through the air. Birds fly over the mountains, "
        "in a sunny blue sky.",
    )
    haze = "#e8f6f4"
    p.add(sky("#2468b0", "#58a4d8", "#b0dcec", haze, horizon=760), sun(520, 220, "#ffffff", 60))
    p.add(cloud(Place(560, 350, 1.1), "#ffffff", 0.55), birds("#24487c", (610, 420, 0.8), (650, 390, 0.6)))
    p.add(
        peak(3, (130, 130), 380, 700, "#dcecfc", "#78a0d8", "#98c4e4"),
        peak(4, (560, 470), 260, 860, "#e4f0fc", "#88b0dc", "#a8d0e4"),
    )
    p.add(mist(1000, 130, haze))
    slope = gradient(420, 1200, (0, "#ffffff"), (0.6, "#e4ecfc"), (1, "#98a8dc"))
    p.add(bank(1, "-20,340 140,430 340,570 540,700 720,800", slope, 0))
    furrows = ("-10,700 70,750 130,820", "220,1000 330,1090 480,1150", "480,790 590,880 710,940")
    p.add(solid([tapered(line, 9) for line in furrows], "#a8b4e4", 0.55))

    ride = Place(226, 690, 1.3, turn=30)
    p.add(
        solid(
            ride.all(tapered("-330,2 -100,6 130,4", 16), tapered("-330,-14 -200,-12 -100,-12", 6)), BLUE, 0.35
        )
    )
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
        (0, -8),
        (Hand(72, -140), Hand(14, -4, "grip")),
        (Foot(92, -8, -40), Foot(102, -8, -64)),
        -8,
        10,
        -26,
        "glad",
    )
    old = person(GRANDFATHER, seat, merry)
    p.add(spray(1, ride.within(-90, 0, turn=6)), girl.art, half_scarf(girl.neck, "-7,0 -16,8 -26,14"))
    p.add(
        solid([ride("132,6! 136,-12 154,-24 178,-18 190,6! 160,10")], "#6068a8"),
        lines(["400,730 420,700 450,684", "390,706 404,680 428,664"], BLUE, 3, 0.6),
    )
    wreck = Piece(sledge(ride).art + lost_prow(Place(470, 680, 1.4, turn=20)), (430, 700), 110)
    p.show("sledge", "losing its prow", wreck, "The curled prow has snapped off.")
    p.add(old.art, splint(old.shin))
    p.show("hat", "on his head", props.worn_hat(old.head))

    run, near = Place(366, 1050, 0.8, turn=24), Paw(230, 20, 0)
    tiger = beast.walking(
        run,
        nod=-16,
        crouch=22,
        fore=(Paw(30, 0, 30), near),
        hind=(Paw(-120), Paw(-270, 8, -30)),
        tail="0,0 -50,-4 -96,14 -140,10 -170,-20",
    )
    p.add(solid([run(tapered("-330,0 0,0 290,0", 34))], BLUE, 0.3), spray(2, run.within(-270, 0, turn=10)))
    p.add(tiger.art, bandage(tiger.foreleg.within(0, 0, 0.9)))
    collar = run.at(100, -170)
    p.add(cord([ride.at(60, -6), collar]), cord([ride.at(-10, -6), collar]))
    p.add(cord(run("84,-216 100,-170 186,-110"), 11), cord(run("100,-170 70,-120 60,-76"), 8))
    p.add(fir(Place(40, 1290, 1.45), "#283870", "#ffffff"), fir(Place(160, 1300, 1.05), "#384888", "#ffffff"))
    return p


def _floe(place: Place) -> str:
    top = "-70,0! -44,-17! 10,-21! 30,-12! 66,-10! 74,4! 36,17! 4,11! -30,18!"
    crack = lines([place("-20,-18! -8,-6! -18,2! -4,11!")], "#78b0c0", 1.6)
    return solid([place(move(top, 0, 10))], "#78b8c8") + solid([place(top)], "#f4fcfc") + crack


def rafting() -> Picture:
    p = Picture(
        "rafting",
        story="The ice on the mountain lake gives way. Bamboo floats, and tigers swim.",
        describe="A tiger with a green bandage on its foreleg swims through broken ice, its head above the "
        "water. By a rope round its neck it tows a bamboo sledge with a curled prow, which floats like a "
        "raft. An old man in a straw hat sits on it with a splinted leg, and a girl in a short green scarf "
        "poles from the back. A pine bough hangs overhead. The river is green, under misty mountains.",
    )
    haze = "#eef8dc"
    hills = ridge(46, 520, [(30, 330, 70), (210, 200, 60), (520, 150, 70), (700, 300, 60)], "#78aca8", haze)
    p.add(
        sky("#68a8a4", "#b0d8bc", haze, horizon=460),
        glow(380, 440, 380, "#ffffff"),
        hills,
        mist(520, 70, haze),
    )

    raft = Place(290, 700, 1.45)
    seat = raft.within(-44, -44, 0.95)
    gripping = Pose(
        (0, -8),
        (Hand(72, -104, "point", -20), Hand(22, -14, "grip")),
        (Foot(92, -8, -40), Foot(102, -8, -64)),
        -8,
        18,
        -4,
        "glad",
    )
    old = person(GRANDFATHER, seat, gripping)
    fending = Pose(
        (0, -76),
        (Hand(34, -130, "grip", -20), Hand(14, -92, "grip", 10)),
        (Foot(12), Foot(-14)),
        6,
        4,
        4,
        "worried",
    )
    girl = person(GIRL, raft.within(-136, -12, 0.9), fending)
    p.add(river(21, 524, haze, "#0c4c64", mirrors=[(hills, 524)]))
    p.add(
        *(
            _floe(Place(x, y, size, flip))
            for x, y, size, flip in (
                (430, 548, 0.5, 1),
                (640, 556, 0.7, -1),
                (50, 790, 1.1, -1),
                (640, 650, 0.9, 1),
            )
        )
    )
    p.add(rings(280, 702, 250, "#ffffff", 0.1), girl.art, half_scarf(girl.neck))
    p.add(props.pole(girl.far_hand, girl.near_hand, 50, 240, 6), girl.hands)
    afloat = Piece(clipped([box(0, 0, 700, 698)], sledge(raft, "whole").art), raft.at(116, -56), 66)
    p.show("sledge", "whole", afloat, "The sledge is finished, and still has its curled prow.")
    p.add(old.art, splint(old.shin))
    p.show("hat", "on his head", props.worn_hat(old.head))

    at = Place(390, 1112, 0.94, turn=-9)
    paddling = beast.walking(
        at,
        nod=-8,
        fore=(Paw(110, 50, 70), Paw(230, 70, 20)),
        hind=(Paw(-130, 30, -20), Paw(-270, 50, -70)),
        tail="0,0 -40,0 -80,-10 -110,-30",
    )
    collar = at.at(128, -252)
    p.add(cord([raft.at(-10, -6), (400, 810), collar]), paddling.art, bandage(paddling.foreleg))
    p.add(cord([collar, at.at(140, -200), at.at(166, -134)], 7))
    surface = "-10,946 110,934 230,946 350,932 470,944 590,946 710,934"
    p.add(bank(1, surface, gradient(930, 1200, (0, "#58a0a4", 0.62), (1, "#0c4c64", 0.9)), 0))
    p.add(
        solid(
            [
                tapered(surface, 9),
                tapered("40,976 160,968 300,978", 5),
                tapered("420,980 540,984 680,972", 5),
            ],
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
        story="Next day they patch the lantern, so that he can see them better. Someone has outgrown her "
        "bowl.",
        describe="Indoors, an old man in a straw hat sits under a quilt on a bamboo sledge with a splintered "
        "runner, and holds up a dark lantern with a hole in it. A girl in a short green scarf brings a paper "
        "patch to the hole. In front, a huge tiger with a bandaged foreleg laps from a tiny bowl marked with "
        "a paw print. A round window shows a plum bough in full flower, and two bowls stand on a shelf. The "
        "blossom is pink, and garlic hangs inside the house. They are mending the lantern while the tiger "
        "drinks.",
    )
    wood, pane = "#3a1c2c", oval(350, 250, 180)
    p.add(sky("#6c3448", "#c87850", "#f8c070", "#ffe0a0", horizon=800), glow(380, 640, 420, "#fff6d0"))
    p.add(solid([box(x, 0, 3, 860) for x in range(46, 700, 87)], wood, 0.13))
    p.add(
        solid(
            [box(0, 30, 700, 24), "0,170! 0,140! 110,50! 146,50!", "700,170! 700,140! 590,50! 554,50!"], wood
        )
    )
    p.add(home.herbs(Place(76, 90), wood), solid([box(556, 420, 150, 9)], wood))
    p.add(solid([move(home.BOWL, x, 420, 0, 0.85) for x in (594, 654)], wood))
    view = sky("#88c0b4", "#eef8dc", horizon=400) + ridge(
        47, 440, [(220, 160, 50), (470, 130, 60)], "#90bcb0", "#eef8dc"
    )
    view += plum(
        4, [("550,300 440,250 350,260 240,190", 18), ("430,250 390,170 320,130", 9)], "in flower", 1.1
    )
    p.add(outlined([pane], wood, wood, 20), outlined([pane], wood, "#b8703c", 7))
    p.show("plum tree", "in flower", Piece(clipped([pane], view), (350, 230), 120))
    p.add(
        solid([box(0, 836, 700, 364)], gradient(836, 1200, (0, "#f0b070"), (0.6, "#e09858"), (1, "#8c4c44")))
    )
    p.add(lines([[(0, y), (700, y)] for y in (836, 872, 920, 980, 1056, 1150)], wood, 2.4, 0.4))

    bed = Place(226, 856, 1.5)
    p.add(shadow(230, 858, 200, wood))
    p.show("sledge", "used as a bed", sledge(bed))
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
        "The hole is about to get its patch.",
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

    floor = Place(272, 1110, 1.04)
    tiger = beast.lying(
        floor, head_at=(262, -106), nod=24, gape=20, asleep=True, tail="0,0 -14,30 30,52 100,56 160,46"
    )
    p.add(shadow(330, 1112, 300, wood), tiger.art, bandage(floor.within(200, -22, 0.8, turn=-86)))
    p.add(shadow(606, 1146, 50, wood), home.paw_bowl(Place(608, 1146, 1.3)), tongue(tiger.jaws), tiger.lip)
    return p
