"""A deck's texts beside their translation, as the file would stand after `taledeck translate`."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import PurePath
from typing import Literal

from typing_extensions import TypedDict

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError
from ..decks.translations.po import PoFile, read_po
from ..decks.translations.translation import Outcome, Translation
from ..decks.translations.updating import updated
from ..rules.actions import Refusal
from ..words import Message, MessageJson

TextState = Literal["missing", "stale", "faulty", "done"]


_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|\w+|\s+|.")  # a letter, in scripts that have no spaces


class Change(TypedDict):
    kind: Literal["same", "removed", "added"]
    text: str


class TranslatedText(TypedDict):
    place: str
    source: str
    text: str
    state: TextState
    changes: list[Change]  # from the source that a stale text was written for, if that is known
    fault: MessageJson | None
    notes: list[MessageJson]  # where it stands, and how much room it has
    comments: list[str]  # the translator's


class TranslationSheet(TypedDict):
    language: str
    texts: list[TranslatedText]


def translation_sheet(loaded: LoadedDeck, language: str) -> TranslationSheet:
    """Writes nothing. Raises `Refusal`."""
    if (path := loaded.translations.paths.get(language)) is None:
        raise no_translation()
    po = up_to_date(loaded, language, path, loaded.source.pictures.read(path))
    outcomes = Translation(language, path, po).outcomes(loaded.deck)
    return {"language": language, "texts": [*map(_text, outcomes)]}


def up_to_date(loaded: LoadedDeck, language: str, path: str, data: bytes) -> PoFile:
    return updated(checked_po(data, path), loaded.deck, language, PurePath(loaded.source.file).name)


def checked_po(data: bytes, path: str) -> PoFile:
    try:
        return read_po(data, path)
    except DeckError as error:
        raise Refusal(
            "bad-translation", Message("studio.translation.damaged", problem=error.reason)
        ) from None


def no_translation() -> Refusal:
    return Refusal("gone", Message("studio.translation.gone"))


def _text(outcome: Outcome) -> TranslatedText:
    text, entry, fault = outcome
    assert entry  # the file is up to date
    state: TextState = "missing" if entry.is_empty else "stale" if entry.is_fuzzy else "done"
    return {
        "place": text.place,
        "source": text.source,
        "text": entry.text.strip(),
        "state": "faulty" if fault else state,
        "changes": [*_changes(entry.previous, text.source)] if state == "stale" and entry.previous else [],
        "fault": fault.as_json() if fault else None,
        "notes": [note.as_json() for note in text.notes],
        "comments": [*entry.comments],
    }


def _changes(before: str, after: str) -> Iterator[Change]:
    old, new = _WORD.findall(before), _WORD.findall(after)
    for step, old_start, old_end, start, end in SequenceMatcher(None, old, new).get_opcodes():
        if step in ("delete", "replace"):
            yield {"kind": "removed", "text": "".join(old[old_start:old_end])}
        if step != "delete":
            yield {"kind": "same" if step == "equal" else "added", "text": "".join(new[start:end])}
