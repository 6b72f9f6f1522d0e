"""PostgreSQL, which any number of servers can share."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import psycopg
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from ..words import Message
from .database import SCHEMA, Row, Statement
from .errors import Conflict, StoreError

T = TypeVar("T")
Connection = psycopg.AsyncConnection[Row]

TIMEOUT = 3  # seconds to wait for a connection or a lock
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
    def __init__(self, url: str) -> None:
        self._url = url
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
            async with await _connect(url) as connection, connection.transaction():
                if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
                    raise StoreError(Message("store.postgres.encoding"))
                await connection.execute("SELECT pg_advisory_xact_lock(%s)", [_SCHEMA_LOCK])
                found = await connection.execute("SELECT to_regclass('taledeck_format')")
                if await found.fetchone() == (None,):
                    for sql in (*(sql.format(bytes="BYTEA", log="") for sql in SCHEMA), *_ANNOUNCING):
                        await connection.execute(sql)
        except psycopg.Error as error:
            # An address that cannot be parsed is quoted in the error, password and all.
            unparsed = isinstance(error, psycopg.ProgrammingError) and error.sqlstate is None
            reason = Message("store.postgres.bad-address") if unparsed else str(error).splitlines()[0]
            raise StoreError(Message("store.postgres.cannot-open", why=reason)) from None
        database = cls(url)
        await database._pool.open()
        return database

    async def read(self, sql: str, *values: object) -> list[Row]:
        async def fetch(connection: Connection) -> list[Row]:
            return await (await connection.execute(sql.replace("?", "%s"), values)).fetchall()

        return await self._run(fetch)

    async def write(self, *statements: Statement) -> None:
        async def commit(connection: Connection) -> None:
            async with connection.transaction() if len(statements) > 1 else contextlib.nullcontext():
                for sql, values in statements:
                    await connection.execute(sql.replace("?", "%s"), values)

        await self._run(commit)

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
        await self._pool.close()

    async def _run(self, work: Callable[[Connection], Awaitable[T]]) -> T:
        """After a restart every pooled connection is dead, so the work is tried again on the next.

        That is safe: a write that did get through is a `Conflict` the second time.
        """
        for _ in range(self._pool.max_size + 1):
            try:
                async with self._pool.connection() as connection:
                    try:
                        return await work(connection)
                    except psycopg.IntegrityError:
                        raise Conflict from None
                    except psycopg.Error as error:
                        if not connection.broken:
                            reason = error.diag.message_primary
                            raise StoreError(Message("table.store.failed", why=reason or "")) from error
            except PoolTimeout:
                break
        raise StoreError(Message("table.store.unreachable"))


async def _connect(url: str) -> Connection:
    return await psycopg.AsyncConnection.connect(url, **_OPTIONS)


async def _configure(connection: Connection) -> None:
    await connection.execute(f"SET lock_timeout = '{TIMEOUT}s'")
