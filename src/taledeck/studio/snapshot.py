"""The deck on disk at one moment, and how to tell that it has changed since."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..decks.load import LoadedDeck, build_deck, find_source, read_deck
from ..decks.pictures import media_type
from ..decks.problems import DeckError, Problem
from ..decks.sources import FolderPictures, Pictures, Source, read_source
from ..decks.translations.tags import FOLDER, is_translation, tag_of
from ..words import Message
from .about import AboutPreview, read_about
from .deck_file import DeckFile
from .keys import deck_keys
from .kinds import KINDS, Preview


@dataclass
class Snapshot:
    data: bytes = b""
    text: str = ""
    loaded: LoadedDeck | None = None  # if it plays
    preview: Preview | None = None  # if there is something to show
    about: AboutPreview | None = None  # likewise
    problems: tuple[Problem, ...] = ()
    source: Source | None = None
    picture_stamps: dict[str, str] = field(default_factory=dict)  # of each that it names, there or not
    file_stamp: str = ""
    translations_stamp: str = ""  # of their folder, which changes when a language is added

    @property
    def revision(self) -> str:
        return revision_of(self.data)

    @property
    def editable(self) -> bool:
        return self.preview is not None

    @property
    def translations(self) -> dict[str, str]:
        """Each file's stamp, by language."""
        paths = self.loaded.translations.paths if self.loaded else {}
        return {tag: self.picture_stamps.get(path, "") for tag, path in paths.items()}

    def picture(self, path: str) -> bytes | None:
        """Only one that the deck names."""
        if self.source and path in self.picture_stamps and media_type(path):
            with suppress(OSError):
                if self.source.pictures.fault(path) is None:
                    return self.source.pictures.read(path)
        return None

    def is_stale(self, file: DeckFile) -> bool:
        if file.is_pack:
            return _stamp(file.path) != self.file_stamp
        if _stamp(file.path.parent / FOLDER) != self.translations_stamp:
            return True
        # By content, as two saves can share a size and a time.
        return file.read() != self.data or any(
            _stamp(file.path.parent / path) != stamp for path, stamp in self.picture_stamps.items()
        )


def revision_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def take_snapshot(file: DeckFile) -> Snapshot:
    snapshot = Snapshot(file_stamp=_stamp(file.path), translations_stamp=_stamp(file.path.parent / FOLDER))
    snapshot.data = file.read()
    try:
        source = _source(file, snapshot.data)
        snapshot.text, snapshot.source = source.text, source
        stamped = _StampedPictures(file, source.pictures, snapshot.picture_stamps)
        for path in stamped.listing(FOLDER):  # a deck with errors does not read them
            if is_translation(path) and tag_of(path):
                stamped.fault(path)
        loaded = _load(replace(source, pictures=stamped))
        snapshot.loaded = replace(loaded, source=source)
    except DeckError as error:
        snapshot.problems = error.problems
    # A text with errors may not say what kind it is, so each kind is asked.
    deck = snapshot.loaded.deck if snapshot.loaded else None
    previews = (
        kind.preview(snapshot.text, deck) for kind in ([KINDS[deck.game]] if deck else KINDS.values())
    )
    snapshot.preview = next(filter(None, previews), None)
    snapshot.about = read_about(snapshot.text) if snapshot.preview else None
    return snapshot


def _load(source: Source) -> LoadedDeck:
    """As `read_deck`, which alone can place a problem of the keys in its file."""
    keys = None
    with suppress(DeckError):
        keys = deck_keys(source.text)
    if keys is None or keys.problems:
        return read_deck(source)
    return build_deck(source, keys.game, keys.root, keys.report(source.file))


def _source(file: DeckFile, data: bytes) -> Source:
    if file.is_pack or not data:  # for an empty or missing file, this raises the right problem
        return find_source(file.path)
    folder = file.path.parent.resolve()
    return read_source(folder.name, str(file.path), data, FolderPictures(folder))


def _stamp(file: Path) -> str:
    try:
        facts = file.stat()
    except (OSError, ValueError):
        return ""
    return f"{facts.st_ino:x}-{facts.st_size:x}-{facts.st_mtime_ns:x}-{facts.st_ctime_ns:x}"


@dataclass
class _StampedPictures:
    """Records the stamp of each picture that the deck's reader asks about."""

    file: DeckFile
    pictures: Pictures
    stamps: dict[str, str]

    def fault(self, path: str) -> Message | None:
        self.stamps[path] = _stamp(self.file.path if self.file.is_pack else self.file.path.parent / path)
        return self.pictures.fault(path)

    def read(self, path: str) -> bytes:
        return self.pictures.read(path)

    def listing(self, folder: str) -> Iterable[str]:
        return self.pictures.listing(folder)
