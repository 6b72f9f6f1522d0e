"""The one way in to checking a deck."""

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError
from ..rules.flip.deck import FlipDeck
from .findings import Checked
from .flip_check import check_flip
from .thread_check import check_thread


def check(loaded: LoadedDeck) -> Checked:
    """The same deck always gets the same answer: no limit is one of time."""
    if isinstance(loaded.deck, FlipDeck):
        return check_flip(loaded.deck, loaded.source.file)
    return check_thread(loaded.deck, loaded.source.file)


def malformed(error: DeckError) -> Checked:
    """A deck that could not be read, in the same shape."""
    return Checked("malformed", "Not checked: the deck cannot be read as it stands.", error.problems)
