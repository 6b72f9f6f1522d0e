"""She makes a fire, and sets his leg."""

from dataclasses import replace

from art.paper.geometry import Place, box, move, points, tapered
from art.paper.svg import clipped, glow, gradient, lines, outlined, solid
from art.tiger import beast, poses, props
from art.tiger.beast_head import tongue
from art.tiger.chapters.den import cave, hearth
from art.tiger.gear import stump
from art.tiger.injuries import cane, fracture, gash
from art.tiger.limbs import Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, GRANDFATHER, person
from art.tiger.picture import Picture, Piece
from art.tiger.scarves import scarf
from art.tiger.scenery import mist, shadow, sky


def spark() -> Picture:
    p = Picture(
        "den-spark",
        story="The stump of the spear is good for one thing. Someone watches with great interest.",
        describe="In a dim cave a kneeling girl in a long green scarf strikes two stones together, and the "
        "sparks start one small flame on a splintered stick in a stack of firewood. A raw fish stands ready "
        "on a spit. A tiger with a gashed foreleg watches, chin on its paws. Behind them sits a bareheaded "
        "old man whose swollen shin has no splint. A straw hat lies on the floor. Blue crystals grow by the "
        "purple wall. The girl is lighting the fire, and the old man’s leg is hurt.",
    )
    rim = "-120,700 -40,220 350,40 740,220 820,700 740,1100 350,1300 -40,1100"
    p.add(cave.hollow(9, rim, (380, 800), "#10103c", "#1c1c5c", "#343484", "#5850a4", "#8870b4", depth=0.42))
    p.add(cave.icicles(7, "-10,-4 350,-14 710,-4", [380, 200, 120, 220, 340], "#10103c", "#5850a4", 8))
    p.add(
        cave.floor(11, "-10,720 300,700 710,716", "#b898c0", "#343484"), cave.halo(380, 960, 330, "#ffd8a0")
    )

    p.add(cave.crystals(Place(80, 716, 1.3), "#6c68b8"), cave.glints(6, 24, 120, 260, 480, 300, "#ffd8a0"))
    resting = replace(
        poses.LAME, hands=(Hand(52, -52, "slack"), Hand(-26, -8, "flat", 160)), nod=22, mood="glad"
    )
    old = person(GRANDFATHER, Place(570, 750, 1.9, -1), resting)
    p.add(shadow(490, 752, 150, "#343484"), old.art)
    p.show("leg", "broken", fracture(old.shin))
    tiger = beast.lying(Place(800, 984, 1.06, -1), head_at=(196, -112), nod=8)
    p.add(shadow(640, 986, 150, "#343484"), tiger.art, gash(tiger.foreleg))

    arms = Hand(78, -46, "grip", 10), Hand(72, -68, "grip", 30)
    striking = replace(poses.KNEEL, hands=arms, lean=24, curl=10, nod=14, mood="calm")
    girl = person(GIRL, Place(140, 1090, 2.5), striking)
    flints = [
        move("-4,-14! 16,-16! 30,0! 20,14! -2,12!", *palm, turn)
        for palm, turn in ((girl.far_hand, -10), (girl.near_hand, 50))
    ]
    p.add(shadow(160, 1090, 120, "#343484"), girl.body, scarf(girl.neck, "-7,0 -22,4 -34,16 -42,34"))
    p.add(*(outlined([flint], "#74749c", INK, 2.4) for flint in flints), girl.near_arm, girl.hands)
    strike = Place(girl.far_hand[0] + 26, girl.far_hand[1] - 18)
    darts = [
        move(tapered([(far, 0), (far + 14, 0), (far + 34, 0)], 5), turn=turn)
        for turn, far in ((-50, 12), (-14, 18), (20, 14), (48, 26))
    ]
    tinder = (
        hearth.fire(Place(420, 1136, 0.95), "unlit").art + stump(Place(424, 1050, 1.9, turn=-140), 66).art
    )
    art = (
        tinder + props.flame(Place(410, 1050, 1.5)) + outlined(strike.all(*darts), "#fffbe0", "#f58a1e", 1.5)
    )
    p.show("fire", "being lit", Piece(art, (410, 1040), 100), "The first small flame has only just caught.")
    p.add(hearth.spit(Place(300, 1176, 1, turn=14), "raw"), shadow(604, 1116, 70, "#343484"))
    p.show(
        "hat", "on the floor", props.hat(Place(600, 1106, 1.5, turn=-4)), "The hat has landed on the floor."
    )
    return p


def splinting() -> Picture:
    p = Picture(
        "den-splinting",
        story="She splints his leg with his own pole. Then the terrible beast washes his face, and he "
        "laughs.",
        describe="Under sleeping bats and a window of ice, a girl in a long green scarf ties a bamboo slat "
        "to an old man's swollen shin; a second slat lies ready. She stares, open-mouthed: a tiger with a "
        "notched ear and a gashed foreleg is licking his bare head, and he is beaming. A whole fish roasts "
        "on a spit by a tall fire. A straw hat lies on the floor. The cave glows orange.",
    )
    p.add(sky("#3c1c48", "#94404c", "#e88c48", "#ffcc78", horizon=860), glow(330, 700, 560, "#fff2c0", 1))
    window = "180,880! 180,470! 206,350! 260,300! 330,270! 410,320! 456,440! 456,880!"
    fall = solid(
        [box(0, 200, 700, 700)], gradient(260, 640, (0, "#5884d0"), (0.6, "#c4e4f8"), (1, "#fff0c8"))
    )
    p.add(
        clipped(
            [window],
            fall
            + cave.curtain(9, "#ffffff", 0.5, 5)
            + cave.tier(5, 320, 250, 130, 230, "#f4fcff", "#a4d4f4"),
        )
    )
    p.add(
        cave.column(176, 100, 900, 22, "#c87048"),
        cave.column(460, 100, 900, 20, "#c87048"),
        mist(760, 280, "#ffe0a0", 0.95),
    )
    p.add(
        cave.icicles(
            11, "-10,150 200,210 480,200 710,130", [300, 180, 110, 150, 260], "#8c4048", "#f4a860", 6
        )
    )
    p.add(cave.icicles(12, "-10,170 30,180 70,190", [260, 150], "#40203c", "#a8544c", 2))
    roof = "-10,-10! 710,-10! 710,150! 560,190! 420,226! 290,214! 170,230! -10,180!"
    p.add(
        solid([roof], "#582844"),
        solid([move(roof, 0, -70)], "#40203c"),
        solid([move(roof, 0, -140)], "#2c1834"),
    )
    p.add(cave.bats("#2c1834", (110, 208, 1.5), (520, 196, 1.7), (596, 176, 1.2)))
    p.add(cave.floor(4, "-10,880 300,866 710,880", "#ffd08c", "#7c3444"))

    at = Place(730, 912, 1.2, -1)
    tiger = beast.sitting(at, nod=20, asleep=True, gape=22)
    p.add(shadow(660, 912, 130, "#7c3444"), tiger.art, gash(tiger.foreleg))
    seat = Place(470, 1004, 2.4, -1)
    tickled = replace(
        poses.LAME,
        hands=(Hand(66, -112, "open", -50), Hand(-24, -8, "flat", 160)),
        lean=-6,
        curl=14,
        nod=-16,
        mood="glad",
    )
    old = person(GRANDFATHER, seat, tickled)
    p.add(shadow(400, 1004, 190, "#7c3444"), old.art, fracture(old.shin))
    p.add(tongue(tiger.jaws), tiger.lip)

    tying = replace(
        poses.KNEEL,
        hands=(Hand(66, -20, "flat", 20), Hand(48, -60, "grip", 20)),
        lean=10,
        curl=-4,
        nod=-22,
        mood="afraid",
    )
    girl = person(GIRL, Place(112, 1000, 2.2), tying)
    leg = old.shin
    p.add(shadow(130, 1006, 90, "#7c3444"), girl.body, scarf(girl.neck, "-7,0 -20,10 -28,28 -30,48"))
    cords = [leg(f"{x},10 {x + 1},0 {x},-9") for x in (10, 14)]
    cords.append(points([leg.at(12, -9), girl.near_hand]))
    slats = cane(leg.within(0, 5)) + cane(Place(310, 1056, 2.3, turn=7))
    p.show(
        "leg",
        "being splinted",
        replace(slats, art=slats.art + lines(cords, INK, 7) + lines(cords, props.WICKER, 4)),
        "The splint is only half on.",
    )
    p.add(girl.near_arm, shadow(140, 1134, 90, "#7c3444"))
    p.show(
        "hat",
        "on the floor",
        props.hat(Place(140, 1124, 1.7, turn=4)),
    )
    p.show("fire", "blazing", hearth.fire(Place(590, 1166, 0.95), "blazing"))
    p.add(hearth.spit(Place(478, 1176, 1.1, turn=10), "roasted"))
    return p
