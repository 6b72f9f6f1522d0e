"""The animals that turn up more than once."""

from art.crown.canvas import FOAM, GOLD, INK, PAPER, Canvas
from art.paper.geometry import oval


def seal(b: Canvas) -> None:
    """The Bailiff, 100 high, sitting up on the origin with an official look."""
    b.shape(
        FOAM,
        "-23,-93 -5,-101 14,-93 21,-72 27,-50 42,-31 56,-27 62,-38! 55,-55! 69,-47! 83,-53! 78,-33 68,-11"
        " 40,0 0,2 -25,-6 -36,-30 -32,-56 -30,-76",
        shade=7 * b.place.scale,
    )
    b.flat(PAPER, "-26,-52 -8,-48 6,-50 8,-28 0,-6 -20,-10 -30,-30")
    b.shape(FOAM, "-30,-24! -38,-8 -52,2! -34,4 -20,-6! | 8,-28! 9,-10 2,5! 20,4 27,-8 25,-24!")
    b.flat(FOAM, "7,-34! 27,-32! 24,-20! 9,-22!")
    b.tapers(INK, 1.8, "12,-6 9,4 | 18,-6 16,4 | -34,-4 -42,3 | -26,-52 -10,-46 8,-52")
    b.dots(INK, 1.9, "14,-56 18,-45 31,-33 38,-22 47,-17 34,-12 3,-94 -5,-96")
    b.flat(INK, oval(-19, -80, 5, 5.5), oval(4, -81, 5, 5.5), oval(-8, -65, 13, 8.5))
    b.flat(PAPER, oval(-14, -66, 7, 6), oval(-2, -66, 7, 6), oval(-20, -82, 1.7), oval(3, -83, 1.7))
    b.flat(INK, "-14,-74 -8,-76 -2,-74 -8,-67!")
    b.tapers(
        INK,
        1.7,
        "-8,-69 -8,-59 | -16,-67 -30,-68 -44,-64 | -16,-64 -29,-62 -40,-55 | 0,-67 16,-69 31,-65 | 0,-64"
        " 14,-63 26,-56",
    )
    b.tapers(INK, 2.2, "-26,-86 -15,-89 | -1,-90 11,-87")


def fish(b: Canvas, colour: str = GOLD) -> None:
    b.shape(colour, "-22,0! -8,-9 8,-6 15,-1! 25,-9! 22,0! 25,9! 15,2! 6,7 -9,8")
    b.dots(INK, 1.8, "-13,-1")
    b.tapers(INK, 1.8, "-7,-6 -5,0 -7,6 | 0,-4 2,0 0,4 | 6,-3 8,0 6,3")


def far_gull(b: Canvas, colour: str = INK) -> None:
    b.flat(colour, "-15,-2! -7,-7 0,-1! 8,-9 16,-6! 8,-4 0,4! -7,-3")
