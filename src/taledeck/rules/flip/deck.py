"""A flip deck, as the rules need it. Each `line` is where the part stands in its source."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from ..about import About

if TYPE_CHECKING:
    from .conditions import Condition
    from .effects import Draw, Effect, Take

FIRST_CARD = 1
SCALE_MIN, SCALE_MAX = 0, 7
ITEM_ICON = "hand"
ICONS = ("horse", "book", "target", "figure", ITEM_ICON)
FRONT = "front"
FACES = (FRONT, "long", "short", "both")
# F2: the face that comes up, by the edge turned over and the face that was up.
FLIPPED = {
    "long": {"front": "long", "long": "front", "short": "both", "both": "short"},
    "short": {"front": "short", "short": "front", "long": "both", "both": "long"},
}


def landing(before: int, target: int) -> tuple[int, bool]:
    """F9 and F10: where a marker stops, and whether it has just come to an end of its scale."""
    after = SCALE_MIN if target < SCALE_MIN else SCALE_MAX if target > SCALE_MAX else target
    return after, after != before and not SCALE_MIN < after < SCALE_MAX


@dataclass(frozen=True, slots=True)
class Option:
    text: str
    condition: Condition | None = None
    first: tuple[Effect, ...] = ()
    do: tuple[Effect, ...] = ()
    line: int = field(default=0, compare=False)
    effects: tuple[Effect, ...] = field(init=False, compare=False, repr=False)  # in the order of F6

    def __post_init__(self) -> None:
        object.__setattr__(self, "effects", self.first + self.do)


@dataclass(frozen=True, slots=True)
class Face:
    text: str
    options: tuple[Option, ...] = ()
    on_read: tuple[Effect, ...] = ()
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Scale:
    name: str
    start: int
    at_min: Draw | Take | None = None
    at_max: Draw | Take | None = None
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Card:
    """A story card or an item has `faces`; a COUNTER has `scales`."""

    number: int
    title: str = ""
    icon: str | None = None
    image: str | None = None
    faces: Mapping[str, Face] = field(default_factory=dict)
    scales: Mapping[str, Scale] = field(default_factory=dict)
    chapter: str = ""
    line: int = field(default=0, compare=False)

    @property
    def is_item(self) -> bool:
        return self.icon == ITEM_ICON

    @property
    def is_counter(self) -> bool:
        return bool(self.scales)


@dataclass(frozen=True, slots=True)
class Ending:
    title: str
    text: str = ""
    hint: str = ""
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class FlipDeck:
    game: ClassVar[str] = "flip"

    about: About
    cards: Mapping[int, Card]
    endings: Mapping[str, Ending]

    @cached_property
    def by_icon(self) -> Mapping[str, tuple[int, ...]]:
        """In number order, so that a draw does not depend on how the file is arranged."""
        return {
            icon: tuple(sorted(card.number for card in self.cards.values() if card.icon == icon))
            for icon in ICONS
        }
