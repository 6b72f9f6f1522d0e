"""Keeps the story of a class from being opened elsewhere on its server, while the class is playing it."""

import asyncio
import contextlib
import time
from collections.abc import Collection
from functools import lru_cache
from hashlib import sha256

from ..rules.actions import Refusal
from ..rules.kind import Deck
from ..tables.database import Statement
from ..tables.errors import StoreError
from ..tables.live_table import LiveTable
from ..tables.registry import TableRegistry
from ..words import Message
from .state import Class

RESERVED_MINUTES = 120  # after the last thing that happened in the class
_RENEW_AFTER = 60  # seconds
_READ_EVERY = 2
_EVERYONE = ""


@lru_cache(maxsize=1024)
def hashed(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]


def in_class() -> Refusal:
    return Refusal("in-class", Message("table.class.reserved"))


def _stories(deck: Deck) -> list[str]:
    """Both, so that neither a copy under another title nor an edition from before its `id` gets by."""
    return [hashed(f"{deck.game} {name}") for name in (deck.about.title, deck.about.id) if name]


def _addresses(state: Class) -> frozenset[str]:
    """A stranger on a public server keeps a story only from the addresses that their own class comes from."""
    if state.phase == "ended" or not state.pupils_addresses:
        return frozenset()
    return (
        frozenset([_EVERYONE])
        if state.reserves_for_all
        else state.teachers_addresses | state.pupils_addresses
    )


class Reservations:
    """`holders` asks the store. Moves cannot wait for that, and use a copy that may be a moment old."""

    def __init__(self, tables: TableRegistry, *, are_kept: bool = True) -> None:
        self._tables = tables
        self._database = tables.store.database
        self._are_kept = are_kept
        self._held: dict[str, dict[str, set[str]]] = {}  # classes, by story and then by address
        self._until: dict[str, int] = {}  # by class
        self._reading = asyncio.Lock()

    async def holders(self, deck: Deck, address: str) -> list[str]:
        """The classes that keep this story from this caller."""
        if not self._are_kept:
            return []
        stories = _stories(deck)
        sql = """SELECT DISTINCT class FROM reservations
            WHERE until > ? AND story IN (?, ?) AND address IN (?, ?)"""
        values = (int(time.time()), stories[0], stories[-1], _EVERYONE, hashed(address))
        return [id for (id,) in await self._database.read(sql, *values)]

    async def require_free(self, deck: Deck, address: str) -> None:
        if await self.holders(deck, address):
            raise in_class()

    def is_held(self, deck: Deck, address: str) -> bool:
        """By the copy."""
        held = (self._held.get(story, ()) for story in _stories(deck))
        return bool(self._held) and any(_EVERYONE in at or hashed(address) in at for at in held)

    def others(self, state: Class) -> int:
        """How many other classes are playing this story where this one's pupils are."""
        own, found = _addresses(state), set()
        for story in _stories(state.deck):
            held = self._held.get(story, {})
            for address in held if state.reserves_for_all else own | {_EVERYONE}:
                found |= held.get(address, set())
        return len(found - {state.header.id})

    def changes(self, before: Class, state: Class) -> list[Statement]:
        """To be written with the entry that leads from one to the other."""
        id, until = state.header.id, _lapses(time.time())
        if not (addresses := _addresses(state)):
            return [("DELETE FROM reservations WHERE class = ?", (id,))]
        sql = "INSERT INTO reservations VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        added = addresses - _addresses(before)
        rows = [(sql, (id, story, address, until)) for story in _stories(state.deck) for address in added]
        return [*rows, _renewal(id, until)]

    async def note_change(self, before: Class, state: Class) -> None:
        addresses = _addresses(state)
        if addresses != _addresses(before) or (addresses and state.header.id not in self._until):
            await self.read()

    async def read(self) -> None:
        if not self._are_kept:
            return
        async with self._reading:
            sql = "SELECT class, story, address, until FROM reservations WHERE until > ?"
            rows = await self._database.read(sql, int(time.time()))
        held: dict[str, dict[str, set[str]]] = {}
        for id, story, address, _ in rows:
            held.setdefault(story, {}).setdefault(address, set()).add(id)
        self._until = {id: until for id, _, _, until in rows}
        if held != self._held:
            self._held = held
            self._cut_off([live for live in self._tables.tables.values() if not live.table.header.parent])

    async def keep_current(self) -> None:
        while self._are_kept:
            with contextlib.suppress(StoreError):  # the next round will do
                await self._renew()
                await self.read()
            await asyncio.sleep(_READ_EVERY)

    async def _renew(self) -> None:
        """A class that comes back the next day may play on without a word from its teacher."""
        due: dict[str, int] = {}
        now = time.time()
        for live in self._tables.tables.values():
            if (id := live.table.header.parent) and live.table.halt != "ended":
                until = _lapses(live.moved_at / 1e6)
                if until > max(self._until.get(id, now) + _RENEW_AFTER, due.get(id, 0)):
                    due[id] = until
        for id, until in due.items():
            await self._database.write(_renewal(id, until))

    def _cut_off(self, tables: Collection[LiveTable]) -> None:
        """Those who were listening at a table of the story already."""
        for live in tables:
            for subscriber in live.subscribers.all():
                if self.is_held(live.table.deck, subscriber.address):
                    live.dismiss(subscriber, in_class())


def _lapses(since: float) -> int:
    return int(since) + RESERVED_MINUTES * 60


def _renewal(id: str, until: int) -> Statement:
    return "UPDATE reservations SET until = ? WHERE class = ? AND until < ?", (until, id, until)
