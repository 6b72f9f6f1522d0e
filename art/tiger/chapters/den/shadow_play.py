"""He answers her questions in shadows on the wall, and so tells the tiger's life backward."""

from dataclasses import replace

from art.paper.geometry import Place, between, both_sides, box, move, oval, tapered
from art.paper.svg import clipped, disc, glow, gradient, lines, mix, outlined, solid
from art.tiger import beast, home, poses, props
from art.tiger.chapters.den import cave, hearth
from art.tiger.chapters.den.shadows import Screen, rope
from art.tiger.cub import cub
from art.tiger.faces import TEAR
from art.tiger.injuries import fracture, gash, splint
from art.tiger.limbs import Foot, Hand
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture
from art.tiger.plants import bank
from art.tiger.scarves import bandage, scarf
from art.tiger.scenery import shadow, sky


def _crying(face: Place, wall: Screen) -> str:
    """Drooping lids and tears, over the cub's face."""
    lids = both_sides("8,-13! 30,-14! 31,-1! 20,-8")
    tears = [move("0,0! 3.4,8 0,12 -3.4,8", x, y) for x, y in ((-22, 5), (23, 5))]
    return solid(face.all(*lids), wall.shade) + outlined(face.all(*tears), TEAR, wall.shade, 1.5)


def snared() -> Picture:
    p = Picture(
        "den-snared",
        story="“And her ear?” That is where it all began: a snare, and something crying in the bamboo. Lin "
        "thinks of her spear.",
        describe="An old man in a straw hat, his leg in a finished splint, lifts his hands to make a shadow, "
        "and a girl in a long green scarf weeps. In the circle of light on the wall, a shadow cub with a "
        "torn ear cries, one hind leg hauled into the air by a rope snare on a bent bamboo. The fire has a "
        "few small flames, and the spit holds a fish's bones. Icicles hang from the cave roof.",
    )
    wall = Screen("#74303c", "#ffe8b0")
    p.add(sky("#281440", "#5c2850", "#b85850", "#f8b068", horizon=980), cave.strata(1, "#ffc080", -18))
    p.add(glow(300, 900, 520, "#ffe0a0", 1), solid(["250,810! 96,400! 650,500!"], "#ffe0a0", 0.25))
    pool = oval(376, 350, 290, 284)
    p.add(cave.halo(376, 350, 350, "#ffb868"), solid([pool], wall.light), glow(376, 380, 280, "#fffbe8"))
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
    p.add(clipped([pool], play))
    p.add(cave.icicles(14, "-10,-4 350,-14 710,-4", [300, 110, 40, 40, 90, 240], "#281440", "#94485c", 9))
    p.add(cave.floor(5, "-10,1040 300,1024 710,1036", "#f8bc78", "#5c2850"))

    seat = Place(128, 1130, 2.2)
    telling = replace(poses.LAME, hands=(Hand(76, -126, "point", -40), Hand(68, -104, "flat", -40)), nod=-20)
    old = person(GRANDFATHER, seat, telling)
    p.add(shadow(200, 1132, 190, "#5c2850"), old.art)
    p.add(props.worn_hat(old.head), splint(old.shin))
    p.show("fish", "eaten", hearth.spit(Place(366, 1046, 1.1, turn=8), "eaten"))
    p.show("fire", "low", hearth.fire(Place(446, 1056, 0.85), "low"), "The fire has burnt low.")
    gazing = replace(
        poses.KNEEL, hands=(Hand(20, -40, "flat"), Hand(18, -34, "flat")), nod=-14, curl=0, mood="weeping"
    )
    girl = person(GIRL, Place(556, 1166, 1.9, -1), gazing)
    p.add(shadow(548, 1166, 80, "#5c2850"), girl.art)
    p.show("scarf", "whole", scarf(girl.neck, "-7,0 -20,12 -26,30 -27,48"), "Her scarf is in one piece.")
    return p


def freed() -> Picture:
    p = Picture(
        "den-freed",
        story="The knot is tied, and he finishes. “I cut her loose, and held out my hand. That was all it "
        "took.”",
        describe="Shadows fill a golden wall. In a bamboo grove a shadow man with a conical hat and a short "
        "beard kneels and holds out both hands to a tiny, notch-eared cub. A cut rope dangles above it, and "
        "the other end trails from its hind leg. Below, an old man in a straw hat lifts his hands, the fire "
        "has a few small flames, and a tiger lies with a green bandage on its foreleg. Icicles hang from the "
        "cave roof.",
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
        clipped(
            [box(0, 0, 700, 1000)],
            bank(6, ground, gradient(850, 990, (0, wall.shade), (0.3, wall.shade), (1, wall.shade, 0)), 0.6),
        )
    )
    hands = (Hand(112, -104, "slack", 10), Hand(94, -66, "cupped", 6))
    man = wall.ferryman(
        Place(150, 858, 2.5),
        replace(poses.OLD_KNEEL, hands=hands, nod=20, mood="glad", feet=(Foot(44), Foot(-50, -16, 100))),
    )
    frays = [
        move(tapered("0,0 0,12 0,26", 4), x, y, turn + k)
        for x, y, turn in ((520, 430, 0), (470, 900, 90))
        for k in (-30, 0, 30)
    ]
    p.add(man.art, cub(Place(524, 852, 1.55, -1), nod=-14, notched=True, coat=wall.coat))
    p.add(
        solid(frays, wall.shade), rope("520,110 521,270 520,430", "560,822 580,850 610,872 560,896 470,900")
    )

    p.add(cave.icicles(15, "20,150 90,90 200,44 340,10", [170, 120, 70], "#48202c", "#c87830", 3))
    p.add(
        solid(
            ["-10,-10! 710,-10! 710,60! 600,40! 480,54! 340,24! 200,60! 90,110! 40,260! -10,330!"], "#48202c"
        )
    )
    p.add(glow(350, 1150, 420, "#fff4c0", 1))
    p.add(cave.floor(12, "-10,1120 300,1110 710,1116", "#ffd890", "#a85828"))
    p.show(
        "fire",
        "low",
        hearth.fire(Place(394, 1150, 0.85), "low").with_loop(394, 1120, 62),
        "The fire has flames.",
    )
    tiger = beast.lying(Place(770, 1152, 0.98, -1), nod=-16)
    p.add(tiger.art)
    p.show("scarf", "half each", bandage(tiger.foreleg), "Half of the scarf is round the tiger's leg.")
    telling = replace(poses.LAME, hands=(Hand(80, -126, "flat", -30), Hand(74, -102, "point", -30)), nod=-16)
    old = person(GRANDFATHER, Place(126, 1340, 2.2), telling)
    p.add(old.art)
    p.show("hat", "on his head", props.worn_hat(old.head))
    return p


def nursed() -> Picture:
    p = Picture(
        "den-nursed",
        story="After supper: “And before the torches?” “She slept by your cradle. That ball was yours "
        "first.”",
        describe="On a rosy wall, shadows of a home with a round window: a man in a conical hat bends over a "
        "notch-eared cub as it noses at a bowl marked with a paw print. A baby reaches from a cradle toward "
        "a ball. Below, a laughing girl in a green scarf holds up the very same ball. The fire is tall, and "
        "the spit holds a fish's bones.",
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
        solid([roof], wall.shade),
        lines([[*oval(440, 310, 66), (506, 310)], "440,244 440,376", "374,310 506,310"], faint, 8),
    )
    p.add(solid([tapered("10,708 200,712 500,712 690,708", 22)], wall.shade))
    hands = (Hand(72, -76, "flat", 10), Hand(30, -44, "flat", 10))
    offering = Pose((-8, -32), hands, (Foot(-16, -6, 172), Foot(-20, -6, 172)), 14, 24, 22, "glad")
    man = wall.ferryman(Place(116, 688, 2.35), offering)
    little = cub(Place(436, 704, 1.16, -1), "standing", nod=34, notched=True, coat=wall.coat)
    p.add(man.art, wall.cradle(Place(610, 704, 1.1, -1)))
    p.add(little, wall.bowl(Place(316, 706, 0.95)))
    p.add(props.ball(Place(536, 470, 1.5)), lines(["566,516 572,530", "548,520 552,538"], wall.shade, 3))

    p.add(cave.floor(6, "-10,1100 300,1086 710,1096", "#ffb890", "#74306c"))
    p.show(
        "fire",
        "blazing",
        hearth.fire(Place(140, 1150, 1.2), "blazing").with_loop(140, 1050, 116),
        "The fire still burns tall.",
    )
    bones = hearth.spit(Place(274, 1160, 1.3, turn=-8), "eaten")
    p.show("fish", "eaten", bones, "The fish has been eaten.")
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
        story="“But why so far from home?” “She grew, and the village came with torches. I took her upriver "
        "in the dark.”",
        describe="Shadows on a tall wall of blue ice: villagers shake torches and a pitchfork on a jetty, "
        "while a man in a conical hat poles away a boat with a half-grown, notch-eared tiger in it. Far "
        "below sit an old man with a finished splint and a straw hat, and a girl in a long green scarf. "
        "Between them a whole fish roasts on a spit by a tall fire. Icicles hang from the cave roof.",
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
        Place(490, 766, 0.52, -1), nod=-10, coat=wall.coat, tail="0,0 -36,-40 -44,-110 -30,-170 -50,-210"
    )
    art = (
        lines([[between(man.far_hand, man.near_hand, k) for k in (-0.5, 4.4)]], wall.shade, 6)
        + man.art
        + tiger.art
        + wall.cast(props.boat(ferry).art)
    )
    p.add(art)
    p.add(
        wall.waves(810, 1, 0.6),
        cave.icicles(18, "-10,-4 350,-14 710,-4", [70, 50, 60, 200, 380, 460], "#1c2868", "#84b8e8", 8),
    )
    p.add(
        cave.floor(7, "-10,1070 300,1056 710,1066", "#ffd8a8", "#484080"),
        glow(330, 1080, 300, "#ffd080", 0.9),
    )

    seat = Place(110, 1146, 1.5)
    telling = replace(poses.LAME, hands=(Hand(66, -128, "point"), Hand(60, -104)), nod=-18, mood="worried")
    old = person(GRANDFATHER, seat, telling)
    p.add(old.art, props.worn_hat(old.head))
    p.show("leg", "splinted", splint(old.shin), "The splint is finished.")

    girl = person(
        GIRL,
        Place(596, 1146, 1.7, -1),
        replace(
            poses.KNEEL, hands=(Hand(20, -40), Hand(26, -84, "flat", -80)), curl=0, nod=-30, mood="afraid"
        ),
    )
    p.add(girl.body, scarf(girl.neck), girl.near_arm)
    p.show("fire", "blazing", hearth.fire(Place(440, 1140, 0.85), "blazing"))
    roast = hearth.spit(Place(336, 1130, 1.15, turn=10), "roasted")
    p.show("fish", "on the spit", roast, "Nobody has eaten the fish yet.")
    return p


def known() -> Picture:
    p = Picture(
        "den-known",
        story="She will not come out from behind him. “Watch the wall,” he says. “This is where the third "
        "fish goes.”",
        describe="On the wall, under a row of waxing and waning moons, a shadow man in a conical hat holds "
        "out a fish to the shadow of a real tiger, who sits below with a gashed foreleg. A bareheaded old "
        "man, his shin swollen and without a splint, points up at it, and a girl in a long green scarf peers "
        "from behind him. A whole fish roasts on a spit by a tall fire. The shadow man stands in a boat. The "
        "shadow man feeds the tiger, under the moon’s phases.",
    )
    wall = Screen("#782c44", "#ffd8a0")
    p.add(
        sky("#d87058", "#f8b070", "#ffc484", "#ffc484", horizon=1100), cave.curtain(19, "#c05c58", 0.13, 26)
    )
    p.add(glow(300, 380, 440, "#fff0c8", 1), glow(300, 960, 460, "#fff0c8", 1))
    p.add(cave.icicles(19, "-10,0 350,-10 710,0", [200, 130, 90, 50, 90, 200], "#8c3850", "#f49c60", 8))
    p.add(cave.icicles(27, "-10,0 350,-20 710,0", [150, 90, 40, 30, 60, 130], "#40183c", "#c05c58", 6))
    great = beast.sitting(Place(590, 660, 1.3, -1), nod=14, coat=wall.coat)
    p.add(solid(["380,690! 410,656! 720,650! 720,700 560,706"], wall.shade))
    for x, y, bite in ((80, 170, 10), (132, 134, 22), (194, 120, 60), (256, 130, -22), (310, 160, -10)):
        p.add(clipped([oval(x, y, 19)], disc(x, y, 20, wall.shade) + disc(x + bite, y, 19, wall.light)))
    giving = Pose(
        (0, -103), (Hand(80, -200, "grip"), Hand(10, -100, "grip")), (Foot(24), Foot(-20)), 4, 8, -16, "glad"
    )
    man = wall.ferryman(Place(116, 620, 1.55), giving)
    p.add(
        man.art,
        wall.cast(props.boat(Place(150, 646, 0.85)).art),
        clipped([box(0, 0, 400, 800)], wall.waves(660, 1, 0.6)),
    )
    art = great.art + props.fish(Place(man.far_hand[0] + 100, man.far_hand[1] - 6, 1.15, -1, -6)).art
    p.add(art)

    p.add(cave.floor(8, "-10,1070 300,1060 710,1072", "#ffc890", "#6c2c58"))

    tiger = beast.sitting(Place(622, 1140, 0.96, -1), nod=14)
    p.add(shadow(610, 1142, 130, "#6c2c58"), tiger.art, gash(tiger.foreleg))
    hands = Hand(34, -104, "flat", 10), Hand(30, -92, "flat", 20)
    wary = Pose((0, -79), hands, (Foot(10), Foot(-10)), 4, 4, -8, "worried")
    girl = person(GIRL, Place(92, 1120, 1.6), wary)
    telling = replace(poses.LAME, hands=(Hand(64, -128, "point"), Hand(56, -100)), nod=-18, mood="glad")
    old = person(GRANDFATHER, Place(180, 1160, 1.7), telling)
    p.add(shadow(210, 1156, 170, "#6c2c58"), girl.art, scarf(girl.neck), old.art)
    blaze = hearth.fire(Place(436, 1086, 0.72), "blazing")
    p.show("fire", "blazing", blaze, "The fire has caught, and burns tall.")
    p.show("fish", "on the spit", hearth.spit(Place(350, 1080, 1.05, turn=8), "roasted"))
    p.show("leg", "broken", fracture(old.shin), "His leg has no splint yet.")
    return p
