"""All the tables of one server: making them, finding them, and letting idle ones go."""

import asyncio
import secrets
import time

from ..rules.actions import Refusal
from ..rules.flip.deck import FlipDeck
from ..rules.games import Deck
from .archive import Archive, KeptDeck
from .company import Member
from .errors import Conflict, NoTable, StoreError
from .names import new_name, tidy_name
from .room import Room, hash_token
from .shuffles import SEED_BITS, seed_of
from .store import Header, Store

MAX_TABLES = 100_000
KEEP_DAYS = 365
_IN_MEMORY_FOR = 600  # seconds after the last use
_TIDY_EVERY = 600


class Hall:
    def __init__(self, store: Store, keep_days: int = KEEP_DAYS, max_tables: int = MAX_TABLES) -> None:
        self.store = store
        self.archive = Archive(store.database)
        self.rooms: dict[str, Room] = {}
        self._keep_days = keep_days
        self._max_tables = max_tables
        self._tables = 0  # counted at each tidying, and by hand in between

    async def create(
        self, deck: str, kept: KeptDeck, name: str, *, private: bool, shuffle: str | None
    ) -> tuple[str, str]:
        """The new table's ID, and its host's token."""
        if self._tables >= self._max_tables:
            raise Refusal("limit", "This server holds all the tables that it can. Delete one, or try later.")
        token = _new_token()
        entry = {
            "do": "open",
            "deck": deck,
            "name": name,
            "token_hash": hash_token(token),
            "private": private,
        }
        seed = _seed(kept.deck, shuffle)
        while True:
            header = Header(new_name(), "table", kept.digest, seed, secrets.token_hex(16))
            try:
                await self.store.create(header, entry)
            except Conflict:
                if await self.store.header(header.id) is None:  # so it was not the name that was taken
                    raise Refusal("no-deck", "That deck has just been taken off the shelf.") from None
                continue
            self._tables += 1
            return header.id, token

    async def room(self, name: str) -> Room:
        """The table as the store has it now."""
        name = tidy_name(name)
        if room := self.rooms.get(name):
            room.used = time.monotonic()
            try:
                await room.refresh()
            except NoTable:
                self.rooms.pop(name, None)
                raise
            return room
        header = await self.store.header(name)
        if header is None or header.kind != "table":
            raise NoTable
        room = Room(self.store, header, await self.archive.find(header.deck), await self.store.log(name))
        return self.rooms.setdefault(name, room)  # another request may have loaded it meanwhile

    async def public_room(self, name: str) -> Room:
        """The same, for someone with no token."""
        room = await self.room(name)
        if room.table.company.access == "private":
            raise NoTable
        return room

    async def join(self, room: Room, name: str, *, watch: bool, reclaim: int | None) -> tuple[Member, str]:
        token = _new_token()
        entry = {
            "do": "join",
            "name": name,
            "token_hash": hash_token(token),
            "watch": watch,
            "reclaim": reclaim,
        }
        return await room.join(entry), token

    async def delete(self, room: Room, member: Member) -> None:
        if member.id != room.table.company.host:
            raise Refusal("not-host", "Only the host can delete a table.")
        await self.store.delete(room.table.header.id)
        self.rooms.pop(room.table.header.id, None)
        self._tables -= 1
        room.dismiss_all(NoTable())

    async def tidy(self) -> None:
        unused_since = time.monotonic() - _IN_MEMORY_FOR
        self.rooms = {
            name: room for name, room in self.rooms.items() if room.audience or room.used > unused_since
        }
        if self._keep_days:
            await self.store.delete_idle_tables(self._keep_days * 86_400)
        await self.archive.tidy()
        self._tables = await self.store.count_tables()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_EVERY)
            try:
                await self.tidy()
            except StoreError:
                continue  # players are told of it; the next round will do


def _seed(deck: Deck, shuffle: str | None) -> int:
    if isinstance(deck, FlipDeck):
        return secrets.randbits(SEED_BITS) if shuffle is None else seed_of(shuffle)
    if shuffle is not None:  # whoever chose the seed would know every hand
        raise Refusal("no-code", "A thread story is always dealt afresh.")
    return secrets.randbits(64)


def _new_token() -> str:
    return secrets.token_urlsafe(24)
