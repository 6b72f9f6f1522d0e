"""A deck as the files of a folder."""

from pathlib import Path

from ..decks.json_schema import SCHEMA_FILE, schema_text
from ..decks.load import Box
from ..decks.output import not_yet_in, write_folder
from ..decks.sources import DECK_FILE

STARTERS = Path(__file__).parent / "starters"


def pictures_of(box: Box) -> dict[str, bytes]:
    return {path: box.source.pictures.read(path) for path in box.picture_paths}


def write_deck(box: Box, folder: Path, *, force: bool) -> None:
    """With the schema beside it, so that an editor can help with no network."""
    beside = not_yet_in(folder, pictures_of(box) | {SCHEMA_FILE: schema_text().encode()})
    write_folder(folder, beside | {DECK_FILE: box.source.text.encode()}, force=force)
