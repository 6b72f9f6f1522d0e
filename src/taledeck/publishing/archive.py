"""A story as one archive: a pack that also holds the compiled story, compressed."""

import json
import zlib

from ..decks.load import LoadedDeck
from ..decks.metadata import without_metadata
from ..decks.packs import read_files, zipped
from ..decks.pages import MAX_PAGE_BYTES, TOO_LARGE
from ..decks.problems import Report
from ..decks.sources import DECK_FILE
from ..decks.translations.tags import is_translation
from .story import compile_translated

STORY_FILE = "story.json"


def story_archive(loaded: LoadedDeck, *, with_source: bool = True) -> bytes:
    """`published/archive.ts` reads it. Raises `DeckError` if it would pass a pack's limits."""
    files = {STORY_FILE: json.dumps(compile_translated(loaded), separators=(",", ":")).encode()}
    if with_source:
        files[DECK_FILE] = loaded.source.text.encode()
    for path in loaded.picture_paths:
        if with_source or not _is_source(path, loaded):
            files[path] = without_metadata(path, loaded.source.pictures.read(path))
    archive = zipped(files)
    report = Report(loaded.source.file)
    if len(archive) > MAX_PAGE_BYTES:
        raise report.fatal(None, "limit", TOO_LARGE)
    read_files(archive, report)  # so that no page is made that others would refuse
    return zlib.compress(archive, 9)  # as a whole, since a deck's drawings have much in common


def source_files(loaded: LoadedDeck) -> dict[str, bytes]:
    """What an archive without its source lacks."""
    paths = [path for path in loaded.picture_paths if _is_source(path, loaded)]
    return {DECK_FILE: loaded.source.text.encode()} | {
        path: loaded.source.pictures.read(path) for path in paths
    }


def _is_source(path: str, loaded: LoadedDeck) -> bool:
    """Only print uses the font, and a PO file is as much the source as the deck's own text."""
    return path == loaded.deck.about.font or is_translation(path)
