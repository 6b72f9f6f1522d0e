"""Checks a deck of any kind."""

from dataclasses import replace

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError
from ..words import Message
from .file_names import file_name_warnings
from .findings import Checked, sorted_problems, summary
from .kinds import KINDS
from .stray_marks import stray_marks


def check(loaded: LoadedDeck) -> Checked:
    checked = KINDS[loaded.deck.game].check(loaded.deck, loaded.source.file)
    found = sorted_problems(loaded.source.file, checked.problems, stray_marks(loaded.deck))
    return replace(checked, problems=(*loaded.source.warnings, *found, *file_name_warnings(loaded)))


def malformed(error: DeckError) -> Checked:
    """The result for a deck that could not be read."""
    said = summary(Message("check.verdict.malformed"), Message("check.detail.malformed"))
    return Checked("malformed", said, error.problems)
