"""Things that turn up on more than one card. Each is drawn about its own origin."""

from art.crown.canvas import GOLD, INK, PAPER, RUST, SEA, Canvas, rough_polygon
from art.paper.geometry import Point, oval, step
from art.paper.rng import Rng


def crown(b: Canvas) -> None:
    b.shape(
        GOLD,
        "-24,0! -31,-35! -15,-20! 0,-42! 15,-20! 31,-35! 24,0! 0,4",
        oval(-31, -37, 4),
        oval(0, -44, 4),
        oval(31, -37, 4),
        shade=7 * b.place.scale,
    )
    b.tapers(INK, 3, "-27,-12 0,-8 27,-12")
    b.tapers(PAPER, 3, "-25,-28 -21,-15")
    b.flat(RUST, "0,-28! 5,-20! 0,-12! -5,-20!")
    b.dots(INK, 2, "-14,-3 0,-2 14,-3")


def cheese(b: Canvas) -> None:
    b.shape(GOLD, "-36,-8! -24,-19 0,-22 24,-19 36,-8! 36,12! 28,19! 4,10! -4,25! -24,22 -36,12!")
    b.flat(PAPER, "4,-9! 28,1! 28,19! 4,10!")
    b.line(INK, 2.2, "-36,-8 -24,1 -4,4! 4,-9! 28,1! 36,-8 | -4,4 -4,25 | 4,-9 4,10 | 28,1 28,19")
    b.flat(
        INK,
        oval(-26, 10, 3.5),
        oval(-13, 15, 4),
        oval(12, 2, 3),
        oval(21, 9, 2.5),
        oval(-14, -9, 5, 2.6),
        oval(14, -14, 4, 2),
    )


def drop(b: Canvas, colour: str = PAPER) -> None:
    b.shape(colour, "0,-11! 4,-3 6,3 0,9 -6,3 -4,-3")


def coin(b: Canvas) -> None:
    b.shape(GOLD, oval(0, 0, 10))
    b.flat(INK, "-4.5,4! -6,-4! -2,-1! 0,-6! 2,-1! 6,-4! 4.5,4!")


def boot(b: Canvas, colour: str = RUST) -> None:
    """Its toe points right, and its heel stands on the origin."""
    b.shape(INK, "-14,0! -14,-8! 42,-8! 41,-2! 14,-1 4,-5! 3,0!")
    b.shape(
        colour, "-14,-8! -15,-20 -12,-34 -15,-60! 0,-58 14,-62! 13,-38 20,-27 36,-23 42,-9! 14,-7", shade=6
    )
    b.tapers(INK, 2.4, "-15,-51 0,-49 14,-53 | 29,-25 25,-17 26,-7 | -14,-24 -3,-19 0,-7")
    b.comb(PAPER, 2.6, "3,-43 12,-22", "14,-45 21,-29", 4)


def pencil(b: Canvas, length: float) -> None:
    """Its point is on the origin, and it lies to the right."""
    b.shape(RUST, rough_polygon(f"18,-6 {length},-6 {length},6 18,6"))
    b.shape(PAPER, "0,0! 18,-6! 18,6!")
    b.flat(INK, "-1,0! 8,-3! 8,3!")
    b.tapers(INK, 2, f"20,2 {length},2")
    b.tapers(PAPER, 2, f"22,-3 {length - 3},-3")


def writing(b: Canvas, width: int, rows: int, colour: str = INK) -> None:
    """Lines of a clerk's hand that spell nothing, from the origin down."""
    rng = Rng(width)
    scrawl = (
        [
            (x, row * 11 + (x % 8 - 2) * rng.between(0.2, 1))
            for x in range(0, int(width * rng.between(0.75, 1.05)), 4)
        ]
        for row in range(rows)
    )
    b.line(colour, 2.2, *scrawl)


def wax_seal(b: Canvas, colour: str = RUST) -> None:
    b.shape(colour, "-8,6! -15,32! -7,28! -2,34! 1,10! 6,33! 10,26! 18,29! 8,5!")
    b.shape(colour, [Point(*step((0, 0), i * 20, 14 + i % 2 * 3)) for i in range(18)])
    b.flat(PAPER, "-7,6! -9,-6! -3,-1! 0,-9! 3,-1! 9,-6! 7,6!")


def bucket(b: Canvas, colour: str = GOLD) -> None:
    """The staves alone: draw its contents first. The origin is the middle of its mouth."""
    b.shape(colour, "-44,0! 0,9 44,0! 34,66! 0,73 -34,66!", shade=13 * b.place.scale)
    b.comb(INK, 2, "-27,5 0,8 27,5", "-21,71 0,74 21,71", 4)
    b.line(INK, 7, "-41,16 0,25 41,16 | -35,52 0,60 35,52")
    b.dots(PAPER, 1.6, "-30,20 -10,24 10,24 30,20 -24,56 0,60 24,56")


def wheel(b: Canvas, colour: str = GOLD) -> None:
    b.shape(colour, oval(0, 0, 25))
    b.dots(INK, 19, "0,0")
    b.line(colour, 3.2, *([step((0, 0), a, 20), step((0, 0), a, -20)] for a in range(10, 190, 45)))
    b.dots(colour, 6, "0,0")
    b.dots(INK, 2.5, "0,0")


def umbrella(b: Canvas, handle: float, colour: str = RUST) -> None:
    """Open, 130 across. The origin is under the middle of the canopy."""
    b.cord(INK, 4, "0,-60 0,0", f"0,0 0,{handle}")
    b.cord(GOLD, 5, f"0,{handle - 8} 0,{handle + 4} -8,{handle + 13} -16,{handle + 3}")
    b.shape(
        colour,
        "-66,4! -52,-28 -26,-45 0,-49 26,-45 52,-28 66,4! 52,-3 38,6! 26,-2 13,7! 0,-1 -13,7! -26,-2"
        " -38,6! -52,-3",
        shade=12,
    )
    b.flat(PAPER, "0,-49! -26,-30 -38,5! -26,-2 -13,6! -10,-26 | 0,-49! 26,-30 38,5! 26,-2 13,6! 10,-26")
    b.line(INK, 2, "0,-49 -26,-30 -38,5 | 0,-49 -10,-26 -13,6 | 0,-49 26,-30 38,5 | 0,-49 10,-26 13,6")


def dial(b: Canvas) -> None:
    """A clock's face, 60 across, at ten past four."""
    b.shape(PAPER, oval(0, 0, 30))
    b.tapers(INK, 3, *([step((0, 0), a, 21), step((0, 0), a, 29)] for a in range(0, 360, 30)))
    b.line(INK, 3.6, [step((0, 0), -30, 21), (0, 0)], [(0, 0), step((0, 0), 35, 14)])
    b.dots(INK, 3.6, "0,0")


def flame(b: Canvas) -> None:
    b.shape(GOLD, "2,-26! 8,-10 6,-2 0,1 -7,-3 -7,-12")
    b.flat(PAPER, "0,-14! 3,-5 0,-1 -3,-5")


def steam(b: Canvas) -> None:
    b.tapers(PAPER, 4.5, "-6,0 -11,-11 -3,-23 -8,-36 | 7,0 3,-9 11,-20 7,-30")


def plait(b: Canvas, links: int) -> None:
    """It hangs from the origin, and ends in a bow."""
    end = b.at(0, links * 13)
    end.shape(RUST, "-4,0! 4,0! 11,14 10,24! 4,19! 0,28! -4,19! -11,23! -10,12")
    for i in reversed(range(links)):
        for side in (1, -1):
            strand = b.at(0, i * 13 + side * 3, flip=side)
            strand.shape(RUST, "9,-9! 12,0 6,8 -3,11! -1,0")
            strand.tapers(GOLD, 2, "8,-4 6,2 1,7")
    end.shape(SEA, "0,3! -15,-4! -15,11! | 0,3! 15,-4! 15,11!", oval(0, 3, 3.5))


def hand(b: Canvas) -> None:
    """Open, 55 long, with the wrist on the origin and the fingers up."""
    b.cord(
        PAPER,
        5.4,
        "-6,-10 -16,-17 -22,-28 | -7,-24 -12,-38 -14,-48 | -1,-26 -1,-41 0,-53 | 4,-25 10,-38 13,-48 |"
        " 8,-20 18,-29 23,-38",
    )
    b.cord(PAPER, 13, "0,6 0,-8")
    b.flat(PAPER, "-7,0! -12,-12 -9,-18! -10,-27! 0,-30! 9,-27! 13,-20! 7,0!")
    b.tapers(INK, 2, "-9,-19 -3,-14 -2,-5 | 13,-20 11,-10 7,0")


def fist(b: Canvas) -> None:
    b.shape(PAPER, "-8,6 -10,-3 -7,-9! -4,-11 -1,-9! 2,-11 5,-8! 9,-8 10,1 6,9")
    b.tapers(INK, 1.7, "-2,-10 -2,-1 | 5,-9 4,0 | -10,0 -3,1 1,5")
