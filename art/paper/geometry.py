"""Outlines and what can be done to them.

An outline is typed as `"0,0 10,5! 3,9"`: a smooth curve runs through the points, and `!` marks a corner.
As in SVG, y grows downward, and angles are degrees clockwise.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import acos, atan2, cos, degrees, radians, sin, sqrt
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float
    corner: bool = False

    @property
    def xy(self) -> tuple[float, float]:
        return self.x, self.y


XY = tuple[float, float]
Shape = list[Point]
Outline = str | Sequence[Point | XY]


def points(outline: Outline) -> Shape:
    if not isinstance(outline, str):
        return [p if isinstance(p, Point) else Point(p[0], p[1]) for p in outline]
    shape = []
    for word in outline.split():
        x, y = word.rstrip("!").split(",")
        shape.append(Point(float(x), float(y), word.endswith("!")))
    return shape


def move(
    outline: Outline, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, flip: int = 1
) -> Shape:
    """Turn, scale, mirror (`flip=-1`) and then shift an outline."""
    c, s = cos(radians(turn)), sin(radians(turn))
    return [
        Point(x + flip * scale * (u * c - v * s), y + scale * (u * s + v * c), corner)
        for u, v, corner in points(outline)
    ]


@dataclass(frozen=True)
class Place:
    """A `move` kept for later: call it on outlines that are typed in a thing's own units."""

    x: float = 0
    y: float = 0
    scale: float = 1
    flip: int = 1
    turn: float = 0

    def __call__(self, outline: Outline) -> Shape:
        return move(outline, self.x, self.y, self.turn, self.scale, self.flip)

    def all(self, *outlines: Outline) -> list[Shape]:
        return [self(outline) for outline in outlines]

    def at(self, x: float, y: float) -> XY:
        return self([(x, y)])[0].xy

    def within(self, x: float, y: float, scale: float = 1, flip: int = 1, turn: float = 0) -> "Place":
        """The place of a part, given in this thing's units."""
        return Place(*self.at(x, y), self.scale * scale, self.flip * flip, turn + self.turn * flip)


def distance(a: XY, b: XY) -> float:
    # Not math.hypot, whose last digit differs between Python versions.
    dx, dy = b[0] - a[0], b[1] - a[1]
    return sqrt(dx * dx + dy * dy)


def heading(a: XY, b: XY) -> float:
    """The direction from a to b: 0 is right, 90 is down."""
    return degrees(atan2(b[1] - a[1], b[0] - a[0]))


def step(start: XY, direction: float, length: float) -> XY:
    return start[0] + length * cos(radians(direction)), start[1] + length * sin(radians(direction))


def between(a: XY, b: XY, share: float = 0.5) -> XY:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def limb(root: XY, target: XY, upper: float, lower: float, side: int) -> tuple[XY, XY]:
    """The middle joint and the tip of two bones that reach for `target`; `side` picks the way they fold."""
    span = min(max(distance(root, target), abs(upper - lower) + 0.01), upper + lower - 0.01)
    aim = heading(root, target)
    fold = degrees(acos((upper * upper + span * span - lower * lower) / (2 * upper * span)))
    return step(root, aim + side * fold, upper), step(root, aim, span)


def bend(outline: Outline, joints: Sequence[XY], angles: Sequence[float], soft: float = 22) -> Shape:
    """Bend the outline of a limb, given hanging down. Each joint rotates what lies below it forward."""
    shape = []
    for rest in points(outline):
        x, y = rest.xy
        for (jx, jy), angle in reversed(list(zip(joints, angles, strict=True))):
            t = 1 if jy == 0 else min(1, max(0, (rest.y - jy) / soft / 2 + 0.5))
            x, y = move([(x - jx, y - jy)], jx, jy, -angle * t * t * (3 - 2 * t))[0].xy
        shape.append(Point(x, y, rest.corner))
    return shape


def cubics(shape: Shape, closed: bool) -> Iterator[tuple[XY, XY, XY, XY]]:
    """Bezier spans through every point. Handles scale with the chord, so nothing overshoots."""
    count = len(shape)

    def handle(i: int, length: float) -> XY:
        x, y, corner = shape[i % count]
        if corner or (not closed and i in (0, count - 1)):
            return x, y
        before, after = shape[(i - 1) % count], shape[(i + 1) % count]
        u, v = distance(before.xy, (x, y)) or 1, distance((x, y), after.xy) or 1
        dx, dy = (x - before.x) / u + (after.x - x) / v, (y - before.y) / u + (after.y - y) / v
        reach = length * 0.35 / max(distance((0, 0), (dx, dy)), 1e-6)
        return x + dx * reach, y + dy * reach

    for i in range(count if closed else count - 1):
        a, b = shape[i].xy, shape[(i + 1) % count].xy
        yield a, handle(i, distance(a, b)), handle(i + 1, -distance(a, b)), b


def along(line: Outline, per_span: int = 6) -> list[XY]:
    """Samples of an open curve, both ends included."""
    shape = points(line)
    samples = []
    for a, b, c, d in cubics(shape, closed=False):
        for t in (i / per_span for i in range(per_span)):
            middle = between(b, c, t)
            samples.append(
                between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t)
            )
    return [*samples, shape[-1].xy]


def ribbon(spine: Outline, widths: Sequence[float]) -> Shape:
    """The outline of a brush stroke. Two or more `widths` are spread evenly along the spine."""
    shape = points(spine)
    last = len(shape) - 1
    left, right = [], []
    for i, point in enumerate(shape):
        across = heading(shape[max(i - 1, 0)].xy, shape[min(i + 1, last)].xy) + 90
        t = i / last * (len(widths) - 1)
        j = min(int(t), len(widths) - 2)
        width = widths[j] + (widths[j + 1] - widths[j]) * (t - j)
        left.append(Point(*step(point.xy, across, width / 2), i in (0, last)))
        if width:
            right.append(Point(*step(point.xy, across, -width / 2), i in (0, last)))
    return left + right[::-1]


def tapered(spine: Outline, width: float) -> Shape:
    """The outline of a stroke through three or more points, pointed at both ends."""
    return ribbon(spine, [0, *[width] * (len(points(spine)) - 2), 0])


def rod(a: XY, b: XY, width: float) -> Shape:
    return ribbon([a, b], [width, width])


def polygon(*corners: XY) -> Shape:
    return [Point(x, y, True) for x, y in corners]


def box(x: float, y: float, width: float, height: float) -> Shape:
    return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Shape:
    ry = rx if ry is None else ry
    return [Point(x + rx * cos(radians(a)), y + ry * sin(radians(a))) for a in range(0, 360, 45)]


def both_sides(*halves: Outline) -> list[Shape]:
    """Each outline and its mirror image about x = 0, for things seen head-on."""
    return [move(half, flip=flip) for half in halves for flip in (1, -1)]


def bounding_circle(*outlines: Outline) -> tuple[XY, float]:
    """The centre and radius of a circle that holds all the outlines' points."""
    cloud = [p for outline in outlines for p in points(outline)]
    xs, ys = [p.x for p in cloud], [p.y for p in cloud]
    centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return centre, max(distance(centre, p.xy) for p in cloud)
