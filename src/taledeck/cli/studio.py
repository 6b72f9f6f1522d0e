from ..rules.actions import Refusal
from .options import DeckName


def studio(deck: DeckName) -> None:
    """Open a live preview of a deck in the browser."""
    raise Refusal("not-now", "The studio is not built yet.")
