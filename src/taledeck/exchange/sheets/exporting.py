"""From a deck to its sheet, with a copy of its pictures beside it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ...decks.load import LoadedDeck
from ...decks.nodes import read_yaml
from ...decks.output import not_yet_in
from ...decks.problems import Report
from ..files import pictures_of
from .cells import Value
from .delimited import write_csv
from .flip import flip_rows
from .layout import COLUMNS, DECK, PICTURES, Cells, hints
from .thread import thread_rows


def as_csv(loaded: LoadedDeck, file: Path) -> dict[str, bytes]:
    folder, pictures = _pictures(loaded, file)
    return pictures | {file.name: write_csv(_table(loaded, folder))}


def as_xlsx(loaded: LoadedDeck, file: Path) -> dict[str, bytes]:
    from .xlsx import write_xlsx

    folder, pictures = _pictures(loaded, file)
    return pictures | {
        file.name: write_xlsx(_table(loaded, folder), hints(loaded.deck.game), Report(str(file)))
    }


def _pictures(loaded: LoadedDeck, file: Path) -> tuple[str, dict[str, bytes]]:
    """Their folder, and the files to write. Each sheet has its own, as two decks may share a path."""
    pictures = pictures_of(loaded)
    if not not_yet_in(file.parent, pictures):
        return "", {}
    folder = f"{file.stem.strip()}-{PICTURES}"
    return folder, not_yet_in(file.parent, {f"{folder}/{path}": data for path, data in pictures.items()})


def _table(loaded: LoadedDeck, pictures: str) -> list[list[Value]]:
    """From the keys as the author wrote them, so that effects keep their wording and defaults stay unsaid."""
    game, report = loaded.deck.game, Report(loaded.source.file)
    deck = DECK[game].record.read(read_yaml(loaded.source.text, report), "a deck", report)
    assert deck is not None
    rows = [*_about_rows(deck, game, pictures), *(flip_rows if game == "flip" else thread_rows)(deck)]
    return [[*COLUMNS[game]], *([row.get(column, "") for column in COLUMNS[game]] for row in rows)]


def _about_rows(deck: Mapping[str, Any], game: str, pictures: str) -> Iterator[Cells]:
    facts = [*DECK[game].cells(deck).items(), *(("author", name) for name in deck.get("authors", ()))]
    return ({"about": key, "text": value} for key, value in [*facts, (PICTURES, pictures)] if value)
