"""Refuses a name or a number that the deck's reader would."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ....decks.problems import DeckError
from ...yaml_text.document import Document
from .places import outline_of


@contextmanager
def no_new_mistakes(deck: Document) -> Iterator[None]:
    """The mistakes that a deck has already do not stop its editing."""
    before = outline_of(deck).problems
    yield
    after = outline_of(deck).problems
    # By their sort, since their lines and their words may have changed.
    more = Counter(problem.code for problem in after) - Counter(problem.code for problem in before)
    if more:
        known = {problem.message for problem in before}
        added = [problem for problem in after if problem.code in more]
        raise DeckError([problem for problem in added if problem.message not in known] or added)
