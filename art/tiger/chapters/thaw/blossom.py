"""His last spring. His first night home and his last look nearly alike."""

from art.paper.geometry import XY, Place, along, move, oval, ribbon, tapered
from art.paper.svg import gradient, lines, outlined, solid
from art.tiger import beast, home, props
from art.tiger.chapters.thaw.grave import ferryman_in_the_moon
from art.tiger.chapters.thaw.plum import Season, petals, plum
from art.tiger.chapters.thaw.sledge import pillow, sledge
from art.tiger.faces import Mood
from art.tiger.lanterns import mended_lantern, torn_lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import GOLD, INK
from art.tiger.people import GIRL, GRANDFATHER, Figure, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank
from art.tiger.scarves import bandage, half_scarf
from art.tiger.scenery import mist, moon, ridge, shadow, sky, stars

_SHADE = "#40285c"
_SMOKE = "#a084c4"
_BED = Place(236, 900, 1.9)
_TIGER = Place(690, 920, 1.3, -1)
_LANTERN = Place(540, 318, 1.9)
_TREE = [
    ("-10,860 -6,600 10,420 90,290 240,230 420,250 544,316", 70),
    ("70,310 100,190 190,100 330,60", 26),
    ("230,234 350,160 500,140 650,190", 20),
    ("350,160 450,70 610,50", 13),
    ("96,200 50,130 60,50", 14),
]


def _under_the_plum(season: Season, moon_at: XY) -> tuple[str, Piece]:
    """The background that the two nights share, and its tree."""
    haze = "#e8c4dc"
    night = sky("#1c1850", "#3c3080", "#8c68b0", haze, horizon=760) + stars(11, 40, 400)
    night += moon(*moon_at, "#f0c8f0", 150) + ridge(
        51, 820, [(40, 200, 60), (560, 250, 70), (700, 330, 50)], "#8c74b8", haze
    )
    night += mist(800, 90, haze)
    night += bank(
        6,
        "-20,850 200,840 480,850 720,860",
        gradient(840, 1200, (0, "#d8b4d4"), (0.6, "#b890c0"), (1, "#584080")),
        0.6,
    )
    return night, Piece(plum(7, _TREE, season, 1.1), (300, 150), 110)


def _abed(hand: Hand, nod: float, mood: Mood) -> tuple[str, Figure]:
    """He and his bed, all but the near arm."""
    reclining = Pose((0, -10), (Hand(0, -24), hand), (Foot(66, 4), Foot(70, 4)), -52, 18, nod, mood)
    old = person(GRANDFATHER, _BED.within(16, -42, 1), reclining)
    cover = "-44,-62! -26,-80 -4,-92! 22,-82 56,-84 86,-68 100,-44 92,-22! 20,-20 -50,-22!"

    bed = shadow(380, 912, 330, _SHADE) + sledge(_BED).art + pillow(_BED)
    return bed + old.body + old.beard + home.quilt(_BED, cover, "-46,-58 -28,-80 -4,-92"), old


def _tiger(head_at: XY, nod: float, asleep: bool) -> str:
    tiger = beast.lying(_TIGER, head_at=head_at, nod=nod, asleep=asleep)
    return tiger.art + bandage(tiger.foreleg).art


def _sleeper(hand: Hand) -> tuple[str, Figure]:
    """The girl on a mat at his bedside, all but the near arm."""
    lying = Pose((0, 0), (Hand(0, -10), hand), (Foot(0, 75, 70), Foot(-2, 75, 70)), nod=14, mood="asleep")
    girl = person(GIRL, Place(440, 1100, 2.1, turn=-84), lying)
    mat = oval(380, 1096, 296, 70)
    bolster = "130,1030! 220,1016 320,1024! 326,1070 316,1122! 220,1134 124,1122! 120,1074"
    blanket = "366,1056! 420,1052 480,1046 540,1056 590,1062 626,1100 616,1130! 460,1146 350,1142! 356,1100"
    folds = ("400,1042 416,1080 404,1130", "540,1040 530,1080 490,1110", "580,1080 570,1106 548,1128")
    return (
        outlined([mat], "#d8bcb8", _SHADE, 2)
        + outlined([oval(380, 1096, 276, 60)], "#d8bcb8", "#a88098", 1.4)
        + outlined([bolster], "#f4dcb0", _SHADE, 2.6)
        + girl.trunk
        + outlined([blanket], "#5460ac", INK, 2.6)
        + solid([tapered(line, 8) for line in folds], INK, 0.3)
        + solid(
            [move("-5,0! 0,-5! 5,0! 0,5!", x, 1124 - abs(x - 440) / 16) for x in range(372, 610, 22)], GOLD
        )
        + half_scarf(girl.neck, "0,6 -2,14 -8,20").art
    ), girl


def watching() -> Picture:
    p = Picture(
        "watching",
        story="Home. The first night he will not go indoors. He lies awake in the dark, to watch his two "
        "children sleep.",
        describe="Under a full moon and a plum tree in full flower, an old man in a straw hat lies back on a "
        "bamboo sledge under a quilt. His eyes are open, and he strokes a sleeping tiger whose chin is on "
        "his quilt. A bareheaded girl sleeps on a mat beside them. On a bough hangs a dark lantern with a "
        "hole in it. The tiger's foreleg has a green bandage. The blossom is pink, against a purple night.",
    )
    night, tree = _under_the_plum("in flower", (340, 510))
    p.add(night, tree)
    p.show("lantern", "holed", torn_lantern(_LANTERN), "Nobody has patched the hole in the lantern.")
    bed, old = _abed(Hand(34, -76, "slack", -4), -14, "calm")
    mat, girl = _sleeper(Hand(14, -14, "slack"))
    p.add(bed, _tiger((214, -160), 4, asleep=True), old.near_arm, mat, girl.near_arm)
    p.show(
        "sledge",
        "used as a bed",
        Piece("", _BED.at(-30, -24), 100),
        "The journey is over: the sledge is his bed.",
    )
    p.show("hat", "on his head", props.worn_hat(old.head, 0.92))
    return p


def bequest() -> Picture:
    p = Picture(
        "bequest",
        story="One night he wakes her, and gives her the basket and the hat. She knows why, and does not "
        "want them.",
        describe="Close up, under a full moon, a plum tree in full flower and a lit, patched lantern, a "
        "bareheaded old man leans from a bamboo bed. He smiles, and lowers his straw hat onto a kneeling "
        "girl's head. She weeps, and hugs a basket with a toy ball in it. Her green scarf is short and torn. "
        "The blossom is pink, against a purple night. The old man is giving her his hat.",
    )
    haze = "#e8c4dc"
    p.add(
        sky("#1c1850", "#3c3080", "#8c68b0", haze, horizon=900),
        stars(11, 40, 400),
        moon(400, 640, "#f0c8f0", 230),
    )
    p.add(ridge(53, 1000, [(60, 300, 70), (680, 340, 70)], "#8c74b8", haze), mist(980, 120, haze))
    p.add(bank(6, "-20,1030 300,1020 720,1036", gradient(1020, 1200, (0, "#d8b4d4"), (1, "#584080")), 0.8))
    boughs = [
        ("730,230 600,150 460,160 320,100 170,120 60,200", 40),
        ("560,150 500,60 380,30", 16),
        ("330,104 250,210 140,270", 13),
        ("660,190 620,280 540,310", 13),
    ]
    p.show("plum tree", "in flower", Piece(plum(9, boughs, "in flower", 1.5), (300, 150), 110))

    p.add(lines(["130,170 130,300"], INK, 3))
    p.show(
        "lantern",
        "patched and lit",
        mended_lantern(Place(130, 290, 1.8), "lit", 130),
        "The lantern is patched, and burning.",
    )
    bed = Place(124, 1150, 2.7)
    giving = Pose(
        (0, -10),
        (Hand(88, -136, "grip", -20), Hand(78, -72, "cupped", -30)),
        (Foot(70, 6), Foot(70, 6)),
        6,
        16,
        6,
        "glad",
    )
    old = person(GRANDFATHER, bed.within(-4, -44, 1.1), giving)
    hugging = Pose(
        (0, -50),
        (Hand(30, -60), Hand(30, -60, "flat", -10)),
        (Foot(-30, -7, 172), Foot(-34, -7, 172)),
        6,
        8,
        12,
        "weeping",
    )
    girl = person(GIRL, Place(542, 1160, 3, -1), hugging)
    p.add(shadow(360, 1156, 300, _SHADE), sledge(bed).art, pillow(bed.within(20, 0)), old.body, old.beard)
    p.add(
        home.quilt(
            bed,
            "-34,-50! -10,-64 22,-80! 56,-94 90,-72 100,-28! 20,-22 -40,-24!",
            "-36,-46 -10,-64 22,-80",
            "20,-60 34,-44 36,-28",
        ),
        old.near_arm,
    )
    p.add(
        girl.body,
        half_scarf(girl.neck),
        props.basket(Place(446, 1040, 1.6), props.ball(Place(436, 954, 1.4)).art),
        girl.near_arm,
    )
    hat = props.hat(Place(old.far_hand[0] + 128, old.far_hand[1] + 6, 2.8, turn=3))
    p.show("hat", "changing heads", hat, "The hat is passing from his head to hers.")
    p.add(old.hands)
    return p


def stillness() -> Picture:
    p = Picture(
        "stillness",
        story="Before morning the petals fall, and the lantern goes out. The tiger lets Lin sleep a little "
        "longer.",
        describe="Under a full moon and a plum tree that is dropping its petals, a bareheaded old man lies "
        "back on a bamboo sledge under a quilt. His eyes are shut, his head has sunk back and his arm hangs "
        "over the side. A tiger lifts its nose to his face. A girl sleeps on a mat beside them, with her arm "
        "round a straw hat. On a bough a dark, patched lantern smokes, and the smoke drifts across the moon "
        "in the shape of a ferryman in his boat. The tiger's foreleg has a green bandage. The blossom is "
        "pink, against a purple night.",
    )
    night, tree = _under_the_plum("shedding", (340, 510))
    p.add(night)
    p.show("plum tree", "shedding", tree, "The petals are falling, but some are left.")
    trail = along([_LANTERN.at(-8, 22), (496, 330), (470, 380), (492, 450), (474, 510), (438, 556)], 3)
    p.add(ferryman_in_the_moon(340, 510, 150, _SMOKE), solid([ribbon(trail, [2, 9, 5, 12, 4])], _SMOKE))
    p.show(
        "lantern",
        "gone out",
        mended_lantern(_LANTERN, "cold"),
        "The lantern has just gone out on its bough.",
    )
    bed, old = _abed(Hand(-58, 22, "slack", 96), -30, "asleep")
    mat, girl = _sleeper(Hand(24, -14, "slack", 40))
    p.add(bed, _tiger((250, -186), -14, asleep=False), old.near_arm, mat)
    hat = props.hat(Place(452, 1074, 1.8, turn=4))
    p.show("hat", "hers", hat, "She sleeps with her arm round the hat: he has given it to her.")
    p.add(girl.near_arm)
    p.add(
        petals(3, 36, (30, 200, 680, 440)),
        petals(5, 16, (500, 480, 680, 700)),
        petals(4, 60, (30, 930, 680, 1010)),
    )
    return p
