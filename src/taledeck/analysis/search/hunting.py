"""Steers real games towards a spot where the proof failed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ...rules.flip.deck import FlipDeck
from ...rules.flip.effects import All, Draw, Effect, Take
from ...rules.flip.play import choose, open_options, opening
from ...rules.flip.state import Placed, State
from ..proof.bits import members
from ..proof.prover import Doubt
from ..proof.values import ABSENT, HELD, LACKED, Subject, Values, openings
from .games import Game, played

_FAR = 12
_ANY = ABSENT * 2 - 1


class _Trail(NamedTuple):
    state: State
    draining: bool = False  # the doubtful option has been taken, and now the pile has to run out
    option: int = 0
    before: "_Trail | None" = None

    def choices(self) -> tuple[int, ...]:
        trail, choices = self, []
        while trail.before is not None:
            choices.append(trail.option)
            trail = trail.before
        return tuple(reversed(choices))


class Hunter:
    def __init__(self, deck: FlipDeck) -> None:
        self.deck = deck
        self._bringers: dict[int, list[tuple[Placed, int]]] = defaultdict(list)
        for number, card in deck.cards.items():
            for up, face in card.faces.items():
                for index, option in enumerate(face.options):
                    for brought in {n for effect in option.effects for n in self._brings(effect)}:
                        self._bringers[brought].append(((number, up), index))

    def hunt(self, doubt: Doubt, seed: int, steps: int) -> Game | None:
        """A stuck game, from a best-first search that also prizes what it has not met before."""
        wanted = self._wanted(doubt)
        goals = [
            doubt.placed[0],
            *(s for s, may_be in wanted.items() if isinstance(s, int) and may_be == HELD),
        ]
        distances = {goal: self._distances(goal) for goal in goals}
        met: Counter[object] = Counter()
        queue = [(0, 0, _Trail(opening(self.deck, seed)))]
        while queue and steps > 0:
            trail = heappop(queue)[2]
            if not (indexes := open_options(self.deck, trail.state)):
                return played(self.deck, seed, trail.choices())
            for index in indexes:
                steps -= 1
                state = choose(self.deck, trail.state, index)[0]
                if state.ending is not None:
                    continue
                draining = trail.draining or (trail.state.pile[0], index) == (doubt.placed, doubt.option)
                if not open_options(self.deck, state):
                    return played(self.deck, seed, (*trail.choices(), index))
                values = tuple(_value(state, subject) for subject in wanted)
                met[cell := (state.pile[0], draining and len(state.pile), values)] += 1
                gap = len(state.pile) - len(self.deck.cards) if draining else _gap(state, wanted, distances)
                heappush(queue, (gap + 2 * met[cell], steps, _Trail(state, draining, index, trail)))
        return None

    def _wanted(self, doubt: Doubt) -> Values:
        """What the doubt asks for, and the items that the ways to it and to those items ask for."""
        wanted = dict(doubt.values)
        goals = [
            doubt.placed[0],
            *(s for s, may_be in wanted.items() if isinstance(s, int) and may_be == HELD),
        ]
        for goal in goals:  # it grows as we go
            for (number, up), index in self._bringers[goal][:1]:
                ways = openings(self.deck.cards[number].faces[up].options[index], lambda _: _ANY)
                for subject, may_be in ways[0].items() if ways else ():
                    if subject not in wanted:
                        needed = isinstance(subject, int) and may_be == HELD
                        wanted[subject] = HELD if needed else _ANY  # a value in passing only has to be new
                        goals += [subject] if isinstance(subject, int) and needed else []
                if number not in goals:
                    goals.append(number)
        return wanted

    def _distances(self, goal: int) -> dict[int, int]:
        """For each card, through how many others it could bring in the goal."""
        distances, queue = {goal: 0}, [goal]
        for card in queue:  # it grows as we go
            for (number, _), _ in self._bringers[card]:
                if number not in distances:
                    distances[number] = distances[card] + 1
                    queue.append(number)
        return distances

    def _brings(self, effect: Effect) -> Iterator[int]:
        if isinstance(effect, Take):
            yield effect.number
        elif isinstance(effect, Draw | All):
            yield from self.deck.by_icon[effect.icon]


def _value(state: State, subject: Subject) -> int:
    if isinstance(subject, int):
        return HELD if subject in state.items else LACKED
    return 1 << state.scales[subject] if subject in state.scales else ABSENT


def _gap(state: State, wanted: Values, distances: dict[int, dict[int, int]]) -> int:
    """A guess at how far a state is from what is wanted."""
    gap = 0
    for subject, may_be in wanted.items():
        if not (value := _value(state, subject)) & may_be:
            near = (abs(other + 1 - value.bit_length()) for other in members(may_be))
            gap += _FAR if isinstance(subject, int) else 4 if ABSENT in (value, may_be) else min(near)
    for goal, distance in distances.items():
        if goal not in state.items:
            near = (distance[number] for number, _ in state.pile if number in distance)
            gap += 4 * min(near, default=len(distance) + 1)
    return gap
