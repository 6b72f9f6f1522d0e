"""SQLite, for one server and for the terminal."""

import asyncio
import contextlib
import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from ..decks.problems import os_reason
from ..words import Message
from .database import SCHEMA, Row, Statement
from .errors import Conflict, StoreError

T = TypeVar("T")

LOCK_TIMEOUT = 3.0  # seconds
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "foreign_keys = ON",
    "wal_autocheckpoint = 4000",  # pages; every table waits while a checkpoint syncs the disk
    "journal_size_limit = 20000000",  # or the log would stay as large as the largest picture ever made it
)


class Sqlite:
    """Runs on the event loop: a commit to the write-ahead log costs less than a hop to a thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._batch: list[tuple[Sequence[Statement], asyncio.Future[bool]]] = []

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds every hand
            database = cls(sqlite3.connect(path.absolute(), timeout=0, isolation_level=None))
            await database._with_retries(database._prepare)
        except (OSError, sqlite3.Error, StoreError, Conflict) as error:
            cause = error.__cause__ or error
            why = os_reason(cause) if isinstance(cause, OSError) else getattr(cause, "reason", str(cause))
            raise StoreError(Message("store.sqlite.cannot-open", file=str(path), why=why)) from None
        return database

    async def read(self, sql: str, *values: object) -> list[Row]:
        return await self._with_retries(lambda: self._connection.execute(sql, values).fetchall())

    async def write(self, *statements: Statement) -> None:
        """Writes made in one turn of the loop share a commit. If that fails, each is tried alone."""
        loop = asyncio.get_running_loop()
        if not self._batch:
            loop.call_soon(self._commit_batch)
        self._batch.append((statements, stored := loop.create_future()))
        if not await stored:
            await self._with_retries(lambda: self._commit(statements))

    async def announce(self, message: str) -> None:
        """One server has nobody to tell."""

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """Nor anybody to hear."""

    async def close(self) -> None:
        self._connection.close()

    def _prepare(self) -> None:
        tables = [name for (name,) in self._connection.execute("SELECT name FROM sqlite_master")]
        if tables and "taledeck_format" not in tables:
            raise StoreError(Message("store.sqlite.foreign"))
        for pragma in _PRAGMAS:
            self._connection.execute(f"PRAGMA {pragma}")
        if self._has_schema():
            return
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            if not self._has_schema():  # another process may have got the lock first
                for sql in SCHEMA:
                    self._connection.execute(sql.format(bytes="BLOB", log="WITHOUT ROWID"))

    def _has_schema(self) -> bool:
        return bool(self._connection.execute("PRAGMA table_info(taledeck_format)").fetchall())

    def _commit_batch(self) -> None:
        batch, self._batch, succeeded = self._batch, [], False
        with contextlib.suppress(Exception):  # the write that caused it will raise it again
            self._commit([statement for statements, _ in batch for statement in statements])
            succeeded = True
        for _, stored in batch:
            if not stored.cancelled():
                stored.set_result(succeeded)

    def _commit(self, statements: Sequence[Statement]) -> None:
        with self._connection:
            if len(statements) > 1:
                self._connection.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._connection.execute(sql, values)

    async def _with_retries(self, work: Callable[[], T]) -> T:
        """Waits for a lock by sleeping, so that everything else goes on meanwhile."""
        deadline = time.monotonic() + LOCK_TIMEOUT
        while True:
            try:
                return work()
            except sqlite3.IntegrityError:
                raise Conflict from None
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF != sqlite3.SQLITE_BUSY:
                    raise StoreError(Message("table.store.failed", why=str(error))) from error
                if time.monotonic() > deadline:
                    raise StoreError(Message("table.store.locked")) from error
            await asyncio.sleep(0.02)
