"""The little that a store needs of a SQL database."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

import platformdirs

from ..words import Message
from .errors import StoreError

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[object]]  # SQL with `?` for each value, and the values

TIMEOUT = 3  # seconds that anyone waits for a database which is locked or silent

# `{bytes}` and `{log}` are filled in by each database.
_FORMAT_1 = (
    "CREATE TABLE taledeck_format (version INTEGER NOT NULL)",
    "INSERT INTO taledeck_format VALUES (1)",
    "CREATE TABLE pictures (hash TEXT PRIMARY KEY, data {bytes} NOT NULL)",
    "CREATE TABLE decks (hash TEXT PRIMARY KEY, source TEXT NOT NULL, last_offered BIGINT NOT NULL)",
    """CREATE TABLE deck_pictures (
        deck TEXT NOT NULL REFERENCES decks ON DELETE CASCADE, path TEXT NOT NULL,
        picture TEXT NOT NULL REFERENCES pictures, PRIMARY KEY (deck, path))""",
    "CREATE INDEX deck_pictures_by_picture ON deck_pictures (picture)",
    """CREATE TABLE shelf (
        place INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, deck TEXT NOT NULL REFERENCES decks)""",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, deck TEXT NOT NULL REFERENCES decks,
        seed TEXT NOT NULL, secret TEXT NOT NULL, at_home INTEGER NOT NULL)""",
    "CREATE INDEX games_by_deck ON games (deck)",
    """CREATE TABLE actions (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, version INTEGER NOT NULL,
        entry TEXT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (game, version)) {log}""",
)
_FORMAT_2 = (
    "ALTER TABLE games ADD COLUMN parent TEXT REFERENCES games ON DELETE CASCADE",
    "CREATE INDEX games_by_parent ON games (parent)",
    """CREATE TABLE reservations (
        class TEXT NOT NULL REFERENCES games ON DELETE CASCADE, story TEXT NOT NULL, address TEXT NOT NULL,
        until BIGINT NOT NULL, PRIMARY KEY (class, story, address))""",
    "CREATE INDEX reservations_by_until ON reservations (until)",
    "CREATE TABLE erasures (at BIGINT NOT NULL)",
    "UPDATE taledeck_format SET version = 2",
)
_FORMATS = (_FORMAT_1, _FORMAT_2)
SCHEMA_VERSION = len(_FORMATS)


def migration(version: object) -> list[str]:
    """What brings a database of that format to today's. An empty one is of format 0."""
    steps = _FORMATS[version:] if isinstance(version, int) and version >= 0 else ()
    return [sql for step in steps for sql in step]


class Database(Protocol):
    """Each method raises `StoreError` when the database cannot be used, within about `TIMEOUT`.

    `bulk` marks work that may move megabytes or scan a table. It may take longer, and holds up no other.
    """

    async def read(self, sql: str, *values: object, bulk: bool = False) -> list[Row]: ...

    async def write(self, *statements: Statement, bulk: bool = False) -> None:
        """All of them or none. Raises `Conflict` for a key that is taken, or whose parent is gone.

        A write whose answer is lost is sent again, and may then conflict with itself. If that gets no answer
        either, it is `Unconfirmed`.
        """

    async def require_room(self, size: int) -> None:
        """Refuses that many more bytes if they are known to leave no room for moves."""

    async def scrub(self) -> None:
        """Overwrites what has been deleted, as far as this database lets us."""

    def damaged(self) -> StoreError:
        """The error for a caller who finds that the database contradicts itself."""

    async def announce(self, message: str) -> None:
        """Tell the other servers, if there can be any."""

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """Pass on what any server announces, for ever. None means that something may have been missed."""

    async def close(self) -> None: ...


class LockWait:
    """Once one wait for a lock has run out, those who queued behind it must not each wait as long again."""

    _QUEUE_CLEARS_IN = 0.5  # seconds

    def __init__(self) -> None:
        self._spent_until = 0.0

    @property
    def is_spent(self) -> bool:
        return time.monotonic() < self._spent_until

    def ran_out(self) -> None:
        self._spent_until = time.monotonic() + self._QUEUE_CLEARS_IN

    def reset(self) -> None:
        self._spent_until = 0.0


def is_postgres(address: str) -> bool:
    return address.startswith(("postgresql://", "postgres://"))


def no_driver() -> StoreError:
    command = f'{sys.executable} -m pip install "psycopg[binary,pool]"'
    return StoreError(Message("store.postgres.no-driver", command=command))


def data_folder() -> Path:
    chosen = os.environ.get("TALEDECK_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("taledeck", appauthor=False)


def default_database() -> str:
    """The SQLite file in the user's data folder."""
    return str(data_folder() / "taledeck.sqlite3")
