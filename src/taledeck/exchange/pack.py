"""A deck as one file to pass on. Only what the deck names goes in, never the rest of its folder."""

from pathlib import Path

from ..decks.load import LoadedDeck
from ..decks.metadata import without_metadata
from ..decks.packs import write_pack
from .folders import pictures_of


def as_pack(loaded: LoadedDeck, file: Path) -> dict[str, bytes]:
    pictures = {path: without_metadata(path, data) for path, data in pictures_of(loaded).items()}
    return {file.name: write_pack(loaded.source.text, pictures, str(file))}
