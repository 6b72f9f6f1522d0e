"""How an edit names a part of a flip deck, and writes a key there."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from ....decks.flip_cards import UNWRITTEN
from ....decks.shapes import Entry
from ...flip_outline import Outline, read_outline
from ...yaml_text.document import Document
from ...yaml_text.layout import Path
from ..base import BaseEdit, Index

FaceName = Literal["front", "long", "short", "both"]

# Where a new key goes among its neighbours, as the documentation lays them out.
_ORDER = (
    *("format", "game", "id", "number", "name", "title", "icon", "hint", "text", "image", "chapter"),
    *("on_read", "if", "hidden", "first", "do", "start", "at_min", "at_max", "carry"),
    *("counter", "front", "long", "short", "both"),
)


class FlipPlace(BaseModel):
    """A card, an ending, an icon or a fact, and perhaps a part of it."""

    model_config = ConfigDict(frozen=True)

    card: int | None = None
    ending: str | None = None
    icon: str | None = None
    fact: str | None = None
    scale: str | None = None
    face: FaceName | None = None
    paragraph: Index | None = None
    option: Index | None = None

    def path(self, outline: Outline) -> Path:
        """Raises `LookupError` if it is not there. A plain text is its own first paragraph."""
        path = self._whole(outline)
        if self.scale is not None:
            path = (*path, "counter", self.scale)
        if self.face is not None:
            path = (*path, self.face)
        if self.option is not None:
            path = (*path, "options", self.option)
        if self.paragraph is not None:
            if isinstance(_at(outline, path).get("text"), list):
                path = (*path, "text", self.paragraph)
            elif self.paragraph:
                raise IndexError(self.paragraph)
        _at(outline, path)
        return path

    def entry(self, outline: Outline) -> Entry:
        return _at(outline, self.path(outline))

    def without(self, *keys: str) -> "FlipPlace":
        return self.model_copy(update=dict.fromkeys(keys))

    @property
    def translated_as(self) -> str:
        """How a translation's places begin, for this card, face or ending."""
        steps = ("endings", self.ending) if self.card is None else ("cards", self.card, self.face)
        return ".".join(str(step) for step in steps if step is not None)

    def _whole(self, outline: Outline) -> Path:
        if self.card is not None:
            return ("cards", {number: index for index, number in enumerate(outline.cards)}[self.card])
        if self.ending is not None:
            return ("endings", self.ending)
        if self.icon is not None:
            return ("icons", self.icon)
        raise KeyError(self)


class FlipEditAt(BaseEdit):
    game = "flip"

    at: FlipPlace


def outline_of(deck: Document) -> Outline:
    return read_outline(deck.text)


def fact_path(deck: Document, fact: str) -> Path:
    """One fact may stand in place of the list."""
    index = {name: index for index, name in enumerate(outline_of(deck).root["facts"])}[fact]
    return ("facts", index) if isinstance(deck.get(("facts",)), list) else ("facts",)


def put(deck: Document, path: Path, value: Any) -> None:
    """An empty value takes the key away."""
    if value not in (None, ""):
        deck.set(path, value, after=_ORDER[: _ORDER.index(path[-1])] if path[-1] in _ORDER else ())
    elif deck.get(path) is not None:
        deck.remove(path)


def list_paragraphs(deck: Document, part: Path) -> None:
    """Makes a face's or an ending's plain text the first of a list."""
    if not isinstance(text := deck.get((*part, "text")), list):
        put(deck, (*part, "text"), [{"text": text or UNWRITTEN}])


def texts_listed(at: FlipPlace, outline: Outline) -> dict[str, str]:
    """What `list_paragraphs` does to a translation's places."""
    if isinstance(at.without("paragraph").entry(outline).get("text"), list):
        return {}
    return {f"{at.translated_as}.text": f"{at.translated_as}.text.1"}


def _at(outline: Outline, path: Path) -> Entry:
    entry: Any = outline.root
    for step in path:
        entry = entry[step]
    assert isinstance(entry, Entry)
    return entry
