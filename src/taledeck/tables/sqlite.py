"""SQLite, for one server and for the terminal."""

import asyncio
import contextlib
import shutil
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TypeVar

from ..decks.problems import os_reason
from ..words import Message
from .database import TIMEOUT, LockWait, Row, Statement, migration
from .errors import Conflict, DamagedStore, StoreError

T = TypeVar("T")

_RETRY_AFTER = 0.005  # seconds
_LOG_BYTES = 20_000_000
MAX_REBUILT_BYTES = 100_000_000  # moves would wait too long for a larger file to be written afresh
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "foreign_keys = ON",
    "wal_autocheckpoint = 4000",  # pages; every table waits while a checkpoint syncs the disk
    f"journal_size_limit = {_LOG_BYTES}",  # or the log would stay as large as any picture ever made it
)


class Sqlite:
    """Runs on the event loop: a commit to the write-ahead log costs less than a hop to a thread.

    Bulk work alone goes to a thread, with a connection of its own.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection = connect(path)
        self._batch: list[tuple[Sequence[Statement], asyncio.Future[bool]]] = []
        self._lock_wait = LockWait()
        self._times_busy = 0
        self._scrubbing = asyncio.Lock()
        self._next_scrub = 0.0

    @classmethod
    async def open(cls, path: Path) -> "Sqlite":
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)  # it holds every hand
            database = cls(path.absolute())
            async with contextlib.AsyncExitStack() as on_failure:
                on_failure.push_async_callback(database.close)
                await database._run(prepare, bulk=False)
                on_failure.pop_all()
        except DamagedStore:
            raise
        except (OSError, sqlite3.Error, StoreError, Conflict) as error:
            cause = error.__cause__ or error
            why = os_reason(cause) if isinstance(cause, OSError) else getattr(cause, "reason", str(cause))
            raise StoreError(Message("store.sqlite.cannot-open", file=str(path), why=why)) from None
        return database

    async def read(self, sql: str, *values: object, bulk: bool = False) -> list[Row]:
        return await self._run(lambda connection: connection.execute(sql, values).fetchall(), bulk)

    async def write(self, *statements: Statement, bulk: bool = False) -> None:
        if bulk or not await self._batched(statements):
            await self._run(lambda connection: _commit(connection, statements), bulk)
        self._lock_wait.reset()

    async def require_room(self, size: int) -> None:
        """A log that cannot be copied into the file is never emptied, and would soon refuse every move."""
        sql = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        [(reusable,)] = await self.read(sql)
        needed = max(0, size - reusable) + size + _LOG_BYTES  # in the file, and in the log before that
        if (lacking := needed - shutil.disk_usage(self._path.parent).free) > 0:
            raise StoreError(Message("table.store.no-room", megabytes=lacking // 10**6 + 1))

    async def scrub(self) -> None:
        """Only a rebuild is sure: `secure_delete` misses the copies that rows leave as pages are split."""
        async with self._scrubbing:
            await asyncio.sleep(max(0, self._next_scrub - time.monotonic()))
            began = time.monotonic()
            [(size,)] = await self.read(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            if size <= MAX_REBUILT_BYTES:
                await self._run(lambda connection: connection.execute("VACUUM"), bulk=True)
            await self._run(_empty_log, bulk=True)
            ended = time.monotonic()
            self._next_scrub = ended + 3 * (ended - began)  # so that most of the time is left for moves

    def damaged(self) -> StoreError:
        return DamagedStore(self._path)

    async def announce(self, message: str) -> None:
        """One server has nobody to tell."""

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """Nor anybody to hear."""

    async def close(self) -> None:
        self._connection.close()

    def _batched(self, statements: Sequence[Statement]) -> Awaitable[bool]:
        """Writes made in one turn of the loop share a commit. False if it fails: each is then tried alone."""
        loop = asyncio.get_running_loop()
        if not self._batch:
            loop.call_soon(self._commit_batch)
        self._batch.append((statements, stored := loop.create_future()))
        return stored

    def _commit_batch(self) -> None:
        batch, self._batch, succeeded = self._batch, [], False
        with contextlib.suppress(Exception):  # the write that caused it will raise it again
            _commit(self._connection, [statement for statements, _ in batch for statement in statements])
            succeeded = True
        for _, stored in batch:
            if not stored.cancelled():
                stored.set_result(succeeded)

    async def _run(self, work: Callable[[sqlite3.Connection], T], bulk: bool) -> T:
        """Waits for a lock by sleeping, so that everything else goes on meanwhile."""
        began, patience = time.monotonic(), 0 if self._lock_wait.is_spent else TIMEOUT
        while True:
            try:
                return await self._in_thread(work) if bulk else work(self._connection)
            except sqlite3.IntegrityError:
                raise Conflict from None
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if is_damage(error):
                    raise self.damaged() from error
                if not is_busy(error):
                    raise StoreError(Message("table.store.failed", why=str(error))) from error
                if (waited := time.monotonic() - began) >= patience:
                    self._lock_wait.ran_out()
                    raise StoreError(Message("table.store.locked")) from error
            self._times_busy += 1
            await asyncio.sleep(max(_RETRY_AFTER, waited / 40))  # less often, if the lock lasts

    async def _in_thread(self, work: Callable[[sqlite3.Connection], T]) -> T:
        def run() -> T:
            with contextlib.closing(connect(self._path)) as connection:
                # Overwriting what is deleted, as some builds do, would need as much free disk as it frees.
                for pragma in (*_PRAGMAS, "secure_delete = FAST"):
                    connection.execute(f"PRAGMA {pragma}")
                return work(connection)

        times_busy = self._times_busy
        result = await asyncio.to_thread(run)
        if self._times_busy > times_busy:
            await asyncio.sleep(2 * _RETRY_AFTER)  # the moves that waited go before any more bulk work
        return result


def files_of(path: Path) -> list[Path]:
    """A database's own file, then those of its write-ahead log."""
    return [Path(f"{path}{ending}") for ending in ("", "-wal", "-shm")]


def connect(path: Path) -> sqlite3.Connection:
    """It never waits for a lock."""
    return sqlite3.connect(path, timeout=0, isolation_level=None)


def prepare(connection: sqlite3.Connection) -> None:
    """Gives an empty file its tables, and brings an older one to today's format."""
    tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
    if tables and "taledeck_format" not in tables:
        raise StoreError(Message("store.sqlite.foreign"))
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    if not migration(_format(connection)):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql in migration(_format(connection)):  # another process may have got the lock first
            connection.execute(sql.format(bytes="BLOB", log="WITHOUT ROWID"))


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    """Text that is not UTF-8 is found by Python, so that error has no code of SQLite's."""
    is_garbled = isinstance(error, sqlite3.OperationalError | UnicodeDecodeError) and not _code(error)
    return is_garbled or _code(error) == sqlite3.SQLITE_CORRUPT


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _format(connection: sqlite3.Connection) -> object:
    if not connection.execute("PRAGMA table_info(taledeck_format)").fetchall():
        return 0
    return connection.execute("SELECT max(version) FROM taledeck_format").fetchall()[0][0]


def _empty_log(connection: sqlite3.Connection) -> None:
    [(is_held, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if is_held:
        busy = sqlite3.OperationalError("the log is in use")
        busy.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise busy


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        if len(statements) > 1:
            connection.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            connection.execute(sql, values)
