"""The entries of a deck as they are gathered from rows. They remember the cell behind each key."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

from ...decks.problems import quoted
from ...words import Message
from .layout import Fields
from .rows import Cell, Row


class Keys(Mapping[str, Any]):
    """A mapping whose keys are the author's own names, such as endings, scales and tracks."""

    def __init__(self) -> None:
        self.data: dict[str, Any] = {}
        self.cells: dict[str, Cell] = {}

    def __getitem__(self, key: str) -> Any:
        return self.data[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def setdefault(self, key: str, value: Any, row: Row, column: str) -> Any:
        self.cells.setdefault(key, row.cell(column))
        return self.data.setdefault(key, value)

    def put(self, key: str, value: Any, row: Row, column: str) -> None:
        """A later row may repeat a value, but not change it. None is a value that could not be read."""
        if self.setdefault(key, value, row, column) not in (value, None) and value is not None:
            row.fault(column, Message("exchange.cell.conflict", row=self.cells[key].row, key=quoted(key)))


class Part(Keys):
    """A mapping with the format's keys, which it lists in the schema's order."""

    def __init__(self, fields: Fields) -> None:
        super().__init__()
        self.fields = fields

    def __iter__(self) -> Iterator[str]:
        return (key for key in self.fields.record.keys if key in self.data)

    def fill(self, row: Row) -> Self:
        """Takes the row's cells that are this part's."""
        for key, column in self.fields.columns.items():
            spec = self.fields.record.keys[key]
            if row.has(column):
                self.put(key, row.read(column, spec.shape), row, column)
            elif spec.required and key not in self.data:
                noun = self.fields.record.noun
                row.fault(column, Message("exchange.cell.required", noun=noun, about=spec.about))
                self.put(key, None, row, column)
        return self
