"""Edits of a deck's translations. They leave `deck.yaml` alone."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Literal

from ...decks.load import LoadedDeck
from ...decks.translations.po import FUZZY, PoFile, write_po
from ...decks.translations.writing import translation_path
from ...rules.actions import Refusal
from ...words import Message, UserError
from ..translating import checked_po, no_translation, up_to_date
from .base import BaseEdit, ReadFile, Text


class AddLanguage(BaseEdit):
    do: Literal["add-language"]
    language: Text

    def files(self, loaded: LoadedDeck | None, read: ReadFile) -> Mapping[str, bytes]:
        loaded = _playable(loaded)
        try:
            tag, path = translation_path(loaded, self.language)
        except UserError as error:
            raise Refusal("bad-translation", error.reason) from None
        return {} if read(path) is not None else _written(up_to_date(loaded, tag, path, b""), path)


class RemoveLanguage(BaseEdit):
    do: Literal["remove-language"]
    language: str

    def files(self, loaded: LoadedDeck | None, read: ReadFile) -> Mapping[str, None]:
        if (path := _playable(loaded).translations.paths.get(self.language)) is None:
            raise no_translation()
        return {path: None}


class Translate(BaseEdit):
    """Also brings the rest of the file up to date, as the page has shown it."""

    do: Literal["translate"]
    language: str
    place: str
    source: str
    seen: str  # the translation that this one replaces
    text: Text

    def typed_in(self) -> Hashable:
        return self.language, self.place

    def files(self, loaded: LoadedDeck | None, read: ReadFile) -> Mapping[str, bytes]:
        loaded = _playable(loaded)
        if (path := loaded.translations.paths.get(self.language)) is None or (data := read(path)) is None:
            raise no_translation()
        po = up_to_date(loaded, self.language, path, data)
        key = self.place, self.source
        if (old := next((e for e in po.entries if e.key == key and not e.obsolete), None)) is None:
            raise Refusal("changed", Message("studio.translation.source-changed"))
        if old.text.strip() not in (self.seen, self.text):
            raise Refusal("changed", Message("studio.translation.changed"))
        new = replace(
            old, text=self.text, flags=tuple(flag for flag in old.flags if flag != FUZZY), previous=""
        )
        return _written(replace(po, entries=tuple(new if e is old else e for e in po.entries)), path)


TranslationEdit = AddLanguage | RemoveLanguage | Translate


def _playable(loaded: LoadedDeck | None) -> LoadedDeck:
    """Against half a deck, the other half's entries would be put away as obsolete."""
    if loaded is None:
        raise Refusal("unplayable", Message("studio.translation.unplayable"))
    return loaded


def _written(po: PoFile, path: str) -> dict[str, bytes]:
    checked_po(data := write_po(po), path)  # so that no file is made that is past the reader's limits
    return {path: data}
