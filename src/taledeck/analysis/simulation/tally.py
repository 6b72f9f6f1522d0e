"""Counts of what happened in some games. Tallies can be added, so workers can keep their own."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, islice
from operator import attrgetter
from typing import Self

from ...rules.flip.deck import SCALE_MAX, SCALE_MIN, Face, FlipDeck
from ...rules.flip.state import Placed, State
from .playout import Outcome, Playout, Replay

# The scales are followed for this many choices after their COUNTER is taken.
FOLLOWED_CHOICES = 150
_WHOLE = 10**12  # shares are fixed-point, since a sum of floats would depend on the order of adding


@dataclass(slots=True)
class Totals:
    """How much was chosen and read in some games."""

    games: int = 0
    choices: int = 0
    words: int = 0
    faces: Counter[Placed] = field(default_factory=Counter)  # the games in which each was read
    shares: Counter[Placed] = field(default_factory=Counter)  # its share of those games' faces, summed

    def __iadd__(self, other: "Totals") -> Self:
        self.games += other.games
        self.choices += other.choices
        self.words += other.words
        self.faces.update(other.faces)
        self.shares.update(other.shares)
        return self

    def count(self, faces: set[Placed], choices: int, words: int) -> None:
        self.games += 1
        self.choices += choices
        self.words += words
        self.faces.update(faces)
        share = _WHOLE // len(faces)
        for face in faces:
            self.shares[face] += share

    def new_in_second_game(self) -> float | None:
        """The share of one game's faces that another lacks, averaged over every pair of these games."""
        if self.games < 2:
            return None
        again = sum(share * (self.faces[face] - 1) for face, share in self.shares.items())
        return 1 - again / (_WHOLE * self.games * (self.games - 1))


@dataclass(slots=True)
class Tally:
    # By how the games came out, and how many COUNTERs they had met.
    totals: defaultdict[tuple[Outcome, int], Totals] = field(default_factory=partial(defaultdict, Totals))
    lengths: Counter[int] = field(default_factory=Counter)
    # These three count games, however often the thing happened in one.
    cards: Counter[int] = field(default_factory=Counter)
    options: Counter[tuple[Placed, int]] = field(default_factory=Counter)
    counters: Counter[int] = field(default_factory=Counter)
    # Games in which a marker stood on an end, by COUNTER, scale and end.
    ends: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    # Samples by COUNTER, choices since it was taken, and its scales' values.
    markers: Counter[tuple[int, int, tuple[int, ...]]] = field(default_factory=Counter)
    shortest: dict[Outcome, Replay] = field(default_factory=dict)

    @classmethod
    def of(cls, deck: FlipDeck, playouts: Iterable[Playout]) -> Self:
        tally = cls()
        words = {(n, up): _words(face) for n, card in deck.cards.items() for up, face in card.faces.items()}
        for playout in playouts:
            tally._count(deck, playout, words)
        return tally

    def __iadd__(self, other: "Tally") -> Self:
        for key, totals in other.totals.items():
            self.totals[key] += totals
        self.lengths.update(other.lengths)
        self.cards.update(other.cards)
        self.options.update(other.options)
        self.counters.update(other.counters)
        self.ends.update(other.ends)
        self.markers.update(other.markers)
        for outcome, replay in other.shortest.items():
            self._keep_if_shortest(outcome, replay)
        return self

    def _count(self, deck: FlipDeck, playout: Playout, words: Mapping[Placed, int]) -> None:
        replay, states, outcome = playout
        read = [state.pile[0] for state in states if state.pile and state.ending is None]
        faces = set(read)
        length = sum(map(words.__getitem__, read))
        if outcome.ending is not None:
            length += len(deck.endings[outcome.ending].text.split())
        counters = {state.counter for state in states if state.counter is not None}
        self.totals[outcome, len(counters)].count(faces, len(replay.choices), length)
        self.lengths[len(replay.choices)] += 1
        self.cards.update({number for number, _ in faces})
        self.options.update(set(zip(read, replay.choices, strict=False)))
        self.counters.update(counters)
        self.ends.update(set(_on_ends(states)))
        self.markers.update(_marker_samples(states))
        self._keep_if_shortest(outcome, replay)

    def _keep_if_shortest(self, outcome: Outcome, replay: Replay) -> None:
        if outcome not in self.shortest or len(replay.choices) < len(self.shortest[outcome].choices):
            self.shortest[outcome] = replay


def _words(face: Face) -> int:
    return sum(len(part.text.split()) for part in face.options) + len(face.text.split())


def _on_ends(states: list[State]) -> list[tuple[int, str, int]]:
    return [
        (state.counter, key, value)
        for state in states
        if state.counter is not None
        for key, value in state.scales.items()
        if value in (SCALE_MIN, SCALE_MAX)
    ]


def _marker_samples(states: list[State]) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    for counter, stretch in groupby(states, attrgetter("counter")):
        if counter is not None:
            for step, state in enumerate(islice(stretch, FOLLOWED_CHOICES + 1)):
                yield counter, step, tuple(state.scales.values())
