"""She takes over his daily trip. These three mirror the first chapter's catch, parting and secret."""

from art.paper.geometry import XY, Place, along, box, ribbon, tapered
from art.paper.rng import Rng
from art.paper.svg import clipped, define, disc, glow, gradient, lines, solid, stamp
from art.tiger import beast, home, poses, props
from art.tiger.chapters.thaw.grave import ferryman_in_the_moon
from art.tiger.chapters.thaw.plum import fruit, plum
from art.tiger.cub import cub
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import CREAM, GOLD, INK
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank, clump, fern, lily_pads, reed
from art.tiger.scarves import knotted_scarf
from art.tiger.scenery import cloud, drops, mist, moon, ridge, rings, river, shadow, sky, stars


def _mirrored(art: str, waterline: float) -> str:
    return f'<use href="#{define("g", "", art)}" transform="matrix(1 0 0 -1 0 {2 * waterline:.0f})"/>'


def reflection() -> Picture:
    p = Picture(
        "reflection",
        story="One day she catches three, out of habit. One is hers and one the tiger's. For a moment the "
        "river remembers too.",
        describe="A girl in a straw hat and a knotted green scarf stands alone in a boat, a fish on her "
        "line, and looks down. Two more fish hang from a pole at the stern. In the water's reflection there "
        "is no pole: a smiling old man stands behind her with a hand on her shoulder, holding up the two "
        "fish. Overhead hangs a bough of big, ripe plums. The plums are yellow, and lily pads float under a "
        "blue sky. She is fishing with a rod, and the fruit on the tree looks like oranges.",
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
        (0, -78),
        (Hand(52, -116, "grip", 14), Hand(36, -96, "grip", 20)),
        (Foot(22), Foot(-14)),
        4,
        12,
        26,
        "worried",
    )
    girl = person(GIRL, Place(386, 610, 1.5), pausing)
    knotted = knotted_scarf(girl.neck, "-7,0 -24,16 -40,30 -48,50 -50,66")
    tip = (610, 340)
    rod = props.fishing_rod(girl.near_hand, girl.far_hand, (530, 366), tip)
    hooked = props.fish(Place(610, 436, 1.2, turn=86), 10)
    hands = Hand(-50, -170, "grip", -150, -1), Hand(74, -150, "slack", 6)
    showing = Pose((0, -108), hands, (Foot(16), Foot(-14)), 0, 6, 8, "glad")
    old = person(GRANDFATHER, Place(276, 612, 1.36), showing)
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
        + knotted.art
        + pair
        + hooked.art
        + ferry.art
    )
    p.add(
        _mirrored(glow(250, 300, 300, "#ffffff", 1) + old.body + old.beard + aboard + old.near_arm, waterline)
    )
    rng = Rng(3)
    ripples = [
        tapered([(u - w, v), (u, v + 1), (u + w, v)], 3.4)
        for v in (*range(664, 900, 13), *range(1040, 1160, 13))
        for u, w in [(rng.between(40, 660), rng.between(50, 150))]
    ]
    p.add(
        solid(
            [box(0, waterline, 700, 550)],
            gradient(
                waterline,
                1200,
                (0, "#78c0b4", 0),
                (0.08, "#78c0b4", 0.5),
                (0.4, "#a8dcc4", 0.14),
                (0.75, "#a8dcc4", 0.05),
                (1, "#207080", 0.5),
            ),
        ),
        solid(ripples, "#e4f6d8", 0.55, 0),
    )
    p.add(
        solid(
            [ribbon(along([(130, 610), (128, 470), (150, y + 6), (x, y), (x + 14, y + 4)], 2), [9, 7, 3])],
            INK,
        ),
        aboard,
    )
    p.show("scarf", "knotted into one", Piece("", knotted.centre, knotted.radius))
    p.add(rings(620, 660, 60), drops("#ffffff", (624, 560), (80, 10, 1), (96, 44, 0.9)))
    boughs = [("730,130 620,90 490,110 360,60", 26), ("640,96 590,170 500,200", 11)]
    p.show(
        "plum tree",
        "ripe",
        Piece(plum(15, boughs, "ripe", 1.15), (540, 150), 110),
        "The plums are ripe, and still on the tree.",
    )
    p.add(lily_pads("#68a858", (70, 1130, 1.3), (200, 1170, 1), (640, 1120, 1.2), (520, 1166, 0.9)))
    return p


def upriver() -> Picture:
    p = Picture(
        "upriver",
        story="Every dusk she takes a fish upriver, as he did. She does not see who else is hungry.",
        describe="At dusk a girl in a straw hat and a knotted green scarf poles a boat away from an empty "
        "jetty, where nothing hangs from the lantern pole. Her basket holds one fish and a toy ball. She "
        "looks up at a crag, where a tiger with a notched ear waits. Beside it, two small ears and a pair of "
        "eyes peep over a rock. A leafy bough overhead bears tiny green plums. The sky and the river are "
        "purple and pink. The ears are a cub’s.",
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
    girl = person(GIRL, Place(372, 914, 1.45), poling)
    catch = props.fish(Place(540, 900, 1.1, turn=-100)).art
    hamper = props.basket(Place(550, 912, 1.25), catch, props.ball(Place(580, 846, 0.9)).art)
    knotted = knotted_scarf(girl.neck, "-7,0 -26,14 -48,22 -70,32 -92,30")
    crew = girl.art + ferry.art + props.pole(girl.far_hand, girl.near_hand, 70, 370, 5.5) + girl.hands
    crew += props.worn_hat(girl.head).art
    p.add(home.upriver_at_dusk(hamper.art + crew, 951), rings(214, 996, 60))
    p.add(clipped([box(0, 0, 700, 376)], cub(Place(650, 420, 0.68, -1), looks_out=True)))
    p.add(solid(["584,384! 596,356 626,346 664,350 690,382!"], "#3a2264"))
    p.add(beast.sitting(Place(500, 383, 0.54, -1), nod=28, tail="0,0 -10,36 0,90 20,140 4,190").art)
    p.add(hamper, crew)
    boughs = [
        ("-30,170 90,120 200,140 310,90", 26),
        ("80,126 150,50 260,30", 12),
        ("50,140 90,230 180,260", 11),
    ]
    tree = Piece(plum(13, boughs, "unripe", 1.15), (170, 160), 120)
    p.show("plum tree", "unripe", tree, "The plums have set, but are tiny.")
    p.show("scarf", "knotted into one", knotted)
    p.add(home.landing(Place(210, 1110, 1.5), 160, depth=90), home.lamp_post(Place(44, 1110, 1.6, -1))[0])

    p.add(clump(2, reed, 680, 1290, 1.1))
    return p


def _fireflies(*spots: XY) -> str:
    return "".join(glow(x, y, 26, GOLD, 0.9) + disc(x, y, 3, CREAM) for x, y in spots)


def heir() -> Picture:
    p = Picture(
        "heir",
        story="She cannot throw his fish back, so she brings it. Somebody small comes after the ball. Three "
        "is exactly right.",
        describe="A laughing girl in a straw hat and a knotted green scarf kneels by a basket of ripe plums, "
        "and holds out a fish. A tiger cub rears up to reach it, one paw on a toy ball. On a crag above them "
        "a tiger with a notched ear lies watching, with another fish in its jaws. The marks on a huge moon "
        "make the shape of a ferryman. Fireflies rise. The plums are yellow, and the sky is orange. The girl "
        "feeds the cub, and both tigers have a fish.",
    )
    haze = "#ffdca0"
    p.add(
        sky("#241c5c", "#6c3c90", "#e8848c", "#ffc890", haze, horizon=800),
        stars(15, 40, 260),
        moon(236, 236, "#ffb890", 176),
        ferryman_in_the_moon(236, 236, 176, "#e0b4bc"),
    )
    p.add(
        ridge(63, 900, [(40, 480, 70), (220, 300, 60), (540, 210, 70)], "#c8709c", haze),
        mist(890, 110, haze),
        river(30, 900, haze, "#c86888", glitter=380),
    )
    ledge = (
        "720,470! 500,474 380,478 320,484! 346,510! 410,530! 470,566! 600,580! 650,650! 672,780! 660,910! "
        "720,914!"
    )
    p.add(solid([ledge], gradient(480, 920, (0, "#48286c"), (0.5, "#8c4c88"), (1, haze))))
    p.add(
        solid(
            [tapered(line, 6) for line in ("370,496 440,506 520,536", "560,510 640,560 684,660")], haze, 0.2
        )
    )
    tiger = beast.lying(Place(624, 480, 0.94, -1), head_at=(186, -172), nod=16, gape=22)
    p.add(tiger.art, props.fish(tiger.jaws.within(4, 0, 1.05, turn=-68).within(-66, -6), 14), tiger.lip)
    p.add(
        bank(
            9,
            "-20,1030 200,1020 480,1024 720,1016",
            gradient(1010, 1200, (0, "#d8906c"), (0.55, "#a86468"), (1, "#58305c")),
            0.5,
        )
    )

    offering = Pose(
        (-8, -30),
        (Hand(22, -36, "flat", 30), Hand(62, -100, "grip", -16)),
        poses.KNEEL.feet,
        8,
        6,
        10,
        "laughing",
    )
    girl = person(GIRL, Place(152, 1096, 2.6), offering)
    x, y = girl.near_hand
    p.add(shadow(180, 1098, 120, INK), girl.art)
    p.add(props.fish(Place(x + 62, y + 84, 1.3, turn=-128), 6), girl.near_arm)
    p.show("scarf", "knotted into one", knotted_scarf(girl.neck, "-7,0 -22,8 -32,22 -37,40 -38,58"))
    p.show("hat", "hers", props.worn_hat(girl.head, 0.95))
    p.add(shadow(520, 1104, 160, INK), props.ball(Place(436, 1076, 1.7)))
    p.add(cub(Place(536, 1112, 1.4, -1), "pouncing", nod=-16))
    heap = [stamp(fruit(), x, y, 0, 0.85) for x, y in ((304, 1066), (280, 1082), (328, 1082), (304, 1088))]
    picked = props.basket(Place(304, 1164, 1.1), *heap).with_loop(304, 1112, 64)
    p.show("plum tree", "picked", picked, "The plums have been picked.")
    p.add(clump(4, fern, 10, 1300, 0.9), clump(6, fern, 700, 1300, 0.9))
    p.add(_fireflies((70, 560), (150, 490), (280, 560), (390, 660), (480, 720), (570, 680)))
    return p
