"""What `export` can write. Each form gives its files by their paths from the named file's folder."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..decks.load import LoadedDeck
from ..decks.output import Content
from ..printing.availability import require_typst
from ..words import Message
from .language import Choice
from .options import tell

Files = Mapping[str, Content]


class Options(NamedTuple):
    language: Choice = Choice()
    with_source: bool = True


class Format(NamedTuple):
    suffix: str
    files: Callable[[LoadedDeck, Path, Options], Files]
    while_working: Message | None = None  # for a form that takes some seconds
    publishes: bool = False  # it is played as it is, so it is checked first, and may leave the source out
    holds_source: bool = False
    of_translations: Message | None = None  # for a form that cannot be in another language


# Each imports late, so that a form's libraries load only when it is asked for.
def _csv(loaded: LoadedDeck, file: Path, options: Options) -> Files:
    from ..exchange.sheets.exporting import as_csv

    return as_csv(loaded, file)


def _xlsx(loaded: LoadedDeck, file: Path, options: Options) -> Files:
    from ..exchange.sheets.exporting import as_xlsx

    return as_xlsx(loaded, file)


def _pack(loaded: LoadedDeck, file: Path, options: Options) -> Files:
    from ..exchange.files import as_pack

    return as_pack(loaded, file)


def _html(loaded: LoadedDeck, file: Path, options: Options) -> Files:
    from ..publishing.page import make_page

    return {file.name: make_page(loaded, language=options.language.tag, with_source=options.with_source)}


def _scorm(loaded: LoadedDeck, file: Path, options: Options) -> Files:
    from ..publishing.scorm import make_package

    return {file.name: make_package(loaded, language=options.language.tag, with_source=options.with_source)}


def _tts(loaded: LoadedDeck, file: Path, options: Options) -> Files:
    require_typst()
    from ..printing.tabletop import as_saved_object

    with options.language.blamed(loaded):
        files, warnings = as_saved_object(options.language.of(loaded), file, options.language.ours)
    for warning in warnings:
        tell(Message("print.warning", problem=warning.located))
    return files


FORMATS = {
    "html": Format(".html", _html, publishes=True, holds_source=True),
    "scorm": Format(".zip", _scorm, publishes=True, holds_source=True),
    "csv": Format(".csv", _csv, of_translations=Message("translation.beside-sheet")),
    "xlsx": Format(".xlsx", _xlsx, of_translations=Message("translation.beside-sheet")),
    "pack": Format(".taledeck", _pack, holds_source=True, of_translations=Message("translation.in-pack")),
    "tts": Format(".json", _tts, Message("exchange.export.drawing")),
}
