"""The ways in which a simulated player chooses. Each player lasts for one game."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...rules.chance import Chance
from ...rules.flip.deck import SCALE_MAX, SCALE_MIN, Face, Option, landing
from ...rules.flip.effects import Change, End, Set
from .plan import Style

# How often the careful player meets one face with the same scales before it tries something else.
PATIENCE = 5


class EvenPlayer:
    """A player is shown the face and the scales, and never the pile or the decks."""

    manner = "chooses evenly among the open options"

    def __init__(self, whim: Chance) -> None:
        self.whim = whim

    def pick(self, face: Face, scales: Mapping[str, int], allowed: Sequence[int]) -> int:
        return allowed[self.whim.below(len(allowed))] if len(allowed) > 1 else allowed[0]


class FirstPlayer(EvenPlayer):
    manner = "always takes the first open option"

    def pick(self, face: Face, scales: Mapping[str, int], allowed: Sequence[int]) -> int:
        return allowed[0]


class CarefulPlayer(EvenPlayer):
    manner = "keeps the scales off their ends, and plays on while it can"

    def __init__(self, whim: Chance) -> None:
        super().__init__(whim)
        self.met: Counter[tuple[int, ...]] = Counter()

    def pick(self, face: Face, scales: Mapping[str, int], allowed: Sequence[int]) -> int:
        moment = (id(face), *scales.values())
        self.met[moment] += 1
        if self.met[moment] <= PATIENCE:
            risks = {index: _risk(face.options[index], scales) for index in allowed}
            least = min(risks.values())
            allowed = [index for index in allowed if risks[index] == least]
        return super().pick(face, scales, allowed)


def _risk(option: Option, scales: Mapping[str, int]) -> tuple[bool, int, int]:
    """By the option's printed icons: does it end the story, how many ends does it hit, how near are they?"""
    after, ends_story, hits = dict(scales), False, 0
    for effect in option.effects:
        if isinstance(effect, End):
            ends_story = True
        elif isinstance(effect, Change | Set) and effect.scale in after:
            before = after[effect.scale]
            target = effect.value if isinstance(effect, Set) else before + effect.by
            after[effect.scale], arrives = landing(before, target)
            hits += arrives
    return ends_story, hits, sum((2 * value - SCALE_MIN - SCALE_MAX) ** 2 for value in after.values())


PLAYERS: Mapping[Style, type[EvenPlayer]] = {
    Style.EVEN: EvenPlayer,
    Style.CAREFUL: CarefulPlayer,
    Style.FIRST: FirstPlayer,
}
