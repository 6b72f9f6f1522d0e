"""A party's deck has only a title. Its stories are entries of the log."""

from dataclasses import dataclass
from typing import ClassVar

import orjson

from ...decks.load import LoadedDeck, read_deck
from ...decks.sources import HeldPictures, Source
from ...rules.about import About
from ...rules.thread.deck import MIN_PICTURES, TOKENS


@dataclass(frozen=True, slots=True)
class PartyDeck:
    game: ClassVar[str] = "party"

    about: About
    tokens: int = TOKENS


def blank_deck(title: str) -> LoadedDeck:
    """Every stored game has a deck. This is the least that can be read as one, and it is never dealt."""
    chapter = {"start": 1, "cards": [{"text": f"card {number}"} for number in range(MIN_PICTURES)]}
    text = orjson.dumps({"format": 2, "game": "thread", "title": title, "chapters": [chapter]}).decode()
    return read_deck(Source("party", "a party", text, HeldPictures({})))
