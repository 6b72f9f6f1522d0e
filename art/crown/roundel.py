"""The round grounds that the emblems are cut on: one for each chapter, and one for items."""

from collections.abc import Callable
from dataclasses import dataclass, field

from art.crown.block import DEEP, FOAM, INK, PAPER, RUST, SEA, STRAW, Block
from art.paper import svg
from art.paper.dice import Dice
from art.paper.geometry import Point, Shape, oval, step

SIZE = 200
CENTRE = (SIZE / 2, SIZE / 2)
RADIUS = 87


@dataclass(frozen=True)
class Roundel(Block):
    """The subject may break the rim. What is cut `behind` it or in `front` of it stops there."""

    behind: Block = field(default_factory=Block)
    front: Block = field(default_factory=Block)


Emblem = Callable[[Roundel], None]
Ground = Callable[[Block], None]


def _rim(radius: float, lobes: int, swell: float) -> Shape:
    dice = Dice(lobes)
    return [
        Point(*step(CENTRE, i * 180 / lobes, radius + i % 2 * swell + dice.about(0.7)))
        for i in range(2 * lobes)
    ]


def _disc(b: Block, colour: str) -> None:
    b.flat(INK, _rim(RADIUS + 5, 8, 0))
    b.flat(colour, oval(*CENTRE, RADIUS))


def _rays(b: Block, colour: str, width: float) -> None:
    dice = Dice(1)
    rays = ([step(CENTRE, a, dice.between(44, 66)), step(CENTRE, a, RADIUS - 2)] for a in range(0, 360, 9))
    b.gouge(colour, width, *rays)


def _weather(b: Block, colour: str, slant: float) -> None:
    dice, strokes = Dice(2), []
    for y in range(-78, 80, 9):
        reach = (RADIUS**2 - y * y) ** 0.5 - 5
        gap = dice.about(reach / 2)
        strokes += [[(-reach, y), (gap - 5, y)], [(gap + 5, y), (reach, y)]]
    b.at(*CENTRE, turn=slant).gouge(colour, 2.2, *strokes)


def morning(b: Block) -> None:
    _disc(b, FOAM)
    _rays(b, PAPER, 2.6)


def afternoon(b: Block) -> None:
    _disc(b, STRAW)
    _weather(b, PAPER, 0)


def night(b: Block) -> None:
    _disc(b, DEEP)
    _weather(b, SEA, 62)


def wax(b: Block) -> None:
    """Items have a crimped edge, which tells them from story cards without colour."""
    b.flat(INK, _rim(RADIUS + 3, 22, 7))
    b.flat(RUST, _rim(RADIUS - 2, 22, 7))
    _rays(b, STRAW, 1.7)


def pull(emblem: Emblem, ground: Ground) -> str:
    """An emblem's SVG file."""
    base, roundel, window = Block(), Roundel(), [oval(*CENTRE, RADIUS + 0.5)]
    ground(base)
    emblem(roundel)
    behind, front = (
        svg.inside(window, b.printed()) if b.marks else "" for b in (roundel.behind, roundel.front)
    )
    return svg.document([base.printed(), behind, roundel.printed(halo=True), front], SIZE, SIZE)
