"""The twin still lifes: a glove, a daisy and a lapel."""

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.chapters.dummy import staging
from art.waxworks.ink import flat, form, line, pair, part, put, shape, spot
from art.waxworks.palette import COCOA, CREAM, INK, NAVY, PLUM, SHELL, SILVER, TIN, WHITE, darker, lighter
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props.greens import clothes_peg, daisy
from art.waxworks.sets.ballroom import ballroom

_GLOVE = (
    "720,960! 600,905 530,850 500,780 470,716 440,664 414,650 402,674 416,730 412,784! "
    "340,748 262,694 222,684 214,718 "
    "262,764 334,824! 250,812 168,796 136,814 156,848 240,870 326,884! 250,904 176,926 "
    "152,954 184,974 262,960 342,940! "
    "290,984 246,1024 242,1056 276,1054 334,1020 396,996 480,1000 560,1030 720,1130!"
)
_FINGERTIPS = (
    "190,660! 290,670! 284,716 268,724 270,746 240,780! 190,740!",
    "120,770! 210,780! 212,812 200,826 208,844 190,880! 120,860!",
    "140,910! 216,896! 226,924 218,940 234,952 230,984! 140,990!",
    "220,1010! 262,994! 286,1008 284,1024 304,1030 306,1060! 230,1080!",
)
_FLOWER = Place(462, 440, 2.5, turn=13)


def _tailcoat() -> str:
    """From the collar to the waist, with his left lapel in the middle of the card."""
    sleeve = form(NAVY, "520,250! 610,300 654,460 690,900 700,1220! 500,1220!", slip=(-26, 0))
    coat = form(NAVY, "-20,170! 290,130! 420,200 566,262! 584,520 560,860 570,1220! -20,1220!", slip=(-24, 0))
    shirt = form(
        darker(CREAM, 0.04),
        "20,130! 300,130! 336,420 350,800 380,1220! -20,1220! -20,400",
        line("130,240 118,700|186,240 190,700|70,240 46,660", colour=darker(CREAM, 0.25), width=3),
        shape(lighter(SHELL.wall, 0.6), "-20,540! 60,660 150,720! 250,660 350,520! 400,1240! -20,1240!"),
        line("150,720 150,1220", width=3),
        *(spot(INK, 156, y, 10) for y in (350, 470, 590)),
        *(spot(CREAM, 124, y, 13, inked=True) for y in (1060, 1140)),
        slip=(-22, 0),
    )
    lapel = form(
        lighter(NAVY, 0.16),
        "292,128! 400,210 470,300! 428,336! 540,372! 500,640 430,920 372,1160! 344,800 330,420",
        flat(lighter(NAVY, 0.32), "340,200! 372,420 384,760! 360,500"),
        line("516,392 478,640 410,920", colour=lighter(NAVY, 0.45), width=2.6),
        slip=(-12, -8),
    )
    collar = form(
        CREAM, "30,-10! 290,-10! 302,140! 160,190 18,140!", line("160,-10 160,170", width=3), slip=(-20, 0)
    )
    bow = pair(
        form(PLUM, "0,0! 70,-52 136,-66! 148,0 134,68! 70,50", line("30,-6 84,-24|30,8 84,24", width=3))
    )
    tie = part(Place(160, 184, turn=-3), bow, form(PLUM, "-26,-30 26,-30 30,0 26,30 -26,30 -30,0"))
    return put(CARD, sleeve, coat, shirt, lapel, collar, tie)


def _glove(stained: bool) -> Piece:
    """Larger and finer than the rig's hand, with the thumb on the stalk."""
    seams = line(
        "400,836 446,856 490,884|392,880 440,892 480,912|398,924 436,928 470,940", colour=TIN, width=5
    )
    creases = line("566,890 560,930 536,964|606,912 602,950", width=3)
    buttons = "".join(spot(CREAM, x, y, 10, inked=True) for x, y in ((590, 1006), (628, 1028), (666, 1050)))
    tips = flat(COCOA, *_FINGERTIPS) * stained
    glove = form(WHITE, _GLOVE, seams, creases, buttons, tips, slip=(-4, -14), shade=SILVER)
    art = put(CARD, part(Place(-6, 18), flat(INK, _GLOVE, alpha=0.2)), f'<g stroke-width="6">{glove}</g>')
    return Piece(art, (260, 870), 200)


def _still_life(p: Picture) -> Piece:
    """Everything but the daisy and the glove. The daisy is returned, with the buttonhole's lip over it."""
    p.add(
        ballroom(camera(90, -640, 0.6), SHELL),
        marks.limelight(SHELL, 400, 500, 340, 520),
        staging.sparkles((640, 220, 34), (400, 70, 22), (668, 330, 16)),
        _tailcoat(),
        put(CARD, spot(INK, 408, 680, 44, 11)),
    )
    flower = daisy(_FLOWER, 96)
    lip = put(CARD, shape(lighter(NAVY, 0.4), "360,680! 408,686 456,680! 446,696 408,702 370,696"))
    return Piece(flower.art + lip, _FLOWER.at(0, 26), 180)


def for_the_wax() -> Picture:
    p = Picture(
        "dummy-buttonhole",
        story="Somebody has brought the wax gentleman his daisy.",
        describe="Very close: a spotless white glove, its fingers spread, tucks a daisy into the buttonhole "
        "of a dark blue tailcoat, below a bow tie. The stalk is bare. No face shows. The glove is on a hand, "
        "and the tie is purple. The glove is clean, and the suit has black buttons.",
    )
    p.show(
        "daisy", "given to the wax", _still_life(p), "The daisy is going into his buttonhole, with no peg."
    )
    p.show("glove", "clean", _glove(stained=False))
    return p


def for_otto() -> Picture:
    p = Picture(
        "dummy-right-address",
        story="For once it goes to the right address.",
        describe="Very close: a white glove with four brown fingertips, its fingers spread, tucks a daisy "
        "into the buttonhole of a dark blue tailcoat, below a bow tie. A peg is clipped to the stalk. No "
        "face shows. The glove is on a hand, and the tie is purple. The glove is dirty, and the suit has "
        "black buttons.",
    )
    flower = _still_life(p)
    pegged = Piece(flower.art + clothes_peg(Place(470, 598, 2.3, turn=98)).art, flower.centre, flower.radius)
    p.show(
        "daisy",
        "given with its peg",
        pegged,
        "The daisy has the Workshop's peg, and is going into his buttonhole.",
    )
    p.show("glove", "four stains", _glove(stained=True))
    return p
