from ..rules.actions import Refusal
from .options import DeckName


def print_(deck: DeckName) -> None:
    """Make a deck's cards as a PDF."""
    raise Refusal("not-now", "Printing is not built yet.")
