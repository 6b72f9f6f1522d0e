"""The kinds of game that a class can play."""

from typing import Any

from ..rules.actions import Refusal
from ..rules.kind import Deck
from ..words import Message
from .flip import FlipKind
from .kind import Kind
from .thread import ThreadKind

KINDS: dict[str, Kind[Any, Any]] = {"flip": FlipKind(), "thread": ThreadKind()}


def kind_of(deck: Deck) -> Kind[Any, Any]:
    if deck.game not in KINDS:
        raise Refusal("not-for-class", Message("class.other-kind"))
    return KINDS[deck.game]
