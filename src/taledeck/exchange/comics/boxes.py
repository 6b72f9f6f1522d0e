"""Upright rectangles, and the order in which a reader takes them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

_OVERLAP = 0.25  # of the smaller panel, by which two rows or columns may overlap


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def short(self) -> float:
        return min(self.width, self.height)

    @property
    def long(self) -> float:
        return max(self.width, self.height)

    def shared(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(0, across) * max(0, down)

    def holds(self, other: "Box") -> bool:
        return self.shared(other) > 0.6 * other.area

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def total_area(boxes: Iterable[Box]) -> float:
    return sum(box.area for box in boxes)


def in_reading_order(boxes: Sequence[Box], right_to_left: bool = False) -> list[Box]:
    """Row by row. Where a tall panel blocks the rows, what is before it is read first."""
    if len(boxes) < 2:
        return list(boxes)
    if len(parts := _bands(boxes, 1)) == 1:
        columns = _bands(boxes, 0)[:: -1 if right_to_left else 1]
        if len(columns) == 1:
            return sorted(boxes, key=lambda box: box.top + (-box.right if right_to_left else box.left))
        tall = next((at for at, column in enumerate(columns) if len(_bands(column, 1)) == 1), 0) or 1
        parts = [[box for column in side for box in column] for side in (columns[:tall], columns[tall:])]
    return [box for part in parts for box in in_reading_order(part, right_to_left)]


def _bands(boxes: Sequence[Box], axis: int) -> list[list[Box]]:
    """Columns for axis 0, and rows for axis 1."""
    bands: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box[axis]):
        start, length = box[axis], box[axis + 2] - box[axis]
        last = bands[-1] if bands else []
        if any(b[axis + 2] - start > _OVERLAP * min(length, b[axis + 2] - b[axis]) for b in last):
            last.append(box)
        else:
            bands.append([box])
    return bands
