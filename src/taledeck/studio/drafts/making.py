"""The ways that a draft begins. Each is written aside, and appears whole or not at all."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

import yaml

from ...decks.json_schema import SCHEMA_COMMENT, SCHEMA_FILE, schema_text
from ...decks.load import LoadedDeck
from ...decks.nodes import read_yaml
from ...decks.output import write_folder
from ...decks.problems import DeckError, Report
from ...decks.schema import FORMAT
from ...decks.sources import DECK_FILE
from ...exchange import flip
from ...exchange.files import fresh_id, from_starter, write_deck
from ...exchange.yaml_writer import as_yaml
from ...rules.actions import Refusal
from ...rules.styled import escaped
from ...words import Message, UserError
from ..deck_file import DeckFile, TextFormat
from ..upgrade.deck_text import with_id
from ..upgrade.folder import upgrade
from ..yaml_text.document import Document
from .folder import DraftsFolder, is_plain, require_portable

MAX_COPY_BYTES = 1_000_000_000

Game = Literal["thread", "flip"]


def blank(drafts: DraftsFolder, game: Game, title: str, language: str) -> str:
    """With nothing in it that the editor does not show. `language` is one of the interface's."""
    deck = Document(from_starter(flip.BLANK).source.text if game == "flip" else _empty_thread())
    deck.set(("title",), escaped(title))
    deck.set(("language",), language)
    with drafts.staging() as folder:
        write_folder(folder, {DECK_FILE: deck.text.encode(), SCHEMA_FILE: schema_text().encode()})
        return drafts.add(folder, title)


def _empty_thread() -> str:
    head = {"format": FORMAT, "game": "thread", "id": fresh_id(), "title": "…", "language": "…"}
    return SCHEMA_COMMENT + as_yaml(head | {"chapters": [{"start": 1, "cards": []}]})


def from_deck(drafts: DraftsFolder, loaded: LoadedDeck, title: str | None) -> str:
    """With a title, it is a copy, and so another story. Without, it is the same one, such as a sheet's."""
    for path in loaded.picture_paths:
        require_portable(path)
    with drafts.staging() as folder:
        write_deck(loaded, folder, force=False)
        _bring_up(folder / DECK_FILE, title)
        return drafts.add(folder, title or loaded.deck.about.title)


def from_draft(drafts: DraftsFolder, name: str, title: str) -> str:
    """Whatever state it is in. Links and hidden files, such as git's, are left behind."""
    source = drafts.find(name).parent
    with drafts.staging() as folder:
        files = [*_plain_files(source)]
        if sum(file.stat().st_size for file in files) > MAX_COPY_BYTES:
            raise Refusal(
                "too-large-to-copy", Message("drafts.refused.too-large", megabytes=MAX_COPY_BYTES // 10**6)
            )
        for file in files:
            (copy := folder / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        _bring_up(folder / DECK_FILE, title)
        return drafts.add(folder, title)


def _plain_files(folder: Path) -> Iterator[Path]:
    def wanted(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if not name.startswith(".") and is_plain(Path(parent, name))]

    for parent, folders, files in os.walk(folder):
        folders[:] = wanted(parent, folders)
        yield from (Path(parent, name) for name in wanted(parent, files))


def _bring_up(file: Path, title: str | None) -> None:
    """To the present format, with an `id`. A title brings a new `id`, as far as the deck's errors allow."""
    with suppress(UserError):  # the editor offers it again, and then says what is in the way
        upgrade(str(file))
    with suppress(UnicodeError):
        saved_as = TextFormat(DeckFile(file).read())
        try:
            read_yaml(saved_as.text, Report(""))  # for its limits
            text = _identified(Document(saved_as.text, saved_as.can_hold), title)
        except (DeckError, Refusal, LookupError, TypeError, yaml.YAMLError):
            text = re.sub(r"(?mi)^id:.*", f"id: {fresh_id()}", saved_as.text) if title else saved_as.text
        file.write_bytes(saved_as.encode(text))


def _identified(deck: Document, title: str | None) -> str:
    is_old = deck.get(("format",)) == "1"
    if title:
        deck.set(("title",), title if is_old else escaped(title))
    return deck.text if is_old or (deck.get(("id",)) and not title) else with_id(deck.text, fresh_id())
