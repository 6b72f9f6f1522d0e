"""What a printed deck is made of, before it is laid on pages."""

import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules.about import About
from ..rules.actions import Json


@dataclass(frozen=True)
class Art:
    """One of the deck's pictures, wherever it stands in what the templates are given."""

    path: str


@dataclass(frozen=True)
class Spot:
    """Under the key `spot`, it tells an author where the words and pictures beside it come from."""

    where: str
    line: int | None = None


class Piece(NamedTuple):
    """A card to cut out. Each side is upright when the card is turned over its long edge."""

    front: Json
    back: Json
    name: str  # which gives nothing away
    stack: str  # the heap that it starts in


@dataclass(frozen=True)
class Kit:
    """All that a game needs on paper."""

    cards: list[Piece]
    rules: Json
    booklet: Json | None
    secret_cards: list[Piece] = field(default_factory=list)  # not to be seen by whoever cuts them out

    @property
    def pieces(self) -> list[Piece]:
        return self.cards + self.secret_cards


def art(path: str | None) -> Art | None:
    return None if path is None else Art(path)


def title_of(about: About) -> Json:
    return {"spot": Spot("the deck's title"), "text": about.title}


def runs_leftward(text: str) -> bool:
    """Whether most of its letters are of a script that is written from right to left."""
    if text.isascii():
        return False
    kinds = [unicodedata.bidirectional(letter) for letter in text]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")
