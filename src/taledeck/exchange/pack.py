"""A deck as one file to pass on. Only what the deck names goes in, never the rest of its folder."""

from pathlib import Path

from ..decks.load import Box
from ..decks.packs import write_pack
from .folders import pictures_of


def as_pack(box: Box, file: Path) -> dict[str, bytes]:
    return {file.name: write_pack(box.source.text, pictures_of(box), str(file))}
