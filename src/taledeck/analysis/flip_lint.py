"""What is odd in a flip deck without being a fault."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..decks.flip import KEEP_IT
from ..rules.flip.deck import FLIPPED, Card, Face, FlipDeck, Option
from ..rules.flip.effects import Change, Effect, Flip, Place, Set
from ..rules.flip.state import Placed
from .findings import Note
from .known import unknown_parts
from .proof.values import subjects
from .telling import card_name, face_name, said


class Reach(NamedTuple):
    """All that may come up. Whatever is not here is shown never to."""

    faces: set[Placed]
    options: set[tuple[Placed, int]]
    counters: set[int]
    endings: set[str]


def lint(deck: FlipDeck, reach: Reach) -> list[Note]:
    kept = set(_kept(deck, reach))
    notes = [*_unreachable_endings(deck, reach), *_unused_items(deck, kept)]
    for card in deck.cards.values():
        notes += _unreachable(deck, card, reach, kept)
        notes += (note for face in card.faces.values() for note in _same_options(face))
    return notes


def _kept(deck: FlipDeck, reach: Reach) -> Iterator[Placed]:
    """Each item that can lie on the table, with the face that it shows there."""
    for (number, up), index in reach.options:
        effects = deck.cards[number].faces[up].options[index].effects
        if Place("keep") in effects:
            for effect in effects:
                if isinstance(effect, Flip):
                    up = FLIPPED[effect.edge][up]
            yield number, up


def _unreachable(deck: FlipDeck, card: Card, reach: Reach, kept: set[Placed]) -> Iterator[Note]:
    """Only the outermost part: a card that is never read says all there is to say of its faces."""
    if card.number not in reach.counters and not any((card.number, up) in reach.faces for up in card.faces):
        never = "never comes into use" if card.is_counter else "is never read"
        fix = f"have an option 'take {card.number}' where it can come up, or remove it"
        yield Note(card.line, "unreachable", f"{card_name(deck, card.number)} {never}; {fix}")
        return
    for up, face in card.faces.items():
        name = face_name(deck, placed := (card.number, up))
        if placed not in reach.faces:
            if placed not in kept:
                message = f"{name} never comes up; flip the card to it, or remove it"
                yield Note(face.line, "unreachable", message)
            elif face.options != (KEEP_IT,):  # which a face with none is given
                message = f"{name} is seen only on the table, where nothing is chosen; remove its options"
                yield Note(face.options[0].line, "unreachable", message)
            continue
        for index, option in enumerate(face.options):
            if (placed, index) not in reach.options:
                message = f"{said(option.text)} on {name} is never open; loosen its 'if', or remove it"
                yield Note(option.line, "unreachable", message)


def _unreachable_endings(deck: FlipDeck, reach: Reach) -> Iterator[Note]:
    for name, ending in deck.endings.items():
        if name not in reach.endings:
            message = f"no game ends with {said(ending.title)}; put 'end {name}' on an option that can open"
            yield Note(ending.line, "unreachable", message)


def _unused_items(deck: FlipDeck, kept: set[Placed]) -> Iterator[Note]:
    if unknown_parts(deck):  # one of them may use it
        return
    asked = subjects(o for card in deck.cards.values() for face in card.faces.values() for o in face.options)
    for number in sorted({number for number, _ in kept} - asked):
        message = (
            f"{card_name(deck, number)} can be kept, but is never used; give some option 'if: has {number}'"
        )
        yield Note(deck.cards[number].line, "unused-item", message)


def _same_options(face: Face) -> Iterator[Note]:
    """Two conditions that earn the same thing are a design. A choice that changes nothing may be a slip."""
    earlier: dict[tuple[Effect, ...], list[Option]] = {}
    for option in face.options:
        alike = earlier.setdefault(_plainly(option.effects), [])
        for twin in alike:
            if twin.condition == option.condition or None in (twin.condition, option.condition):
                message = (
                    f"{said(option.text)} does the same as {said(twin.text)}; change what one of them does"
                )
                yield Note(option.line, "same-options", message)
                break
        alike.append(option)


def _plainly(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The effects, with neighbours whose order hardly matters put in one order."""

    def rank(effect: Effect) -> tuple[str, str]:
        return ("scale", effect.scale) if isinstance(effect, Change | Set) else ("own", repr(effect))

    runs = groupby(effects, lambda effect: isinstance(effect, Change | Set | Flip | Place))
    return tuple(effect for loose, run in runs for effect in (sorted(run, key=rank) if loose else run))
