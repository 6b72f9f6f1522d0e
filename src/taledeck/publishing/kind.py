"""What publishing needs from a kind of game."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from ..rules.kind import Deck

D = TypeVar("D", bound=Deck, contravariant=True)


class Kind(Protocol[D]):
    @property
    def SHAPES(self) -> Sequence[Any]:
        """Its compiled deck, actions, events and views, from which the runtime's types are made."""

    def compile_deck(self, deck: D) -> Mapping[str, Any]:
        """Plain JSON with a `game`. The same deck always gives the same."""

    def scripts(self, deck: D) -> Sequence[str]:
        """The built scripts that a page needs for this deck, besides its own."""
