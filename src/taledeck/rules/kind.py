"""What any kind of game gives to the layers above the rules, and what they may assume of it."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar

from .about import About
from .actions import Action


class Deck(Protocol):
    """A checked story. It never changes."""

    @property
    def game(self) -> str:
        """The name of its kind, by which each layer finds what it needs in its own `KINDS`."""

    @property
    def about(self) -> About: ...


class Game(Protocol):
    """A moment in a game. It never changes: each action gives a new one."""

    @property
    def over(self) -> bool: ...

    @property
    def events(self) -> Sequence[Any]:
        """What everyone saw happen in the last action."""

    def legal_actions(self) -> Sequence[Action]:
        """Every action that `apply` would accept."""

    def apply(self, action: Action) -> Self:
        """The game after an action. Raises `Refusal`, in words that give away nothing hidden."""

    def view(self, seat: int | None = 0) -> Mapping[str, Any]:
        """What a seat may see, as JSON. None is an onlooker."""

    def referee_view(self) -> Mapping[str, Any]:
        """Everything, as JSON."""

    def image(self, card: str, seat: int | None) -> str | None:
        """The file of a card's picture, if this seat may see the card."""


D = TypeVar("D", bound=Deck, contravariant=True)


class Kind(Protocol[D]):
    def start(self, deck: D, seed: int, players: int) -> Game:
        """A new game, which the same arguments always give. Raises `Refusal` for that number of players."""
