"""The entries of a deck as they are gathered from rows. They remember the cell behind each key."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from ...decks.problems import quoted
from .layout import Fields
from .rows import Cell, Row


class Keys(Mapping[str, Any]):
    """Under the author's own names, as endings, scales and tracks are."""

    def __init__(self) -> None:
        self.held: dict[str, Any] = {}
        self.cells: dict[str, Cell] = {}

    def __getitem__(self, key: str) -> Any:
        return self.held[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.held)

    def __len__(self) -> int:
        return len(self.held)

    def setdefault(self, key: str, value: Any, row: Row, column: str) -> Any:
        self.cells.setdefault(key, row.cell(column))
        return self.held.setdefault(key, value)

    def put(self, key: str, value: Any, row: Row, column: str) -> None:
        """A later row may repeat a value, but not change it. None is a value that could not be read."""
        if self.setdefault(key, value, row, column) not in (value, None) and value is not None:
            fix = "keep one of them, or say which card, face or chapter this row starts"
            row.fault(column, f"row {self.cells[key].row} already gives another {quoted(key)}; {fix}")


class Part(Keys):
    """Under the format's keys, which come out in their usual order."""

    def __init__(self, fields: Fields) -> None:
        super().__init__()
        self.fields = fields

    def __iter__(self) -> Iterator[str]:
        return (key for key in self.fields.record.keys if key in self.held)

    def fill(self, row: Row) -> Self:
        """Takes the row's cells that are this part's."""
        for key, column in self.fields.columns.items():
            spec = self.fields.record.keys[key]
            if row.has(column):
                self.put(key, row.read(column, spec.shape), row, column)
            elif spec.required and key not in self.held:
                row.fault(column, f"{self.fields.record.noun} needs this filled in: {spec.about}")
                self.put(key, None, row, column)
        return self
