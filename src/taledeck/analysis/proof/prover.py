"""Puts the proof together, and looks closer where it fails."""

from dataclasses import dataclass

from ...rules.flip.deck import FACES, FlipDeck
from ...rules.flip.effects import Take
from ...rules.flip.play import opening
from ...rules.flip.state import Placed
from .anchors import Anchors, sweeps
from .bits import CardBits
from .progress import can_always_end
from .survey import Doubt, Survey, TooMuchWork, survey
from .values import closing, subjects

_CLOSER_LOOKS = 3
# What the closer looks may cost together, in faces read: this many, and so many more for each card.
_WORK, _WORK_A_CARD = 2_000, 100


@dataclass(frozen=True)
class Proof:
    survey: Survey
    doubts: list[Doubt]  # with none, no game can get stuck
    trap_free: bool


def prove(deck: FlipDeck) -> Proof:
    bits, start = CardBits(deck), opening(deck, 0)
    proof = _judge(survey(bits, start))
    watched: set[int] = set()
    work_left = _WORK + _WORK_A_CARD * len(deck.cards)
    for _ in range(_CLOSER_LOOKS):
        if proof.trap_free or (suspects := _suspects(deck, proof)) <= watched:
            break
        watched |= suspects
        try:
            closer = _judge(survey(bits, start, watched, work_left))
        except TooMuchWork:
            break
        work_left -= closer.survey.work
        if proof.doubts or not closer.doubts:
            proof = closer
    return proof


def _judge(survey: Survey) -> Proof:
    doubts: dict[tuple[Placed, int | None], Doubt] = {}
    for scene in survey.scenes:
        if (values := closing(scene.options, scene.sketch.possible)) is not None:
            doubts.setdefault((scene.placed, None), Doubt(scene.placed, values))
    if not (anchors := Anchors(survey, [-1] * len(FACES))).hold():
        leaks = {(scene.placed, index): scene.doubt(index) for scene, index, _ in anchors.leaks()}
        assert leaks
        doubts.update(leaks.items())
    return Proof(survey, list(doubts.values()), not doubts and can_always_end(survey))


def _suspects(deck: FlipDeck, proof: Proof) -> set[int]:
    """The cards whose exact places might settle what is open."""
    if not proof.doubts:
        return {scene.placed[0] for scene in proof.survey.scenes if any(map(sweeps, scene.options))}
    suspects = set()
    for doubt in proof.doubts:
        number, up = doubt.placed
        suspects.add(number)
        if face := deck.cards[number].faces.get(up):
            options = face.options if doubt.option is None else [face.options[doubt.option]]
            suspects |= {subject for subject in subjects(options) if isinstance(subject, int)}
            if doubt.option is not None:
                suspects |= {effect.number for effect in options[0].effects if isinstance(effect, Take)}
    return suspects
