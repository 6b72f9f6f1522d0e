"""A sheet that a browser has sent, with its pictures. None of it is put on a disk until it is a deck."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from typing_extensions import TypedDict

from ...decks.encodings import likely_readings
from ...decks.file_names import folded
from ...decks.load import LoadedDeck
from ...decks.packs import read_files
from ...decks.problems import DeckError, Report
from ...exchange.sheets.importing import read_sheet_data
from ...words import Message, MessageJson

_MOST_PROBLEMS = 20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class SheetReading(TypedDict):
    encoding: str
    words: str  # the first with an accent, as that encoding gives them


class SheetOutcome(TypedDict):
    """A draft, or what stands in its way."""

    draft: str | None
    notes: list[MessageJson]
    problems: list[MessageJson]
    readings: list[SheetReading]  # to choose from, the likeliest first


def read_upload(archive: bytes, name: str, encoding: str | None) -> tuple[LoadedDeck | None, SheetOutcome]:
    """`archive` is a ZIP of the sheet, which is called `name`, and of any pictures."""
    outcome = SheetOutcome(draft=None, notes=[], problems=[], readings=[])
    try:
        files = read_files(archive, Report(name))
        data = files.pop(name, b"")
        if not encoding and not data.startswith(_WORKBOOKS) and len(readings := likely_readings(data)) > 1:
            outcome["readings"] = [{"encoding": codec, "words": words} for codec, words in readings.items()]
            return None, outcome
        loaded, notes = read_sheet_data(data, Path(name), _ChosenPictures(files), encoding)
    except DeckError as error:
        outcome["problems"] = [problem.located.as_json() for problem in error.problems[:_MOST_PROBLEMS]]
        return None, outcome
    outcome["notes"] = [note.as_json() for note in notes if note.code != "exchange.file.code-page"]
    return loaded, outcome


@dataclass(frozen=True)
class _ChosenPictures:
    """A browser does not tell a file's folder, so each is known by its name alone."""

    files: Mapping[str, bytes]

    def fault(self, path: str) -> Message | None:
        if self._find(path) is None:
            return Message("deck.fault.missing", fix=Message("drafts.sheet.choose-too"))
        return None

    def read(self, path: str) -> bytes:
        return self._find(path) or b""

    def listing(self, folder: str) -> Iterable[str]:
        return [f"{folder}/{name}" for name in self.files if name.lower().endswith(".po")]

    def _find(self, path: str) -> bytes | None:
        return next((data for name, data in self.files.items() if _plain(name) == _plain(path)), None)


def _plain(path: str) -> str:
    return folded(posixpath.basename(path))
