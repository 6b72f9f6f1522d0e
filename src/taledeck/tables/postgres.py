"""PostgreSQL, which any number of servers can share."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar

import psycopg
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from ..words import Message
from .database import TIMEOUT, LockWait, Row, Statement, migration
from .errors import Conflict, StoreError, Unconfirmed

T = TypeVar("T")
Connection = psycopg.AsyncConnection[Row]

_LOCK_TIMEOUT = TIMEOUT - 0.5  # seconds; shorter, so that a lock is answered as one, and not cut off
_BULK_TIMEOUT = 120
_PROBE_EVERY = 0.3
_CHANNEL = "taledeck"
_SCHEMA_LOCK = 0x7A1EDEC
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": TIMEOUT,
    "client_encoding": "UTF8",  # from a SQL_ASCII database, psycopg would give text as bytes
    # A connection that dies in silence would otherwise be waited on for a quarter of an hour or more.
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "tcp_user_timeout": 20_000,
}

# Triggers announce each change inside its own transaction, so none can be stored and go untold.
_ANNOUNCING = (
    f"""CREATE FUNCTION taledeck_announce() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF TG_OP = 'INSERT' THEN
            PERFORM pg_notify('{_CHANNEL}',
                json_build_object('game', NEW.game, 'version', NEW.version)::text);
        ELSE
            PERFORM pg_notify('{_CHANNEL}', json_build_object('game', OLD.id)::text);
        END IF;
        RETURN NULL;
    END $$""",
    "CREATE TRIGGER announce AFTER INSERT ON actions FOR EACH ROW EXECUTE FUNCTION taledeck_announce()",
    "CREATE TRIGGER announce AFTER DELETE ON games FOR EACH ROW EXECUTE FUNCTION taledeck_announce()",
)

logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # it warns of every reconnection


class Postgres:
    """A circuit breaker: once the database is silent, all work is refused unsent until a probe is answered.

    So waits do not add up, and few writes are left in doubt.
    """

    def __init__(self, url: str) -> None:
        self._url = url
        self._lock_wait = LockWait()
        self._probe: asyncio.Task[None] | None = None
        self._pool: AsyncConnectionPool[Connection] = AsyncConnectionPool(
            url,
            min_size=2,
            max_size=10,
            timeout=TIMEOUT,
            reconnect_timeout=TIMEOUT,  # or its back-off would outlast a restart by minutes
            kwargs=_OPTIONS,
            configure=_configure,
            open=False,
        )

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        try:
            async with await _connect(url) as connection:
                with _cut_off_after(TIMEOUT, connection):
                    await _prepare(connection)
        except psycopg.Error as error:
            # An address that cannot be parsed is quoted in the error, password and all.
            unparsed = isinstance(error, psycopg.ProgrammingError) and error.sqlstate is None
            reason = Message("store.postgres.bad-address") if unparsed else str(error).splitlines()[0]
            raise StoreError(Message("store.postgres.cannot-open", why=reason)) from None
        database = cls(url)
        await database._pool.open()
        return database

    async def read(self, sql: str, *values: object, bulk: bool = False) -> list[Row]:
        async def fetch(connection: Connection) -> list[Row]:
            return await (await connection.execute(sql.replace("?", "%s"), values, binary=bulk)).fetchall()

        return await self._run(fetch, bulk=bulk)

    async def write(self, *statements: Statement, bulk: bool = False) -> None:
        async def commit(connection: Connection) -> None:
            async with connection.transaction() if len(statements) > 1 else contextlib.nullcontext():
                for sql, values in statements:
                    await connection.execute(sql.replace("?", "%s"), values)

        await self._run(commit, bulk=bulk, writes=True)
        self._lock_wait.reset()

    async def require_room(self, size: int) -> None:
        """PostgreSQL does not tell how full its disk is."""

    async def scrub(self) -> None:
        """PostgreSQL reuses the space of deleted rows in its own time."""

    def damaged(self) -> StoreError:
        return StoreError(Message("table.store.corrupt"))

    async def announce(self, message: str) -> None:
        await self.read("SELECT pg_notify(?, ?)", _CHANNEL, message)

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        while True:
            with contextlib.suppress(psycopg.Error):
                async with await _connect(self._url) as connection:
                    await connection.execute(f"LISTEN {_CHANNEL}")
                    hear(None)
                    async for notice in connection.notifies():
                        hear(notice.payload)
            await asyncio.sleep(0.5)

    async def close(self) -> None:
        if self._probe:
            self._probe.cancel()
        await self._pool.close(timeout=1)

    async def _run(
        self, work: Callable[[Connection], Awaitable[T]], *, bulk: bool, writes: bool = False
    ) -> T:
        """After a restart every pooled connection is dead, so the work is tried again on the next.

        That is safe: a write that did get through is a `Conflict` the second time.
        """
        clock = asyncio.get_running_loop().time
        deadline, in_doubt = clock() + TIMEOUT, False
        while not self._probe and (left := deadline - clock()) > 0:
            try:
                connection = await self._pool.getconn(left)
            except PoolTimeout:
                break
            try:
                with self._watched(connection) if bulk else _cut_off_after(deadline - clock(), connection):
                    return await self._with_lock_wait(work, connection)
            except psycopg.IntegrityError:
                raise Conflict from None
            except (psycopg.errors.DataCorrupted, psycopg.errors.IndexCorrupted) as error:
                raise self.damaged() from error
            except psycopg.Error as error:
                if not connection.broken:
                    failed = Message("table.store.failed", why=error.diag.message_primary or "")
                    raise (Unconfirmed() if in_doubt else StoreError(failed)) from error
                in_doubt = writes
            finally:
                await self._pool.putconn(connection)
        self._probe = self._probe or asyncio.create_task(self._wait_for_answer())
        raise Unconfirmed() if in_doubt else StoreError(Message("table.store.unreachable"))

    async def _with_lock_wait(self, work: Callable[[Connection], Awaitable[T]], connection: Connection) -> T:
        try:
            if not self._lock_wait.is_spent:
                return await work(connection)
            async with connection.transaction():
                await connection.execute("SET LOCAL lock_timeout = '1ms'")
                return await work(connection)
        except psycopg.errors.LockNotAvailable:
            self._lock_wait.ran_out()
            raise

    @contextlib.contextmanager
    def _watched(self, connection: Connection) -> Iterator[None]:
        """Bulk work may be slow, for as long as the database answers."""

        async def watch() -> None:
            await self._probe_until(answers=False)
            _cut_off(connection)

        watching = asyncio.create_task(watch())
        try:
            with _cut_off_after(_BULK_TIMEOUT, connection):
                yield
        finally:
            watching.cancel()

    async def _wait_for_answer(self) -> None:
        await self._probe_until(answers=True)
        self._probe = None

    async def _probe_until(self, *, answers: bool) -> None:
        while True:
            await asyncio.sleep(_PROBE_EVERY)
            if await _answers(self._url) == answers:
                return


async def _answers(url: str) -> bool:
    """On a new connection, since the pool's may all be busy. A refusal is an answer too."""
    try:
        await (await _connect(url)).close()
    except psycopg.Error as error:
        return not isinstance(error, psycopg.errors.ConnectionTimeout)
    return True


async def _connect(url: str) -> Connection:
    return await psycopg.AsyncConnection.connect(url, **_OPTIONS)


async def _configure(connection: Connection) -> None:
    await connection.execute(f"SET lock_timeout = '{_LOCK_TIMEOUT}s'")


async def _prepare(connection: Connection) -> None:
    """Gives an empty database its tables, and brings an older one to today's format."""
    if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise StoreError(Message("store.postgres.encoding"))
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_SCHEMA_LOCK])
        found = await connection.execute("SELECT to_regclass('taledeck_format')")
        version = 0
        if await found.fetchone() != (None,):
            found = await connection.execute("SELECT max(version) FROM taledeck_format")
            [(version,)] = await found.fetchall()
        for sql in migration(version):
            await connection.execute(sql.format(bytes="BYTEA", log=""))
        for sql in _ANNOUNCING if version == 0 else ():
            await connection.execute(sql)


@contextlib.contextmanager
def _cut_off_after(seconds: float, connection: Connection) -> Iterator[None]:
    timer = asyncio.get_running_loop().call_later(seconds, _cut_off, connection)
    try:
        yield
    finally:
        timer.cancel()


def _cut_off(connection: Connection) -> None:
    """Fails whatever waits on it. Cancelling that instead would wait for the database to agree."""
    with contextlib.suppress(OSError, psycopg.Error):
        borrowed = socket.socket(fileno=connection.fileno())
        try:
            borrowed.shutdown(socket.SHUT_RDWR)
        finally:
            borrowed.detach()
