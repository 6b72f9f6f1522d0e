"""Evaluates conditions on sets of values."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from ...rules.flip.conditions import Clause, Compare, Has
from ...rules.flip.deck import SCALE_MAX, SCALE_MIN, Option
from ...rules.flip.state import State

# A scale's key, or an item's number.
Subject = str | int
# What each subject may be, as bits: a scale's values or ABSENT, and an item's LACKED or HELD.
Values = dict[Subject, int]
Possible = Callable[[Subject], int]

ABSENT = 2 << SCALE_MAX
LACKED, HELD = 1, 2

_MOST_CASES = 20_000
_BARE = State((), (), {}, None, {}, frozenset(), frozenset(), None, 0)


@lru_cache(maxsize=4096)
def constraint(clause: Clause) -> tuple[Subject, int]:
    """A clause's subject and the values that satisfy it, found by asking the real rules."""
    if isinstance(clause, Has):
        cases = {LACKED: _BARE, HELD: _BARE._replace(items={clause.item: ""})}
        return clause.item, sum(bit for bit, state in cases.items() if clause.holds(state))
    assert isinstance(clause, Compare)
    cases = {1 << n: _BARE._replace(scales={clause.scale: n}) for n in range(SCALE_MIN, SCALE_MAX + 1)}
    return clause.scale, sum(bit for bit, state in (cases | {ABSENT: _BARE}).items() if clause.holds(state))


def subjects(options: Iterable[Option]) -> set[Subject]:
    return {constraint(clause)[0] for option in options for way in _ways(option) for clause in way}


def opening_values(option: Option, possible: Possible) -> list[Values]:
    """The values that open the option, once for each of its ways that can hold."""
    found = []
    for way in _ways(option):
        values: Values = {}
        for subject, holding in map(constraint, way):
            values[subject] = values.get(subject, possible(subject)) & holding
        if all(values.values()):
            found.append(values)
    return found


def closing_values(options: Iterable[Option], possible: Possible) -> Values | None:
    """Values that close all the options, or None if it is shown that there are none."""
    ways = sorted((way for option in options for way in _ways(option)), key=len)
    cases: list[tuple[int, Values]] = [(0, {})]
    for _ in range(_MOST_CASES):
        if not cases:
            return None
        failed, values = cases.pop()
        if failed == len(ways):
            return values
        for subject, holding in map(constraint, ways[failed]):
            may_be = values.get(subject, possible(subject))
            if may_be & ~holding:
                cases.append((failed + 1, values | {subject: may_be & ~holding}))
            if not may_be & holding:
                break
            values = values | {subject: may_be & holding}
    return {}


def _ways(option: Option) -> tuple[tuple[Clause, ...], ...]:
    return ((),) if option.condition is None else option.condition.ways
