"""A canvas that draws in the style of a linocut.

Outlines are typed as in `art.paper.geometry`, and `|` separates several in one string.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import ceil

from art.paper import svg
from art.paper.geometry import (
    Outline,
    Place,
    Point,
    Shape,
    along,
    between,
    cubics,
    distance,
    heading,
    move,
    points,
    polygon,
    step,
    tapered,
)
from art.paper.rng import Rng

# From dark to light, so that neighbours differ in grey too.
INK = "#14232b"
DEEP = "#1a4a55"
SEA = "#278583"
RUST = "#d5603a"
GOLD = "#efb22f"
FOAM = "#a9d5c9"
STRAW = "#f5dc96"
PAPER = "#fdf6e3"

KEYLINE = 2.1
HALO = 2.6
HATCH_PITCH = 5
HATCH_SLANT = 24


def parts(*outlines: Outline) -> list[Shape]:
    return [points(part) for o in outlines for part in (o.split("|") if isinstance(o, str) else [o])]


def rough_polygon(corners: str) -> Shape:
    """A polygon that looks cut by hand: each long side bows a little."""
    typed, rng, shape = points(corners), Rng(len(corners)), []
    for a, b in pairwise([*typed, typed[0]]):
        shape.append(Point(a.x, a.y, True))
        if distance(a.xy, b.xy) > 24:
            shape.append(Point(*step(between(a.xy, b.xy), heading(a.xy, b.xy) + 90, rng.about(1.1))))
    return shape


def rough_box(left: float, top: float, right: float, bottom: float) -> Shape:
    return rough_polygon(
        f"{left:.0f},{top:.0f} {right:.0f},{top:.0f} {right:.0f},{bottom:.0f} {left:.0f},{bottom:.0f}"
    )


def _hatching(shape: Shape, depth: float, inset: float) -> Iterator[Shape]:
    """Wedges that run in from a shape's right-hand edge."""
    level = move(shape, turn=HATCH_SLANT)
    rim = [p for a, b, c, d in cubics(level, closed=True) for p in (a, between(b, c), d)]
    rng = Rng(len(shape))
    top, bottom = min(y for _, y in rim), max(y for _, y in rim)
    for row in range(1, ceil((bottom - top) / HATCH_PITCH - 0.499)):
        y = top + row * HATCH_PITCH + 0.0137  # Off the grid, so that no row passes exactly through a corner.
        crossings = sorted(
            ax + (bx - ax) * (y - ay) / (by - ay)
            for (ax, ay), (bx, by) in pairwise(rim)
            if (ay < y) != (by < y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            length, x = min(depth * rng.between(1, 1.6), (right - left) * 0.43), right - inset
            if length > 3.01:
                yield move(polygon((x, y - 1.5), (x, y + 1.5), (x - length, y)), turn=-HATCH_SLANT)


@dataclass(frozen=True)
class Canvas:
    """Marks are added back to front. Keylines (dark outlines) and hatching keep their weight at any scale."""

    place: Place = field(default_factory=Place)
    marks: list[str] = field(default_factory=list)
    halo: list[str] = field(default_factory=list)

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: int = 1) -> "Canvas":
        """The same canvas, moved, for a thing that is given in its own coordinates."""
        return replace(self, place=self.place.within(x, y, scale, flip, turn))

    def _placed(self, *outlines: Outline) -> list[Shape]:
        return self.place.all(*parts(*outlines))

    def shape(self, colour: str, *outlines: Outline, shade: float = 0) -> None:
        """Colour within a keyline that swells on the shadow side, hatched to a depth of `shade`."""
        shapes = self._placed(*outlines)
        use = f'<use href="#{svg.define("g", "", svg.solid(shapes))}"'
        self.halo.append(f'{use} x=".4" y=".4" stroke-width="{svg.number(2 * (KEYLINE + HALO))}"/>')
        self.marks.append(f'{use} x=".6" y=".6" stroke="{INK}" stroke-width="{svg.number(2 * KEYLINE)}"/>')
        self.marks.append(f'{use} fill="{colour}"/>')
        if shade:
            tone, inset = (SEA, 2) if colour == INK else (INK, -0.6)
            self.marks.append(svg.solid((w for s in shapes for w in _hatching(s, shade, inset)), tone))

    def flat(self, colour: str, *outlines: Outline) -> None:
        """Colour with no keyline."""
        self.marks.append(svg.solid(self._placed(*outlines), colour))

    def tapers(self, colour: str, width: float, *spines: Outline) -> None:
        """Strokes that are pointed at both ends."""
        bowed = (s if len(s) > 2 else points([s[0], between(s[0].xy, s[1].xy), s[1]]) for s in parts(*spines))
        self.flat(colour, *(tapered(spine, width) for spine in bowed))

    def comb(self, colour: str, width: float, start: str, end: str, count: int) -> None:
        """A row of tapered strokes, each from one curve across to another."""
        a, b = along(start, count - 1), along(end, count - 1)
        self.tapers(
            colour, width, *zip(a[:: len(points(start)) - 1], b[:: len(points(end)) - 1], strict=True)
        )

    def line(self, colour: str, width: float, *curves: Outline) -> None:
        self.marks.append(svg.lines(self._placed(*curves), colour, width * self.place.scale))

    def cord(self, colour: str, width: float, *curves: Outline) -> None:
        """A rope, rod or rail: a line with a keyline of its own."""
        placed, core = self._placed(*curves), width * self.place.scale
        edge = 0 if colour == INK else KEYLINE
        self.halo.append(svg.lines(placed, PAPER, core + 2 * (edge + HALO)))
        if edge:
            self.marks.append(svg.lines(placed, INK, core + 2 * edge))
        self.marks.append(svg.lines(placed, colour, core))

    def dots(self, colour: str, radius: float, centres: Outline) -> None:
        discs = (svg.disc(x, y, radius * self.place.scale) for x, y, _ in self.place(centres))
        self.marks.append(svg.tint(colour, discs))

    def to_svg(self, halo: bool = False) -> str:
        """The marks as SVG. A `halo` of paper colour sets them off from the background."""
        cleared = f'<g stroke="{PAPER}">{"".join(self.halo)}</g>' if halo else ""
        return f'<g stroke-linejoin="round">{cleared}{"".join(self.marks)}</g>'
