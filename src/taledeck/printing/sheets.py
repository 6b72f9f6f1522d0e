"""Lays cards on paper so that each back ends up behind its front. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from ..rules.actions import Json
from .options import Options, Size
from .pieces import Piece

_MARGIN = 7  # that a home printer leaves blank, with room for a mark
_MARK_GAP, _MARK_LENGTH, _CROSS = 2, 5, 1
_SPARE_GROUND = 1.5  # printed past the outer cuts, for a hand or a printer that strays

Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class _Grid:
    """The pieces to cut from a sheet, centred on it: each a card, or the two joined sides of a fold-over."""

    across: list[float]  # their centres
    down: list[float]
    piece: Size
    turned: bool  # a quarter turn clockwise

    @property
    def centres(self) -> list[tuple[float, float]]:
        return [(x, y) for y, x in product(self.down, self.across)]


def sheets(pieces: Sequence[Piece], options: Options) -> Iterator[Json]:
    """A page of fronts and then its page of backs; or, folded over, one page with both."""
    grid = max(_grid(options, turned=False), _grid(options, turned=True), key=lambda g: len(g.centres))
    angle = 90 * grid.turned
    for first in range(0, len(pieces), len(grid.centres)):
        placed = list(zip(pieces[first:], grid.centres, strict=False))
        if options.fold:
            yield _folded(placed, grid, options)
            continue
        yield _page([_slot(piece.front, x, y, angle) for piece, (x, y) in placed], grid, options)
        # Turning the paper over its long edge mirrors each place, and each angle too.
        backs = [_slot(piece.back, options.paper.width - x, y, -angle) for piece, (x, y) in placed]
        yield _page(backs, grid, options) | {"shift": options.offset}


def _grid(options: Options, turned: bool) -> _Grid:
    width, height = options.card.width * (2 if options.fold else 1), options.card.height
    piece = Size(height, width) if turned else Size(width, height)

    def centres(length: float, room: float) -> list[float]:
        pitch = length + 2 * options.bleed
        count = int((room - 2 * _MARGIN) // pitch)
        return [room / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]

    across, down = map(centres, piece, options.paper)
    return _Grid(across, down, piece, turned)


def _folded(placed: list[tuple[Piece, tuple[float, float]]], grid: _Grid, options: Options) -> Json:
    """The sides lie as the covers of an open book do, so the fold is a long edge."""
    half, reach = options.card.width / 2, options.card.height / 2
    (dx, dy), (rx, ry) = ((0, half), (reach, 0)) if grid.turned else ((half, 0), (0, reach))
    slots, folds = [], []
    for piece, (x, y) in placed:
        slots.append(_slot(piece.front, x + dx, y + dy, 90 * grid.turned))
        slots.append(_slot(piece.back, x - dx, y - dy, 90 * grid.turned))
        folds.append((x - rx, y - ry, x + rx, y + ry))
    return _page(slots, grid, options) | {"folds": folds}


def _slot(side: Json, x: float, y: float, angle: int) -> Json:
    return {"side": side, "x": x, "y": y, "angle": angle}


def _page(slots: list[Json], grid: _Grid, options: Options) -> Json:
    spare = max(options.bleed, _SPARE_GROUND)
    cuts = list(_cut_marks(grid, options.bleed + _MARK_GAP))
    return {"kind": "sheet", "slots": slots, "spare": spare, "cuts": cuts, "folds": [], "shift": (0, 0)}


def _cut_marks(grid: _Grid, gap: float) -> Iterator[Line]:
    """In the margins; and at the corners, for when the margins have been cut away."""
    xs, ys = _edges(grid.across, grid.piece.width), _edges(grid.down, grid.piece.height)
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
