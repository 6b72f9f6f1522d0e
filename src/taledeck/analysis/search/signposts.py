"""Which faces lead to which, by the survey of a deck."""

from collections import defaultdict

from ...rules.flip.effects import All, Take
from ...rules.flip.state import Placed
from ..proof.bits import any_face, outside
from ..proof.sketch import COMING, PILE, STOCK
from ..proof.survey import Doubt, Survey
from ..proof.values import Values


class Signposts:
    def __init__(self, survey: Survey) -> None:
        self.survey, bits = survey, survey.bits
        leads: dict[Placed, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
        self.prices: dict[int, Values] = {}  # what the first option that takes a card asks for
        for scene in survey.scenes:
            faces, own = leads[scene.placed], bits.bit[scene.placed[0]]
            for index, outcomes in scene.outcomes.items():
                for effect in scene.options[index].effects:
                    if isinstance(effect, All):
                        faces[0] |= bits.icons[effect.icon] & scene.sketch.places[STOCK]
                    elif isinstance(effect, Take) and effect.number not in self.prices:
                        self.prices[effect.number] = scene.doubt(index).values
                for places in (outcome.places for outcome in outcomes if outcome.ending is None):
                    faces[:] = [
                        f | places[COMING + up] | places[PILE + up] & own for up, f in enumerate(faces)
                    ]
        self._sources: dict[Placed, list[Placed]] = defaultdict(list)
        for source, faces in leads.items():
            for placed in bits.placed(faces):
                self._sources[placed].append(source)
        self.to_an_ending = self.distances(*(scene.placed for scene in survey.scenes if scene.may_end()))

    def distances(self, *goals: Placed) -> dict[Placed, int]:
        distances, queue = dict.fromkeys(goals, 0), list(goals)
        for placed in queue:  # it grows as we go
            for source in self._sources[placed]:
                if source not in distances:
                    distances[source] = distances[placed] + 1
                    queue.append(source)
        return distances

    def pitfalls(self) -> list[Doubt]:
        """The options that leave nothing in play that leads to an ending, where there was something."""
        bits = self.survey.bits
        astray = [~cards for cards in bits.faces_of(self.to_an_ending)]
        found = {
            (scene.placed, index): scene.doubt(index)
            for scene in self.survey.scenes
            if scene.placed in self.to_an_ending or outside(scene.sketch.in_play(), astray)
            for index, outcomes in scene.outcomes.items()
            if any(
                o.ending is None and any_face(o.in_play()) and not outside(o.in_play(), astray)
                for o in outcomes
            )
        }
        return list(found.values())
