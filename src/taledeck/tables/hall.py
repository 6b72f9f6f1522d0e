"""All the tables of one server: making them, finding them, and letting idle ones go."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Collection

from ..rules.actions import Refusal
from ..rules.flip.deck import FlipDeck
from ..rules.games import Deck
from .archive import Archive, KeptDeck
from .company import Member
from .errors import Conflict, DamagedSave, NewerSave, NoTable, StoreError
from .names import new_name, tidy_name
from .room import Room, hash_token
from .shuffles import SEED_BITS, seed_of
from .store import Header, Store

MAX_TABLES = 100_000
KEEP_DAYS = 365
MAX_RECOVERED = 100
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
        self,
        deck: str,
        kept: KeptDeck,
        name: str,
        *,
        private: bool,
        shuffle: str | None,
        at_home: bool = False,
    ) -> tuple[str, str]:
        """The new table's ID, and its host's token."""
        if self._tables >= self._max_tables:
            raise Refusal(
                "server-full", "This server holds all the tables that it can. Delete one, or try later."
            )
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
            header = Header(new_name(), "table", kept.digest, seed, secrets.token_hex(16), at_home)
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
                return room
            except NoTable:  # it was deleted, or the database went back to a backup
                self.rooms.pop(name, None)
        header = await self.store.header(name)
        if header is None or header.kind != "table":
            raise NoTable
        kept, log = await self.archive.find(header.deck), await self.store.log(name)
        room = await asyncio.to_thread(Room, self.store, header, kept, log)  # a long log holds up no one else
        return self.rooms.setdefault(name, room)  # another request may have loaded it meanwhile

    async def public_room(self, name: str) -> Room:
        """The same, for someone with no token."""
        room = await self.room(name)
        if room.table.company.access == "private":
            raise NoTable
        return room

    async def join(
        self, room: Room, name: str, *, watch: bool, reclaim: int | None, at_home: bool
    ) -> tuple[Member, str]:
        token = _new_token()
        entry = {
            "do": "join",
            "name": name,
            "token_hash": hash_token(token),
            "watch": watch,
            "reclaim": reclaim,
            "at_home": at_home,
        }
        await room.note(entry)
        return room.member(token), token

    async def recover(self, known: Collection[str]) -> list[tuple[str, list[str]]]:
        """Each table begun at this machine that is not `known`, with new tokens for the seats taken here."""
        found = []
        # The oldest goes first, since this entry is what they will be sorted by next time.
        for id in reversed(await self.store.tables_at_home(MAX_RECOVERED)):
            with contextlib.suppress(NoTable, DamagedSave, NewerSave, Refusal):
                if id not in known and (tokens := await _spare_tokens(await self.room(id))):
                    found.append((id, tokens))
        return found[::-1]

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


async def _spare_tokens(room: Room) -> list[str]:
    company = room.table.company
    members = sorted((m.id for m in company.people if m.at_home), key=lambda id: id != company.host)
    if tokens := {member: _new_token() for member in members}:
        await room.note({"do": "recover", "token_hashes": [[m, hash_token(t)] for m, t in tokens.items()]})
    return list(tokens.values())


def _seed(deck: Deck, shuffle: str | None) -> int:
    if isinstance(deck, FlipDeck):
        return secrets.randbits(SEED_BITS) if shuffle is None else seed_of(shuffle)
    if shuffle is not None:  # whoever chose the seed would know every hand
        raise Refusal("fresh-deal", "A thread story is always dealt afresh.")
    return secrets.randbits(64)


def _new_token() -> str:
    return secrets.token_urlsafe(24)
