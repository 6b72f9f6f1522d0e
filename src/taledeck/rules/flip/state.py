"""Where every card of a flip game lies between two choices."""

from collections.abc import Mapping
from typing import NamedTuple

# A card's number, and the face that is up.
Placed = tuple[int, str]


class State(NamedTuple):
    pile: tuple[Placed, ...]  # starts with the card being read
    aside: tuple[Placed, ...]  # top first; only F4 leaves cards here between choices
    items: Mapping[int, str]  # on the table, in the order kept, each with its face
    counter: int | None
    scales: Mapping[str, int]
    stock: frozenset[int]  # what can be drawn from the STORY and ITEM decks
    discards: frozenset[int]  # story cards under the STORY deck
    ending: str | None
    luck: int  # the generator's state, so that an undo brings the same cards again (F20)
