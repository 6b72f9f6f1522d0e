"""The sea, the wall and the town."""

from art.crown.block import FOAM, GOLD, INK, PAPER, RUST, SEA, Block, hewn, slab
from art.paper.dice import Dice
from art.paper.geometry import Point, oval


def sea(b: Block, level: float, colour: str = SEA, width: int = 200, depth: int = 200) -> None:
    """Choppy water from `level` down to `depth`."""
    crests = range(-int(level) % 30 - 30, width + 30, 30)
    surface = [p for x in crests for p in (Point(x, level - 5, True), Point(x + 13, level + 4))]
    b.shape(colour, [*surface, Point(width + 30, depth, True), Point(-30, depth, True)])
    ripples = (
        [(x + row % 2 * 15 + 2, y - 2), (x + row % 2 * 15 + 13, y + 3), (x + row % 2 * 15 + 26, y - 2)]
        for row, y in enumerate(range(int(level) + 9, depth - 8, 12))
        for x in crests
    )
    b.gouge(PAPER if colour == SEA else SEA, 2.3, *ripples)


def floor(b: Block, level: float, colour: str = INK) -> None:
    b.shape(colour, slab(0, level, 200, 200))
    dice = Dice(int(level))
    for y in range(int(level) + 7, 186, 8):
        x = dice.between(70, 130)
        b.gouge(SEA if colour == INK else INK, 2.2, [(x - 68, y), (x - 5, y)], [(x + 5, y), (x + 68, y)])


def masonry(b: Block, left: int, top: int, right: int, bottom: int, colour: str = PAPER) -> None:
    """Courses of rough stone, bedded in ink."""
    b.shape(INK, slab(left, top, right, bottom))
    dice, stones, scratches = Dice(top), [], []
    for row, y in enumerate(range(top, bottom - 6, 18)):
        for start in range(left - row % 2 * 16, right - 6, 32):
            x0, x1, y1 = max(start, left) + 1, min(start + 32, right) - 2, min(y + 18, bottom) - 2
            corners = (x0, y + 1), (x1, y + 1), (x1, y1), (x0, y1)
            stones.append([Point(u + dice.about(1), v + dice.about(1), True) for u, v in corners])
            if x1 - x0 > 20 and dice.chance(0.6):
                scratches += [[(x1 - 16, y1 - 3), (x1 - 1, y1 - 3)], [(x1 - 9, y1 - 7), (x1 - 1, y1 - 7)]]
    b.flat(colour, *stones)
    b.gouge(INK, 1.5, *scratches)


def breaker(b: Block) -> None:
    """A wave that curls to the right, 120 high, with its foot at the origin."""
    b.shape(
        SEA, "-80,30! -80,-20! -62,-62 -36,-100 2,-116 38,-104 50,-80! 24,-84 6,-66 8,-34 34,-8 80,2! 80,30!"
    )
    b.gouge(INK, 5, "22,-88 0,-72 -2,-36 20,-6 62,10 | -6,-88 -18,-60 -14,-24 8,6")
    b.gouge(
        PAPER,
        3,
        "-74,0 -58,-50 -34,-88 | -60,14 -48,-36 -28,-78 -8,-96 | -42,18 -36,-24 -26,-62 | -22,20 -26,-4"
        " -26,-30",
    )
    b.shape(
        PAPER,
        "-42,-92! -22,-114 8,-122 40,-112 60,-90 60,-68! 51,-80! 44,-62! 38,-80! 26,-70! 25,-88! 12,-84!"
        " 12,-100! -2,-94! -4,-106! -18,-96! -22,-104!",
    )
    b.gouge(SEA, 2.5, "6,-113 32,-105 49,-88")


def house(b: Block, wall: str = PAPER, roof: str = RUST) -> None:
    """A narrow house, 70 high, standing on the origin."""
    b.shape(INK, hewn("8,-52 8,-72 15,-72 15,-46"))
    b.shape(wall, hewn("-16,0 -19,-44 19,-44 16,0"), shade=5)
    b.shape(roof, "-24,-42! -10,-54 0,-72! 10,-54 24,-42!", shade=7)
    windows = slab(-12, -35, -4, -25), slab(2, -35, 10, -25)
    b.flat(INK, "-6,0! -6,-12 0,-18 6,-12 6,0!")
    b.flat(INK if wall != INK else GOLD, *windows)


def cloud(b: Block) -> None:
    b.shape(PAPER, "-26,6! -22,-3 -13,-4! -6,-14 6,-13 11,-5! 21,-4 27,6!")
    b.gouge(FOAM, 2.5, "-16,2 18,2")


def moon(b: Block) -> None:
    """Full, 60 across, and with something of the cheese about it."""
    b.shape(GOLD, oval(0, 0, 30), shade=9)
    b.flat(
        PAPER, oval(-12, -11, 7, 6), oval(-16, 7, 3), oval(-2, 16, 5, 4), oval(4, -20, 3), oval(5, -1, 2.5)
    )
