"""Steers real games towards a weak spot, many abreast, keeping at each choice those that come nearest."""

from collections import Counter
from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.flip.play import choose, open_options, opening
from ...rules.flip.state import State
from ..proof.survey import Doubt
from .bearings import Bearings
from .games import Game, played
from .signposts import Signposts

# The choices that all the hunts may play together: this many, and so many more for each card.
_STEPS, _STEPS_A_CARD = 45_000, 200
_ABREAST_FAR, _ABREAST_NEAR = 3, 40
_PATIENCE = 60  # how many choices a hunt goes on without coming nearer, and 2 more for each card in the pile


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
    def __init__(self, signposts: Signposts) -> None:
        self._deck = signposts.survey.bits.deck
        self._signposts = signposts
        self._steps_left = _STEPS + _STEPS_A_CARD * len(self._deck.cards)
        self._seed = 0

    @property
    def tired(self) -> bool:
        return self._steps_left <= 0

    def hunt(self, doubt: Doubt, until_stuck: bool) -> Game | None:
        """A game that is stuck, or that has at least come to the doubt. Each hunt has a new seed."""
        self._seed += 1
        self._steps_left -= len(self._deck.cards)
        bearings, whim = Bearings(self._signposts, doubt), Chance(self._seed)
        trails, taken = [_Trail(opening(self._deck, self._seed))], None
        met: Counter[object] = Counter()
        nearest, idle = None, 0
        while trails and not self.tired and idle < _PATIENCE + 2 * len(trails[0].state.pile):
            ranked, abreast = [], _ABREAST_FAR
            alike: Counter[object] = Counter()
            for trail in self._onward(trails, doubt):
                state = trail.state
                if (trail.draining and not until_stuck) or not open_options(self._deck, state):
                    return played(self._deck, self._seed, trail.choices())
                gap, near, lost = (len(state.pile), False, False) if trail.draining else bearings.of(state)
                if not until_stuck and doubt.option is None and (state.pile[0], gap) == (doubt.placed, 0):
                    return played(self._deck, self._seed, trail.choices())
                if lost:
                    continue
                abreast = _ABREAST_NEAR if near else abreast
                # Games like others, now or earlier, fall back: so the pack spreads, and does not circle.
                alike[kind := (gap, *state.scales.values())] += 1
                stale = met[state.pile[0], kind] + 2 * alike[kind]
                ranked.append(((not trail.draining, gap + stale, whim.next()), gap, kind, trail))
            ranked = sorted(ranked)[:abreast]
            trails = [trail for *_, trail in ranked]
            met.update({(trail.state.pile[0], kind) for _, _, kind, trail in ranked})
            taken = trails[0] if trails and trails[0].draining else taken
            best = min(((rank[0], gap) for rank, gap, _, _ in ranked), default=None)
            nearest, idle = (best, 0) if nearest is None or (best and best < nearest) else (nearest, idle + 1)
        return None if taken is None else played(self._deck, self._seed, taken.choices())

    def _onward(self, trails: list[_Trail], doubt: Doubt) -> list[_Trail]:
        onward = []
        for trail in trails:
            for index in open_options(self._deck, trail.state):
                self._steps_left -= 1
                state = choose(self._deck, trail.state, index)[0]
                draining = trail.draining or (trail.state.pile[0], index) == (doubt.placed, doubt.option)
                if state.ending is None:
                    onward.append(_Trail(state, draining, index, trail))
        return onward
