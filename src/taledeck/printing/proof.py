"""Tells beforehand what would stop a deck from being printed."""

from dataclasses import replace

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError, Problem
from .options import Options
from .pages import pages
from .press import press


def print_warnings(loaded: LoadedDeck) -> list[Problem]:
    """The errors of a print with the usual options, as warnings in the file's order."""
    options = Options()
    try:
        with press(loaded, options) as running:
            running.proof(pages(loaded.deck, options))
    except DeckError as error:
        return [replace(problem, level="warning") for problem in error.problems]
    return []
