"""From the waterfall into his arms."""

from dataclasses import replace

from art.paper.geometry import Place, box, tapered
from art.paper.svg import glow, gradient, lines, outlined, solid
from art.tiger import beast, poses, props
from art.tiger.beast import Paw
from art.tiger.chapters.den import cave, hearth
from art.tiger.gear import laden_basket, stump
from art.tiger.injuries import fracture, gash
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import CREAM, INK
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import fir
from art.tiger.scarves import scarf
from art.tiger.scenery import mist, moon, shadow, sky, stars
from art.tiger.winter import paw_prints


def waterfall() -> Picture:
    p = Picture(
        "den-waterfall",
        story="This time she lets herself be led. Under the frozen fall lies his ferry pole, snapped in two.",
        describe="Outdoors, under the moon, a huge frozen waterfall with a cave mouth at its foot. A tiger "
        "with a notched ear and a gashed foreleg walks toward the cave. A girl in a straw hat and a long "
        "green scarf follows, carrying a ball and a splintered stick in a basket. A long bamboo pole lies "
        "snapped in two by fallen rocks. It is night, and paw prints cross the snow.",
    )
    p.add(
        sky("#0a1240", "#1c3c84", "#5c98d0", horizon=300), stars(31, 30, 200), moon(360, 110, "#a8d4ff", 56)
    )
    p.add(
        solid([box(0, 200, 700, 700)], gradient(200, 860, (0, "#4c84c8"), (1, "#b4e0f8"))),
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
    p.add(solid(cliffs, gradient(100, 900, (0, "#141c54"), (0.6, "#2c4490"), (1, "#84b0e0"))))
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
    p.add(solid([tapered(line, 7) for line in cracks], "#5c84c8", 0.4))
    p.add(solid([tapered(line, 14) for line in ledges], "#d4e8fc"))
    p.add(
        cave.icicles(1, "10,332 70,324 140,334", [70], "#84b0e0", per_span=3),
        cave.icicles(2, "620,300 700,292", [90], "#84b0e0", per_span=4),
    )
    mouth = "506,860! 510,740 544,664 598,640 654,680 680,770 684,860!"
    p.add(mist(830, 110, "#e4f6ff", 0.9), solid([mouth], gradient(640, 860, (0, "#141c5c"), (1, "#4c7cd0"))))
    p.add(cave.icicles(3, "520,690 548,654 598,636 654,672 676,720", [60, 80, 50], "#d0eefc", per_span=3))
    p.add(
        cave.floor(1, "-10,860 200,842 480,848 710,856", "#e8f6ff", "#5478c4"),
        cave.glints(2, 26, 180, 200, 420, 420),
    )

    at = Place(372, 868, 0.6)
    tail = "0,0 -44,-4 -76,-44 -74,-104 -104,-140"
    tiger = beast.walking(at, nod=-8, fore=(Paw(60), Paw(176, 24, 10)), tail=tail)
    p.add(shadow(360, 870, 160, "#5478c4"), tiger.art, gash(tiger.foreleg.within(0, 0, 1.1)))
    p.show("girl", "outside the cave", Piece("", (594, 760), 88), "She has not reached the cave.")
    p.add(paw_prints("290,1090 280,1010 262,950 256,896", 0.9, 0.93, "#7c9cd8"))
    for half in (Place(520, 1010, turn=160), Place(580, 1000, turn=34)):
        p.add(props.pole(half.at(0, 0), half.at(1, 0), 0, 230, 13))
        p.add(outlined([half("6,-7! -26,-8! -6,-2! -18,2! -2,3! -8,7! 6,7!")], CREAM, INK, 2))
    for x, y, size, flip in (
        (660, 1130, 1.5, 1),
        (540, 1160, 1.3, -1),
        (620, 1230, 1.6, -1),
        (450, 1200, 0.9, 1),
        (370, 1170, 0.4, 1),
    ):
        p.add(cave.boulder(Place(x, y, size, flip), "#2c3478", "#8ca4dc"))

    hands = (Hand(62, -132), Hand(-26, -88, "grip", 100))
    climbing = Pose((0, -77), hands, (Foot(36, -8, -6), Foot(-30, -8, 24)), 8, -6, -22, "worried")
    girl = person(GIRL, Place(126, 1166, 1.45), climbing)
    hamper = Place(*girl.near_hand, 0.95).within(0, 92)
    p.add(shadow(140, 1168, 90, "#3c58a8"), girl.art, laden_basket(hamper))
    p.show("scarf", "whole", scarf(girl.neck, "-7,0 -26,6 -46,2 -62,10"))
    p.show("hat", "on her head", props.worn_hat(girl.head, 1.05))
    return p


def found() -> Picture:
    p = Picture(
        "den-found",
        story="He is alive. His leg is broken, and all this while the tiger has been bringing him fish.",
        describe="Inside a blue ice cave, a girl in a straw hat and a long green scarf stops in the bright "
        "doorway with a basket, mouth open. Below sits a bareheaded old man with a swollen, bruised shin and "
        "no splint. A tiger with a gashed foreleg is bringing him a raw fish. A stack of sticks stands "
        "unlit. Icicles hang over blue crystals, and the man waves.",
    )
    rim = "-90,1000 -60,420 90,110 330,30 600,110 770,440 790,1000 350,1200"
    p.add(cave.hollow(4, rim, (350, 560), "#101850", "#1c3078", "#2c54a4", "#4c88cc", "#80bce8", depth=0.36))
    p.add(glow(330, 800, 620, "#c8f0ff", 1))
    door = (
        "200,720! 190,560! 214,470! 226,360! 290,286! 362,250! 410,304! 470,340! 484,460! 512,560! 504,720!"
    )
    p.add(glow(350, 420, 340, "#ffffff", 0.9), outlined([door], "#fbfeff", "#b4e4fc", 12))
    p.add(
        cave.icicles(
            5, "222,360 290,280 362,246 420,296 476,340", [120, 50, 30, 50, 130], "#b4e4fc", per_span=3
        )
    )
    p.add(cave.rays(350, 300, "#ffffff", 0.13, (62, 90), (84, 110), (106, 90), (124, 60)))

    p.add(
        cave.crystals(Place(716, 620, 1.2, turn=-56), "#3c6cbc"),
        cave.crystals(Place(-14, 560, 1, turn=60), "#3c6cbc"),
    )
    p.add(
        cave.icicles(6, "-10,0 200,-10 500,-10 710,0", [380, 200, 90, 90, 220, 400], "#24449c", "#8cc8f0", 7)
    )
    p.add(
        cave.floor(2, "-10,740 300,704 710,736", "#a4d0f4", "#3450a4"),
        solid(
            ["200,708! 504,712! 700,1100! 0,1100!"],
            gradient(708, 1100, (0, "#ffffff", 0.9), (1, "#ffffff", 0)),
        ),
        cave.glints(3, 22, 40, 150, 620, 500),
    )

    stopped = Pose(
        (0, -80),
        (Hand(44, -122, "open", -50), Hand(-28, -90, "grip", 100)),
        (Foot(18), Foot(-20)),
        -2,
        0,
        14,
        "afraid",
    )
    girl = person(GIRL, Place(356, 730, 1.45, -1), stopped)
    hamper = Place(*girl.near_hand, 0.8).within(0, 92)
    art = shadow(356, 732, 60, "#3450a4") + laden_basket(hamper).art + girl.art
    p.show(
        "girl",
        "in the doorway",
        Piece(art + scarf(girl.neck, "-7,0 -24,2 -42,8 -58,18").art, (356, 590), 150),
        "She has only just come in.",
    )
    p.show("hat", "on her head", props.worn_hat(girl.head, 1.05), "The hat is still on her head.")

    at = Place(750, 1010, 1.1, -1)
    tiger = beast.walking(at, nod=-4, gape=22, fore=(Paw(60), Paw(140, 14, 26)))
    p.add(shadow(640, 1012, 130, "#3450a4"), tiger.art)
    catch = props.fish(tiger.jaws.within(4, 0, 1.1, turn=-68).within(-72, -6), 14)
    p.show("fish", "in the tiger's mouth", catch)
    p.add(tiger.lip, gash(tiger.foreleg))
    seat = Place(124, 1090, 2.3)
    weak = replace(
        poses.LAME, hands=(Hand(70, -112), Hand(-26, -8, "flat", 160)), lean=-10, nod=-24, mood="worried"
    )
    old = person(GRANDFATHER, seat, weak)
    p.add(shadow(220, 1092, 190, "#3450a4"), old.art)
    p.add(fracture(old.shin))
    p.add(hearth.fire(Place(566, 1150, 1.1), "unlit"))
    return p


def embrace() -> Picture:
    p = Picture(
        "den-embrace",
        story="She had wept for him all the way up the mountain. She drops everything.",
        describe="Close up, against a burst of shining ice, a girl in a long green scarf throws herself into "
        "the arms of a bareheaded old man and buries her face in his beard. Both are in tears. A straw hat, "
        "a basket, the splintered butt of a spear and a ball tumble through the air behind her. His shin is "
        "swollen and has no splint, and a stack of sticks stands unlit. The old man hugs her.",
    )
    p.add(sky("#2c2c88", "#6c6cd0", "#b4b4f4", "#c4c8fc", horizon=1000), glow(460, 640, 620, "#fff4f4", 1))
    p.add(cave.rays(470, 640, "#ffffff", 0.2, *((turn, 50 + turn * 7 % 90) for turn in range(0, 360, 24))))
    p.add(
        cave.frost(
            "#ffffff",
            0.4,
            (700, 160, -50, 1.3, -1),
            (-20, 200, 10, 1.2, 1),
        )
    )
    p.add(cave.icicles(8, "-10,-4 350,-10 710,-4", [160, 80, 100, 240, 300], "#3c3c9c", "#c4c8fc", 10))
    p.add(
        cave.floor(3, "-10,1010 300,1000 710,990", "#e4e4ff", "#5050b0"),
        cave.glints(5, 30, 30, 120, 640, 560),
    )

    arms = Hand(0, -40), Hand(60, -60, "flat", -50)
    holding = replace(poses.LAME, hands=arms, lean=-10, curl=16, nod=6, mood="weeping")
    old = person(GRANDFATHER, Place(584, 1104, 4.2, -1), holding)
    arms = Hand(60, -60), Hand(100, -96, "flat", -30)
    clinging = Pose((0, -44), arms, (Foot(-46, -90, 200), Foot(-68, -64, 170)), 44, 2, 8, "weeping")
    girl = person(GIRL, Place(284, 1048, 3), clinging)
    p.add(shadow(400, 1104, 300, "#5050b0"), old.trunk, old.beard)
    p.show("leg", "broken", fracture(old.shin))
    p.add(girl.trunk, old.near_arm, girl.near_arm, scarf(girl.neck, "-7,-2 -32,-6 -56,-22 -82,-22"))
    p.add(lines(["320,420 356,480 374,560", "286,450 314,500 328,560"], "#ffffff", 4))
    p.show(
        "hat",
        "flying off",
        props.hat(Place(280, 330, 2.5, turn=-32)),
        "The hat has left her head and not yet landed.",
    )
    p.add(
        props.basket(Place(70, 500, 1.4, turn=64)),
        props.ball(Place(250, 600, 1.5)),
        stump(Place(560, 270, 3.2, turn=-30), 56),
    )
    p.show(
        "fire",
        "unlit",
        hearth.fire(Place(92, 1168, 0.8), "unlit").with_loop(92, 1126, 58),
        "Nobody has lit the sticks.",
    )
    return p
