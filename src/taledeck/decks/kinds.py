"""The kinds of game whose decks can be read, by the value of their `game` key."""

from . import flip, thread
from .kind import Kind
from .schema import common_keys
from .shapes import Record

KINDS: dict[str, Kind] = {"flip": flip, "thread": thread}  # the first is assumed where a deck gives no sign


def deck_schema(game: str) -> Record:
    """All the keys of one kind's decks."""
    own = KINDS[game].SCHEMA
    return Record(own.noun, common_keys(KINDS) | own.keys)
