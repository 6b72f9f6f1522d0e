"""A deck as a PDF."""

from collections.abc import Sequence
from pathlib import Path

from ..decks.load import LoadedDeck
from .options import Options
from .pages import pages
from .press import Progress, press, quietly


def make_pdf(
    loaded: LoadedDeck, options: Options, fonts: Sequence[Path] = (), progress: Progress = quietly
) -> bytes:
    """The same deck and options give the same bytes. Raises `DeckError` with all that cannot be printed."""
    with press(loaded, options, fonts, progress) as running:
        return running.pdf(pages(loaded.deck, options))
