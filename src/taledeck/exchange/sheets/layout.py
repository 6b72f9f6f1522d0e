"""The columns of each game's sheet. They follow from the deck's keys, so a new key gets a column."""

from collections.abc import Mapping
from typing import Any

from ...decks import schema
from ...decks.kinds import deck_schema
from ...decks.shapes import ListOf, Named, Record, Shape
from .cells import Value

Cells = dict[str, Value]  # one row, by column


class Fields:
    """The plain keys of one kind of entry, each with its column."""

    def __init__(self, shape: Shape, path: str = "", leave: str = "", **renamed: str) -> None:
        for key in path.split():
            assert isinstance(shape, Record)
            shape = shape.keys[key].shape
            shape = shape.shape if isinstance(shape, ListOf | Named) else shape
        assert isinstance(shape, Record)
        self.record = shape
        self.columns = {
            key: renamed.get(key, key)
            for key, spec in shape.keys.items()
            if not isinstance(spec.shape, ListOf | Named | Record) and key != leave
        }

    def cells(self, entry: Mapping[str, Any]) -> Cells:
        return {column: entry[key] for key, column in self.columns.items() if key in entry}


CARD = Fields(schema.FLIP, "cards", number="card")
FACE = Fields(schema.FLIP, "cards front")
OPTION = Fields(schema.FLIP, "cards front options", text="option")
SCALE = Fields(schema.FLIP, "cards counter", name="scale_name")
ENDING = Fields(schema.FLIP, "endings")

CHAPTER = Fields(schema.THREAD, "chapters", leave="start")
PICTURE = Fields(schema.THREAD, "chapters cards", describe="text")
CLUE = Fields(schema.THREAD, "chapters cards clues", why="clue")
VERDICT = Fields(schema.THREAD, "debrief")

DECK = {"flip": Fields(deck_schema("flip")), "thread": Fields(deck_schema("thread"))}


def _columns(in_order: str, *kinds: Fields) -> list[str]:
    return list(dict.fromkeys([*in_order.split(), *(c for kind in kinds for c in kind.columns.values())]))


COLUMNS = {
    "flip": _columns(
        "about card ending title face text option if first do on_read icon image chapter scale",
        *(CARD, FACE, OPTION, SCALE, ENDING),
    ),
    "thread": _columns(
        "about chapter title image start text story clue across down size shows track states solutions",
        *(CHAPTER, PICTURE, CLUE, VERDICT),
    ),
}

# Other headings that people give a column.
ALIASES = {
    "flip": {"number": "card", "card_number": "card", "choice": "option", "condition": "if", "effects": "do"},
    "thread": {
        "describe": "text",
        "description": "text",
        "picture": "image",
        "photo": "image",
        "why": "clue",
    },
}
NOTES = ("note", "notes", "comment", "comments")
PICTURES = "pictures"  # the `about` row that names their folder

_HINTS = {
    "about": "a fact of the deck, such as title or author, whose value is under 'text'",
    "card": "the card's number; the game starts with 1",
    "ending": "in a row of its own, the word that 'end' uses",
    "face": "front, long, short or both",
    "title": "the title of this row's card, ending or chapter",
    "scale": "the word that effects call a scale by; it makes the card a COUNTER",
    "across": "the red loop's centre, from 0 at the left to 1 at the right",
    "down": "the red loop's centre, from 0 at the top to 1 at the bottom",
    "shows": "the states that can be seen here, such as 'string: taut, kite: torn'",
    "track": "something that changes one way only",
    "states": "the track's states in story order, split by commas",
    "solutions": "how many pictures Solution cards A, B and C show, such as 5 + 4 + 4",
}


def hints(game: str) -> dict[str, str]:
    """What each column holds, in the columns' order."""
    kinds = (ENDING, CARD, FACE, OPTION, SCALE) if game == "flip" else (VERDICT, CHAPTER, PICTURE, CLUE)
    found = {
        column: kind.record.keys[key].about.text() for kind in kinds for key, column in kind.columns.items()
    }
    marks = {
        "chapter": "the chapter's number",
        "start": "an x for the picture that lies face up at the start",
    }
    return {column: (marks | found | _HINTS)[column] for column in COLUMNS[game]}
