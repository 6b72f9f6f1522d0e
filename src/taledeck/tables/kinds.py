"""The kinds of game that a table can seat."""

from typing import Any

from ..rules.kind import Deck
from .flip import FlipKind
from .house_rules import HouseRules
from .kind import Kind
from .party.kind import PartyKind
from .store import Header
from .thread.kind import ThreadKind

KINDS: dict[str, Kind[Any, Any]] = {"flip": FlipKind(), "thread": ThreadKind(), "party": PartyKind()}


def kind_of(deck: Deck) -> Kind[Any, Any]:
    return KINDS[deck.game]


def first_state(deck: Deck, header: Header, house_rules: HouseRules) -> Any:
    kind = kind_of(deck)
    return kind.open(kind.under(deck, house_rules), header)
