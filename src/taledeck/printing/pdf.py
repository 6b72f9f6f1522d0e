"""A deck as a PDF."""

from collections.abc import Sequence
from pathlib import Path

from ..decks.load import Box
from .options import Options
from .pages import pages
from .press import Progress, press, quietly


def make_pdf(box: Box, options: Options, fonts: Sequence[Path] = (), progress: Progress = quietly) -> bytes:
    """The same deck and options give the same bytes. Raises `DeckError` with all that cannot be printed."""
    with press(box, options, fonts, progress) as running:
        return running.pdf(pages(box.deck, options))
