"""One look at the deck on disk, and how to tell that it has changed since."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..decks.load import LoadedDeck, find_source, read_deck
from ..decks.problems import DeckError, Problem, Report
from ..decks.sources import FolderPictures, Pictures, Source, read_text
from ..rules.actions import Json
from ..rules.flip.deck import FlipDeck
from ..words import Message
from .deck_file import DeckFile
from .flip_cards import flip_cards
from .outline import read_outline


@dataclass
class Reading:
    data: bytes = b""
    text: str = ""
    loaded: LoadedDeck | None = None  # if it plays
    preview: Json | None = None  # if there is something to show
    problems: tuple[Problem, ...] = ()
    pictures: Pictures | None = None
    picture_stamps: dict[str, str] = field(default_factory=dict)  # of each that it names, there or not
    file_stamp: str = ""

    @property
    def revision(self) -> str:
        return revision_of(self.data)

    def is_stale(self, file: DeckFile) -> bool:
        if file.is_pack:
            return _stamp(file.path) != self.file_stamp
        # By content, as two saves can share a size and a time.
        return file.read() != self.data or any(
            _stamp(file.path.parent / path) != stamp for path, stamp in self.picture_stamps.items()
        )


def revision_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def read(file: DeckFile) -> Reading:
    reading = Reading(file_stamp=_stamp(file.path))
    reading.data = file.read()
    try:
        source = _source(file, reading.data)
        reading.text, reading.pictures = source.text, source.pictures
        loaded = read_deck(replace(source, pictures=_Stamping(file, source.pictures, reading.picture_stamps)))
        reading.loaded = replace(loaded, source=source)
    except DeckError as error:
        reading.problems = error.problems
    if reading.loaded and isinstance(reading.loaded.deck, FlipDeck):
        reading.preview = flip_cards(reading.loaded.deck)
    else:
        with suppress(DeckError):
            reading.preview = read_outline(reading.text)
    return reading


def _source(file: DeckFile, data: bytes) -> Source:
    if file.is_pack or not data:  # which also says why there is none
        return find_source(file.path)
    folder = file.path.parent.resolve()
    return Source(
        folder.name, str(file.path), read_text(data, Report(str(file.path))), FolderPictures(folder)
    )


def _stamp(file: Path) -> str:
    try:
        facts = file.stat()
    except (OSError, ValueError):
        return ""
    return f"{facts.st_ino:x}-{facts.st_size:x}-{facts.st_mtime_ns:x}-{facts.st_ctime_ns:x}"


@dataclass
class _Stamping:
    """Notes each picture that the deck's reader asks about."""

    file: DeckFile
    pictures: Pictures
    stamps: dict[str, str]

    def fault(self, path: str) -> Message | None:
        self.stamps[path] = _stamp(self.file.path if self.file.is_pack else self.file.path.parent / path)
        return self.pictures.fault(path)

    def read(self, path: str) -> bytes:
        return self.pictures.read(path)
