"""Takes apart panels that touch: by a balloon across their gutter, or by a line that they share."""

from itertools import pairwise
from statistics import median_high

from .boxes import Box
from .regions import Region

_FULL = 0.86  # of its box; an oval has 0.79
_VERY_FULL = 0.95  # since any drawing looks full once enough is trimmed
_BRIDGE = 0.72  # the most of a gutter's length that may be covered
_GUTTER = 0.05  # of the page's size, at the widest
_SMALLEST = 0.07  # of the page's size
_OVERHANG = 0.3  # of a panel's side
_WALL = 4  # pixels within which a frame begins
_RULE = 0.9  # of a panel's side


def frames_in(region: Region, size: float) -> list[Box]:
    """The rectangles that a region is made of, or none. `size` is the root of the page's area."""
    if region.box.short < _SMALLEST * size:
        return []
    if gutter := _gutter(region, size):
        axis, line = gutter
        sides = region.between(axis, 0, line), region.between(axis, line, region.edges[axis + 2])
        if (first := frames_in(sides[0], size)) and (second := frames_in(sides[1], size)):
            return first + second
    frame = _trimmed(_trimmed(region, 0), 1)
    full = _FULL if frame.box.area > 0.8 * region.box.area else _VERY_FULL
    return [frame.box] if frame.fullness() >= full and frame.box.short >= _SMALLEST * size else []


def cells_in(lines: Region, size: float) -> list[Box]:
    """The cells of a ruled table. `lines` has its rules, and what touches them."""
    cells = []
    for top, bottom in _between_rules(lines.profile(1), lines.box.width, size):
        if any(lines.profile(1)[top:bottom]):
            row = lines.between(1, top, bottom)
            for left, right in _between_rules(row.profile(0), row.box.height, size):
                cells.append(row.box._replace(left=row.box.left + left, right=row.box.left + right))
    return cells


def _between_rules(profile: list[int], side: float, size: float) -> list[tuple[int, int]]:
    rules = [-1, *(line for line, count in enumerate(profile) if count >= _RULE * side), len(profile)]
    return [(before + 1, after) for before, after in pairwise(rules) if after - before > _SMALLEST * size]


def _gutter(region: Region, size: float) -> tuple[int, int] | None:
    """The axis and the line that is emptiest beside the fuller lines on both sides of it."""
    reach, least = round(_GUTTER * size), round(_SMALLEST * size)
    emptiest, found = _BRIDGE, None

    def beside(lines: list[int], line: int) -> int:
        return min(max(lines[line - reach : line]), max(lines[line : line + reach]))

    for axis in (1, 0):
        profile, spans = region.profile(axis), region.spans(axis)
        for line in range(least, len(profile) - least):
            wall = beside(profile, line)
            # Inside a frame with a gap, a line is empty too, but the frame passes both its ends.
            if (
                wall >= least
                and profile[line] < emptiest * wall
                and spans[line] < _RULE * beside(spans, line)
            ):
                emptiest, found = profile[line] / wall, (axis, line)
    return found


def _trimmed(region: Region, axis: int) -> Region:
    """Without what hangs over its frame."""
    spans = region.spans(axis)
    return region.between(axis, _overhang(spans), len(spans) - _overhang(spans[::-1]))


def _overhang(spans: list[int]) -> int:
    usual = median_high(spans)
    for line in range(int(_OVERHANG * len(spans))):
        if spans[line] >= 0.8 * usual:
            return line if line >= _WALL and spans[line - _WALL] <= spans[line] - 0.15 * usual else 0
    return 0
