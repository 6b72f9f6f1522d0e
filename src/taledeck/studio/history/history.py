"""One deck's history: recording each version, and reading old ones back. One caller at a time."""

import errno
import os
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from ...decks import busy_files
from ...decks.pictures import media_type
from ...decks.problems import os_reason
from ...decks.sources import DECK_FILE, MAX_DECK_BYTES, TEXT_TOO_LARGE
from ...decks.translations.tags import is_translation
from ...rules.actions import Refusal
from ...words import Message, verbatim
from ..deck_file import DeckFile, hide_from_git
from ..snapshot import Snapshot
from .overwriting import Lines, is_ours, last_edit_after, lines_of, source_of
from .store import DamagedHistory, NewerHistory, Store, opened
from .thinning import Origin, Version

_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_MUCH_BYTES = 40  # a sentence
_MOST_COMPARED_BYTES = 8_000_000


class History:
    """In a version, the deck's own file goes by `deck.yaml`, whatever it is called."""

    def __init__(self, file: DeckFile) -> None:
        self._file = file
        self._digests: dict[tuple[str, str], str] = {}  # by path and stamp, so that each is read once
        self._recorded: Snapshot | None = None
        self.fault: Message | None = None  # why the latest version is not kept
        self.overwritten: int | None = None  # the version whose edits a save from outside has undone

    def record(self, snapshot: Snapshot, origin: Origin) -> None:
        """Never fails, as the deck itself is saved. It leaves a `fault` instead."""
        if snapshot is self._recorded or self._file.read_only:
            return
        try:
            if len(snapshot.data) > MAX_DECK_BYTES:
                raise _unusable(TEXT_TOO_LARGE)
            if snapshot.data:
                with self._store() as store:
                    self._record(store, snapshot, origin)
            self._recorded, self.fault = snapshot, None
        except Refusal as refusal:
            self.fault = refusal.reason

    def versions(self) -> list[Version]:
        if self._file.read_only:
            return []
        with self._store() as store:
            return store.versions()

    def digests(self, version: int) -> dict[str, str]:
        with self._store() as store:
            files = store.files(version)
        if DECK_FILE not in files:
            raise _no_version()
        return {path: digest for path, digest in files.items() if _belongs(path)}

    def read(self, version: int, *paths: str) -> dict[str, bytes]:
        """These of its files, or else all. A picture that was dropped for room is left out."""
        digests = self.digests(version)
        with self._store() as store:
            files = {path: store.read(digests[path]) for path in paths or digests if path in digests}
        if files.get(DECK_FILE, b"") is None:
            raise _no_version()
        return {path: data for path, data in files.items() if data is not None}

    def settle(self) -> None:
        """The author has answered for the version that was overwritten."""
        if self.overwritten is not None:
            with self._store() as store:
                store.mark_overwritten(None)
            self.overwritten = None

    def _record(self, store: Store, snapshot: Snapshot, origin: Origin) -> None:
        versions = store.versions()
        before = store.files(versions[-1].id) if versions else {}
        files = self._put_files(store, snapshot, before)
        if versions and origin == "opened":  # any change was made while the studio was shut
            origin = "outside"
        if files != before:
            if versions:
                last = versions[-1]
                shrunk = len(store.read(before.get(DECK_FILE, "")) or b"") - len(snapshot.data)
                pictures_kept = all(files.get(path) == before[path] for path in before if not _is_text(path))
                if origin != last.origin or shrunk >= _MUCH_BYTES or not pictures_kept:
                    store.mark_milestone(last.id)
                if origin == "outside" and _texts(files) != _texts(before):
                    _note_overwriting(store, files, versions)
            store.add(int(time.time()), origin if versions else "opened", files)
        self.overwritten = next((version.id for version in store.versions() if version.overwritten), None)

    def _put_files(self, store: Store, snapshot: Snapshot, before: Mapping[str, str]) -> dict[str, str]:
        files = {DECK_FILE: store.put(snapshot.data, is_text=True)}
        # A text that cannot be read names no pictures, so those of the last version are looked at.
        stamps = snapshot.picture_stamps if snapshot.preview else {**before, **snapshot.picture_stamps}
        digests = {}
        for path in filter(_belongs, stamps.keys() - files.keys()):
            key = (path, snapshot.picture_stamps.get(path, ""))
            if key[1] and key in self._digests and store.has(self._digests[key]):
                files[path] = digests[key] = self._digests[key]
            elif (data := self._file.read_beside(path)) is not None:
                files[path] = digests[key] = store.put(data, is_text=_is_text(path))
        self._digests = digests
        return files

    @contextmanager
    def _store(self) -> Iterator[Store]:
        try:
            file = self._prepare()
            with opened(file) as store:
                yield store
        except NewerHistory:
            raise _unusable(Message("studio.history.newer")) from None
        except OSError as error:
            raise _unusable(os_reason(error)) from None
        except sqlite3.Error as error:
            raise _unusable(verbatim(str(error))) from None
        except DamagedHistory:
            with suppress(OSError):
                busy_files.replace(file, file.with_suffix(".damaged"))
            self._recorded = self.overwritten = None
            raise _unusable(Message("studio.history.damaged")) from None

    def _prepare(self) -> Path:
        """Makes the folder, which tells git to leave it out. A deck's folder that has gone stays gone."""
        path = self._file.history_path
        if (file := self._file.beside(path)) is None:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
        file.parent.mkdir(mode=0o700, exist_ok=True)
        hide_from_git(file.parent)
        return file


def _note_overwriting(store: Store, files: Mapping[str, str], versions: list[Version]) -> None:
    def texts(digests: Mapping[str, str]) -> list[bytes]:
        return [store.read(digest) or b"" for digest in _texts(digests).values()]

    def lines(version: Version) -> tuple[Version, Lines]:
        return version, lines_of(texts(store.files(version.id)))

    if not any(map(is_ours, versions)):
        return
    # Of a long text, only the latest versions are compared, and those that an editor is likely to hold.
    saved = texts(files)
    most = 2 + _MOST_COMPARED_BYTES // 2 // max(1, sum(map(len, saved)))
    likely = {*versions[-most:], *[version for version in versions if not is_ours(version)][-most:]}
    if source := source_of(lines_of(saved), map(lines, sorted(likely, reverse=True))):
        if lost := last_edit_after(source, versions):
            store.mark_overwritten(lost.id)
        elif source.overwritten:  # the edits are back
            store.mark_overwritten(None)


def _is_text(path: str) -> bool:
    return path == DECK_FILE or is_translation(path)


def _texts(files: Mapping[str, str]) -> dict[str, str]:
    return {path: digest for path, digest in files.items() if _is_text(path)}


def _belongs(path: str) -> bool:
    """Whether it is a kind of file that a deck has. Restoring writes no other."""
    return _is_text(path) or bool(media_type(path)) or PurePosixPath(path).suffix.lower() in _FONTS


def _unusable(reason: Message) -> Refusal:
    return Refusal("no-history", Message("studio.history.unusable", reason=reason))


def _no_version() -> Refusal:
    return Refusal("no-version", Message("studio.history.no-version"))
