"""She takes up his round. These three answer the first chapter's catch, its leaving, and its secret."""

from art.paper.dice import Dice
from art.paper.geometry import XY, Place, along, between, box, move, ribbon, slit
from art.paper.svg import cut, define, disc, fade, glow, inside, lines
from art.tiger import beast, home, poses, props
from art.tiger.chapters.thaw import things
from art.tiger.chapters.thaw.cub import cub
from art.tiger.chapters.thaw.plum import plum
from art.tiger.palette import CREAM, GOLD, INK
from art.tiger.people import GIRL, GRANDFATHER, Foot, Hand, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank, clump, fern, reed
from art.tiger.scenery import cloud, drops, mist, moon, ridge, rings, river, shadow, sky, stars


def _mirrored(art: str, waterline: float) -> str:
    return f'<use href="#{define("g", "", art)}" transform="matrix(1 0 0 -1 0 {2 * waterline:.0f})"/>'


def _lily_pads(*spots: tuple[float, float, float]) -> str:
    pad = "0,0! 54,-9! 30,-19 -14,-21 -52,-11 -58,4 -30,18 20,19 56,5!"
    return cut([move(pad, x, y + 4, 0, size) for x, y, size in spots], "#184c48") + cut(
        [move(pad, x, y, 0, size) for x, y, size in spots], "#68a858"
    )


def reflection() -> Picture:
    p = Picture(
        "reflection",
        story="Summer. She catches three fish before she remembers. For a moment, the river remembers too.",
        describe="A girl in a straw hat and a knotted green scarf stands alone in a boat, a fish on her "
        "line, and looks down. Two more fish hang from a pole at the stern. In the water's reflection there "
        "is no pole: a smiling old man stands behind her, holding up the two fish. Overhead hangs a bough "
        "of ripe plums.",
    )
    haze, waterline = "#f4f8d0", 650
    hills = ridge(61, 560, [(60, 260, 60), (330, 170, 70), (640, 230, 70)], "#88c0a8", haze)
    p.add(
        sky("#48a0b0", "#98d0c0", haze, horizon=500),
        cloud(Place(130, 150, 1), "#ffffff", 0.5),
        hills,
        mist(560, 70, haze),
    )
    p.add(river(28, 566, haze, "#3c98a0"), glow(200, 900, 330, "#fffbe0", 1))

    ferry = props.boat(Place(300, waterline, 1.3))
    pausing = Pose(
        (0, -78), (Hand(50, -116, "grip"), Hand(30, -96, "grip")), (Foot(22), Foot(-14)), 4, 12, 26, "worried"
    )
    girl = person(GIRL, Place(386, 610, 1.5), pausing, hatted=True)
    scarf = things.knotted_scarf(girl.neck, "-7,0 -26,10 -44,22 -56,42 -60,62")
    tip = (610, 340)
    rod = cut(
        [
            ribbon(
                along([between(girl.near_hand, girl.far_hand, -0.5), girl.far_hand, (530, 366), tip], 3),
                [7, 5, 2],
            )
        ],
        INK,
    )
    hooked = props.fish(Place(610, 440, 1.2, turn=80), 24)
    showing = Pose(
        (0, -104),
        (Hand(66, -170, "grip"), Hand(-6, -112, "grip", 60)),
        (Foot(30, -3), Foot(-14, -8)),
        -4,
        18,
        -8,
        "glad",
    )
    old = person(GRANDFATHER, Place(116, 606, 1.56), showing)
    x, y = old.far_hand
    pair = lines([[(x, y), (x - 4, y + 40)], [(x, y), (x + 14, y + 34)]], INK, 2)
    pair += (
        props.fish(Place(x + 14, y + 34, 1, turn=68), 8).art
        + props.fish(Place(x - 4, y + 40, 1, turn=96), 6).art
    )
    aboard = (
        rod
        + lines([[tip, (610, 440)]], INK, 2)
        + girl.art
        + props.worn_hat(girl.head).art
        + scarf.art
        + pair
        + hooked.art
        + ferry.art
    )
    p.add(_mirrored(glow(150, 330, 240, "#fffbe0", 1) + old.art + aboard, waterline))
    dice = Dice(3)
    ripples = [
        slit([(u - w, v), (u, v + 1), (u + w, v)], 3.4)
        for v in range(664, 1160, 13)
        for u, w in [(dice.between(40, 660), dice.between(50, 150))]
    ]
    p.add(
        cut(
            [box(0, waterline, 700, 550)],
            fade(waterline, 1200, (0, "#78c0b4", 0.55), (0.6, "#a8dcc4", 0.22), (1, "#207080", 0.5)),
        ),
        cut(ripples, "#e4f6d8", 0.55, 0),
    )
    p.add(
        cut(
            [ribbon(along([(126, 612), (124, 450), (154, 354), (x, y), (x + 16, y + 4)], 2), [9, 7, 3])], INK
        ),
        aboard,
    )
    p.show("scarf", "knotted into one", Piece("", scarf.centre, scarf.radius))
    p.show("fish", "being caught", Piece("", hooked.centre, hooked.radius), "The third fish is on the hook.")
    p.add(rings(620, 660, 60), drops("#ffffff", (624, 560), (80, 10, 1), (96, 44, 0.9)))
    boughs = [("730,130 620,90 490,110 360,60", 26), ("640,96 590,170 500,200", 11)]
    p.show(
        "plum tree",
        "in fruit",
        Piece(plum(15, boughs, "in fruit", 1.15), (540, 150), 110),
        "The plums are ripe.",
    )
    p.add(_lily_pads((70, 1130, 1.3), (200, 1170, 1), (640, 1120, 1.2), (520, 1166, 0.9)))
    return p


def upriver() -> Picture:
    p = Picture(
        "upriver",
        story="One is hers and one is the tiger's, and she cannot throw his back. So she takes it upriver "
        "too.",
        describe="At dusk a girl in a straw hat and a knotted green scarf poles a boat away from an empty "
        "jetty, where nothing hangs from the lantern pole. Her basket holds two fish and a toy ball. She "
        "looks up at a crag, where a tiger with a notched ear waits. The tip of a second, tiny tail sticks "
        "up behind a rock. Ripe plums hang overhead.",
    )
    haze = "#ffb8a0"
    hills = ridge(12, 690, [(120, 360, 55), (300, 220, 50)], "#c46ca0", haze)
    hills += ridge(11, 700, [(10, 310, 60), (200, 170, 55), (420, 100, 70)], "#84488f", haze)
    p.add(
        sky("#2a1f62", "#64388c", "#c85c94", "#ff9c90", haze, horizon=680),
        glow(380, 640, 380, "#ffe0a8"),
        hills,
        mist(700, 70, haze),
    )

    ferry = props.boat(Place(424, 950, 1.16))
    poling = Pose(
        (0, -74),
        (Hand(62, -126, "grip"), Hand(30, -92, "grip")),
        (Foot(30), Foot(-34, -9, 16)),
        12,
        -6,
        -26,
        "calm",
    )
    girl = person(GIRL, Place(372, 914, 1.45), poling, hatted=True)
    catch = "".join(props.fish(Place(x, 900, 1.1, turn=turn)).art for x, turn in ((536, -108), (546, -82)))
    hamper = props.basket(Place(550, 912, 1.25), catch, props.ball(Place(580, 846, 0.9)).art)
    scarf = things.knotted_scarf(girl.neck, "-7,0 -26,14 -48,22 -70,32 -92,30")
    crew = girl.body + ferry.art + props.pole(girl.far_hand, girl.near_hand, 70, 370, 5.5) + girl.near_arm
    crew += props.worn_hat(girl.head).art
    p.add(
        river(8, 706, haze, "#6a3c88", mirrors=[(hills, 706), (hamper.art + crew, 951)]), rings(214, 996, 60)
    )

    crag = (
        "720,372! 600,376 500,380 432,388! 456,412! 516,428! 528,476! 574,500! 570,540! 600,590! 628,610! "
        "624,680! 590,712! 720,716!"
    )
    cracks = ("490,398 570,412 630,446", "556,468 620,500 650,570", "630,400 676,450 690,540")
    p.add(
        glow(540, 280, 220, "#ffb8a0", 0.6),
        cut([crag], fade(380, 730, (0, "#3a2264"), (0.6, "#64387c"), (1, "#c07898"))),
    )
    p.add(cut([slit(line, 6) for line in cracks], haze, 0.2), mist(716, 36, haze))
    p.add(inside([box(610, 0, 90, 400)], cub(Place(598, 378, 0.72, -1), "standing").art))
    p.add(cut(["556,384! 574,336 606,312 640,322 654,352 668,382!"], "#3a2264"))
    p.add(beast.sitting(Place(516, 383, 0.56, -1), nod=28, tail="0,0 -10,36 0,90 20,140 4,190").art)
    p.show("fish", "in the basket", hamper, "Two fish are packed for the journey.")
    p.add(crew)
    p.show("scarf", "knotted into one", scarf)
    p.add(home.landing(Place(210, 1110, 1.5), 160, depth=90), home.lamp_post(Place(44, 1110, 1.6, -1))[0])
    boughs = [("-30,160 80,110 190,120 290,70", 24), ("50,124 90,210 180,240", 11)]
    p.show("plum tree", "in fruit", Piece(plum(17, boughs, "in fruit", 1.1), (150, 150), 100))
    p.add(clump(2, reed, 680, 1290, 1.1))
    return p


def _fireflies(*spots: XY) -> str:
    return "".join(glow(x, y, 26, GOLD, 0.9) + disc(x, y, 3, CREAM) for x, y in spots)


def heir() -> Picture:
    p = Picture(
        "heir",
        story="She rolls the old ball, and somebody small comes after it. Three fish is exactly right.",
        describe="A laughing girl in a straw hat and a knotted green scarf kneels and holds out a fish. A "
        "tiger cub rears up to reach it, one paw on a toy ball. On a crag above them, against a huge moon, "
        "a tiger with a notched ear lies watching, with another fish in its jaws. Fireflies rise.",
    )
    haze = "#ffdca0"
    p.add(
        sky("#241c5c", "#6c3c90", "#e8848c", "#ffc890", haze, horizon=800),
        stars(15, 40, 260),
        moon(400, 290, "#ffb890", 190),
    )
    p.add(
        ridge(63, 900, [(40, 480, 70), (220, 300, 60), (540, 210, 70)], "#c8709c", haze),
        mist(890, 110, haze),
        river(30, 900, haze, "#c86888", glitter=380),
    )
    ledge = (
        "720,470! 500,474 300,478 232,486! 262,512! 380,530! 470,566! 600,580! 650,650! 672,780! 660,910! "
        "720,914!"
    )
    p.add(cut([ledge], fade(480, 920, (0, "#48286c"), (0.5, "#8c4c88"), (1, haze))))
    p.add(cut([slit(line, 6) for line in ("290,496 420,506 520,536", "560,510 640,560 684,660")], haze, 0.2))
    tiger = beast.lying(Place(548, 480, 1.04, -1), head_at=(186, -172), nod=24)
    p.add(tiger.art, props.fish(Place(tiger.mouth[0] + 8, tiger.mouth[1] - 8, 1.15, turn=104), 14))
    p.add(
        bank(
            9,
            "-20,1030 200,1020 480,1024 720,1016",
            fade(1010, 1200, (0, "#d8906c"), (0.55, "#a86468"), (1, "#58305c")),
            0.5,
        )
    )

    offering = Pose(
        (-8, -30),
        (Hand(70, -100, "grip", -6), Hand(10, -30, "flat")),
        poses.KNEEL.feet,
        8,
        6,
        4,
        "laughing",
    )
    girl = person(GIRL, Place(152, 1096, 2.6), offering, hatted=True)
    x, y = girl.far_hand
    p.add(shadow(180, 1098, 120, INK), girl.art)
    p.show(
        "fish",
        "given away",
        props.fish(Place(x + 62, y + 84, 1.3, turn=-128), 6),
        "The last fish has found its owner.",
    )
    p.add(girl.hands)
    p.show("scarf", "knotted into one", things.knotted_scarf(girl.neck, "-7,0 -22,10 -31,28 -35,48 -34,68"))
    p.show("hat", "hers", props.worn_hat(girl.head, 0.95))
    p.add(shadow(520, 1104, 160, INK), props.ball(Place(420, 1090, 1.6)))
    p.add(cub(Place(552, 1116, 1.4, -1), "pouncing", nod=-14).art)
    p.add(clump(4, fern, 10, 1300, 0.9), clump(6, fern, 700, 1300, 0.9))
    p.add(_fireflies((70, 560), (130, 470), (60, 340), (390, 660), (480, 720), (570, 680), (300, 1140)))
    return p


SCENES = [reflection, upriver, heir]
