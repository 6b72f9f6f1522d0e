"""Guesses how far a state is from a weak spot. A wrong guess can only cost time."""

from typing import NamedTuple

from ...rules.flip.state import Placed, State
from ..proof.bits import members
from ..proof.survey import Doubt
from ..proof.values import ABSENT, HELD, LACKED, Subject, Values
from .signposts import Signposts

_AN_ITEM, _A_FACE = 30, 3  # as against one step of a scale
_NEAR, _NOWHERE = 4, 10**6
_MOST_ERRANDS = 12


class Bearing(NamedTuple):
    gap: int
    near: bool  # a goal is so close that each choice counts
    lost: bool  # nothing in the pile leads to the spot, or to an item that it needs


class Bearings:
    """The way to one doubt, by the errands for the items that it needs, and that those need."""

    def __init__(self, signposts: Signposts, doubt: Doubt) -> None:
        self._values = signposts.prices.get(doubt.placed[0], {}) | doubt.values
        self._distances = signposts.distances(doubt.placed)
        items = _needed(self._values)
        for item in items:  # it grows as we go
            items += [other for other in _needed(signposts.prices.get(item, {})) if other not in items]
        self._errands = {
            item: (signposts.distances(*signposts.keeping(item)), signposts.prices.get(item, {}))
            for item in items[:_MOST_ERRANDS]
        }

    def of(self, state: State) -> Bearing:
        distance = _nearest(state, self._distances)
        errands = [
            (_nearest(state, distances), price)
            for item, (distances, price) in self._errands.items()
            if item not in state.items
        ]
        steps, values = min(errands, key=lambda errand: errand[0], default=(distance, self._values))
        gap = _A_FACE * distance + sum(_AN_ITEM + _A_FACE * min(far, 2 * _NEAR) for far, _ in errands)
        gap += sum(_gap(state, subject, wanted) for subject, wanted in values.items())
        return Bearing(gap, steps <= _NEAR, _NOWHERE in (distance, *(far for far, _ in errands)))


def _needed(values: Values) -> list[int]:
    return [subject for subject, wanted in values.items() if isinstance(subject, int) and wanted == HELD]


def _nearest(state: State, distances: dict[Placed, int]) -> int:
    return min([distances.get(placed, _NOWHERE) for placed in state.pile + state.aside], default=_NOWHERE)


def _gap(state: State, subject: Subject, wanted: int) -> int:
    if isinstance(subject, int):
        return _AN_ITEM if wanted == LACKED and subject in state.items else 0
    if subject not in state.scales or wanted == ABSENT:
        return 0 if (subject in state.scales) != bool(wanted & ABSENT) else _NEAR
    return min(abs(value - state.scales[subject]) for value in members(wanted & ~ABSENT))
