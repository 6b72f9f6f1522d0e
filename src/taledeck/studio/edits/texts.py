"""Rewrites many of a deck's texts as one edit, as find and replace does."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel

from ...decks import shapes
from ...decks.kinds import deck_schema
from ..deck_file import changed_outside
from ..yaml_text.document import Document
from ..yaml_text.layout import Path
from .base import BaseEdit, Name, Text

Place = tuple[str | int, ...]


class Rewritten(BaseModel):
    """`place` is its keys, but for three steps that go as the preview has them.

    A flip card goes by its number. A text that could be paragraphs is the first of them. A thread card's
    `clues` are its loops, and the others are its `underlines`.
    """

    place: list[str | int]
    seen: Text
    text: Name


class RewriteTexts(BaseEdit):
    """Only what players read can be named, so no key, effect or condition is ever touched."""

    do: Literal["rewrite-texts"]
    texts: list[Rewritten]

    def apply(self, deck: Document) -> None:
        game = str(deck.get(("game",))).lower()
        found = {place: (path, text) for place, path, text in _prose(deck_schema(game), deck.get(()), (), ())}
        new = {}
        for change in self.texts:
            path, text = found[tuple(change.place)]
            if text != change.seen:
                raise changed_outside()
            new[path] = change.text
        deck.set_texts(new)


def _prose(shape: shapes.Shape, value: Any, place: Place, path: Path) -> Iterator[tuple[Place, Path, str]]:
    match shape, value:
        case shapes.Prose(), str():
            yield place, path, value
        case shapes.Paragraphs(), str():
            yield (*place, 0), path, value
        case shapes.Paragraphs(), list():
            for index, part in enumerate(value):
                inner = shape.conditional if isinstance(part, dict) else shapes.Prose()
                for _, at, text in _prose(inner, part, (), (*path, index)):
                    yield (*place, index), at, text
        case shapes.Record(keys=keys), dict():
            for key, part in value.items():
                if spec := keys.get(key.lower()):
                    yield from _prose(spec.shape, part, (*place, key.lower()), (*path, key))
        case shapes.Named(shape=inner), dict():
            for key, part in value.items():
                yield from _prose(inner, part, (*place, key), (*path, key))
        case shapes.ListOf(shape=inner), list():
            for index, (part, named) in enumerate(zip(value, _places_in(place, value), strict=True)):
                yield from _prose(inner, part, named, (*path, index))


def _places_in(place: Place, parts: list[Any]) -> Iterator[Place]:
    counts: Counter[Place] = Counter()
    for part in parts:
        keys = {key.lower(): value for key, value in part.items() if value} if isinstance(part, dict) else {}
        if str(number := keys.get("number")).isdecimal():
            yield *place, int(str(number))
        else:
            listed = (*place[:-1], "underlines") if "words" in keys else place
            yield *listed, counts[listed]
            counts[listed] += 1
