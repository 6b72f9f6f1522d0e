"""Where a trap may lie, if the proof leaves traps open. A deck with a pitfall is never called proved."""

from collections.abc import Iterator

from ..proof.bits import any_face, outside
from ..proof.progress import homeward_faces, passable_faces
from ..proof.survey import Doubt, Scene, Survey, Surveyor
from ..proof.values import Values, closing
from .signposts import Signposts

_MOST_SURVEYS = 10  # the search for blind alleys may cost as much as this many surveys of the deck


def pitfalls(signposts: Signposts) -> list[Doubt]:
    return [*_ways_astray(signposts), *_blind_alleys(signposts.survey)]


def _ways_astray(signposts: Signposts) -> list[Doubt]:
    """The options that leave nothing in play that leads to an ending, where there was something."""
    survey, leading = signposts.survey, signposts.to_an_ending
    astray = [~cards for cards in survey.bits.faces_of(leading)]
    found = {
        (scene.placed, index): scene.doubt(index)
        for scene in survey.scenes
        if scene.placed in leading or outside(scene.sketch.in_play(), astray)
        for index, outcomes in scene.outcomes.items()
        if any(
            o.ending is None and any_face(o.in_play()) and not outside(o.in_play(), astray) for o in outcomes
        )
    }
    return list(found.values())


def _blind_alleys(survey: Survey) -> Iterator[Doubt]:
    """The faces from which no ending follows even in outline, for some values that may come with them."""
    passable = set(survey.bits.placed(passable_faces(survey)))
    safe = passable.intersection(survey.bits.placed(homeward_faces(survey)))
    suspects = [scene for scene in survey.scenes if scene.placed not in safe and scene.outcomes]
    work_left, found = _MOST_SURVEYS * survey.work, set()
    for scene in sorted(suspects, key=lambda scene: scene.placed in passable):
        for values in _hard_cases(scene, scene.placed in passable):
            if work_left > 0 and scene.placed not in found:
                surveyor = Surveyor(survey.bits)
                onward = surveyor.scenes_from(scene.sketch.given(values))
                if not any(later.may_end() or later.placed in safe for later in onward):
                    found.add(scene.placed)
                    yield Doubt(scene.placed, values)
                work_left -= surveyor.work


def _hard_cases(scene: Scene, passable: bool) -> Iterator[Values]:
    """Any values, if the face may stay on top; then those that close one option, or all that can close."""
    if not passable:
        yield {}
    guarded = [option for option in scene.options if option.condition]
    for options in [*([option] for option in guarded), *([guarded] if len(guarded) > 1 else [])]:
        if values := closing(options, scene.sketch.possible):
            yield values
