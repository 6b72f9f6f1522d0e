"""Tells beforehand what would stop a deck from being printed."""

from dataclasses import replace

from ..decks.load import Box
from ..decks.problems import DeckError, Problem
from .options import Options
from .pages import pages
from .press import press


def print_warnings(box: Box) -> list[Problem]:
    """The errors of a print with the usual options, as warnings in the file's order."""
    options = Options()
    try:
        with press(box, options) as running:
            running.proof(pages(box.deck, options))
    except DeckError as error:
        return [replace(problem, level="warning") for problem in error.problems]
    return []
