"""All that a thread table holds besides its people."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...rules.thread.deck import ThreadDeck
from ...rules.thread.game import ThreadGame
from ..table import Table
from . import shapes


class ThreadState(NamedTuple):
    deck: ThreadDeck  # under this table's own card IDs
    described: bool
    game: ThreadGame | None = None  # None in the lobby
    things: Sequence[str] = ("button", "key", "shell")  # no log holds these, so old games count on them
    played_by: Mapping[str, str] = {}
    # Kept from reveal to reveal, so that a move costs no more late in a story.
    solutions: Sequence[shapes.TableSolution] = []
    reciter: int | None = None
    agreed: Sequence[int] = ()
    pointer: shapes.Pointer | None = None
    heard: Mapping[str, Sequence[str]] = {}  # what companions have said of each of their cards
    asked: shapes.Question | None = None
    passed: Sequence[shapes.PassedHand] = ()  # in this chapter
    clock: shapes.Clock | None = None
    source: ThreadDeck | None = None  # if `deck` is a translation of it


ThreadTable = Table[ThreadState]


def story_chapters(table: ThreadTable) -> int:
    """In the whole story, of which the table may play only some."""
    assert isinstance(table.deck, ThreadDeck)
    return len(table.deck.chapters)
