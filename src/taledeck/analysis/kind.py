"""What any kind of game gives to `check` and `simulate`."""

from typing import Protocol, TypeVar

from ..rules.kind import Deck
from .findings import Checked

D = TypeVar("D", bound=Deck, contravariant=True)


class Kind(Protocol[D]):
    def check(self, deck: D, file: str) -> Checked:
        """The same deck always gets the same answer, so no limit may be one of time."""
