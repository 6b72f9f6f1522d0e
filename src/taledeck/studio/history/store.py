"""A history's file: an SQLite database of versions, in which each content is stored once."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import get_args

from ...decks.sources import MAX_PICTURE_BYTES
from .thinning import Origin, Version, kept

FORMAT = 1
MAX_OLD_PICTURE_BYTES = 200_000_000

# The faults that lie in the file. Others, such as a lock or a full disk, may pass.
_DAMAGE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT)

_SCHEMA = f"""
PRAGMA auto_vacuum = FULL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, origin TEXT NOT NULL,
    milestone INTEGER NOT NULL DEFAULT 0, overwritten INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS files (
    version INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE, path TEXT NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (version, path)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS files_by_digest ON files (digest);
CREATE TABLE IF NOT EXISTS contents (digest TEXT PRIMARY KEY, is_text INTEGER NOT NULL, data BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class NewerHistory(Exception):
    """A later release wrote it, so it is left alone."""


class DamagedHistory(Exception):
    """It is not as any release wrote it."""


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def versions(self) -> list[Version]:
        """Oldest first."""
        rows = self._run("SELECT id, time, origin, milestone, overwritten FROM versions ORDER BY id")
        versions = [
            Version(id, time, origin, bool(mark), bool(lost)) for id, time, origin, mark, lost in rows
        ]
        if not all(isinstance(v.time, int) and v.origin in get_args(Origin) for v in versions):
            raise DamagedHistory
        return versions

    def files(self, version: int) -> dict[str, str]:
        """The digest of each, by path. Empty if there is no such version."""
        files = dict(self._run("SELECT path, digest FROM files WHERE version = ?", [version]))
        if not all(isinstance(text, str) for text in (*files, *files.values())):
            raise DamagedHistory
        return files

    def has(self, digest: str) -> bool:
        return bool(self._run("SELECT 1 FROM contents WHERE digest = ?", [digest]).fetchone())

    def read(self, digest: str) -> bytes | None:
        """None if it was dropped for room, or is damaged."""
        row = self._run("SELECT is_text, data FROM contents WHERE digest = ?", [digest]).fetchone()
        try:
            data = row and (zlib.decompressobj().decompress(row[1], MAX_PICTURE_BYTES) if row[0] else row[1])
        except (zlib.error, TypeError):
            return None
        return data if isinstance(data, bytes) and digest_of(data) == digest else None

    def put(self, data: bytes, *, is_text: bool) -> str:
        if not self.has(digest := digest_of(data)):
            row = [digest, is_text, zlib.compress(data) if is_text else data]
            self._run("INSERT OR IGNORE INTO contents VALUES (?, ?, ?)", row)
        return digest

    def add(self, time: int, origin: Origin, files: Mapping[str, str]) -> None:
        version = self._run("INSERT INTO versions (time, origin) VALUES (?, ?)", [time, origin]).lastrowid
        for path, digest in files.items():
            self._run("INSERT INTO files VALUES (?, ?, ?)", [version, path, digest])
        self._thin(version)

    def mark_milestone(self, version: int) -> None:
        self._run("UPDATE versions SET milestone = 1 WHERE id = ?", [version])

    def mark_overwritten(self, version: int | None) -> None:
        """One at most is."""
        self._run("UPDATE versions SET overwritten = (id IS ?) WHERE overwritten OR id IS ?", [version] * 2)

    def _thin(self, latest: int | None) -> None:
        versions = self.versions()
        for version in {version.id for version in versions} - kept(versions):
            self._run("DELETE FROM versions WHERE id = ?", [version])
        self._run(
            "DELETE FROM contents WHERE NOT EXISTS (SELECT 1 FROM files WHERE digest = contents.digest)"
        )
        old_pictures = self._run(
            "SELECT digest, ifnull(length(data), 0) FROM contents WHERE NOT is_text"
            " AND digest NOT IN (SELECT digest FROM files WHERE version = ?)"
            " ORDER BY (SELECT max(version) FROM files WHERE digest = contents.digest) DESC",
            [latest],
        )
        room = MAX_OLD_PICTURE_BYTES
        for digest, size in old_pictures.fetchall():
            if (room := room - size) < 0:
                self._run("DELETE FROM contents WHERE digest = ?", [digest])


@contextmanager
def opened(file: Path) -> Iterator[Store]:
    """For one transaction. No file stays open, so the deck's folder can be moved at any time."""
    with _telling_damage(), closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA foreign_keys = ON")
        (format,) = database.execute("PRAGMA user_version").fetchone()
        if format > FORMAT:
            raise NewerHistory
        if not format:
            database.executescript(_SCHEMA)
        with database:
            yield Store(database)


@contextmanager
def _telling_damage() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:  # of SQLite's own message, which quotes the damage
        raise DamagedHistory from None
    except sqlite3.DatabaseError as error:
        # Python's own errors have no code, and are about a value that is not text.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
            raise DamagedHistory from None
        raise
