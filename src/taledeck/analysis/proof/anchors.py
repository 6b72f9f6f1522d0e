"""Shows that the pile never runs out.

An anchor is a face whose every option ends the game or leaves some anchor in play, itself or another. If the
game starts with one, and every `discard pile` leaves one too, then there is always a card to read.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...rules.flip.deck import FACES, Option
from ...rules.flip.effects import DiscardPile
from ...rules.flip.state import Placed
from .bits import Faces, outside
from .sketch import Sketch
from .survey import Scene, Survey

NONE_BURIED = (0,) * len(FACES)


class Move(NamedTuple):
    scene: Scene
    option: int
    outcome: Sketch


def sweeps(option: Option) -> bool:
    return DiscardPile() in option.effects


def leaves_one(outcome: Sketch, faces: Faces, buried: Faces = NONE_BURIED) -> bool:
    """Whether the game surely ends, or goes on with one of `faces` in play. A `buried` one must be on top."""
    if outcome.ending is not None:
        return True
    in_play = outcome.in_play()
    others = outside(in_play, faces)
    if outcome.next_card() & ~others:
        return True
    others |= outside(in_play, [~cards for cards in buried])
    return bool(outcome.surely_in_play() & ~others) or any(not cards & others for cards in outcome.drawn)


class Anchors:
    """The largest set of anchors among the `candidates`."""

    def __init__(self, survey: Survey, candidates: Faces, buried: Faces = NONE_BURIED) -> None:
        self.survey = survey
        self.faces = list(candidates)
        self.buried = buried
        self.moves = [
            Move(scene, index, outcome)
            for scene in reversed(survey.scenes)  # a face fails because of later ones
            for index, outcomes in scene.outcomes.items()
            for outcome in outcomes
        ]
        self._failed_by: dict[Placed, Move] = {}
        while self._weed():
            pass

    def __contains__(self, placed: Placed) -> bool:
        return bool(self.faces[FACES.index(placed[1])] & self.survey.bits.bit[placed[0]])

    def hold(self) -> bool:
        return self.survey.scenes[0].placed in self and not any(self._bad_sweeps())

    def leaks(self) -> list[Move]:
        """Why they do not hold: the moves by which the likeliest anchors leave with no other to follow."""
        bits, first = self.survey.bits, self.survey.scenes[0].placed
        moves = Counter(move.scene.placed[0] for move in self.moves)
        lasting = Counter(m.scene.placed[0] for m in self.moves if m.outcome.ending is not None or _heirs(m))
        trail = [*self._bad_sweeps(), *([self._failed_by[first]] if first in self._failed_by else [])]
        blamed: set[Placed] = set()
        leaks = []
        for move in trail:  # it grows as we go
            if not (heirs := [number for number in bits.numbers(_heirs(move)) if lasting[number]]):
                leaks.append(move)
                continue
            sure = bits.bit[max(heirs, key=lambda number: lasting[number] / moves[number])]
            likeliest = sure & move.outcome.surely_in_play() or _heirs(move)
            for placed in bits.placed([cards & likeliest for cards in move.outcome.in_play()]):
                if placed in self._failed_by and placed not in blamed:
                    blamed.add(placed)
                    trail.append(self._failed_by[placed])
        return leaks or trail[-1:]

    def _weed(self) -> bool:
        before = len(self._failed_by)
        for move in self.moves:
            if (placed := move.scene.placed) in self and not leaves_one(
                move.outcome, self.faces, self.buried
            ):
                self.faces[FACES.index(placed[1])] &= ~self.survey.bits.bit[placed[0]]
                self._failed_by[placed] = move
        return len(self._failed_by) > before

    def _bad_sweeps(self) -> Iterator[Move]:
        for move in self.moves:
            if sweeps(move.scene.options[move.option]) and not leaves_one(
                move.outcome, self.faces, self.buried
            ):
                yield move


def _heirs(move: Move) -> int:
    """The cards that a move itself surely leaves in play; failing that, those of which it draws one."""
    sure = move.outcome.surely_in_play() & ~move.scene.sketch.surely_in_play()
    return sure or next(iter(move.outcome.drawn), 0)
