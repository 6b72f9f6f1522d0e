"""A flip deck as cards, a legend, record cards and a booklet of endings."""

from collections.abc import Iterable, Iterator

from ..rules.actions import Json
from ..rules.flip.deck import (
    FIRST_CARD,
    FRONT,
    SCALE_MAX,
    SCALE_MIN,
    Card,
    Ending,
    Face,
    FlipDeck,
    Option,
    Scale,
)
from ..rules.flip.effects import Effect
from ..words import Message
from .flip_legends import legends, records
from .flip_rules import rule_sheet, uses
from .flip_signs import Signs
from .kind import (
    TEMPLATES,
    Booklet,
    Components,
    Location,
    Marker,
    PrintedCard,
    Section,
    Stack,
    in_parts,
    picture,
)
from .options import Options

_SIDES = ((FRONT, "both"), ("long", "short"))  # each side's upper and lower face, so that flips work (F2)
_SCALES_PER_CARD = 2  # one on each long edge
_MEDALLION = 1 / 3  # of a card's height: the largest that its picture is drawn
_FACE_PICTURE, _ENDING_PICTURE = 0.7, 1.5  # the same, for these


def components(deck: FlipDeck, options: Options) -> Components:
    signs = Signs(deck)
    builder = _CardBuilder(signs)
    cards = [printed for _, card in sorted(deck.cards.items()) for printed in builder.cards(card)]
    used = uses(deck, signs)
    clips = max(len(card.scales) for card in deck.cards.values())
    markers = [Marker(Message("paper.tabletop.clip"), "clip")] * clips
    markers += [Marker(Message("paper.tabletop.die"), "die")] * ("die" in used)
    markers += [Marker(Message("paper.tabletop.ticks"), "ticks")] * ("facts" in used)
    return Components(
        template=TEMPLATES / "flip.typ",
        rules=rule_sheet(deck, used, options.language_for(deck.about)),
        cards=[*cards, *legends(deck, signs, used), *records(deck, signs)],
        thumbnail=cards[0].front,
        advice=Message("paper.flip.advice"),
        markers=markers,
        booklet=_booklet(deck, signs) if deck.endings else None,
    )


def card_sides(deck: FlipDeck, number: int) -> list[Json]:
    """One card's sides, as `components` has them."""
    printed = _CardBuilder(Signs(deck)).cards(deck.cards[number])
    return [side for card in printed for side in (card.front, card.back)]


def _paragraphs(part: Face | Ending, signs: Signs) -> list[Json]:
    """All that it can say, each with its condition (F23)."""
    if not any(paragraph.condition for paragraph in part.paragraphs):
        return [{"when": None, "text": part.text}]
    return [{"when": p.condition and signs.condition(p.condition), "text": p.text} for p in part.paragraphs]


def _booklet(deck: FlipDeck, signs: Signs) -> Booklet:
    """The hints have a page of their own, so that looking for one shows no ending. So has each picture."""
    sections: list[Section] = []
    hints = []
    for number, (key, ending) in enumerate(deck.endings.items(), 1):
        location = Location(Message("print.where.ending", ending=repr(key)), ending.line)
        block: Json = {"location": location, "label": number}
        if ending.image or not sections or sections[-1].columns == 1:
            sections.append(Section([], columns=1 if ending.image else 2))
        told = _paragraphs(ending, signs)
        opening = "" if told[0]["when"] else told.pop(0)["text"]
        shown = picture(ending.image, _ENDING_PICTURE)
        sections[-1].blocks.extend(
            [block | {"draw": "ending", "texts": [ending.title, opening], "picture": shown}]
            + [block | {"draw": "paragraph", "when": p["when"], "texts": [p["text"]]} for p in told]
        )
        if ending.hint:
            hints.append(block | {"draw": "hint", "texts": [ending.hint]})
    if hints:
        title, lead = Message("paper.endings.hints"), Message("paper.endings.hints-lead")
        sections.append(Section([{"draw": "heading", "title": title, "lead": lead}, *hints]))
    return Booklet(Message("paper.endings.title"), Message("paper.endings.warning"), sections)


class _CardBuilder:
    def __init__(self, signs: Signs) -> None:
        self._signs = signs
        self._glossary = signs.glossary

    def cards(self, card: Card) -> Iterator[PrintedCard]:
        """One, unless it is a COUNTER with more scales than a card has edges for."""
        heading: Json = {"location": Location(Message("print.where.heading", card=card.number), card.line)}
        heading |= {"number": card.number, "title": card.title, "icon": self._signs.icon(card.icon)}
        heading |= {"picture": picture(card.image, _MEDALLION)}
        for front, back in (self._counter_sides if card.is_counter else self._story_sides)(card, heading):
            yield PrintedCard(front, back, self._name(card), _stack(card))

    def _name(self, card: Card) -> Message:
        name = Message("paper.counter.name" if card.is_counter else "paper.tabletop.card", number=card.number)
        if card.icon is None:
            return name
        return Message("paper.tabletop.with-icon", card=name, icon=self._glossary.category(card.icon))

    def _story_sides(self, card: Card, heading: Json) -> Iterator[tuple[Json, Json]]:
        front, back = ([self._face(card, face) for face in faces] for faces in _SIDES)
        side: Json = {"draw": "faces", "heading": heading}
        yield side | {"faces": front}, side | {"faces": back}

    def _counter_sides(self, card: Card, heading: Json) -> Iterator[tuple[Json, Json]]:
        location = Location(Message("print.where.card-chapter", card=card.number), card.line)
        side: Json = {"location": location, "heading": heading, "chapter": card.chapter}
        front = side | {"draw": "counter", "ends": [SCALE_MIN, SCALE_MAX]}
        back = side | {"draw": "chapter", "label": Message("paper.counter.name", number=card.number)}
        parts = in_parts([self._scale(card, *scale) for scale in card.scales.items()], _SCALES_PER_CARD)
        for number, part in enumerate(parts, 1):
            label = Message("paper.counter.label-of", part=number, parts=len(parts))
            label = label if len(parts) > 1 else Message("paper.counter.label")
            carried = [scale["carry"] is not None for scale in part]
            note = Message("paper.counter.other-clip" if any(carried) else "paper.counter.clips")
            yield front | {"scales": part, "label": label, "note": None if all(carried) else note}, back

    def _face(self, card: Card, name: str) -> Json | None:
        if (face := card.faces.get(name)) is None:
            return None
        return {
            "location": Location(Message("print.where.face", card=card.number, face=repr(name)), face.line),
            "name": name,
            "is_front": name == FRONT,
            "on_read": self._effects(face.on_read),
            "paragraphs": _paragraphs(face, self._signs),
            "picture": picture(face.image, _FACE_PICTURE),
            "options": [self._option(option) for option in face.options],
        }

    def _option(self, option: Option) -> Json:
        needs = option.condition and self._signs.lock(option.condition)
        first, do = self._effects(option.first), self._effects(option.do)
        return {"needs": needs, "text": option.label or option.text, "first": first, "do": do}

    def _scale(self, card: Card, key: str, scale: Scale) -> Json:
        where = Message("print.where.scale", card=card.number, scale=repr(scale.name))
        return {
            "location": Location(where, scale.line),
            # All of its names, by which a player finds the clip on the last COUNTER (F25).
            "name": self._glossary.scale(key) if scale.carry else scale.name,
            "carry": [Message("paper.counter.keep"), Message("paper.counter.no-clip")]
            if scale.carry
            else None,
            "start": scale.start,
            "at_min": scale.at_min and self._signs.effect(scale.at_min),
            "at_max": scale.at_max and self._signs.effect(scale.at_max),
        }

    def _effects(self, effects: Iterable[Effect]) -> list[Json]:
        return [self._signs.effect(effect) for effect in effects]


def _stack(card: Card) -> Stack:
    if card.number == FIRST_CARD:
        return Stack(Message("paper.tabletop.pile"), face_up=True)
    name = Message("paper.tabletop.item-deck" if card.is_item else "paper.tabletop.story-deck")
    return Stack(name, face_up=True)
