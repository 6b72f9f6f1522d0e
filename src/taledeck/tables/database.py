"""The little that a store needs of a SQL database."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

import platformdirs

Row = tuple[Any, ...]
Statement = tuple[str, Sequence[object]]  # SQL with `?` for each value, and the values

SCHEMA_VERSION = 1

# `{bytes}` and `{log}` are filled in by each database.
SCHEMA = (
    "CREATE TABLE taledeck_format (version INTEGER NOT NULL)",
    f"INSERT INTO taledeck_format VALUES ({SCHEMA_VERSION})",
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


class Database(Protocol):
    """Each method raises `StoreError` when the database cannot be used."""

    async def read(self, sql: str, *values: object) -> list[Row]: ...

    async def write(self, *statements: Statement) -> None:
        """All of them or none. Raises `Conflict` for a key that is taken, or whose parent is gone."""

    async def announce(self, message: str) -> None:
        """Tell the other servers, if there can be any."""

    async def listen(self, hear: Callable[[str | None], None]) -> None:
        """Pass on what any server announces, for ever. None means that something may have been missed."""

    async def close(self) -> None: ...


def default_database() -> str:
    """The SQLite file in the user's data folder."""
    chosen = os.environ.get("TALEDECK_HOME")
    home = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("taledeck", appauthor=False)
    return str(home / "taledeck.sqlite3")
