"""Games as they are kept: a deck, a seed, and a numbered log of entries that only grows."""

import contextlib
import sys
import time
from pathlib import Path
from typing import NamedTuple

import orjson

from ..rules.actions import Json
from ..words import Message
from .database import SCHEMA_VERSION, Database, Statement, is_postgres, no_driver
from .errors import Conflict, DamagedSave, StoreError, Unconfirmed
from .sqlite import Sqlite

_LAST_PLAYED = "(SELECT at FROM actions WHERE game = games.id ORDER BY version DESC LIMIT 1)"
_NO_GROUP_PLAYED_SINCE = """NOT EXISTS (SELECT 1 FROM games AS child WHERE child.parent = games.id
    AND (SELECT at FROM actions WHERE game = child.id ORDER BY version DESC LIMIT 1) >= ?)"""


class Header(NamedTuple):
    id: str
    kind: str  # "table", "terminal" or "class"
    deck: str  # its content hash
    seed: int
    secret: str  # makes this game's card IDs
    at_home: bool = False  # begun at the machine of a personal server
    parent: str | None = None  # the class whose group plays here, and with which it is deleted


class Logged(NamedTuple):
    version: int
    entry: Json
    at: int  # microseconds since 1970

    @classmethod
    def now(cls, version: int, entry: Json) -> "Logged":
        return cls(version, entry, time.time_ns() // 1000)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    async def open(cls, address: str) -> "Store":
        """A SQLite file or a `postgresql://` URL."""
        database = await _open_database(address)
        async with contextlib.AsyncExitStack() as on_failure:
            on_failure.push_async_callback(database.close)
            [(version,)] = await database.read("SELECT max(version) FROM taledeck_format")
            if version != SCHEMA_VERSION:
                raise StoreError(Message("store.newer", version=version))
            on_failure.pop_all()
        return cls(database)

    async def aclose(self) -> None:
        await self.database.close()

    async def create(self, header: Header, entry: Json, *, replace: bool = False) -> Logged:
        first = Logged.now(1, entry)
        clearing = [deletion(header.id)] if replace else []
        await self._write_entry(header.id, first, *clearing, *creation(header, first))
        return first

    async def header(self, game: str) -> Header | None:
        sql = "SELECT kind, deck, seed, secret, at_home, parent FROM games WHERE id = ?"
        for kind, deck, seed, secret, at_home, parent in await self.database.read(sql, game):
            if not seed.removeprefix("-").isdecimal():
                raise DamagedSave
            return Header(game, kind, deck, int(seed), secret, bool(at_home), parent)
        return None

    async def append(self, game: str, logged: Logged, *also: Statement, after: int) -> None:
        """With `also`, or not at all."""
        await self._write_entry(game, logged, addition(game, logged, after), *also)

    async def log(self, game: str, since: int = 1, most: int = sys.maxsize) -> list[Logged]:
        sql = "SELECT version, entry, at FROM actions WHERE game = ? AND version >= ? ORDER BY version"
        rows = await self.database.read(f"{sql} LIMIT ?", game, since, most)
        if rows and rows[-1][0] != since + len(rows) - 1:
            raise DamagedSave
        return [Logged(version, _parse(entry), at) for version, entry, at in rows]

    async def delete(self, game: str) -> None:
        await self.database.write(deletion(game), bulk=True)

    async def erase(self, game: str) -> None:
        """Deletes it, and leaves a note for `scrub` that outlives a crash."""
        await self.database.write(deletion(game), _erasure(), bulk=True)

    async def scrub(self) -> None:
        """Overwrites what has been erased."""
        if notes := await self.database.read("SELECT at FROM erasures"):
            await self.database.scrub()
            await self.database.write(*(("DELETE FROM erasures WHERE at = ?", note) for note in notes))

    async def count_tables(self) -> int:
        """A class counts as one more than its groups."""
        sql = "SELECT count(*) FROM games WHERE kind IN ('table', 'class')"
        [(count,)] = await self.database.read(sql, bulk=True)
        return int(count)

    async def tables_at_home(self, most: int) -> list[str]:
        """The latest first."""
        sql = f"SELECT id FROM games WHERE at_home = 1 ORDER BY {_LAST_PLAYED} DESC LIMIT ?"
        return [id for (id,) in await self.database.read(sql, most, bulk=True)]

    async def classes(self) -> list[str]:
        """The latest first."""
        sql = f"SELECT id FROM games WHERE kind = 'class' ORDER BY {_LAST_PLAYED} DESC"
        return [id for (id,) in await self.database.read(sql, bulk=True)]

    async def delete_idle_tables(self, seconds: float) -> None:
        """And classes. Never a player's own table, though `serve` is run on the same file as `taledeck`."""
        idle = f"""FROM games WHERE kind IN ('table', 'class') AND at_home = 0 AND parent IS NULL
            AND {_LAST_PLAYED} < ? AND {_NO_GROUP_PLAYED_SINCE}"""
        long_ago = (int((time.time() - seconds) * 1e6),) * 2
        # One at a time, so that moves can be written in between.
        for game, kind in await self.database.read(f"SELECT id, kind {idle}", *long_ago, bulk=True):
            notes = [_erasure()] if kind == "class" else []
            await self.database.write((f"DELETE {idle} AND id = ?", (*long_ago, game)), *notes, bulk=True)

    async def _write_entry(self, game: str, logged: Logged, *statements: Statement) -> None:
        """It is no conflict to meet this very entry: the answer to a first try was lost."""
        try:
            await self.database.write(*statements)
        except Conflict:
            sql = "SELECT 1 FROM actions WHERE game = ? AND version = ? AND entry = ? AND at = ?"
            try:
                is_stored = await self.database.read(sql, game, *_columns(logged))
            except StoreError as error:
                raise Unconfirmed from error
            if not is_stored:
                raise


async def _open_database(address: str) -> Database:
    if is_postgres(address):
        try:
            from .postgres import Postgres
        except ImportError:
            raise no_driver() from None
        return await Postgres.open(address)
    if "://" in address:
        raise StoreError(Message("store.bad-address"))
    return await Sqlite.open(Path(address).expanduser())


def _columns(logged: Logged) -> tuple[int, str, int]:
    return logged.version, orjson.dumps(logged.entry).decode(), logged.at


def creation(header: Header, first: Logged) -> list[Statement]:
    id, kind, deck, seed, secret, at_home, parent = header
    row = (id, kind, deck, str(seed), secret, int(at_home), parent)
    return [
        ("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)", row),
        ("INSERT INTO actions VALUES (?, ?, ?, ?)", (id, *_columns(first))),
    ]


def addition(game: str, logged: Logged, after: int) -> Statement:
    """A `Conflict` unless the last entry is the one made at `after`, on which this one was judged."""
    sql = """INSERT INTO actions
        VALUES ((SELECT game FROM actions WHERE game = ? AND version = ? AND at = ?), ?, ?, ?)"""
    return sql, (game, logged.version - 1, after, *_columns(logged))


def deletion(game: str) -> Statement:
    return "DELETE FROM games WHERE id = ?", (game,)


def _erasure() -> Statement:
    return "INSERT INTO erasures VALUES (?)", (time.time_ns(),)


def _parse(text: str) -> Json:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise DamagedSave from None
    if not isinstance(value, dict):
        raise DamagedSave
    return value
