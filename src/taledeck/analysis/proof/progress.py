"""Shows that an ending can always be reached: the pile keeps an anchor that can be dug out and played home.

Luck may be assumed to help, since a trap is a place from which no luck can.
"""

from collections import defaultdict
from collections.abc import Callable
from operator import or_

from ...rules.flip.deck import FACES, Option
from ...rules.flip.effects import Place
from ...rules.flip.state import Placed
from .anchors import NONE_BURIED, Anchors, leaves_one, sweeps
from .bits import Faces, outside
from .sketch import Sketch
from .survey import Scene, Survey
from .values import closing

# Whether an outcome of an option will do, given the faces that are known to.
Test = Callable[[Option, Sketch, Faces], bool]


def can_always_end(survey: Survey) -> bool:
    buried = _buried(survey)
    return Anchors(survey, homeward_faces(survey, buried), buried).hold()


def homeward_faces(survey: Survey, buried: Faces = NONE_BURIED) -> Faces:
    """Those that can always be played on to an ending, if each next one can be dug out."""
    return _faces_that_can(survey, lambda _, outcome, known: leaves_one(outcome, known, buried))


def passable_faces(survey: Survey) -> Faces:
    return _faces_that_can(survey, _passes)


def _buried(survey: Survey) -> Faces:
    """The faces that may lie under one which the player cannot be shown to get past."""
    passable = passable_faces(survey)
    buried = [0] * len(FACES)
    for scene in survey.scenes:
        if outside(survey.bits.faces_of([scene.placed]), passable):
            buried = list(map(or_, buried, scene.sketch.in_play()))
    return buried


def _passes(option: Option, outcome: Sketch, passable: Faces) -> bool:
    """While a card waits in the pile, each other card can go behind it once, and come new from the STORY deck
    once. So only the cards that return ahead of it could keep it waiting for ever."""
    if outcome.ending is not None:
        return True
    return not sweeps(option) and (
        Place("back") in option.effects or not outside(outcome.put_ahead(), passable)
    )


def _faces_that_can(survey: Survey, test: Test) -> Faces:
    """The least set of faces that always have an open option whose every outcome passes the test."""
    waiting: dict[Placed, list[Scene]] = defaultdict(list)
    for scene in reversed(survey.scenes):
        waiting[scene.placed].append(scene)
    known = [0] * len(FACES)

    def can(scene: Scene) -> bool:
        good = [
            scene.options[index]
            for index, outcomes in scene.outcomes.items()
            if all(test(scene.options[index], outcome, known) for outcome in outcomes)
        ]
        return closing(good, scene.sketch.possible) is None

    while True:
        before = len(waiting)
        for (number, up), scenes in list(waiting.items()):
            while scenes and can(scenes[-1]):
                scenes.pop()
            if not scenes:
                known[FACES.index(up)] |= survey.bits.bit[number]
                del waiting[number, up]
        if len(waiting) == before:
            return known
