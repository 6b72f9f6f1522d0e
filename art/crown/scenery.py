"""The sea, the wall and the town."""

from art.crown.canvas import FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, Canvas, rough_box, rough_polygon
from art.paper.geometry import Place, Point, along, between, heading, oval, points
from art.paper.rng import Rng

# One claw of foam, breaking to the right.
CURL = "-24,-2! -12,-9 2,-12 14,-7 19,5 14,17! 12,9 6,7! 6,13 1,18! 0,11 -6,8! -8,13 -13,15! -15,8"


def sea(b: Canvas, level: float, colour: str = SEA, width: int = 200, depth: int = 200) -> None:
    """Choppy water from `level` down to `depth`."""
    crests = range(-int(level) % 30 - 30, width + 30, 30)
    surface = [p for x in crests for p in (Point(x, level - 5, True), Point(x + 13, level + 4))]
    b.shape(colour, [*surface, Point(width + 30, depth, True), Point(-30, depth, True)])
    ripples = (
        [(x + row % 2 * 15 + 2, y - 2), (x + row % 2 * 15 + 13, y + 3), (x + row % 2 * 15 + 26, y - 2)]
        for row, y in enumerate(range(int(level) + 9, depth - 8, 12))
        for x in crests
    )
    b.tapers(PAPER if colour == SEA else SEA, 2.3, *ripples)


def floor(b: Canvas, level: float, colour: str = INK) -> None:
    b.shape(colour, rough_box(0, level, 200, 200))
    rng = Rng(int(level))
    for y in range(int(level) + 7, 186, 8):
        x = rng.between(70, 130)
        b.tapers(SEA if colour == INK else INK, 2.2, [(x - 68, y), (x - 5, y)], [(x + 5, y), (x + 68, y)])


def masonry(b: Canvas, left: int, top: int, right: int, bottom: int, colour: str = PAPER) -> None:
    """Rows of rough stones, with dark mortar."""
    b.shape(INK, rough_box(left, top, right, bottom))
    rng, stones, scratches = Rng(top), [], []
    for row, y in enumerate(range(top, bottom - 6, 18)):
        for start in range(left - row % 2 * 16, right - 6, 32):
            x0, x1, y1 = max(start, left) + 1, min(start + 32, right) - 2, min(y + 18, bottom) - 2
            corners = (x0, y + 1), (x1, y + 1), (x1, y1), (x0, y1)
            stones.append([Point(u + rng.about(1), v + rng.about(1), True) for u, v in corners])
            if x1 - x0 > 20 and rng.chance(0.6):
                scratches += [[(x1 - 16, y1 - 3), (x1 - 1, y1 - 3)], [(x1 - 9, y1 - 7), (x1 - 1, y1 - 7)]]
    b.flat(colour, *stones)
    b.tapers(INK, 1.5, *scratches)


def breaker(b: Canvas, back: str, belly: str, foam: float) -> None:
    """A curling wave between two curves of as many points, each typed from its foot to the lip."""
    outer, inner = along(back, 4), along(belly, 4)
    b.shape(SEA, points(back) + points(belly)[::-1])
    for i in range(1, 10):
        flow = [between(p, q, i / 10) for p, q in zip(outer, inner, strict=True)]
        b.tapers(INK if i > 5 else FOAM, foam * (1.5 + abs(i - 4) * 0.6), flow[i % 3 :: 2])
    side = 1 if outer[-1][0] > outer[0][0] else -1
    for share, start, colour in ((0.55, len(outer) // 2, FOAM), (0.08, len(outer) // 3, PAPER)):
        crest = [between(p, q, share) for p, q in zip(outer, inner, strict=True)]
        curls = []
        for i in range(len(crest) - 1, start, -2):
            aim = heading(crest[i - 1], crest[i])
            curls.append(Place(*crest[i], foam, side, aim if side > 0 else 180 - aim))
        b.shape(colour, *(curl(CURL) for curl in curls))
        b.tapers(SEA, 2.2 * foam, *(curl("-12,-2 0,-6 10,-3 13,4") for curl in curls))


def house(b: Canvas, wall: str = PAPER, roof: str = RUST) -> None:
    """A narrow house, 70 high, standing on the origin."""
    b.shape(wall, rough_polygon("8,-52 8,-68 14,-68 14,-46"))
    b.shape(wall, rough_polygon("-16,0 -19,-44 19,-44 16,0"), shade=4)
    b.shape(roof, "-24,-42! -10,-54 0,-72! 10,-54 24,-42!", shade=7)
    panes = (rough_box(x, y, x + 4, y + 5) for x in (-13, -7, 2, 8) for y in (-37, -30))
    b.flat(INK, "-12,0! -12,-13 -7,-18 -2,-13 -2,0!", rough_box(3, -17, 10, -9), *panes)


def cloud(b: Canvas) -> None:
    b.shape(PAPER, "-26,6! -22,-3 -13,-4! -6,-14 6,-13 11,-5! 21,-4 27,6!")
    b.tapers(FOAM, 2.5, "-16,2 18,2")


def moon(b: Canvas) -> None:
    """Full, 60 across, and asleep."""
    b.shape(STRAW, oval(0, 0, 30), shade=6 * b.place.scale)
    b.tapers(
        INK,
        2,
        "-21,-5 -15,-1 -8,-5 | 2,-5 8,-1 15,-5 | -10,15 -3,17 5,14 | -22,-11 -15,-15 -7,-12 | 1,-12 8,-15"
        " 16,-11",
    )
    b.line(INK, 1.4, "-3,-8 -7,7! -1,8")
    b.dots(GOLD, 4.4, "-18,7 12,7")
