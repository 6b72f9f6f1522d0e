"""What a party holds besides its people, and the thread table inside it.

It is all kept by seat, so that whoever gets a lost seat back has its story too.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...rules.thread.deck import ThreadDeck
from ..table import Table
from ..thread.state import ThreadState, ThreadTable
from .shapes import PartyStory, Progress, Telling, ToldStory

MAX_CHAPTERS = 24  # in a round; more than there are seats, since players come and go
STORIES_KEPT = 36

Seat = int | None


class PartyState(NamedTuple):
    thread: ThreadState  # its deck gains a chapter at each deal, so it never holds an unplayed story
    round: int = 1
    stories: Mapping[Seat, PartyStory] = {}  # yet to be dealt, in the order in which they came
    storyless: frozenset[Seat] = frozenset()  # they play this round without one
    slow: frozenset[Seat] = frozenset()  # the round began without them, and they are still writing
    tellers: frozenset[Seat] = frozenset()  # of this round so far
    teller: Seat = None
    tellings: Sequence[Telling] = ()
    told: Sequence[ToldStory] = []
    cards_dealt: Mapping[int, int] = {}

    @property
    def queue(self) -> list[Seat]:
        """Whose stories are still to come in this round."""
        due = [seat for seat in self.stories if seat not in self.tellers]
        return due[: MAX_CHAPTERS - len(self.tellings)]

    @property
    def bystanders(self) -> frozenset[Seat]:
        return self.slow if self.teller is None else self.slow | {self.teller}

    def progress(self, seat: Seat) -> Progress:
        if seat in self.tellers:
            return "told"
        return "ready" if seat in self.stories else "no-story" if seat in self.storyless else "writing"

    def without_story(self, seat: Seat) -> "PartyState":
        stories = {other: story for other, story in self.stories.items() if other != seat}
        return self._replace(stories=stories, storyless=self.storyless - {seat})

    def with_guessers(self, seats: Collection[int]) -> "PartyState":
        """The slow are called in if nobody else is there to hold the cards."""
        return self._replace(slow=frozenset()) if self.bystanders.issuperset(seats) else self

    def next_round(self) -> "PartyState":
        """Stories that were not dealt stay in."""
        return PartyState(
            unwritten(self.thread.deck)._replace(things=self.thread.things),
            self.round + 1,
            self.stories,
            told=self.told,
            cards_dealt=self.cards_dealt,
        )


PartyTable = Table[PartyState]


def unwritten(deck: ThreadDeck) -> ThreadState:
    return ThreadState(replace(deck, chapters=()), described=False)


def thread_table(table: PartyTable, left_out: Collection[Seat] | None = None) -> ThreadTable:
    """The table as thread sees it. There the bystanders only watch, so they get no card and no task."""
    out = table.state.bystanders if left_out is None else left_out
    members = {id: m._replace(seat=None) if m.seat in out else m for id, m in table.roster.members.items()}
    inner: ThreadTable = table._replace(roster=table.roster._replace(members=members))  # type: ignore[assignment]
    return inner._replace(deck=table.state.thread.deck, state=table.state.thread)
