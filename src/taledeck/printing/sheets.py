"""Imposition: lays cards on paper so that each back is behind its front. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from ..rules.actions import Json
from .kind import PrintedCard
from .options import Options, Size

_MARGIN = 7  # that a home printer leaves blank, with room for a mark
_MARK_GAP, _MARK_LENGTH, _CROSS = 2, 5, 1
_LEAST_BLEED = 1.5  # of background past the outer cuts, in case the scissors or the printer drift

Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Grid:
    """The cells to cut from a sheet, centred on it. Each is a card, or both sides of a fold-over."""

    across: list[float]  # their centres
    down: list[float]
    cell: Size
    turned: bool  # a quarter turn clockwise

    @property
    def centres(self) -> list[tuple[float, float]]:
        return [(x, y) for y, x in product(self.down, self.across)]


def sheets(cards: Sequence[PrintedCard], options: Options) -> Iterator[Json]:
    """A page of fronts and then its page of backs; or, folded over, one page with both."""
    grid = max(_grid(options, turned=False), _grid(options, turned=True), key=lambda g: len(g.centres))
    angle = 90 * grid.turned
    for first in range(0, len(cards), len(grid.centres)):
        placed = list(zip(cards[first:], grid.centres, strict=False))
        if options.fold:
            yield _folded(placed, grid, options)
            continue
        yield _page([_slot(card.front, x, y, angle) for card, (x, y) in placed], grid, options)
        # Turning the paper over its long edge mirrors each place, and each angle too.
        backs = [_slot(card.back, options.paper.width - x, y, -angle) for card, (x, y) in placed]
        yield _page(backs, grid, options) | {"shift": options.offset}


def _grid(options: Options, turned: bool) -> _Grid:
    width, height = options.card.width * (2 if options.fold else 1), options.card.height
    cell = Size(height, width) if turned else Size(width, height)

    def centres(length: float, room: float) -> list[float]:
        pitch = length + 2 * options.bleed
        count = int((room - 2 * _MARGIN) // pitch)
        return [room / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]

    across, down = map(centres, cell, options.paper)
    return _Grid(across, down, cell, turned)


def _folded(placed: list[tuple[PrintedCard, tuple[float, float]]], grid: _Grid, options: Options) -> Json:
    """The sides lie as the covers of an open book do, so the fold is a long edge."""
    half, reach = options.card.width / 2, options.card.height / 2
    (dx, dy), (rx, ry) = ((0, half), (reach, 0)) if grid.turned else ((half, 0), (0, reach))
    slots, folds = [], []
    for card, (x, y) in placed:
        slots.append(_slot(card.front, x + dx, y + dy, 90 * grid.turned))
        slots.append(_slot(card.back, x - dx, y - dy, 90 * grid.turned))
        folds.append((x - rx, y - ry, x + rx, y + ry))
    return _page(slots, grid, options) | {"folds": folds}


def _slot(side: Json, x: float, y: float, angle: int) -> Json:
    return {"side": side, "x": x, "y": y, "angle": angle}


def _page(slots: list[Json], grid: _Grid, options: Options) -> Json:
    bleed = max(options.bleed, _LEAST_BLEED)
    cuts = list(_cut_marks(grid, options.bleed + _MARK_GAP))
    return {"draw": "sheet", "slots": slots, "bleed": bleed, "cuts": cuts, "folds": [], "shift": (0, 0)}


def _cut_marks(grid: _Grid, gap: float) -> Iterator[Line]:
    """In the margins; and at the corners, for when the margins have been cut away."""
    xs, ys = _edges(grid.across, grid.cell.width), _edges(grid.down, grid.cell.height)
    for x in xs:
        yield x, ys[0] - gap, x, ys[0] - gap - _MARK_LENGTH
        yield x, ys[-1] + gap, x, ys[-1] + gap + _MARK_LENGTH
    for y in ys:
        yield xs[0] - gap, y, xs[0] - gap - _MARK_LENGTH, y
        yield xs[-1] + gap, y, xs[-1] + gap + _MARK_LENGTH, y
    for x, y in product(xs, ys):
        yield x - _CROSS, y, x + _CROSS, y
        yield x, y - _CROSS, x, y + _CROSS


def _edges(centres: list[float], length: float) -> list[float]:
    return sorted({round(centre + side * length / 2, 3) for centre in centres for side in (-1, 1)})
