"""What starters, photos and sheets need from a kind of game."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from .sheets.layout import Cells, Layout
from .sheets.parts import Part
from .sheets.rows import Row


class Photo(NamedTuple):
    path: str  # in the new deck
    data: bytes


class RowReader(Protocol):
    """Builds up a deck's keys from a sheet's rows. It takes the cells that it uses, and reports faults."""

    @property
    def card_count(self) -> int: ...

    def add(self, row: Row) -> None: ...

    def add_about(self, name: str, row: Row) -> None:
        """For one of the layout's `about_rows`."""

    def finish(self) -> None:
        """Fills in the defaults that depend on all the rows."""


class Kind(Protocol):
    STARTER: Path  # a small deck that plays
    LAYOUT: Layout
    MIN_PHOTOS: int

    def write_rows(self, deck: Mapping[str, Any]) -> Iterator[Cells]:
        """The rows for a sound deck's own keys. The keys that every deck has are written for it."""

    def row_reader(self, deck: Part) -> RowReader: ...

    def from_photos(self, photos: Sequence[Photo]) -> str:
        """The YAML, after the title, of a deck with a card for each photo. Its words follow the language."""
