"""What `export` can write. Each form gives its files by their paths from the named file's folder."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..decks.load import LoadedDeck
from ..words import Message

Files = Mapping[str, bytes]


class Format(NamedTuple):
    suffix: str
    files: Callable[[LoadedDeck, Path, str], Files]  # the last is --language, if given
    while_working: Message | None = None  # for a form that takes some seconds


# Each imports late, so that a form's libraries load only when it is asked for.
def _csv(loaded: LoadedDeck, file: Path, language: str) -> Files:
    from ..exchange.sheets.exporting import as_csv

    return as_csv(loaded, file)


def _xlsx(loaded: LoadedDeck, file: Path, language: str) -> Files:
    from ..exchange.sheets.exporting import as_xlsx

    return as_xlsx(loaded, file)


def _pack(loaded: LoadedDeck, file: Path, language: str) -> Files:
    from ..exchange.files import as_pack

    return as_pack(loaded, file)


def _tts(loaded: LoadedDeck, file: Path, language: str) -> Files:
    from ..printing.tabletop import as_saved_object

    return as_saved_object(loaded, file, language)


FORMATS = {
    "csv": Format(".csv", _csv),
    "xlsx": Format(".xlsx", _xlsx),
    "pack": Format(".taledeck", _pack),
    "tts": Format(".json", _tts, Message("exchange.export.drawing")),
}
