"""A sheet that is a list of sentences, one to a card. It needs no heading."""

import re

from ..kinds import KINDS
from .cells import Grid
from .layout import NOTES, Layout
from .rows import HEADER_WITHIN, Header

_HEADINGS = {"texts", "sentence", "sentences", "words", "step", "steps", "line", "lines"}
_SEPARATOR = re.compile(r"[,;|\t]")
_TIGHT_SEPARATOR = re.compile(r"[\t|]|[,;](?![\s\d\"'”’»]|$)")  # as prose has none
_LEAST = 2


def find_sentences(grid: Grid) -> Header | None:
    """For a sheet in which no kind's own headings were found."""
    for game, kind in KINDS.items():
        if (layout := kind.LAYOUT).words_column:
            return _headed(grid, game, layout) or _bare(grid, game, layout)
    return None


def _headed(grid: Grid, game: str, layout: Layout) -> Header | None:
    """With no pictures to describe, `text` may be the words.

    A title may stand above, or more and a gap, or rows that start with `#`.
    """
    top = grid[:HEADER_WITHIN]
    filled = [index for index, cells in enumerate(top) if "".join(cells).strip()]
    after_gap = [index for index in filled[1:] if index - 1 not in filled]
    after_comments = [index for index in filled if not "".join(top[index]).lstrip().startswith("#")]
    for index in sorted({*filled[:2], *after_gap[:1], *after_comments[:1]}):
        typed = [cell.strip().casefold() for cell in top[index]]
        words = _HEADINGS if "about" in typed or _HEADINGS.intersection(typed) else {"text"}
        headings = [layout.words_column if cell in words else layout.column_for(cell) for cell in typed]
        # The other headings could be a sentence's first word, or stand beside a misspelt `image`.
        is_sure = "sentences" in typed or {*headings} <= {*layout.columns, *NOTES, ""}
        if layout.words_column in headings and is_sure:
            return Header(len(layout.columns.keys() & headings), index, game, layout, headings)
    return None


def _bare(grid: Grid, game: str, layout: Layout) -> Header | None:
    filled = [(place, cell) for cells in grid for place, cell in enumerate(cells) if cell.strip()]
    if len(filled) < _LEAST or len({place for place, _ in filled}) > 1:
        return None
    if _is_unsplit_table([cell.strip() for _, cell in filled]):
        return None
    return Header(0, -1, game, layout, [""] * filled[0][0] + [layout.words_column])


def _is_unsplit_table(lines: list[str]) -> bool:
    """As a table looks when it was read with the wrong separator, or has its headings misspelt."""
    if 2 * sum(_TIGHT_SEPARATOR.search(line) is not None for line in lines) > len(lines):
        return True
    first = _SEPARATOR.split(lines[0])
    layouts = (kind.LAYOUT for kind in KINDS.values())
    return any(len(layout.columns.keys() & map(layout.column_for, first)) > 1 for layout in layouts)
