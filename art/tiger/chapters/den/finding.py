"""From the waterfall to the splint."""

from dataclasses import replace

from art.paper.geometry import Place, box, move, rod, slit
from art.paper.svg import cut, edged, fade, glow, inside, lines
from art.tiger import beast, poses, props
from art.tiger.beast import Paw
from art.tiger.chapters.den import cast, cave, hearth, mending
from art.tiger.chapters.den.cast import LAME, rimmed
from art.tiger.chapters.white_pass.gear import laden_basket, stump
from art.tiger.chapters.white_pass.wound import foreleg, gash
from art.tiger.palette import GOLD, INK
from art.tiger.people import GIRL, GRANDFATHER, Foot, Hand, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import fir
from art.tiger.scenery import mist, moon, shadow, sky, stars


def waterfall() -> Picture:
    p = Picture(
        "den-waterfall",
        story="This time she lets herself be led. Under the frozen fall lies his ferry pole, snapped in two.",
        describe="Outdoors, under the moon, a huge frozen waterfall with a cave mouth at its foot. A tiger "
        "with a notched ear and a gashed foreleg walks toward the cave and looks back. A girl in a straw "
        "hat and a long green scarf follows, carrying a ball and a splintered stick in a basket. A snapped "
        "pole sticks out of fallen rocks.",
    )
    p.add(
        sky("#0a1240", "#1c3c84", "#5c98d0", horizon=300), stars(31, 30, 200), moon(360, 110, "#a8d4ff", 56)
    )
    p.add(
        cut([box(0, 200, 700, 700)], fade(200, 860, (0, "#4c84c8"), (1, "#b4e0f8"))),
        glow(380, 600, 520, "#c4f0ff", 0.9),
    )
    lobes = (
        (170, 560, 120, 330), (580, 520, 130, 360), (380, 520, 150, 380),
        (250, 370, 110, 300), (510, 330, 110, 300), (380, 340, 80, 330),
        (270, 176, 84, 290), (470, 170, 84, 270), (366, 164, 76, 320),
    )  # fmt: skip
    p.add(
        *(cave.tier(i, *lobe, "#f4fcff", "#7cc0ec" if i > 2 else "#a4dcf8") for i, lobe in enumerate(lobes))
    )
    cliffs = (
        "-10,110! 110,126! 216,168! 206,260! 160,330! 166,420! 100,490! 88,620! 40,700! 30,870! -10,870!",
        "710,60! 610,104! 520,160! 540,250! 600,300! 606,400! 668,460! 680,560! 710,620!",
    )
    p.add(fir(Place(60, 126, 0.55), "#141c54", "#b8d4f4"), fir(Place(140, 146, 0.4), "#141c54", "#b8d4f4"))
    p.add(cut(cliffs, fade(100, 900, (0, "#141c54"), (0.6, "#2c4490"), (1, "#84b0e0"))))
    ledges = (
        "-10,112 110,126 220,170",
        "-10,330 70,316 160,334",
        "516,162 610,104 710,62",
        "596,302 660,280 720,286",
        "-10,500 40,484 102,492",
    )
    cracks = (
        "120,150 140,220 110,290",
        "50,160 40,230 60,300",
        "600,130 580,190 610,260",
        "680,110 660,180 684,250",
        "50,520 30,600 14,700",
    )
    p.add(cut([slit(line, 7) for line in cracks], "#5c84c8", 0.4))
    p.add(cut([slit(line, 14) for line in ledges], "#d4e8fc"))
    p.add(
        cave.icicles(1, "10,332 70,324 140,334", [70], "#84b0e0", per_span=3),
        cave.icicles(2, "620,300 700,292", [90], "#84b0e0", per_span=4),
    )
    mouth = "506,860! 510,740 544,664 598,640 654,680 680,770 684,860!"
    p.add(mist(830, 110, "#e4f6ff", 0.9), cut([mouth], fade(640, 860, (0, "#141c5c"), (1, "#4c7cd0"))))
    p.add(cave.icicles(3, "520,690 548,654 598,636 654,672 676,720", [60, 80, 50], "#d0eefc", per_span=3))
    p.add(
        cave.floor(1, "-10,860 200,842 480,848 710,856", "#e8f6ff", "#5478c4"),
        cave.glints(2, 26, 180, 200, 420, 420),
    )

    at = Place(366, 872, 0.58)
    tail = "0,0 -44,-4 -76,-44 -74,-104 -104,-140"
    tiger = beast.walking(at, looks_back=True, nod=20, fore=(Paw(50), Paw(140, 14, 26)), tail=tail)
    p.add(shadow(350, 874, 150, "#5478c4"), tiger.art, gash(foreleg(at, Paw(140, 14, 26))))
    p.show("girl", "outside the cave", Piece("", (594, 760), 88), "She has not reached the cave.")
    prints = (
        Place(x, y, size, turn=30) for x, y, size in ((290, 1070, 0.9), (330, 1010, 0.8), (310, 950, 0.7))
    )
    p.add(*(cut(props.paw_print(spot), "#7c9cd8") for spot in prints))
    for half in (Place(626, 1080, turn=-124), Place(500, 1130, turn=-112)):
        pole = half("0,-8! 150,-8! 176,-10! 158,-2! 184,2! 156,4! 166,10! 0,8!")
        p.add(
            edged([pole], mending.BAMBOO, INK, 2.4),
            lines(half.all(*([(x, -8), (x, 8)] for x in (60, 120))), "#7c8440", 3),
        )
    for x, y, size, flip in (
        (660, 1130, 1.5, 1),
        (540, 1160, 1.3, -1),
        (620, 1230, 1.6, -1),
        (450, 1200, 0.9, 1),
        (370, 1170, 0.4, 1),
    ):
        p.add(cave.boulder(Place(x, y, size, flip), "#2c3478", "#8ca4dc"))

    hands = (Hand(62, -132), Hand(-30, -92, "grip"))
    climbing = Pose((0, -77), hands, (Foot(36, -14, -12), Foot(-30, -8, 24)), 8, -6, -22, "worried")
    girl = person(GIRL, Place(140, 1166, 1.45), climbing, hatted=True)
    hamper = Place(*girl.near_hand, 0.95).within(-12, 90)
    p.add(shadow(140, 1168, 90, "#3c58a8"), girl.art, laden_basket(hamper))
    p.show("scarf", "whole", props.scarf(girl.neck, "-7,0 -26,6 -46,2 -62,10"))
    p.show("hat", "on her head", props.worn_hat(girl.head, 1.05))
    return p


def found() -> Picture:
    p = Picture(
        "den-found",
        story="He is alive. His leg is broken, and all this while the tiger has been bringing him fish.",
        describe="Inside a blue ice cave, a girl in a straw hat and a long green scarf stops in the bright "
        "doorway with a basket, mouth open. Below sits a bareheaded old man with a white crack marked on "
        "his shin. A tiger with a gashed foreleg is bringing him a fish. Fish bones lie by a stack of unlit "
        "sticks.",
    )
    rim = "-90,1000 -60,420 90,110 330,30 600,110 770,440 790,1000 350,1200"
    p.add(cave.hollow(4, rim, (350, 560), "#101850", "#1c3078", "#2c54a4", "#4c88cc", "#80bce8", depth=0.36))
    p.add(glow(330, 800, 620, "#c8f0ff", 1))
    door = (
        "220,600! 200,470! 224,390! 226,300! 290,226! 362,190! 410,244! 470,280! 478,380! 508,460! 490,600!"
    )
    p.add(glow(350, 420, 340, "#ffffff", 0.9), edged([door], "#fbfeff", "#b4e4fc", 12))
    p.add(
        cave.icicles(
            5, "222,300 290,220 362,186 420,236 476,280", [120, 50, 30, 50, 130], "#b4e4fc", per_span=3
        )
    )
    p.add(cave.rays(350, 300, "#ffffff", 0.13, (62, 90), (84, 110), (106, 90), (124, 60)))
    p.add(
        cave.tier(1, 440, 660, 130, 220, "#f4fcff", "#a4dcf8"),
        cave.tier(2, 240, 640, 120, 240, "#f4fcff", "#a4dcf8"),
    )
    p.add(cave.tier(3, 352, 576, 176, 170, "#ffffff", "#8cc8f0"), mist(860, 110, "#dcf6ff", 0.8))
    p.add(
        cave.crystals(Place(716, 620, 1.2, turn=-56), "#3c6cbc"),
        cave.crystals(Place(-14, 560, 1, turn=60), "#3c6cbc"),
    )
    p.add(
        cave.icicles(6, "-10,0 200,-10 500,-10 710,0", [380, 200, 90, 90, 220, 400], "#24449c", "#8cc8f0", 7)
    )
    p.add(
        cave.floor(2, "-10,930 300,916 710,930", "#d4f0ff", "#3450a4"), cave.glints(3, 22, 40, 150, 620, 500)
    )

    stopped = Pose(
        (0, -80),
        (Hand(34, -150, "flat", -90), Hand(-34, -92, "grip")),
        (Foot(18), Foot(-20)),
        -2,
        0,
        14,
        "afraid",
    )
    girl = person(GIRL, Place(346, 584, 1.4, -1), stopped, hatted=True)
    hamper = Place(*girl.near_hand, 0.8).within(10, 90)
    art = girl.art + laden_basket(hamper).art
    p.show(
        "girl",
        "in the doorway",
        Piece(art + props.scarf(girl.neck).art, (350, 450), 140),
        "She has only just come in.",
    )
    p.show("hat", "on her head", props.worn_hat(girl.head, 1.05), "The hat is still on her head.")

    at = Place(730, 990, 1.1, -1)
    tiger = beast.walking(at, nod=-4, fore=(Paw(60), Paw(140, 14, 26)))
    x, y = tiger.mouth
    p.add(shadow(620, 992, 130, "#3450a4"), props.fish(Place(x + 4, y + 112, 1.3, turn=-94), -14), tiger.art)
    p.add(gash(foreleg(at, Paw(140, 14, 26))))
    seat = Place(112, 1060, 2.4)
    weak = replace(LAME, hands=(Hand(70, -112), Hand(36, -40, "flat")), lean=-10, nod=-24, mood="worried")
    old = person(GRANDFATHER, seat, weak)
    p.add(shadow(200, 1062, 190, "#3450a4"), old.art)
    p.show("leg", "broken", hearth.fracture(mending.shin(seat, weak)))
    p.add(
        *(
            props.fish(Place(x, y, 1.15, turn=turn), eaten=True)
            for x, y, turn in ((70, 1126, 8), (226, 1146, -10), (340, 1098, 12))
        )
    )
    p.add(hearth.fire(Place(566, 1150, 1.1), "unlit"))
    return p


def embrace() -> Picture:
    p = Picture(
        "den-embrace",
        story="She had wept for him all the way up the mountain. She drops everything.",
        describe="Close up, against a burst of shining ice, a girl in a long green scarf flies into the "
        "arms of a bareheaded old man and buries her face in his beard. Both are in tears. A straw hat, a "
        "basket, a stick and a ball tumble through the air behind her. His shin is cracked and has no "
        "splint, and a stack of sticks stands unlit.",
    )
    p.add(sky("#2c2c88", "#6c6cd0", "#b4b4f4", "#c4c8fc", horizon=1000), glow(460, 640, 620, "#fff4f4", 1))
    p.add(cave.rays(470, 640, "#ffffff", 0.2, *((turn, 50 + turn * 7 % 90) for turn in range(0, 360, 24))))
    p.add(
        cave.frost(
            "#ffffff",
            0.4,
            (720, 520, 0, 1.7, -1),
            (720, 330, 10, 1.5, -1),
            (700, 160, -50, 1.3, -1),
            (-20, 200, 10, 1.2, 1),
        )
    )
    p.add(cave.icicles(8, "-10,-4 350,-10 710,-4", [160, 80, 100, 240, 300], "#3c3c9c", "#c4c8fc", 10))
    p.add(
        cave.floor(3, "-10,1010 300,1000 710,990", "#e4e4ff", "#5050b0"),
        cave.glints(5, 30, 30, 120, 640, 560),
    )

    seat = Place(570, 1100, 4.1, -1)
    holding = replace(
        LAME, hands=(Hand(54, -56, "grip"), Hand(4, -50)), lean=-8, curl=20, nod=12, mood="weeping"
    )
    old = person(GRANDFATHER, seat, holding)
    hands = (Hand(98, -104), Hand(98, -104))
    flying = Pose((0, -70), hands, (Foot(-44, -112, 200), Foot(-54, -74, 160)), 62, -14, 6, "weeping")
    girl = person(GIRL, Place(236, 1096, 3), flying)
    p.add(shadow(440, 1104, 270, "#5050b0"), old.body, old.beard)
    p.show("leg", "broken", hearth.fracture(mending.shin(seat, holding)))
    p.add(rimmed(girl.body), cast.arm("390,810 470,806 540,750", 44, cast.STROKING, -10))
    p.add(
        props.scarf(girl.neck, "-7,-2 -32,-8 -56,-30 -86,-34"),
        cast.arm("586,740 540,880 400,900", 62, cast.STROKING, 22, -1),
    )
    p.add(lines(["330,380 366,430 380,500", "296,420 324,460 334,510"], "#ffffff", 4))
    p.show(
        "hat",
        "flying off",
        props.hat(Place(270, 310, 2.7, turn=-32)),
        "The hat has left her head and not yet landed.",
    )
    p.add(
        props.basket(Place(70, 460, 1.3, turn=124)),
        props.ball(Place(236, 560, 1.5)),
        stump(Place(130, 300, 1.4, turn=-50)),
    )
    p.show(
        "fire",
        "unlit",
        hearth.fire(Place(104, 1156, 0.95), "unlit").looped(104, 1122, 62),
        "Nobody has lit the sticks.",
    )
    return p


def spark() -> Picture:
    p = Picture(
        "den-spark",
        story="The stump of the spear is good for one thing. Someone watches with great interest.",
        describe="From above, through a child's eyes: two hands strike stones together, and sparks start "
        "one small flame on a splintered stick in a ring of stones. A tiger with a notched ear watches, "
        "chin between its paws, one leg gashed. A straw hat lies on the floor with a ball. A man's cracked "
        "shin, with no splint, reaches in from the side.",
    )
    rim = "-120,600 -40,120 350,-90 740,120 820,600 740,1100 350,1300 -40,1100"
    p.add(cave.hollow(9, rim, (350, 640), "#1c1c5c", "#343484", "#5850a4", "#8870b4", "#b890b4", depth=0.42))
    p.add(
        cave.frost(
            "#d4dcff",
            0.35,
            (0, 330, -10, 1.2, 1),
            (700, 330, -10, 1.2, -1),
            (0, 1200, -10, 1.3, 1),
            (700, 1200, -10, 1.3, -1),
        )
    )
    p.add(glow(350, 260, 480, "#d8c4f0", 0.9), cave.halo(350, 690, 330, "#ffd8a0"))

    back = Place(350, 0)
    bands = [slit([(8, y), (90, y + 22), (176, y + 4)], 17) for y in (0, 46, 92)]
    p.add(cut([back("-150,-20! 150,-20! 186,100 170,220 0,260 -170,220 -186,100")], INK))
    for side in (1, -1):
        half = Place(350, 0, flip=side)
        cuts = [slit([(156, y), (188, y + 14), (226, y)], 10) for y in (210, 250, 390)]
        cuts += [slit([(x, 436), (x - 1, 456), (x - 4, 474)], 3.4) for x in (156, 180, 204)]
        p.add(
            cut([half("110,100! 186,100 226,220 228,380 232,440 206,478 150,476 126,436 140,370")], INK),
            cut(half.all(*bands, *cuts), "#f59a2e"),
        )
    p.add(gash(Place(540, 322, 1.2)), rimmed(beast.mask(Place(350, 280, 1.5, turn=-6)), GOLD, 1))

    ring = Place(350, 680)
    for turn in range(8, 368, 36):
        stone = ring.within(0, 0, turn=turn).within(128, 0, 1 + turn % 5 * 0.05)
        p.add(
            edged([stone("-18,-22 4,-28 20,-10 18,18 -2,28 -20,12")], "#5c5078", INK, 2),
            cut([stone(slit("-11,-18 -16,-2 -11,16", 5))], GOLD, 0.8),
        )
    p.add(
        *(
            edged([ring(move(rod((-14, 8), (98, 0), 13), turn=turn))], hearth.WOOD, INK, 2)
            for turn in (0, 140, 280, 60, 200, 330, 100, 240)
        )
    )
    p.add(stump(Place(366, 664, 2.2, turn=-38), 62))
    flints = Place(350, 880)
    darts = [
        move(slit([(far, 0), (far + 22, 0), (far + 50, 0)], 6), turn=turn)
        for turn, far in ((-150, 40), (-124, 60), (-100, 70), (-78, 50), (-56, 66), (-30, 40))
    ]
    art = (
        props.flame(Place(350, 700, 2.1))
        + glow(350, 870, 130, "#ffffff", 1)
        + edged(flints.all(*darts), "#fffbe0", "#f58a1e", 1.5)
    )
    p.show("fire", "being lit", Piece(art, (350, 730), 156), "The first small flame has only just caught.")
    for side in (1, -1):
        flint = Place(350, 892, 1, side)
        p.add(
            edged([flint("2,-12! 30,-34! 70,-16! 66,34! 20,30!")], "#b8b8d4", INK, 2.4),
            cut([flint("2,-12! 30,-34! 36,0! 20,30!")], "#f4f0ff"),
        )
    p.add(props.scarf_length(Place(380, 1230, 3.4), "0,0 -10,-18 -6,-36 -12,-50"))
    p.add(
        cast.arm("90,1260 160,1110 236,984", 100, cast.CLENCHED, 6),
        cast.arm("630,1260 546,1110 466,982", 100, cast.CLENCHED, -6, -1),
    )

    leg = Place(88, 660, 2.6, turn=-28)
    p.add(
        cut(
            [leg("-50,-12! 24,-9! 24,-4! 33,-5 41,-25 46,-27 48,-20 47,2 42,6 24,5! 24,10! -50,13!")],
            INK,
        )
    )
    p.add(cut([leg(slit("21,-8 21,0 21,9", 1.4))], GOLD))
    p.show("leg", "broken", hearth.fracture(leg.within(4, 0)), "His leg has no splint yet.")
    p.add(shadow(596, 846, 76, "#343484"))
    p.show(
        "hat", "on the floor", props.hat(Place(584, 826, 1.7, turn=-14)), "The hat has landed on the floor."
    )
    p.add(props.ball(Place(606, 620, 1.6)))
    return p


def splinting() -> Picture:
    p = Picture(
        "den-splinting",
        story="She splints his leg with his own pole. Then the terrible beast washes his face, and he "
        "laughs.",
        describe="Under sleeping bats and a window of ice, by a tall fire, a girl in a long green scarf "
        "ties a bamboo slat to an old man's shin; a second slat lies ready. She stares, open-mouthed: a "
        "tiger with a notched ear and a gashed foreleg is licking his bare head, and he is beaming. A straw "
        "hat lies on the floor.",
    )
    p.add(sky("#3c1c48", "#94404c", "#e88c48", "#ffcc78", horizon=860), glow(330, 700, 560, "#fff2c0", 1))
    window = "180,880! 180,470! 206,350! 260,300! 330,270! 410,320! 456,440! 456,880!"
    fall = cut([box(0, 200, 700, 700)], fade(260, 640, (0, "#5884d0"), (0.6, "#c4e4f8"), (1, "#fff0c8")))
    p.add(
        inside(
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
    p.add(cut([roof], "#582844"), cut([move(roof, 0, -70)], "#40203c"), cut([move(roof, 0, -140)], "#2c1834"))
    p.add(cave.bats("#2c1834", (110, 208, 1.5), (520, 196, 1.7), (596, 176, 1.2)))
    p.add(cave.floor(4, "-10,880 300,866 710,880", "#ffd08c", "#7c3444"))

    at = Place(722, 948, 1.46, -1)
    tiger = beast.sitting(at, nod=24, asleep=True)
    x, y = tiger.mouth
    p.add(shadow(640, 950, 130, "#7c3444"), tiger.art, gash(at.within(68, -92)))
    seat = Place(478, 1004, 2.4, -1)
    tickled = replace(
        LAME,
        hands=(Hand(66, -112, "open", -50), Hand(28, -44, "flat")),
        lean=-6,
        curl=14,
        nod=-16,
        mood="glad",
    )
    old = person(GRANDFATHER, seat, tickled, hatted=True)
    p.add(shadow(400, 1004, 190, "#7c3444"), rimmed(old.art, "#ffe0a0", 3))
    lick = Place(x + 4, y + 6, 1.45, turn=-42)
    p.add(
        edged([lick("14,-6! -8,-4 -26,6 -34,24 -22,32 -6,20 16,8!")], "#f4a0b0", INK, 2),
        lines([lick("4,2 -14,10 -23,21")], "#b85c7c", 2),
    )

    tying = replace(
        poses.KNEEL,
        hands=(Hand(68, -66, "grip"), Hand(50, -42, "grip")),
        lean=10,
        curl=-4,
        nod=-22,
        mood="afraid",
    )
    girl = person(GIRL, Place(122, 1004, 2.25), tying)
    leg = mending.shin(seat, tickled)
    p.add(shadow(130, 1006, 90, "#7c3444"), girl.body, props.scarf(girl.neck, "-7,0 -20,10 -28,28 -30,48"))
    cords = [[leg.at(6, 11), leg.at(6, -10)], [leg.at(6, -8), girl.far_hand], [leg.at(6, -8), girl.near_hand]]
    slats = mending.cane(leg.within(0, 5)) + mending.cane(Place(310, 1056, 2.3, turn=7))
    p.show(
        "leg",
        "being splinted",
        replace(slats, art=slats.art + lines(cords, INK, 9) + lines(cords, props.WICKER, 5)),
        "The splint is only half on.",
    )
    p.add(girl.near_arm, shadow(140, 1134, 90, "#7c3444"))
    p.show(
        "hat",
        "on the floor",
        props.hat(Place(140, 1124, 1.7, turn=4)).looped(140, 1102, 82),
        "He has not got his hat back yet.",
    )
    p.show(
        "fire",
        "blazing",
        hearth.fire(Place(590, 1166, 0.95), "blazing").looped(590, 1084, 92),
        "The fire has caught, and burns tall.",
    )
    return p


SCENES = [waterfall, found, embrace, spark, splinting]
