"""Proves that an ending stays reachable: the pile always holds a face that can be reached and played to one.

Chance may be assumed to help, since a trap is a state from which no outcome of chance leads to an ending.
"""

from collections import defaultdict
from collections.abc import Callable
from operator import or_

from ...rules.flip.deck import FACES, Option
from ...rules.flip.effects import Place
from ...rules.flip.state import Placed
from .abstract_state import AbstractState
from .bits import Faces, outside
from .interpreter import Fixpoint, Node
from .invariant import NONE_BLOCKED, PileInvariant, discards_pile, leaves_one
from .values import closing_values

# Whether an outcome of an option is acceptable, given the faces that have been accepted so far.
Test = Callable[[Option, AbstractState, Faces], bool]


def can_always_end(fixpoint: Fixpoint) -> bool:
    blocked = _blocked(fixpoint)
    return PileInvariant(fixpoint, terminating_faces(fixpoint, blocked), blocked).holds()


def terminating_faces(fixpoint: Fixpoint, blocked: Faces = NONE_BLOCKED) -> Faces:
    """The faces that can always be played on to an ending, provided that each next one can be reached."""
    return _least_fixpoint(fixpoint, lambda _, outcome, known: leaves_one(outcome, known, blocked))


def passable_faces(fixpoint: Fixpoint) -> Faces:
    """The faces that cannot keep the cards under them waiting for ever."""
    return _least_fixpoint(fixpoint, _passes)


def _blocked(fixpoint: Fixpoint) -> Faces:
    """The faces that may lie under one that is not passable."""
    passable = passable_faces(fixpoint)
    blocked = [0] * len(FACES)
    for node in fixpoint.nodes:
        if outside(fixpoint.bits.faces_of([node.placed]), passable):
            blocked = list(map(or_, blocked, node.abstract.in_play()))
    return blocked


def _passes(option: Option, outcome: AbstractState, passable: Faces) -> bool:
    """Whether the option brings a card that waits in the pile nearer to the top.

    Any other card can go behind that card only once, and come from the STORY deck only once. So only cards
    that return ahead of it can keep it waiting for ever.
    """
    if outcome.ending is not None:
        return True
    return not discards_pile(option) and (
        Place("back") in option.effects or not outside(outcome.put_ahead(), passable)
    )


def _least_fixpoint(fixpoint: Fixpoint, test: Test) -> Faces:
    """The least set of faces that always have an open option whose every outcome passes the test."""
    waiting: dict[Placed, list[Node]] = defaultdict(list)
    for node in reversed(fixpoint.nodes):
        waiting[node.placed].append(node)
    known = [0] * len(FACES)

    def can(node: Node) -> bool:
        good = [
            node.options[index]
            for index, outcomes in node.outcomes.items()
            if all(test(node.options[index], outcome, known) for outcome in outcomes)
        ]
        return closing_values(good, node.abstract.possible) is None

    while True:
        before = len(waiting)
        for (number, up), nodes in list(waiting.items()):
            while nodes and can(nodes[-1]):
                nodes.pop()
            if not nodes:
                known[FACES.index(up)] |= fixpoint.bits.bit[number]
                del waiting[number, up]
        if len(waiting) == before:
            return known
