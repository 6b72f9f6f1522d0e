"""A deck as the files of a folder."""

from pathlib import Path

from ..decks.json_schema import SCHEMA_FILE, schema_text
from ..decks.load import LoadedDeck
from ..decks.output import not_yet_in, write_folder
from ..decks.sources import DECK_FILE

STARTERS = Path(__file__).parent / "starters"


def pictures_of(loaded: LoadedDeck) -> dict[str, bytes]:
    return {path: loaded.source.pictures.read(path) for path in loaded.picture_paths}


def write_deck(loaded: LoadedDeck, folder: Path, *, force: bool) -> None:
    """With the schema beside it, so that an editor can help with no network."""
    beside = not_yet_in(folder, pictures_of(loaded) | {SCHEMA_FILE: schema_text().encode()})
    write_folder(folder, beside | {DECK_FILE: loaded.source.text.encode()}, force=force)
