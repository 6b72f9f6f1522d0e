"""Edits that set one key of a flip deck."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Literal

from ....decks.flip_cards import UNWRITTEN
from ....decks.problems import find_name
from ...flip_outline import read_outline
from ...yaml_text.document import Document
from ..base import Text
from .places import FlipEditAt, list_paragraphs, outline_of, put, texts_listed

LineKey = Literal["if", "first", "do", "on_read", "at_min", "at_max"]


class WriteValue(FlipEditAt):
    """Words, effects or a condition. A mistake in those is kept, and shown until it is mended."""

    do: Literal["flip-write"]
    key: Literal["title", "chapter", "text", "hint", "name"] | LineKey
    text: Text

    def typed_in(self) -> Hashable:
        return (self.at, self.key) if self.key in ("title", "chapter", "text", "hint", "name") else None

    def moved_texts(self, text: str) -> Mapping[str, str]:
        return texts_listed(self.at, read_outline(text)) if self._is_paragraph_condition else {}

    def apply(self, deck: Document) -> None:
        outline = outline_of(deck)
        path = self.at.path(outline)
        if self._is_paragraph_condition:
            part = self.at.without("paragraph").path(outline)
            list_paragraphs(deck, part)
            index = self.at.paragraph or 0
            if isinstance(words := deck.get(path := (*part, "text", index)), str):
                deck.insert(path[:-1], index + 1, {"if": self.text, "text": words})
                return deck.remove(path)
        if isinstance(deck.get(path), str):  # a bare paragraph
            return deck.set(path, self.text or UNWRITTEN) if self.key == "text" else None
        if isinstance(deck.get((*path, self.key)), list):  # paragraphs are written one by one
            raise KeyError(self.key)
        return put(deck, (*path, self.key), self.text or (UNWRITTEN if self._is_required(len(path)) else ""))

    @property
    def _is_paragraph_condition(self) -> bool:
        return self.key == "if" and self.at.paragraph is not None and bool(self.text)

    def _is_required(self, depth: int) -> bool:
        if self.at.icon is not None:
            return self.key == "name"
        if self.at.ending is not None and depth == 2:
            return self.key == "title"
        return self.key == "text"


class SetValue(FlipEditAt):
    do: Literal["flip-set"]
    key: Literal["icon", "hidden", "start", "carry"]
    value: bool | int | Text

    def apply(self, deck: Document) -> None:
        outline = outline_of(deck)
        value = self.value
        if self.key == "icon" and value and not find_name(str(value), outline.phrases.names.icons):
            raise KeyError(value)
        put(deck, (*self.at.path(outline), self.key), None if value is False else value)


class SetPicture(FlipEditAt):
    do: Literal["flip-picture"]
    image: str | None  # an upload

    def uploads(self) -> Sequence[str]:
        return [self.image] if self.image else []

    def apply(self, deck: Document) -> None:
        put(deck, (*self.at.path(outline_of(deck)), "image"), self.image)
