"""A deck as a PDF, and a check of what would stop that."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError, Problem
from .kinds import KINDS
from .options import OnProgress, Options
from .pages import pages
from .typesetter import open_typesetter


def make_pdf(
    loaded: LoadedDeck, options: Options, fonts: Sequence[Path] = (), on_progress: OnProgress | None = None
) -> bytes:
    """The same deck and options give the same bytes. Raises `DeckError` with all that cannot be printed."""
    game = KINDS[loaded.deck.game].components(loaded.deck, options)
    with open_typesetter(loaded, game.template, options, fonts, on_progress) as typesetter:
        return typesetter.pdf(pages(loaded.deck.about, game, options))


def print_warnings(loaded: LoadedDeck, options: Options | None = None) -> list[Problem]:
    """The errors that a print would have, as warnings in the file's order."""
    options = options or Options()
    game = KINDS[loaded.deck.game].components(loaded.deck, options)
    try:
        with open_typesetter(loaded, game.template, options) as typesetter:
            typesetter.check(pages(loaded.deck.about, game, options))
    except DeckError as error:
        return [replace(problem, level="warning") for problem in error.problems]
    return []
