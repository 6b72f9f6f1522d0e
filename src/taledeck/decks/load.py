"""From a deck's name or path to the deck itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import cast

from ..rules import kinds as public
from ..rules.about import About
from ..rules.kind import Deck
from ..words import Message
from .kinds import KINDS, deck_schema
from .nodes import Node, read_yaml
from .pictures import PictureCheck
from .problems import DeckError, Report, find_name, os_reason, quoted, suggestion
from .schema import FORMAT, VERSION
from .shapes import Entry
from .sources import (
    BUNDLED,
    DECK_FILE,
    MAX_DECK_BYTES,
    FolderPictures,
    Source,
    bundled_names,
    is_pack,
    is_page,
    read_source,
)
from .translations.folder import Translations


@dataclass(frozen=True)
class LoadedDeck:
    """A deck with the source that it was read from."""

    deck: Deck
    source: Source
    picture_paths: tuple[str, ...]  # and its font's and translations', which go wherever the pictures do
    # The same deck in other words, by language tag. Only its texts and `about.language` differ.
    translations: Translations = field(default_factory=Translations, compare=False)
    picture_lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # where each is named


def load_deck(deck: str | Path) -> public.Deck:
    """Read a deck's folder, its YAML file, or a bundled deck by name. Raises `DeckError`."""
    return cast(public.Deck, open_deck(deck).deck)


def open_deck(deck: str | Path) -> LoadedDeck:
    return read_deck(find_source(deck))


def bundled_decks() -> list[LoadedDeck]:
    """In their order on a shelf: for the youngest players first, and the shortest of those."""
    decks = [open_deck(BUNDLED / name) for name in bundled_names()]
    return sorted(decks, key=lambda loaded: (loaded.deck.about.age or inf, loaded.deck.about.minutes or inf))


def read_deck(source: Source) -> LoadedDeck:
    report = Report(source.file)
    return build_deck(source, *read_keys(source.text, report), report)


def build_deck(source: Source, game: str, root: Entry, report: Report) -> LoadedDeck:
    pictures = PictureCheck(source.pictures, report)
    deck = KINDS[game].build(root, _about(root, pictures), pictures, report)
    if report.problems:
        raise DeckError(report.problems)
    translations = Translations(deck, source)
    paths = tuple(sorted({*pictures.used, *translations.paths.values()}))
    return LoadedDeck(deck, source, paths, translations, pictures.used)


def read_keys(text: str, report: Report) -> tuple[str, Entry]:
    """A deck's kind of game, and its keys as the author wrote them, each checked against the schema."""
    document = read_yaml(text, report)
    game = _game(document, report)
    schema = deck_schema(game)
    report.owners = schema.owners()
    root = schema.read(document, "", report)
    assert root is not None  # `_game` has seen that it is a mapping
    return game, root


def _game(document: Node, report: Report) -> str:
    """Which game's keys to expect. Where `game` is missing or misspelt, the other keys tell."""
    if not isinstance(document.value, dict):
        raise report.fatal(document.line, "format", Message("deck.file.no-keys"))
    keys = {key.lower(): node for key, node in document.value.items()}
    version = VERSION.read(keys["format"], "", Report("")) if "format" in keys else None
    if version is not None and version > FORMAT:
        reason = Message("deck.file.newer", version=version, known=FORMAT)
        raise report.fatal(keys["format"].line, "version", reason)
    report.format = version or FORMAT
    written = keys["game"].value if "game" in keys else ""
    if isinstance(written, str) and (game := find_name(written.strip(), KINDS)):
        return game
    first, *others = KINDS
    for game in others:
        if any(spec.required and key in keys for key, spec in KINDS[game].SCHEMA.keys.items()):
            return game
    return first


def _about(root: Entry, pictures: PictureCheck) -> About:
    return About(
        title=root.prose("title"),
        blurb=root.prose("blurb"),
        font=pictures.font(root, "font"),
        cover=pictures.path(root, "cover"),
        authors=tuple(root.get("authors") or ()),
        language=root.get("language", ""),
        license=root.get("license", ""),
        format=root.format,
        id=root.get("id"),
        minutes=root.get("minutes"),
        age=root.get("age"),
    )


def find_source(deck: str | Path) -> Source:
    """A deck's folder, its YAML file, a pack, a published page, or the name of a bundled deck."""
    report = Report(str(deck))
    try:
        file = _locate(deck, report)
        report.file = str(file)
        with file.open("rb") as stream:
            if is_page(file):
                from .pages import MAX_PAGE_BYTES, read_page  # late, since `zipfile` is slow to import

                return read_page(stream.read(MAX_PAGE_BYTES + 1), report.file)
            if is_pack(file):
                from .packs import MAX_PACK_BYTES, read_pack

                return read_pack(stream.read(MAX_PACK_BYTES + 1), report.file)
            data = stream.read(MAX_DECK_BYTES + 1)
    except OSError as error:
        raise report.fatal(None, "file", Message("deck.file.unreadable", detail=os_reason(error))) from None
    folder = file.parent.resolve()
    return read_source(folder.name, report.file, data, FolderPictures(folder))


def _locate(deck: str | Path, report: Report) -> Path:
    path = Path(deck)
    if path.is_file():
        if path.suffix.lower() not in (".yaml", ".yml") and not is_pack(path) and not is_page(path):
            raise report.fatal(None, "file", Message("deck.file.other-kind"))
        return path
    if (path / DECK_FILE).is_file():
        return path / DECK_FILE
    if name := find_name(str(deck), bundled_names()):
        return BUNDLED / name / DECK_FILE
    if path.is_dir():
        fix = suggestion(
            DECK_FILE, [file.name for file in path.glob("*.y*ml*")], Message("deck.fix.add-deck-file")
        )
        raise report.fatal(None, "file", Message("deck.file.not-in-folder", fix=fix))
    bundled = [f"{quoted(name)} ({_title(name)})" for name in bundled_names()]
    raise report.fatal(None, "file", Message("deck.file.no-such-deck", bundled=bundled))


def _title(name: str) -> str:
    keys = read_yaml((BUNDLED / name / DECK_FILE).read_text(encoding="utf-8"), Report(name)).value
    assert isinstance(keys, dict)
    return str(keys["title"].value)
