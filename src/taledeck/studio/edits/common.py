"""Edits that a deck of any kind takes: what is written on its box."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, Literal

from pydantic import Field

from ...decks.load import LoadedDeck
from ...decks.pictures import media_type
from ...decks.sources import tidy
from ...rules.actions import Refusal
from ...words import Message
from ..yaml_text.document import Document
from .base import BaseEdit, Name, ReadFile, Text, drop, set_or_drop

_COVER = ("cover",)


class SetAbout(BaseEdit):
    """Sets only the keys that it is given. An empty value takes its key away."""

    do: Literal["set-about"]
    title: Name | None = None
    blurb: Text | None = None
    authors: Annotated[list[Name], Field(max_length=100)] | None = None
    language: Text | None = None
    license: Text | None = None
    minutes: int | None = None
    age: int | None = None

    def apply(self, deck: Document) -> None:
        for key, value in self.model_dump(exclude_unset=True, exclude={"do"}).items():
            set_or_drop(deck, (key,), value)


class SetCover(BaseEdit):
    do: Literal["set-cover"]
    image: str | None  # a picture in the deck's folder, or an upload
    uploaded: bool = False

    def uploads(self) -> Sequence[str]:
        return [self.image] if self.image and self.uploaded else []

    def apply(self, deck: Document) -> None:
        set_or_drop(deck, _COVER, self.image)

    def files(self, loaded: LoadedDeck | None, read: ReadFile) -> Mapping[str, bytes]:
        if self.image and not self.uploaded and not (media_type(self.image) and read(self.image)):
            raise Refusal("gone", Message("studio.edit.gone"))
        return {}


CommonEdit = SetAbout | SetCover


def images_in(value: Any) -> list[str]:
    """The path under each `image` key, at any depth."""
    if isinstance(value, list):
        return [image for item in value for image in images_in(item)]
    if not isinstance(value, dict):
        return []
    own = [tidy(v) for key, v in value.items() if key.lower() == "image" and v and isinstance(v, str)]
    return own + images_in([*value.values()])


@contextmanager
def cover_following(deck: Document) -> Iterator[None]:
    """A cover that is one of the story's pictures goes with it, or passes to the one put in its place."""
    cover, before = deck.get(_COVER), images_in(deck.get(()))
    yield
    after = images_in(deck.get(()))
    if cover and deck.get(_COVER) == cover and tidy(cover) in {*before} - {*after}:
        if len(after) == len(before):
            deck.set(_COVER, after[before.index(tidy(cover))])
        else:
            drop(deck, _COVER)
