"""A game with the people round it, as it stands after some entries of its log. Pure."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from ..rules.kind import Deck
from ..words import Message
from .house_rules import USUAL, HouseRules
from .roster import Roster
from .shapes import ChatLine, LastChange
from .store import Header

S = TypeVar("S")
Halt = Literal["paused", "ended"]


class Table(NamedTuple, Generic[S]):
    header: Header
    deck_name: str
    deck: Deck
    roster: Roster
    state: S  # all that belongs to one kind of game; only its `Kind` looks inside
    version: int = 1
    last: LastChange | None = None
    cards_version: int = 0  # when the cards last changed
    card_change: Message | None = None  # and how, for someone who acted on an earlier view
    chat: Sequence[ChatLine] = []
    house_rules: HouseRules = USUAL
    has_house_rules: bool = False  # or has had: a key cannot be taken out of a live view
    next_table: str | None = None  # where its people have gone on to
    halt: Halt | None = None  # why its class lets nobody act
    story_language: str | None = None  # in which its class has everyone read
