"""Connected sets of pixels, held as runs along rows."""

import re
from collections.abc import Iterable
from itertools import accumulate

from PIL import Image

from .boxes import Box

Run = tuple[int, int, int]  # its row, its first column, and the column after its last


class Region:
    def __init__(self, runs: list[Run]) -> None:
        """`runs` are in reading order, and there is at least one."""
        self.runs = runs
        left, right = min(run[1] for run in runs), max(run[2] for run in runs)
        self.edges = left, runs[0][0], right, runs[-1][0] + 1
        self.box = Box(*self.edges)

    def profile(self, axis: int) -> list[int]:
        """How many pixels it has in each of its columns (axis 0) or rows (axis 1)."""
        left, top, right, bottom = self.edges
        counts = [0] * (bottom - top if axis else right - left + 1)
        for row, start, end in self.runs:
            if axis:
                counts[row - top] += end - start
            else:
                counts[start - left] += 1
                counts[end - left] -= 1
        return counts if axis else list(accumulate(counts[:-1]))

    def between(self, axis: int, first: int, after: int) -> "Region":
        """Its part in those lines of its profile."""
        first, after = first + self.edges[axis], after + self.edges[axis]
        if axis:
            return Region([run for run in self.runs if first <= run[0] < after])
        runs = ((row, max(start, first), min(end, after)) for row, start, end in self.runs)
        return Region([run for run in runs if run[1] < run[2]])

    def spans(self, axis: int) -> list[int]:
        """As `profile`, but from each line's first pixel to its last, so that an empty frame is full."""
        lines = self.edges[axis + 2] - (origin := self.edges[axis])
        firsts, afters = [0] * lines, [0] * lines
        for marks, runs, is_end in ((firsts, self.runs[::-1], False), (afters, self.runs, True)):
            for row, start, end in runs:
                if axis:
                    marks[row - origin] = end if is_end else start
                else:
                    marks[start - origin : end - origin] = [row + is_end] * (end - start)
        return [after - first for first, after in zip(firsts, afters, strict=True)]

    def fullness(self) -> float:
        """The share of its box that it spans."""
        return sum(self.spans(1)) / self.box.area


def regions_of(mask: Image.Image) -> list[Region]:
    """Of the pixels that are not 0. Pixels that meet only at a corner are not connected."""
    pixels, width = mask.tobytes(), mask.width
    find_runs = re.compile(rb"[^\0]+").finditer
    runs: list[Run] = []
    parents: list[int] = []

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    above = 0
    for row in range(mask.height):
        first = len(runs)
        for found in find_runs(pixels[row * width : (row + 1) * width]):
            start, end = found.span()
            parents.append(index := len(runs))
            runs.append((row, start, end))
            while above < first and runs[above][2] <= start:
                above += 1
            other = above
            while other < first and runs[other][1] < end:
                parents[root(index)] = root(other)
                other += 1
        above = first
    grouped: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        grouped.setdefault(root(index), []).append(run)
    return [Region(group) for group in grouped.values()]


def all_but(regions: Iterable[Region], size: tuple[int, int]) -> Image.Image:
    """A mask of the pixels that are in none of them."""
    pixels = bytearray(b"\xff" * size[0] * size[1])
    for region in regions:
        for row, start, end in region.runs:
            pixels[row * size[0] + start : row * size[0] + end] = bytes(end - start)
    return Image.frombytes("L", size, bytes(pixels))
