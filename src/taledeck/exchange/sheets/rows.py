"""Finds the table in a grid of cells, and reads its rows by their headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NamedTuple

from ...decks.nodes import Node
from ...decks.problems import MAX_PROBLEMS, DeckError, Problem, Report, quoted
from ...decks.shapes import Fraction, Shape
from .cells import Grid, Unreadable, column_letters, unguarded
from .layout import ALIASES, COLUMNS, NOTES

HEADER_WITHIN = 50  # rows from the top

_TELLTALES = {"flip": ("face", "option", "do"), "thread": ("image",)}


class Header(NamedTuple):
    known: int  # how many of its headings are ours
    row: int  # from 0
    game: str


def find_header(grid: Grid) -> Header | None:
    headers = [
        Header(len(known), index, game)
        for index, cells in enumerate(grid[:HEADER_WITHIN])
        for game, telltales in _TELLTALES.items()
        if (known := {_heading(cell, game) for cell in cells}.intersection(COLUMNS[game]))
        and known.intersection(telltales)
    ]
    return max(headers, key=lambda header: header.known, default=None)


def _heading(cell: str, game: str) -> str:
    name = "_".join(re.findall(r"[^\W_]+", cell[:100].casefold()))
    return ALIASES[game].get(name, name)


class Cell(NamedTuple):
    row: int
    column: str


class Table:
    """A sheet's rows, and the faults found in them."""

    def __init__(self, grid: Grid, header: Header, file: str) -> None:
        self.file = file
        self.game = header.game
        self.notes: list[str] = []
        self._faults: dict[tuple[int, str], Problem] = {}  # a cell's first, as others follow from it
        self._places: dict[str, int] = {}
        self._grid = grid
        self._header_index = header.row
        self._headings = [_heading(cell, self.game) for cell in grid[header.row]]
        for place, heading in enumerate(self._headings):
            self._add_column(heading, place)
        self.stop_at_faults()

    def rows(self) -> Iterator["Row"]:
        for index in range(self._header_index + 1, len(self._grid)):
            cells = self._grid[index]
            if "".join(cells).strip() and cells != self._grid[self._header_index]:
                row = Row(self, index + 1, dict(self._named(cells, index + 1)))
                if row.cells:
                    yield row

    def fault(self, cell: Cell, message: str, code: str = "sheet") -> None:
        place = self._places.get(cell.column)
        column = quoted(cell.column) if place is None else f"{column_letters(place)} ({cell.column})"
        self._fault(cell.row, column, message, code)

    def stop_at_faults(self) -> None:
        if self._faults:
            raise DeckError(self._faults[at] for at in sorted(self._faults, key=lambda at: at[0]))

    def _fault(self, row: int, column: str, message: str, code: str = "sheet") -> None:
        problem = Problem(self.file, None, code, f"row {row}, column {column}: {message}")
        self._faults.setdefault((row, column), problem)
        if len(self._faults) >= MAX_PROBLEMS:
            self.stop_at_faults()

    def _add_column(self, heading: str, place: int) -> None:
        row, letters, known = self._header_index + 1, column_letters(place), COLUMNS[self.game]
        written = quoted(self._grid[self._header_index][place])
        if heading in self._places:
            first = column_letters(self._places[heading])
            self._fault(row, letters, f"column {first} is already '{heading}'; remove one of them")
        elif heading in known:
            self._places[heading] = place
        elif heading and heading not in NOTES:
            if near := get_close_matches(heading, set(known) - set(self._headings), 1, 0.7):
                self._fault(row, letters, f"there is no column {written}; did you mean '{near[0]}'?")
            else:
                self.notes.append(f"Passed over column {letters}, {written}, which is no part of a deck.")

    def _named(self, cells: Sequence[str], row: int) -> Iterator[tuple[str, str]]:
        for place, cell in enumerate(cells):
            heading = self._headings[place] if place < len(self._headings) else ""
            if heading in self._places and isinstance(cell, Unreadable):
                self.fault(Cell(row, heading), cell)
            elif heading in self._places and (text := unguarded(cell.strip()).strip()):
                yield heading, text
            elif not heading and cell.strip() and any(self._headings[:place]):
                fix = "name the column, or put quotes round a text that has spilt out of its cell"
                self._fault(row, column_letters(place), f"{quoted(cell)} has no heading above it; {fix}")


@dataclass
class Row:
    table: Table
    number: int
    cells: dict[str, str]  # those that are filled, and not yet taken

    def has(self, *columns: str) -> bool:
        return any(column in self.cells for column in columns)

    def take(self, column: str) -> str:
        return self.cells.pop(column, "")

    def read(self, column: str, shape: Shape) -> Any:
        """The cell's value, or None once the reason is reported."""
        text, report = self.take(column), Report("")
        if not text:
            self.fault(column, "this cell needs filling in")
            return None
        value = shape.read(
            Node(_plain_number(text) if isinstance(shape, Fraction) else text, 0), "this", report
        )
        for problem in report.problems:
            self.fault(column, problem.message)
        return value

    def cell(self, column: str) -> Cell:
        return Cell(self.number, column)

    def fault(self, column: str, message: str) -> None:
        self.table.fault(self.cell(column), message)


def _plain_number(text: str) -> str:
    """From `0,25` or `25 %`."""
    return re.sub(r"\s*%$", "e-2", text.replace(",", "."))
