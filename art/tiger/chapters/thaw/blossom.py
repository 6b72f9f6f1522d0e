"""His last spring. The first and last of these pictures are twins, and the gift falls between them."""

from art.paper.geometry import XY, Place, box, move, oval, slit
from art.paper.svg import cut, edged, fade, glow, inside
from art.tiger import beast, props
from art.tiger.chapters.den.mending import bandage, half_scarf
from art.tiger.chapters.thaw import close, things
from art.tiger.chapters.thaw.plum import Season, petals, plum
from art.tiger.faces import Mood, beard, girl_head, grandfather_head
from art.tiger.palette import GOLD, INK
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank
from art.tiger.scenery import mist, moon, ridge, river, shadow, sky, stars, sun

_SHADE = "#40285c"
_BED = Place(206, 900, 1.9)
_HIS_NECK = Place(128, 656, 2.35, turn=-18)
_HER_NECK = Place(290, 1104, 2.3, turn=-48)
_TIGER = Place(664, 914, 1.3, -1)
_LANTERN = Place(540, 318, 1.9)
_TREE = [
    ("-10,860 -6,600 10,420 90,290 240,230 420,250 544,316", 70),
    ("70,310 100,190 190,100 330,60", 26),
    ("230,234 350,160 500,140 650,190", 20),
    ("350,160 450,70 610,50", 13),
    ("96,200 50,130 60,50", 14),
]


def _under_the_plum(season: Season) -> tuple[str, Piece]:
    """The night behind both twins, and its tree."""
    haze = "#e8c4dc"
    night = sky("#1c1850", "#3c3080", "#8c68b0", haze, horizon=760) + stars(11, 40, 400)
    night += moon(270, 590, "#f0c8f0", 200) + ridge(
        51, 820, [(40, 200, 60), (560, 250, 70), (700, 330, 50)], "#8c74b8", haze
    )
    night += mist(800, 90, haze)
    night += bank(
        6,
        "-20,850 200,840 480,850 720,860",
        fade(840, 1200, (0, "#d8b4d4"), (0.6, "#b890c0"), (1, "#584080")),
        0.6,
    )
    return night, Piece(plum(7, _TREE, season, 1.1), (300, 150), 110)


def _abed(head: Place, mood: Mood, hatted: bool) -> str:
    cover = "-68,-50! -40,-64 0,-62 40,-66 76,-54 92,-34 88,-16! 20,-12 -62,-14!"
    return (
        shadow(380, 912, 330, _SHADE)
        + things.sledge(_BED).art
        + things.pillow(_BED)
        + inside([box(0, 0, 700, 830)], close.bust(_HIS_NECK, old=True))
        + grandfather_head(head, mood, hatted)
        + things.quilt(_BED, cover, "-68,-50 -40,-64 -14,-63")
    )


def _tiger(head_at: XY, nod: float, asleep: bool) -> str:
    tiger = beast.lying(_TIGER, head_at=head_at, nod=nod, asleep=asleep)
    return tiger.art + bandage(_TIGER.within(206, -22, 0.8, turn=-86)).art


def _sleeper() -> str:
    """The girl, curled on a mat at his bedside."""
    mat = oval(380, 1096, 296, 70)
    bolster = "130,1030! 220,1016 320,1024! 326,1070 316,1122! 220,1134 124,1122! 120,1074"
    blanket = (
        "300,1090! 348,1046 404,1042 470,1012 540,1034 580,1076 626,1100 616,1130! 460,1146 274,1140! "
        "276,1100"
    )
    folds = ("400,1042 416,1080 404,1130", "540,1040 530,1080 490,1110", "580,1080 570,1106 548,1128")
    return (
        edged([mat], "#d8bcb8", _SHADE, 2)
        + edged([oval(380, 1096, 276, 60)], "#d8bcb8", "#a88098", 1.4)
        + edged([bolster], "#f4dcb0", _SHADE, 2.6)
        + girl_head(_HER_NECK, "asleep")
        + edged([blanket], "#5460ac", INK, 2.6)
        + cut([slit(line, 8) for line in folds], INK, 0.3)
        + cut([move("-5,0! 0,-5! 5,0! 0,5!", x, 1124 - abs(x - 440) / 16) for x in range(320, 610, 22)], GOLD)
        + half_scarf(_HER_NECK, "-7,0 -8,8 -2,16").art
    )


def watching() -> Picture:
    p = Picture(
        "watching",
        story="All that blossom time he lies awake, to watch his two children sleep.",
        describe="Under a full moon and a plum tree in full flower, an old man in a straw hat lies back on "
        "a bamboo bed under a quilt. His eyes are open, and he strokes a sleeping tiger whose chin is on "
        "his knees. A bareheaded girl sleeps on a mat beside them. A patched lantern burns on a bough. The "
        "tiger's foreleg has a green bandage.",
    )
    night, tree = _under_the_plum("in flower")
    p.add(night, glow(*_LANTERN.at(0, 40), 280, "#ffc24a", 1))
    p.show("plum tree", "in flower", tree)
    p.show(
        "lantern",
        "patched and lit",
        things.mended_lantern(_LANTERN, "lit", 40),
        "The lantern is patched, and burning.",
    )
    head = _HIS_NECK.within(0, 0, turn=26)
    p.add(_abed(head, "laughing", hatted=True), _tiger((190, -160), 6, asleep=True))
    p.add(close.arm(_HIS_NECK, "-10,20 24,40 63,27", close.SLACK, 6, 1.15), beard(head), _sleeper())
    p.show(
        "hat",
        "on his head",
        props.worn_hat(head, 0.92),
        "The hat is on his head, so he has not given it away yet.",
    )
    return p


def bequest() -> Picture:
    p = Picture(
        "bequest",
        story="One morning he gives her the basket, and then the hat. She knows why, and does not want them.",
        describe="Close up, in morning sun under a plum tree in full flower, a bareheaded old man smiles "
        "and lowers his straw hat onto a girl's head. She weeps, and hugs a basket with a toy ball in it. "
        "Her green scarf is short and torn.",
    )
    haze = "#fcf8d8"
    p.add(sky("#78b8a8", "#b8dcb4", "#ecf4cc", haze, horizon=760), sun(370, 640, "#fff0a8", 170))
    p.add(
        ridge(53, 980, [(60, 400, 70), (350, 90, 110), (660, 420, 70)], "#9cc8ac", haze),
        mist(960, 120, haze),
        river(24, 990, haze, "#78b4a4", glitter=350),
    )
    boughs = [
        ("730,230 600,150 460,160 320,100 170,120 60,200", 40),
        ("560,150 500,60 380,30", 16),
        ("330,104 250,210 140,270", 13),
        ("660,190 620,280 540,310", 13),
    ]
    p.show("plum tree", "in flower", Piece(plum(9, boughs, "in flower", 1.5), (300, 150), 110))

    his, hers = Place(170, 700, 3.9), Place(530, 800, 3.8, -1)
    face, bowed = his.within(0, 0, turn=8), hers.within(0, 0, turn=6)
    p.add(close.bust(hers), girl_head(bowed, "weeping", hatted=True))
    p.add(close.arm(his, "0,22 32,10 48,-20", close.CUPPED, 6, 1.1))
    hat = props.hat(Place(506, 576, 3.1, turn=9))
    p.show("hat", "changing heads", hat.looped(506, 550, 156), "The hat is passing from his head to hers.")
    p.add(close.bust(his, old=True), grandfather_head(face, "glad"))
    p.add(close.arm(his, "-14,22 12,50 52,40", close.CUPPED, -6, 1.1), beard(face))
    p.add(props.basket(Place(410, 1150, 2.3), props.ball(Place(400, 1030, 1.7)).art))
    p.add(close.arm(hers, "-4,16 -4,52 20,70", close.HOLDING, -20))
    p.show("scarf", "in two halves", half_scarf(hers))
    p.add(things.quilt(Place(110, 1130, 3), "-50,-24! 0,-22 40,-4 66,30! -50,30!", "-50,-24 0,-22 40,-4"))
    return p


def stillness() -> Picture:
    p = Picture(
        "stillness",
        story="The night that the petals fall, the lantern goes out. The tiger lets Lin sleep a little "
        "longer.",
        describe="Under a full moon and a plum tree that is dropping its petals, a bareheaded old man lies "
        "back on a bamboo bed under a quilt. His eyes are shut, his head has sunk and his arm hangs to the "
        "ground. A tiger lifts its nose toward his face. A girl sleeps on a mat beside them, with her arm "
        "round a straw hat. A patched lantern on a bough is dark, and smokes. The tiger's foreleg has a "
        "green bandage.",
    )
    night, tree = _under_the_plum("shedding")
    p.add(night)
    p.show("plum tree", "shedding", tree, "The petals are falling, but some are left.")
    p.add(props.smoke(_LANTERN.within(4, 16, 0.5)))
    p.show(
        "lantern",
        "gone out",
        things.mended_lantern(_LANTERN, "cold"),
        "The lantern has just gone out on its bough.",
    )
    head = _HIS_NECK.within(0, 5, turn=50)
    p.add(_abed(head, "asleep", hatted=False), _tiger((240, -170), -20, asleep=False))
    p.add(close.arm(_HIS_NECK, "-12,20 -22,52 -24,86", close.SLACK, 0, 1.15, -1), beard(head), _sleeper())
    hat = props.hat(Place(452, 1078, 2, turn=10))
    p.show("hat", "hers", hat, "She sleeps with her arm round the hat: he has given it to her.")
    p.add(
        close.arm(Place(318, 1094, 2.3), "0,0 22,9 44,0", close.SLACK, -20, 0.9), props.scarf(_HER_NECK, None)
    )
    p.add(
        petals(3, 44, (30, 200, 680, 500)),
        petals(5, 16, (400, 500, 680, 700)),
        petals(4, 50, (30, 770, 680, 970)),
    )
    return p


SCENES = [watching, bequest, stillness]
