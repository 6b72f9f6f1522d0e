"""Edits that add, remove, move and link the parts of a flip deck."""

from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel

from ....decks.flip_cards import UNWRITTEN
from ....rules.flip.deck import FACES, FRONT, ITEM_ICON
from ...flip_links import Link, link_of, relinked
from ...flip_outline import read_outline
from ...yaml_text.document import Document
from ..base import Index, Text, append
from .checks import no_new_mistakes
from .making import add_card, add_ending, add_fact, add_icon, add_scale, new_face, new_option
from .places import FlipEditAt, FlipPlace, list_paragraphs, outline_of, put, texts_listed
from .removing import remove, remove_if_blank, without_uses
from .values import LineKey, SetValue, WriteValue


class FirstUse(BaseModel):
    """The key at the edit's place that is to name the new part, between two texts."""

    key: LineKey | Literal["icon"]
    before: str = ""
    after: str = ""


class AddPart(FlipEditAt):
    """`at` is the part that is to hold it, or to use it."""

    do: Literal["flip-add"]
    what: Literal["card", "item", "counter", "scale", "face", "paragraph", "option", "ending", "fact", "icon"]
    name: Text = ""
    use: FirstUse | None = None

    def moved_texts(self, text: str) -> Mapping[str, str]:
        is_paragraph_use = self.use and self.at.paragraph is not None
        return (
            texts_listed(self.at, read_outline(text)) if self.what == "paragraph" or is_paragraph_use else {}
        )

    def apply(self, deck: Document) -> None:
        with no_new_mistakes(deck):
            name = self._add(deck)
        if self.use is None:
            return
        if self.use.key == "icon":
            SetValue(do="flip-set", at=self.at, key="icon", value=name).apply(deck)
        else:
            text = self.use.before + name + self.use.after
            WriteValue(do="flip-write", at=self.at, key=self.use.key, text=text).apply(deck)

    def _add(self, deck: Document) -> str:
        """Gives what effects call it."""
        outline = outline_of(deck)
        match self.what:
            case "card" | "item" | "counter":
                return add_card(deck, self.what, self.name)
            case "ending":
                return add_ending(deck, self.name)
            case "fact":
                return add_fact(deck, self.name)
            case "icon":
                return add_icon(deck, self.name)
            case "scale":
                return add_scale(deck, self.at.path(outline), self.name)
            case "face":
                _add_face(deck, self.at)
            case "option":
                append(deck, (*self.at.path(outline), "options"), new_option(_is_item(deck, self.at)))
            case "paragraph":
                list_paragraphs(deck, path := self.at.path(outline))
                append(deck, (*path, "text"), {"text": UNWRITTEN})
        return ""


class RemovePart(FlipEditAt):
    """Effects that name it go too. A condition that names it stays, as a mistake for the author to judge."""

    do: Literal["flip-remove"]

    def moved_texts(self, text: str) -> Mapping[str, str]:
        return _texts_moved(self.at, text, None)

    def apply(self, deck: Document) -> None:
        outline = outline_of(deck)
        if self.at.option is not None:
            link = link_of(self.at.entry(outline), self.at.face or FRONT, outline)
            remove(deck, self.at)
            remove_if_blank(deck, link, self.at)
        else:
            with without_uses(deck):
                remove(deck, self.at)


class MovePart(FlipEditAt):
    """An option or a paragraph, within its list."""

    do: Literal["flip-move"]
    to: Index

    def moved_texts(self, text: str) -> Mapping[str, str]:
        return _texts_moved(self.at, text, self.to)

    def apply(self, deck: Document) -> None:
        *steps, index = self.at.path(outline_of(deck))
        if not isinstance(index, int) or self.to >= len(deck.get(path := tuple(steps))):
            raise IndexError(self.to)
        deck.move(path, index, path, self.to)


class LeadOption(FlipEditAt):
    """A card, an ending or a face is made if need be. One that is left unused and blank goes."""

    do: Literal["flip-lead"]
    to: Literal["card", "ending", "face", "pile"]
    name: Text = ""  # or number; none for a new card or ending

    def apply(self, deck: Document) -> None:
        if self.at.option is None or (up := self.at.face) is None:
            raise KeyError(self.at)
        outline, name = outline_of(deck), self.name
        was = link_of(self.at.entry(outline), up, outline)
        if self.to == "face":
            _add_face(deck, FlipPlace.model_validate({"card": self.at.card, "face": _face(name)}))
        elif self.to == "card":
            name = {str(number): name for number in outline.cards}[name] if name else add_card(deck, "card")
        elif self.to == "ending":
            name = {key: key for key in outline.phrases.names.endings}[name] if name else add_ending(deck)
        outline = outline_of(deck)
        card, path = self.at.without("face", "option").entry(outline), self.at.path(outline)
        for key, parts in relinked(self.at.entry(outline), card, up, Link(self.to, name), outline).items():
            put(deck, (*path, key), ", ".join(parts))
        remove_if_blank(deck, was, self.at)


def _face(name: str) -> str:
    return {up: up for up in FACES}[name]


def _is_item(deck: Document, at: FlipPlace) -> bool:
    return FlipPlace(card=at.card).entry(outline_of(deck)).get("icon") == ITEM_ICON


def _add_face(deck: Document, at: FlipPlace) -> None:
    card, outline = FlipPlace(card=at.card), outline_of(deck)
    if (up := _face(at.face or "")) not in card.entry(outline):
        put(deck, (*card.path(outline), up), new_face(_is_item(deck, at)))


def _texts_moved(at: FlipPlace, text: str, to: int | None) -> dict[str, str]:
    """A removed text goes to the end of its list, where its translation is left without a source."""
    key, index = ("options", at.option) if at.option is not None else ("text", at.paragraph)
    if index is None:
        return {}
    parts = at.without("option", "paragraph").entry(read_outline(text))[key]
    order = [*range(len(parts) if isinstance(parts, list) else 0)]
    order.insert(len(order) if to is None else to, order.pop(index))
    place = f"{at.translated_as}.{key}"
    return {f"{place}.{old + 1}": f"{place}.{new + 1}" for new, old in enumerate(order) if old != new}
