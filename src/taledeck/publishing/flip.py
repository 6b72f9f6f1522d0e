"""A flip deck for the runtime. Each effect is listed once with its sign, and named by its index.

What only format 2 can say is left out where a deck does not say it, so a format 1 deck keeps its edition.
"""

from collections.abc import Iterable
from dataclasses import asdict, fields
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Literal, NotRequired, cast, get_type_hints

from typing_extensions import TypeAliasType, TypedDict

from ..rules.actions import Json
from ..rules.flip import shapes
from ..rules.flip.conditions import CLAUSES, Condition
from ..rules.flip.deck import Card, Ending, Face, FlipDeck, Option, Scale, text_of
from ..rules.flip.effects import EFFECTS, Effect
from ..rules.flip.notation import Glossary, Phrase
from ..rules.flip.pictures import ending_picture, face_picture, icon_picture
from ..rules.flip.view import heading_view, sign_view
from ..rules.styled import HasStyles, with_styles
from ..words import MessageJson

if TYPE_CHECKING:
    CompiledEffect = Json
    CompiledClause = Json
else:
    # Made from the classes, so that tsc refuses a runtime that has no case for a new one.
    def _union(name: str, classes: Iterable[type[Phrase]]) -> TypeAliasType:
        def shape(cls: type[Phrase]) -> type:
            own = {field.name: get_type_hints(cls)[field.name] for field in fields(cls)}
            return TypedDict(f"{cls.__name__}Op", {"op": Literal[cls.__name__], **own})

        return TypeAliasType(name, reduce(or_, map(shape, classes)))

    CompiledEffect, CompiledClause = _union("CompiledEffect", EFFECTS), _union("CompiledClause", CLAUSES)


class OwnPicture(TypedDict):
    id: str
    file: str


class CompiledParagraph(HasStyles):
    text: str
    condition: list[list[CompiledClause]] | None


class CompiledPassage(HasStyles):
    """A face or an ending. Where it has `paragraphs`, `text` is those of them that always show."""

    text: str
    paragraphs: NotRequired[list[CompiledParagraph]]
    picture: NotRequired[OwnPicture]


class CompiledOption(HasStyles):
    """It is `hidden` while it is closed, whether the deck says so or its condition names a fact."""

    text: str
    label: MessageJson | None
    condition: list[list[CompiledClause]] | None
    first: list[int]
    do: list[int]
    hidden: NotRequired[bool]


class CompiledFace(CompiledPassage):
    on_read: list[int]
    options: list[CompiledOption]


class CompiledScale(HasStyles):
    key: str
    name: str
    start: int
    at_min: int | None
    at_max: int | None
    carry: NotRequired[bool]


class CompiledCard(HasStyles):
    """A COUNTER has `signs` for each effect that reads differently under its own names for the scales."""

    heading: shapes.Heading
    image: str | None
    chapter: str
    faces: dict[str, CompiledFace]
    scales: list[CompiledScale]
    signs: dict[str, shapes.Sign]


class CompiledEnding(CompiledPassage):
    name: str
    title: str
    hint: str


class CompiledFlip(TypedDict):
    """`signs` has one for each of `effects` that a player sees. The cards are in the order of the file."""

    game: Literal["flip"]
    cards: list[CompiledCard]
    endings: list[CompiledEnding]
    effects: list[CompiledEffect]
    signs: list[shapes.Sign | None]
    facts: NotRequired[list[str]]  # sorted
    icons: NotRequired[list[OwnPicture]]


SHAPES = (
    CompiledFlip,
    CompiledPassage,
    shapes.Chosen,
    shapes.FlipAction,
    shapes.FlipEvent,
    shapes.FlipGameView,
    shapes.FlipRefereeView,
    shapes.JournalEntry,
)


def compile_deck(deck: FlipDeck) -> CompiledFlip:
    table = _EffectTable()
    cards = [_card(deck, card, table) for card in deck.cards.values()]
    usual = Glossary(deck)
    signs = table.signs(usual)
    for card, compiled in zip(deck.cards.values(), cards, strict=True):
        if any(scale.name != usual.scale(key) for key, scale in card.scales.items()):
            own = enumerate(table.signs(Glossary(deck, card.number)))
            compiled["signs"] = {str(index): sign for index, sign in own if sign and sign != signs[index]}
    whole: CompiledFlip = {
        "game": deck.game,
        "cards": cards,
        "endings": [_ending(deck, name) for name in deck.endings],
        "effects": [*map(_op, table.indexes)],
        "signs": signs,
    }
    if deck.facts:
        whole["facts"] = sorted(deck.facts)
    if icons := [_picture(icon_picture(deck, key), icon.image) for key, icon in deck.icons.items()]:
        whole["icons"] = [*filter(None, icons)]
    return whole


class _EffectTable:
    def __init__(self) -> None:
        self.indexes: dict[Effect, int] = {}

    def one(self, effect: Effect) -> int:
        return self.indexes.setdefault(effect, len(self.indexes))

    def each(self, effects: Iterable[Effect]) -> list[int]:
        return [*map(self.one, effects)]

    def signs(self, glossary: Glossary) -> list[shapes.Sign | None]:
        return [None if effect.is_secret else sign_view(effect, glossary) for effect in self.indexes]


def scripts(deck: FlipDeck) -> list[str]:
    return []


def _op(phrase: Phrase) -> Json:
    return {"op": type(phrase).__name__, **asdict(cast(Any, phrase))}


def _condition(condition: Condition | None) -> list[list[CompiledClause]] | None:
    return [[*map(_op, way)] for way in condition.ways] if condition else None


def _picture(id: str | None, file: str | None) -> OwnPicture | None:
    return {"id": id, "file": file} if id and file else None


def _card(deck: FlipDeck, card: Card, table: _EffectTable) -> CompiledCard:
    compiled: CompiledCard = {
        "heading": heading_view(deck, card),
        "image": card.image,
        "chapter": card.chapter,
        "faces": {
            up: _face(face, face_picture(deck, (card.number, up)), table) for up, face in card.faces.items()
        },
        "scales": [_scale(key, scale, table) for key, scale in card.scales.items()],
        "signs": {},
    }
    return with_styles(compiled)


def _scale(key: str, scale: Scale, table: _EffectTable) -> CompiledScale:
    compiled: CompiledScale = {
        "key": key,
        "name": scale.name,
        "start": scale.start,
        "at_min": table.one(scale.at_min) if scale.at_min else None,
        "at_max": table.one(scale.at_max) if scale.at_max else None,
    }
    if scale.carry:
        compiled["carry"] = True
    return with_styles(compiled)


def _passage(part: Face | Ending, picture_id: str | None) -> CompiledPassage:
    passage: CompiledPassage = {"text": part.text}
    if part.paragraphs:
        passage["text"] = text_of(paragraph for paragraph in part.paragraphs if not paragraph.condition)
        passage["paragraphs"] = [
            with_styles(CompiledParagraph(text=paragraph.text, condition=_condition(paragraph.condition)))
            for paragraph in part.paragraphs
        ]
    if picture := _picture(picture_id, part.image):
        passage["picture"] = picture
    return with_styles(passage)


def _ending(deck: FlipDeck, name: str) -> CompiledEnding:
    ending = deck.endings[name]
    passage = _passage(ending, ending_picture(deck, name))
    compiled: CompiledEnding = {"name": name, "title": ending.title, **passage, "hint": ending.hint}
    return with_styles(compiled)


def _face(face: Face, picture_id: str | None, table: _EffectTable) -> CompiledFace:
    options = [_option(option, table) for option in face.options]
    return {**_passage(face, picture_id), "on_read": table.each(face.on_read), "options": options}


def _option(option: Option, table: _EffectTable) -> CompiledOption:
    compiled: CompiledOption = {
        "text": option.text,
        "label": option.label.as_json() if option.label else None,
        "condition": _condition(option.condition),
        "first": table.each(option.first),
        "do": table.each(option.do),
    }
    if option.hides_when_closed:
        compiled["hidden"] = True
    return with_styles(compiled)
