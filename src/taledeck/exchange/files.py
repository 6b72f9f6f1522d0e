"""Writes a deck as a folder or as a pack, with only the files that the deck names."""

import re
import uuid
from dataclasses import replace
from pathlib import Path

from ..decks.json_schema import SCHEMA_COMMENT, SCHEMA_FILE, schema_text
from ..decks.load import LoadedDeck, find_source, read_deck
from ..decks.output import not_yet_in, write_folder
from ..decks.schema import FORMAT
from ..decks.sources import DECK_FILE, HeldPictures, Source
from ..rules.styled import escaped
from .yaml_writer import as_yaml

STARTERS = Path(__file__).parent / "starters"


def fresh_id() -> str:
    return str(uuid.uuid4()).upper()


def from_starter(folder: Path) -> LoadedDeck:
    """A starter has no `id`, since each copy is another story."""
    source = find_source(folder)
    text = re.sub(r"(?m)^game:.*\n", lambda line: f"{line[0]}id: {fresh_id()}\n", source.text, count=1)
    return read_deck(replace(source, text=text))


def new_deck(game: str, title: str, rest: str, pictures: dict[str, bytes]) -> LoadedDeck:
    """`rest` is its YAML after the title."""
    head = {"format": FORMAT, "game": game, "id": fresh_id(), "title": escaped(title)}
    return read_deck(Source(title, DECK_FILE, SCHEMA_COMMENT + as_yaml(head) + rest, HeldPictures(pictures)))


def pictures_of(loaded: LoadedDeck) -> dict[str, bytes]:
    return {path: loaded.source.pictures.read(path) for path in loaded.picture_paths}


def write_deck(loaded: LoadedDeck, folder: Path, *, force: bool) -> None:
    """With the schema beside it, so that an editor can help with no network."""
    beside = not_yet_in(folder, pictures_of(loaded) | {SCHEMA_FILE: schema_text().encode()})
    write_folder(folder, beside | {DECK_FILE: loaded.source.text.encode()}, force=force)


def as_pack(loaded: LoadedDeck, file: Path) -> dict[str, bytes]:
    from ..decks.metadata import without_metadata  # late, as every command loads this module
    from ..decks.packs import write_pack

    pictures = {path: without_metadata(path, data) for path, data in pictures_of(loaded).items()}
    return {file.name: write_pack(loaded.source.text, pictures, str(file))}
