"""What the studio needs from a kind of game."""

from typing import NotRequired, Protocol, TypeVar

from typing_extensions import TypedDict

from ..rules.kind import Deck
from ..words import Message

D = TypeVar("D", bound=Deck, contravariant=True)
P = TypeVar("P")


class DeckPart(TypedDict):
    """Where the page shows a line of the file."""

    chapter: int | None  # its index
    card: int | str | None  # its number or its ID
    face: NotRequired[str]
    option: NotRequired[int]  # its index
    ending: NotRequired[str]
    key: NotRequired[str]  # at the top of the file, if it is in none of those


class Kind(Protocol[D, P]):
    def preview(self, text: str, deck: D | None) -> P | None:
        """What the page draws, as JSON with a `game`. None if the text gives nothing to draw.

        `deck` is None while the text has errors, and then the text may be of another kind.
        """

    def part_at(self, preview: P, line: int) -> DeckPart:
        """The part that a line of the file belongs to."""

    def in_writers_words(self, preview: P, message: Message) -> Message:
        """A problem's reason, for an author who sees the editor and not the file."""
