"""He tells her, in shadows on the wall, how he raised the tiger."""

from dataclasses import replace

from art.paper.geometry import Place, between, both_sides, box, move, oval, slit
from art.paper.svg import cut, disc, edged, fade, glow, inside, lines, mix
from art.tiger import beast, home, poses, props
from art.tiger.chapters.den import cave, hearth
from art.tiger.chapters.den.shadows import Screen, rope
from art.tiger.cub import cub
from art.tiger.faces import TEAR
from art.tiger.injuries import gash, splint
from art.tiger.limbs import Foot, Hand
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank
from art.tiger.scarves import scarf
from art.tiger.scenery import shadow, sky


def _crying(face: Place, wall: Screen) -> str:
    """Drooping lids and tears, over the cub's face."""
    lids = both_sides("8,-13! 30,-14! 31,-1! 20,-8")
    tears = [move("0,0! 3.4,8 0,12 -3.4,8", x, y) for x, y in ((-22, 5), (23, 5))]
    return cut(face.all(*lids), wall.shade) + edged(face.all(*tears), TEAR, wall.shade, 1.5)


def snared() -> Picture:
    p = Picture(
        "den-snared",
        story="“Watch the wall,” he says. “Ten winters ago, I heard something crying in the bamboo.”",
        describe="By a tall fire, an old man in a straw hat, his leg in a finished splint, lifts his hands "
        "to make a shadow, and a girl looks up at it. In the circle of light on the wall, a shadow cub with"
        " a torn ear cries, one hind leg hauled into the air by a rope snare on a bent bamboo.",
    )
    wall = Screen("#74303c", "#ffe8b0")
    p.add(sky("#281440", "#5c2850", "#b85850", "#f8b068", horizon=980), cave.strata(1, "#ffc080", -18))
    p.add(glow(300, 900, 520, "#ffe0a0", 1), cut(["250,810! 96,400! 650,500!"], "#ffe0a0", 0.25))
    pool = oval(376, 350, 290, 284)
    p.add(cave.halo(376, 350, 350, "#ffb868"), cut([pool], wall.light), glow(376, 380, 280, "#fffbe8"))
    faint = mix(wall.shade, wall.light, 0.75)
    play = wall.bamboo(1, "590,560 600,330 570,100", 14, faint) + wall.bamboo(
        2, "150,560 130,400 140,240", 12, faint
    )
    play += bank(3, "80,570 250,580 450,576 680,560", wall.shade, 0.5) + wall.bamboo(
        4, "150,600 146,330 190,170 290,120", 22
    )
    at = Place(420, 578, 1.7)
    play += cub(at, "snared", looks_out=True, notched=True, coat=wall.coat) + _crying(
        at.within(62, -84, turn=8), wall
    )
    knot = at.at(-84, -86)
    play += rope(at("-94,-74 -84,-80 -72,-92"), [(290, 122), between((290, 122), knot), knot])
    p.show("cub", "snared", Piece(inside([pool], play), (400, 440), 180), "The cub is caught in the snare.")
    p.add(cave.icicles(14, "-10,-4 350,-14 710,-4", [300, 110, 40, 40, 90, 240], "#281440", "#94485c", 9))
    p.add(cave.floor(5, "-10,1040 300,1024 710,1036", "#f8bc78", "#5c2850"))

    seat = Place(128, 1130, 2.2)
    telling = replace(poses.LAME, hands=(Hand(76, -126, "point", -40), Hand(68, -104, "flat", -40)), nod=-20)
    old = person(GRANDFATHER, seat, telling)
    p.add(shadow(200, 1132, 190, "#5c2850"), old.art)
    p.show("hat", "on his head", props.worn_hat(old.head).looped(140, 800, 112), "He has his hat back.")
    p.show("leg", "splinted", splint(old.shin), "The splint is finished.")
    p.add(hearth.fire(Place(436, 1050, 0.85), "blazing"))
    gazing = replace(
        poses.KNEEL, hands=(Hand(20, -40, "flat"), Hand(18, -34, "flat")), nod=-26, curl=0, mood="worried"
    )
    girl = person(GIRL, Place(596, 1156, 1.9, -1), gazing)
    p.add(shadow(584, 1156, 80, "#5c2850"), girl.art, scarf(girl.neck, "-7,0 -15,14 -18,30 -18,46"))
    return p


def freed() -> Picture:
    p = Picture(
        "den-freed",
        story="“I cut her loose. It had cost her a piece of her ear, and no mother came.”",
        describe="Shadows fill a golden wall, above a tall fire and the raised hands of an old man in a "
        "straw hat. In a bamboo grove, a shadow man with a conical hat and a short beard kneels and cuts a "
        "rope with a knife. A tiny striped cub with a notch in its ear sniffs his hand. The cut end, which "
        "runs to its hind leg, falls slack.",
    )
    wall = Screen("#6c3428", "#ffe9a0")
    p.add(
        sky("#c87830", "#f4b848", "#ffe088", "#ffd070", horizon=1100),
        cave.halo(380, 560, 400, "#fff8d0"),
        cave.strata(2, "#a85828", 8, 0.1),
    )
    faint = mix(wall.shade, "#ffd878", 0.76)
    for i, line in enumerate(("60,880 50,460 80,40", "330,880 350,440 320,0", "560,880 540,460 570,20")):
        p.add(wall.bamboo(i + 5, line, 18, faint))
    p.add(wall.bamboo(9, "704,880 684,500 640,200 520,110", 28))
    ground = "-10,850 200,856 460,850 710,836"
    p.add(
        inside(
            [box(0, 0, 700, 1000)],
            bank(6, ground, fade(850, 990, (0, wall.shade), (0.3, wall.shade), (1, wall.shade, 0)), 0.6),
        )
    )
    hands = (Hand(112, -140, "grip", -10), Hand(88, -72, "cupped", 6))
    man = wall.ferryman(
        Place(150, 858, 2.5),
        replace(poses.OLD_KNEEL, hands=hands, nod=20, mood="glad", feet=(Foot(44), Foot(-50, -16, 100))),
    )
    knife = Place(*man.far_hand, 2.4, turn=-58)
    p.add(
        man.art,
        cut(
            [knife("-12,-2.4! 8,-2.4! 8,-6! 11,-6! 11,-4! 52,-5! 38,4 11,5! 8,6! 8,2.4! -12,2.4!")],
            wall.shade,
        ),
    )
    frays = [
        move(slit("0,0 0,12 0,26", 4), x, y, turn + k)
        for x, y, turn in ((504, 330, 0), (560, 402, 150))
        for k in (-30, 0, 30)
    ]
    p.add(
        cut(frays, wall.shade),
        rope(
            "520,110 516,220 504,330",
            "560,402 610,450 644,560 630,720 590,826",
        ),
    )
    little = cub(Place(524, 852, 1.55, -1), nod=-14, notched=True, coat=wall.coat)
    p.show("cub", "cut free", Piece(little, (520, 390), 100), "The rope has been cut.")

    p.add(cave.icicles(15, "20,150 90,90 200,44 340,10", [170, 120, 70], "#48202c", "#c87830", 3))
    p.add(
        cut(["-10,-10! 710,-10! 710,60! 600,40! 480,54! 340,24! 200,60! 90,110! 40,260! -10,330!"], "#48202c")
    )
    p.add(glow(350, 1150, 420, "#fff4c0", 1))
    p.show("fire", "blazing", hearth.fire(Place(540, 1230, 1.4), "blazing"))
    telling = replace(poses.LAME, hands=(Hand(80, -126, "flat", -30), Hand(74, -102, "point", -30)), nod=-16)
    old = person(GRANDFATHER, Place(150, 1350, 2.3), telling)
    p.add(old.art, props.worn_hat(old.head))
    return p


def nursed() -> Picture:
    p = Picture(
        "den-nursed",
        story="“She had the smallest bowl, and slept by your cradle. That ball was yours first.”",
        describe="On a rosy wall, shadows of a home with a round window: a man in a conical hat bends over "
        "a notch-eared cub as it noses at a bowl marked with a paw print. A baby reaches from a cradle "
        "toward a ball. Below, by a tall fire, a laughing girl in a green scarf holds up the very same "
        "ball.",
    )
    wall = Screen("#70285c", "#ffdcc8")
    rim = "-120,900 -60,300 60,30 350,-40 650,40 770,320 820,900 350,1500"
    p.add(cave.hollow(16, rim, (350, 520), "#34164c", "#74306c", "#c0587c", "#f49890", "#ffc8b0", depth=0.2))
    p.add(glow(350, 460, 480, "#fff4e0", 1), cave.strata(3, "#c0587c", -6, 0.1))
    faint = mix(wall.shade, wall.light, 0.66)
    roof = (
        "60,230! 170,190 270,124 350,80! 430,124 530,190 640,230! 620,246! 500,214 350,124! 200,214 80,246!"
    )
    p.add(
        cut([roof], wall.shade),
        lines([[*oval(440, 310, 66), (506, 310)], "440,244 440,376", "374,310 506,310"], faint, 8),
    )
    p.add(cut([slit("10,708 200,712 500,712 690,708", 22)], wall.shade))
    hands = (Hand(72, -76, "flat", 10), Hand(30, -44, "flat", 10))
    offering = Pose((-8, -32), hands, (Foot(-16, -6, 172), Foot(-20, -6, 172)), 14, 24, 22, "glad")
    man = wall.ferryman(Place(116, 704, 2.35), offering)
    little = cub(Place(436, 704, 1.16, -1), "standing", nod=34, notched=True, coat=wall.coat)
    p.add(man.art, wall.cradle(Place(610, 704, 1.1, -1)))
    fed = little + wall.bowl(Place(316, 706, 0.95))
    p.show("cub", "fed at home", Piece(fed, (380, 630), 136), "The cub is safe indoors, and still small.")
    p.add(props.ball(Place(536, 470, 1.5)), lines(["566,516 572,530", "548,520 552,538"], wall.shade, 3))

    p.add(cave.floor(6, "-10,1100 300,1086 710,1096", "#ffb890", "#74306c"))
    p.show(
        "fire",
        "blazing",
        hearth.fire(Place(140, 1150, 1.2), "blazing").looped(140, 1050, 116),
        "The fire still burns tall.",
    )
    holding = Pose(
        (0, -80),
        (Hand(10, -80), Hand(54, -130, "cupped", -30)),
        (Foot(8), Foot(-8)),
        nod=-14,
        mood="laughing",
    )
    girl = person(GIRL, Place(540, 1500, 3.1, -1), holding)
    x, y = girl.near_hand
    p.add(
        girl.body,
        scarf(girl.neck, "-7,0 -20,10 -28,26 -30,44"),
        props.ball(Place(x - 6, y - 48, 2.2)),
        girl.near_arm,
    )
    return p


def ferried() -> Picture:
    p = Picture(
        "den-ferried",
        story="“But she grew, and the village came with torches. So I took her upriver, in the dark.”",
        describe="Shadows on a tall wall of blue ice: villagers shake torches and a pitchfork on a jetty, "
        "while a man in a conical hat poles away a boat with a half-grown, notch-eared tiger in it. Far "
        "below, an old man with a splint and a straw hat, and a girl in a long green scarf, watch by a fire"
        " that has burnt low.",
    )
    wall = Screen("#343478", "#d8ecfc")
    p.add(
        sky("#3058a8", "#84b8e8", "#d8ecfc", "#e8e8f4", "#ffd8a8", horizon=1060),
        cave.curtain(17, "#ffffff"),
        glow(400, 560, 460, "#ffffff", 0.8),
    )
    p.add(home.landing(Place(380, 380, 1), 420, wall.shade, 56))
    mob = (
        (Place(60, 380, 0.8), Hand(40, -220, "grip"), Hand(-30, -110, "grip"), -4, 8),
        (Place(170, 380, 1.04), Hand(66, -170, "grip"), Hand(52, -122, "grip"), 4, 28),
        (Place(300, 380, 0.94), Hand(-20, -226, "grip", elbow=-1), Hand(110, -128, "point"), 20, 42),
    )
    for i, (spot, far, near, lean, stride) in enumerate(mob):
        shouting = Pose(
            (0, -106 + stride / 3), (far, near), (Foot(stride), Foot(-stride)), lean, mood="fierce"
        )
        p.add(wall.villager(spot, shouting, fork=i == 1))
    ferry = Place(410, 800, 1.3)
    man = wall.ferryman(Place(246, 760, 1.2), replace(poses.OLD_POLING, mood="worried"))
    tiger = beast.sitting(
        Place(500, 756, 0.52, -1), nod=-10, coat=wall.coat, tail="0,0 -36,-40 -44,-110 -30,-170 -50,-210"
    )
    art = (
        lines([[between(man.far_hand, man.near_hand, k) for k in (-0.5, 4.4)]], wall.shade, 6)
        + man.art
        + tiger.art
        + wall.cast(props.boat(ferry).art)
    )
    p.show("cub", "ferried away", Piece(art, (500, 680), 130), "The cub is half grown, and has to leave.")
    p.add(
        wall.waves(810, 2, 0.6),
        cave.icicles(18, "-10,-4 350,-14 710,-4", [70, 50, 60, 200, 380, 460], "#1c2868", "#84b8e8", 11),
    )
    p.add(
        cave.floor(7, "-10,1070 300,1056 710,1066", "#ffd8a8", "#484080"),
        glow(330, 1080, 300, "#ffd080", 0.9),
    )

    seat = Place(110, 1146, 1.5)
    telling = replace(poses.LAME, hands=(Hand(66, -128, "point"), Hand(60, -104)), nod=-18, mood="worried")
    old = person(GRANDFATHER, seat, telling)
    p.add(old.art, props.worn_hat(old.head))
    p.show("leg", "splinted", splint(old.shin))

    girl = person(
        GIRL,
        Place(570, 1146, 1.7, -1),
        replace(
            poses.KNEEL, hands=(Hand(20, -40), Hand(26, -84, "flat", -80)), curl=0, nod=-30, mood="afraid"
        ),
    )
    p.add(girl.body, scarf(girl.neck), girl.near_arm)
    p.show(
        "fire",
        "low",
        hearth.fire(Place(396, 1140, 0.9), "low").looped(396, 1116, 64),
        "The fire has burnt low.",
    )
    return p


def known() -> Picture:
    p = Picture(
        "den-known",
        story="“And every dusk since, I have brought her a fish.” Lin looks from that ear to the wound she "
        "made.",
        describe="On the wall, under a row of waxing and waning moons, a shadow man in a conical hat holds "
        "out a fish to a full-grown shadow tiger with a notched ear. It is the shadow of the real tiger, "
        "who sits below in the same pose. By a low fire, a girl in a long, whole green scarf weeps, and "
        "reaches toward the gash on the real tiger's foreleg.",
    )
    wall = Screen("#782c44", "#ffd8a0")
    p.add(
        sky("#d87058", "#f8b070", "#ffc484", "#ffc484", horizon=1100), cave.curtain(19, "#c05c58", 0.13, 26)
    )
    p.add(glow(300, 380, 440, "#fff0c8", 1), glow(300, 960, 460, "#fff0c8", 1))
    p.add(cave.icicles(19, "-10,0 350,-10 710,0", [200, 130, 90, 50, 90, 200], "#8c3850", "#f49c60", 8))
    p.add(cave.icicles(27, "-10,0 350,-20 710,0", [150, 90, 40, 30, 60, 130], "#40183c", "#c05c58", 6))
    great = beast.sitting(Place(590, 660, 1.3, -1), nod=14, coat=wall.coat)
    p.add(cut(["380,690! 410,656! 720,650! 720,700 560,706"], wall.shade))
    for x, y, bite in ((80, 170, 10), (132, 134, 22), (194, 120, 60), (256, 130, -22), (310, 160, -10)):
        p.add(inside([oval(x, y, 19)], disc(x, y, 20, wall.shade) + disc(x + bite, y, 19, wall.light)))
    giving = Pose(
        (0, -103), (Hand(80, -200, "grip"), Hand(10, -100, "grip")), (Foot(24), Foot(-20)), 4, 8, -16, "glad"
    )
    man = wall.ferryman(Place(116, 620, 1.55), giving)
    p.add(
        man.art,
        wall.cast(props.boat(Place(150, 646, 0.85)).art),
        inside([box(0, 0, 400, 800)], wall.waves(660, 1, 0.6)),
    )
    art = great.art + props.fish(Place(man.far_hand[0] + 100, man.far_hand[1] - 6, 1.15, -1, -6)).art
    p.show("cub", "full grown", Piece(art, (390, 270), 150), "The cub has grown into this very tiger.")

    p.add(cave.floor(8, "-10,1070 300,1060 710,1072", "#ffc890", "#6c2c58"))

    at = Place(560, 1140, 0.98, -1)
    p.add(shadow(570, 1142, 150, "#6c2c58"), beast.sitting(at, nod=14).art, gash(at.within(70, -84)))
    reaching = replace(
        poses.KNEEL,
        hands=(Hand(22, -40, "flat"), Hand(82, -52, "open")),
        lean=14,
        curl=12,
        nod=16,
        mood="weeping",
    )
    girl = person(GIRL, Place(270, 1140, 2), reaching)
    p.add(shadow(270, 1142, 100, "#6c2c58"), girl.body)
    p.show("scarf", "whole", scarf(girl.neck, "-7,0 -22,6 -34,22 -42,44"), "Her scarf is in one piece.")
    p.add(girl.near_arm)
    p.show("fire", "low", hearth.fire(Place(104, 1140, 0.85), "low"))
    return p


SCENES = [snared, freed, nursed, ferried, known]
