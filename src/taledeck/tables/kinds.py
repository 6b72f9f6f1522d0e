"""The kinds of game that a table can seat."""

from typing import Any

from ..rules.kind import Deck
from .flip import FlipKind
from .kind import Kind
from .thread.kind import ThreadKind

KINDS: dict[str, Kind[Any, Any]] = {"flip": FlipKind(), "thread": ThreadKind()}


def kind_of(deck: Deck) -> Kind[Any, Any]:
    return KINDS[deck.game]
