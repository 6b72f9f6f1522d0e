"""What the shelf shows of a draft, which need not play, or even be YAML."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from ...decks.nodes import read_yaml
from ...decks.pictures import media_type
from ...decks.problems import DeckError, Report
from ...decks.schema import FORMAT
from ...decks.shapes import read_prose
from ..deck_file import DeckFile
from ..snapshot import Snapshot, take_snapshot
from .folder import is_plain

_TITLE = re.compile(r"(?mi)^title: *+(.+)")
_LONGEST_TITLE = 200

DraftStatus = Literal["plays", "unfinished", "broken"]


class DraftLabel(TypedDict):
    name: str
    title: str
    language: str
    status: DraftStatus
    changed: int  # seconds since 1970
    cover: str  # a stamp that changes with its picture, and is empty if it has none


class _Read(NamedTuple):
    snapshot: Snapshot  # without its deck and preview, which are too large to keep of every draft
    title: str = ""
    cover: str | None = None
    language: str = ""
    status: DraftStatus = "broken"


class Labels:
    """Reads a draft again only when it has changed. Any thread may ask."""

    def __init__(self) -> None:
        self._read: dict[Path, _Read] = {}

    def of(self, name: str, file: Path) -> DraftLabel:
        snapshot, title, cover, language, status = self._current(file)
        changed = 0
        with suppress(OSError):
            changed = int(file.lstat().st_mtime)
        return {
            "name": name,
            "title": title or name,
            "language": language,
            "status": status,
            "changed": changed,
            "cover": snapshot.picture_stamps[cover] if cover else "",
        }

    def cover(self, file: Path) -> tuple[str, bytes] | None:
        """Its path and its bytes."""
        snapshot, _, path, *_ = self._current(file)
        return (path, data) if path and (data := snapshot.picture(path)) else None

    def keep_only(self, files: Collection[Path]) -> None:
        self._read = {file: read for file, read in [*self._read.items()] if file in files}

    def _current(self, file: Path) -> _Read:
        if not is_plain(file):
            return _Read(Snapshot())
        read = self._read.get(file)
        if read is None or read.snapshot.is_stale(DeckFile(file)):
            read = self._read[file] = _read(take_snapshot(DeckFile(file)))
        return read


def _read(snapshot: Snapshot) -> _Read:
    return _Read(
        replace(snapshot, loaded=None, preview=None, about=None, problems=()),
        _title(snapshot)[:_LONGEST_TITLE],
        _cover(snapshot),
        snapshot.preview["language"] if snapshot.preview else "",
        "plays" if snapshot.loaded else "unfinished" if snapshot.preview else "broken",
    )


def _title(snapshot: Snapshot) -> str:
    if snapshot.loaded:
        return str(snapshot.loaded.deck.about.title)
    for text in (snapshot.text, *(line[0] for line in _TITLE.finditer(snapshot.text[:10_000]))):
        with suppress(DeckError):
            keys = read_yaml(text, Report("")).value
            if isinstance(keys, dict) and "title" in keys and isinstance(keys["title"].value, str):
                return str(read_prose(keys["title"].value.strip(), FORMAT))
    return ""


def _cover(snapshot: Snapshot) -> str | None:
    """Its own, or else its first picture."""
    own = snapshot.loaded and snapshot.loaded.deck.about.cover
    pictures = (path for path, stamp in snapshot.picture_stamps.items() if stamp and media_type(path))
    return own or next(pictures, None)
