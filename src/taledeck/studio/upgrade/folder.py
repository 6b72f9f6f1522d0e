"""Works out every new file, shows that the deck reads as it did, and only then writes."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ...decks.json_schema import SCHEMA_FILE, TITLE, schema_text
from ...decks.kinds import deck_schema
from ...decks.load import LoadedDeck, build_deck, read_deck, read_keys
from ...decks.output import replace_files
from ...decks.problems import DeckError, Report
from ...decks.shapes import Entry
from ...decks.sources import MAX_DECK_BYTES, FolderPictures, Source, read_source
from ...decks.translations.po import read_po
from ...decks.translations.translation import Translation, texts_of
from ...exchange.files import fresh_id
from ...rules.kind import Deck
from ...words import Message, UserError
from ..deck_file import DeckFile, TextFormat
from . import deck_text, po_text

NEW_FORMAT = 2


class Change(NamedTuple):
    old: bytes
    new: bytes


def upgrade(deck: str) -> list[Message]:
    """Tells what it did. Raises `UserError` with nothing changed."""
    file = DeckFile.find(deck)
    if why := file.read_only:
        raise UserError(
            Message(f"upgrade.read-only.{why}", deck=deck if why != "protected" else str(file.path))
        )
    data, folder = file.read(), file.path.parent
    source = read_source(folder.name, str(file.path), data, FolderPictures(folder.resolve()))
    changes: dict[Path, Change] = {}
    try:
        if (old := _as_format_1(source)) is None:
            told = Message("upgrade.already", file=source.file, format=NEW_FORMAT)
        else:
            changes, told = _changes(file.path, data, old)
    except DeckError as error:
        raise UserError(Message("upgrade.refused", format=NEW_FORMAT, problems=error.reason)) from None
    changes |= _schema_change(folder / SCHEMA_FILE)
    _write(changes)
    return [told, *(Message("upgrade.also", file=str(path)) for path in changes if path != file.path)]


def _as_format_1(source: Source) -> LoadedDeck | None:
    """None for a newer deck. One that already uses newer keys is read with them, and its stars as stars."""
    try:
        loaded = read_deck(source)
        return loaded if loaded.deck.about.format < NEW_FORMAT else None
    except DeckError as error:
        if not any(p.code == "version" and p.reason.code != "deck.file.newer" for p in error.problems):
            raise
    report = Report(source.file)
    game, root = read_keys(deck_text.with_format(source.text, NEW_FORMAT), report)
    _mark_as_format_1(root)
    return build_deck(source, game, root, report)


def _mark_as_format_1(value: object) -> None:
    if isinstance(value, Entry):
        value.format = 1
    for child in value.values() if isinstance(value, Entry) else value if isinstance(value, list) else ():
        _mark_as_format_1(child)


def _changes(file: Path, data: bytes, old: LoadedDeck) -> tuple[dict[Path, Change], Message]:
    text, count = deck_text.with_stars_escaped(old.source.text, deck_schema(old.deck.game))
    text = deck_text.with_format(text, NEW_FORMAT)
    read_deck(replace(old.source, text=text))  # while a problem's line is still that of the author's file
    if not old.deck.about.id:
        text = deck_text.with_id(text, fresh_id())
    changes = {file: Change(data, TextFormat(data).encode(text))}
    new = read_deck(read_source(old.source.name, old.source.file, changes[file].new, old.source.pictures))
    _require_same(old.deck, new.deck, old.source.file)
    for path in old.translations.paths.values():
        changes |= _translation_change(file.parent / path, old.source.pictures.read(path), old.deck, new.deck)
    done = "upgrade.done-stars" if count else "upgrade.done"
    return changes, Message(done, file=old.source.file, format=NEW_FORMAT, count=count)


def _translation_change(file: Path, data: bytes, old: Deck, new: Deck) -> dict[Path, Change]:
    if b"*" not in data:  # so that a damaged file with nothing to change does not stop the upgrade
        return {}
    if (escaped := po_text.with_stars_escaped(data, str(file), texts_of(old))) is None:
        raise _differs(str(file))
    before, after = (Translation("", str(file), read_po(saved, str(file))) for saved in (data, escaped))
    _require_same(before.of(old), after.of(new), str(file))
    return {file: Change(data, escaped)} if escaped != data else {}


def _require_same(old: Any, new: Any, file: str) -> None:
    """A star that became a mark would be missing from the new deck's plain words."""
    if replace(old, about=replace(old.about, format=NEW_FORMAT, id=new.about.id)) != new:
        raise _differs(file)


def _differs(file: str) -> DeckError:
    return Report(file).fatal(None, "version", Message("upgrade.differs"))


def _schema_change(file: Path) -> dict[Path, Change]:
    """An older schema would have an editor mark each new key. A file that is not ours is left alone."""
    with suppress(OSError, ValueError, RecursionError):
        if file.is_file() and not file.is_symlink() and file.stat().st_size < MAX_DECK_BYTES:
            match json.loads(old := file.read_bytes()):
                case {"title": str(title)} if title.startswith(TITLE) and old != schema_text().encode():
                    return {file: Change(old, schema_text().encode())}
    return {}


def _write(changes: dict[Path, Change]) -> None:
    """The deck goes first: cut off after that, a second run cannot escape a translation twice."""
    for file in changes:
        if not os.access(file, os.W_OK):
            raise UserError(Message("upgrade.read-only.protected", deck=str(file)))

    def unchanged() -> None:  # editors take no lock
        for file, change in changes.items():
            if file.read_bytes() != change.old:
                raise UserError(Message("upgrade.changed", file=str(file)))

    replace_files({file: change.new for file, change in changes.items()}, unchanged)
