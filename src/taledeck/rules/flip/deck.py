"""A flip deck, as the rules need it. Each `line` is where the part stands in its source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Literal

from ...words import Message
from ..about import About
from .conditions import Condition
from .effects import Draw, Effect, Take
from .state import FLIPPED as FLIPPED
from .state import FRONT as FRONT
from .state import ITEM_ICON as ITEM_ICON
from .state import SCALE_MAX as SCALE_MAX
from .state import SCALE_MIN as SCALE_MIN
from .state import landing as landing

FIRST_CARD = 1
ICONS = ("horse", "book", "target", "figure", ITEM_ICON)
FACES = (FRONT, "long", "short", "both")


@dataclass(frozen=True, slots=True)
class Option:
    text: str
    condition: Condition | None = None
    first: tuple[Effect, ...] = ()
    do: tuple[Effect, ...] = ()
    line: int = field(default=0, compare=False)
    label: Message | None = None  # `text` in any language, where that is ours and not the deck's
    effects: tuple[Effect, ...] = field(init=False, compare=False, repr=False)  # `first`, then `do` (F6)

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
    game: ClassVar[Literal["flip"]] = "flip"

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

    @cached_property
    def view_cache(self) -> dict[Any, Any]:
        """Where `view.py` keeps what it works out once for this deck."""
        return {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy or a pickle leaves the caches behind."""
        return type(self), (self.about, self.cards, self.endings)
