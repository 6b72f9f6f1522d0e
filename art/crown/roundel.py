"""The round backgrounds of the emblems: one for each chapter, and one for items."""

from collections.abc import Callable
from dataclasses import dataclass, field

from art.crown.canvas import DEEP, FOAM, INK, PAPER, RUST, SEA, STRAW, Canvas
from art.paper import svg
from art.paper.geometry import Point, Shape, oval, step
from art.paper.rng import Rng

SIZE = 200
CENTRE = (SIZE / 2, SIZE / 2)
RADIUS = 87


@dataclass(frozen=True)
class Roundel(Canvas):
    """The subject may cross the rim. What is drawn `behind` it or in `front` of it is clipped there."""

    behind: Canvas = field(default_factory=Canvas)
    front: Canvas = field(default_factory=Canvas)


Emblem = Callable[[Roundel], None]
Background = Callable[[Canvas], None]


def _rim(radius: float, lobes: int, swell: float) -> Shape:
    rng = Rng(lobes)
    return [
        Point(*step(CENTRE, i * 180 / lobes, radius + i % 2 * swell + rng.about(0.7)))
        for i in range(2 * lobes)
    ]


def _disc(b: Canvas, colour: str) -> None:
    b.flat(INK, _rim(RADIUS + 5, 8, 0))
    b.flat(colour, oval(*CENTRE, RADIUS))


def _rays(b: Canvas, colour: str, width: float) -> None:
    rng = Rng(1)
    rays = ([step(CENTRE, a, rng.between(44, 66)), step(CENTRE, a, RADIUS - 2)] for a in range(0, 360, 9))
    b.tapers(colour, width, *rays)


def _weather(b: Canvas, colour: str, slant: float) -> None:
    rng, strokes = Rng(2), []
    for y in range(-78, 80, 9):
        reach = (RADIUS**2 - y * y) ** 0.5 - 5
        gap = rng.about(reach / 2)
        strokes += [[(-reach, y), (gap - 5, y)], [(gap + 5, y), (reach, y)]]
    b.at(*CENTRE, turn=slant).tapers(colour, 2.2, *strokes)


def morning(b: Canvas) -> None:
    _disc(b, FOAM)
    _rays(b, PAPER, 2.6)


def afternoon(b: Canvas) -> None:
    _disc(b, STRAW)
    _weather(b, PAPER, 0)


def night(b: Canvas) -> None:
    _disc(b, DEEP)
    _weather(b, SEA, 62)


def wax(b: Canvas) -> None:
    """Items have a crimped edge, which tells them from story cards without colour."""
    b.flat(INK, _rim(RADIUS + 3, 22, 7))
    b.flat(RUST, _rim(RADIUS - 2, 22, 7))
    _rays(b, STRAW, 1.7)


def emblem_svg(emblem: Emblem, ground: Background) -> str:
    """An emblem's SVG file."""
    base, roundel, window = Canvas(), Roundel(), [oval(*CENTRE, RADIUS + 0.5)]
    ground(base)
    emblem(roundel)
    behind, front = (
        svg.clipped(window, b.to_svg()) if b.marks else "" for b in (roundel.behind, roundel.front)
    )
    return svg.document([base.to_svg(), behind, roundel.to_svg(halo=True), front], SIZE, SIZE)
