"""What every edit has, and the steps that edits of any kind share."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from ...decks.load import LoadedDeck
from ..yaml_text.document import Document
from ..yaml_text.layout import Path

Index = Annotated[int, Field(ge=0)]
Text = Annotated[str, StringConstraints(max_length=20_000), AfterValidator(str.strip)]
Name = Annotated[Text, Field(min_length=1)]

ReadFile = Callable[[str], bytes | None]  # by its path in the deck's folder; None if there is none


class BaseEdit(BaseModel):
    game: ClassVar[str | None] = None  # the one kind of deck that takes it

    def apply(self, deck: Document) -> None:
        """Changes `deck.yaml`. Raises `LookupError` if its target is not there, or a `Refusal`."""

    def uploads(self) -> Sequence[str]:
        """The uploaded pictures that it puts in the deck."""
        return ()

    def files(self, loaded: LoadedDeck | None, read: ReadFile) -> Mapping[str, bytes | None]:
        """The other files that it writes, or with None removes. Its arguments are as before the edit."""
        return {}

    def moved_texts(self, text: str) -> Mapping[str, str]:
        """The new places that it gives to the deck's texts, by their old ones, for translations to follow."""
        return {}

    def typed_in(self) -> Hashable:
        """The field that it writes as the author types, if any. A run of edits to one field is one undo."""
        return None


def items(deck: Document, path: Path) -> list[Path]:
    return [(*path, index) for index in range(len(deck.get(path) or ()))]


def append(deck: Document, path: Path, value: Any) -> None:
    deck.insert(path, len(deck.get(path) or ()), value)


def drop(deck: Document, path: Path) -> None:
    """Removes an entry if it is there, and its parent key too if that would be left empty."""
    if deck.get(path) is not None:
        deck.remove(path if len(deck.get(path[:-1])) > 1 else path[:-1])


def set_or_drop(deck: Document, path: Path, value: Any) -> None:
    """A list or a mapping that is there changes entry by entry, so that its layout and comments stay."""
    old = deck.get(path)
    if value in (None, "", [], {}):
        drop(deck, path)
    elif old and isinstance(old, list) and isinstance(value, list):
        for index, item in enumerate(value):
            if index < len(old):
                set_or_drop(deck, (*path, index), item)
            else:
                append(deck, path, item)
        for _ in old[len(value) :]:
            deck.remove((*path, len(value)))
    elif old and isinstance(old, dict) and isinstance(value, dict):
        for key, item in value.items():
            set_or_drop(deck, (*path, key), item)
        for key in old:
            if key.casefold() not in map(str.casefold, value):
                deck.remove((*path, key))
    else:
        deck.set(path, value)
