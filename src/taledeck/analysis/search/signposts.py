"""Which faces lead to which, by the survey of a deck."""

from collections import defaultdict

from ...rules.flip.effects import All, Place, Take
from ...rules.flip.state import Placed
from ..proof.sketch import COMING, PILE, STOCK
from ..proof.survey import Survey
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

    def keeping(self, item: int) -> list[Placed]:
        """The faces on which an item can be kept."""
        faces = self.survey.bits.deck.cards[item].faces
        return [(item, up) for up in faces if any(Place("keep") in o.effects for o in faces[up].options)]

    def distances(self, *goals: Placed) -> dict[Placed, int]:
        distances, queue = dict.fromkeys(goals, 0), list(goals)
        for placed in queue:  # it grows as we go
            for source in self._sources[placed]:
                if source not in distances:
                    distances[source] = distances[placed] + 1
                    queue.append(source)
        return distances
