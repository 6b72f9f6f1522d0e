"""Gathers the warnings, and finds those for parts that are unused or do nothing."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from ...rules.flip.conditions import Condition
from ...rules.flip.deck import Face, FlipDeck, Option
from ...rules.flip.effects import Change, Effect, Flip, Place, Remember, Roll, Set
from ...words import Message, and_list
from ..findings import Note
from ..flip_messages import card_name, face_name, quote, standing
from ..parts import faces_of, options_of, paragraphs_of
from ..proof.values import DIE, Memory, clauses, constraint, subjects, value_of
from .counters import ignored_changes, needless_carries
from .reach import Reach
from .texts import Texts
from .unreachable import unreachable
from .unwritten import unwritten


def lint(reach: Reach, most_states: int) -> list[Note]:
    """`most_states` may be searched, to settle which paragraphs show."""
    deck = reach.deck
    notes = [note for _, face in faces_of(deck) for note in (*_same_options(face), *_needless_hidden(face))]
    notes += unwritten(deck)
    if not reach.is_known:
        return [*unreachable(reach, []), *notes]
    texts = Texts(reach, most_states)
    return [
        *unreachable(reach, texts.never_shown),
        *_unused(reach),
        *_empty_texts(deck, texts),
        *ignored_changes(reach),
        *needless_carries(reach),
        *notes,
    ]


def _unused(reach: Reach) -> Iterator[Note]:
    deck = reach.deck
    asked = subjects([*options_of(deck), *paragraphs_of(deck)])
    for number in sorted(reach.kept.keys() - asked):
        what = Message("check.lint.unused-item", card=card_name(deck, number))
        yield Note(deck.cards[number].line, "unused-item", what, Message("check.fix.use-it", number=number))
    for fact, line in deck.facts.items():
        if Memory(fact) not in asked:
            what = Message("check.lint.unused-fact", fact=fact)
            yield Note(line, "unused-fact", what, Message("check.fix.read-fact", fact=fact))
    lines = [face.line for _, face in faces_of(deck) if Roll() in face.on_read]
    lines += (option.line for option in options_of(deck) if Roll() in option.effects)
    if lines and DIE not in asked:
        yield Note(
            min(lines), "unused-roll", Message("check.lint.unused-roll"), Message("check.fix.read-die")
        )


def _empty_texts(deck: FlipDeck, texts: Texts) -> Iterator[Note]:
    for placed, face in faces_of(deck):
        if state := texts.empty.get(placed):
            read = dict.fromkeys(constraint(clause)[0] for clause in clauses(face.paragraphs))
            facts = and_list(filter(None, (standing(deck, s, value_of(s, state)) for s in read)))
            what = Message("check.lint.empty-text", face=face_name(deck, placed), facts=facts)
            yield Note(face.line, "empty-text", what, Message("check.fix.add-paragraph"))


def _needless_hidden(face: Face) -> Iterator[Note]:
    for option in face.options:
        if option.hidden and not option.condition:
            what = Message("check.lint.needless-hidden", option=quote(option.text))
            yield Note(option.line, "needless-hidden", what, Message("check.fix.hide-when"))


def _same_options(face: Face) -> Iterator[Note]:
    """Equal effects under different conditions are taken to be meant, and get no warning."""
    earlier: dict[tuple[Effect, ...], dict[Condition | None, Option]] = defaultdict(dict)
    for option in face.options:
        alike = earlier[_normalised(option.effects)]
        others = map(alike.get, (None, option.condition)) if option.condition else alike.values()
        if other := next(filter(None, others), None):
            what = Message("check.lint.same-options", option=quote(option.text), other=quote(other.text))
            yield Note(option.line, "same-options", what, Message("check.fix.change-one"))
        alike.setdefault(option.condition, option)


def _normalised(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The effects, with neighbours whose order hardly matters put in one order."""

    def rank(effect: Effect) -> tuple[str, str]:
        if isinstance(effect, Remember):
            return "fact", effect.fact
        return ("scale", effect.scale) if isinstance(effect, Change | Set) else ("own", repr(effect))

    runs = groupby(effects, lambda effect: isinstance(effect, Change | Set | Flip | Place | Remember))
    return tuple(effect for loose, run in runs for effect in (sorted(run, key=rank) if loose else run))
