"""All the tables of one server: making them, finding them, and letting idle ones go."""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Callable, Collection

from ..rules.actions import Json, Refusal
from ..words import Message
from .archive import Archive, StoredDeck
from .entries import opened
from .errors import Conflict, DamagedSave, NewerSave, NoSeat, NoTable, StoreError
from .house_rules import USUAL, HouseRules
from .kinds import kind_of
from .live_table import LiveTable, additions, hash_token
from .names import new_names, tidy_name
from .next_story import first_entries, require_may_go_on
from .party.deck import PartyDeck
from .roster import Member
from .single_flight import SingleFlight
from .store import Header, Logged, Store, creation

MAX_TABLES = 100_000
KEEP_DAYS = 365
MAX_RECOVERED = 100
_IN_MEMORY_FOR = 600  # seconds after the last use
_TIDY_EVERY = 600


class TableRegistry:
    def __init__(self, store: Store, keep_days: int = KEEP_DAYS, max_tables: int = MAX_TABLES) -> None:
        self.store = store
        self.archive = Archive(store.database)
        self.tables: dict[str, LiveTable] = {}
        self._load_once = SingleFlight(self._load)
        self._keep_days = keep_days
        self._max_tables = max_tables
        self._count = 0  # counted at each tidying, and by hand in between
        self._secret = secrets.token_hex(16)  # or a maker could choose a name, and learn whether it is taken

    async def create(
        self,
        deck: str,
        stored: StoredDeck,
        name: str,
        *,
        private: bool,
        shuffle: str | None,
        at_home: bool = False,
        token: str | None = None,
        house_rules: HouseRules = USUAL,
        party: bool = False,
    ) -> tuple[str, str]:
        """The new table's ID, and its host's token. The same `token` again gives the same table."""
        self.require_room()
        token = token or new_token()
        entry: Json = {
            "do": "open",
            "deck": deck,
            "name": name,
            "token_hash": hash_token(token),
            "private": private,
        }
        if house_rules != USUAL:
            entry["house_rules"] = house_rules.stored()
        if party:
            entry["party"] = True
        kind = kind_of(PartyDeck(stored.deck.about) if party else stored.deck)
        kind.excerpt(stored.deck, house_rules.chapters)  # refuses chapters that it lacks
        seed = kind.seed(shuffle)
        names = new_names(self._secret + token)
        while True:
            header = Header(next(names), "table", stored.digest, seed, secrets.token_hex(16), at_home)
            try:
                await self.store.create(header, entry)
            except Conflict:
                log = await self.store.log(header.id, most=1)
                if not log:  # so it was not the name that was taken
                    raise Refusal("no-deck", Message("table.deck-gone")) from None
                if log[0].entry == entry:
                    return header.id, token
                continue
            self._count += 1
            return header.id, token

    async def go_on(
        self, live: LiveTable, member: int, deck: str, stored: StoredDeck, *, at_home: bool
    ) -> str:
        """The ID of a table of another story, with the same people. A repeat gives the same one.

        A `deck` with no name is a party's.
        """
        played = stored.deck if deck else PartyDeck(stored.deck.about)
        async with live.held():
            for id in new_names(new_token()):
                table = live.table
                if member not in table.roster.members:
                    raise NoSeat
                require_may_go_on(table, table.roster.members[member], live.presence.members)
                if table.next_table and (made := await self.store.header(table.next_table)):
                    if made.deck != stored.digest:
                        raise Refusal("gone-on", Message("table.gone-on"))
                    return made.id
                self.require_room()
                seed = kind_of(played).seed(None)
                header = Header(id, "table", stored.digest, seed, secrets.token_hex(16), at_home)
                opening, *arrivals = first_entries(table, deck, played)
                first = Logged.now(1, opening)
                rows = creation(header, first) + additions(
                    opened(header, stored.deck, opening), arrivals, first.at
                )
                if await live.append({"do": "go-on", "by": member, "to": id}, rows, table):
                    break
                if live.table is table and not await self.store.header(id):  # no move, and no name taken
                    raise Refusal("no-deck", Message("table.deck-gone"))
        self._count += 1
        return id

    def require_room(self) -> None:
        if self._count >= self._max_tables:
            raise Refusal("server-full", Message("table.full.server"))

    def count_in(self, tables: int) -> None:
        """For those that a class makes or deletes."""
        self._count += tables

    async def find(self, name: str) -> LiveTable:
        """The table as the store has it now."""
        name = tidy_name(name)
        if live := self.tables.get(name):
            live.used = time.monotonic()
            try:
                await live.refresh()
                return live
            except NoTable:  # it was deleted, or the database went back to a backup
                if self.tables.get(name) is live:  # another request may have loaded it afresh
                    del self.tables[name]
        live = await self._load_once(name)
        await live.refresh()  # the replay may have read its last page before this request came
        return live

    async def _load(self, name: str) -> LiveTable:
        header = await self.store.header(name)
        if header is None or header.kind != "table":
            raise NoTable
        live = await LiveTable.load(self.store, header, await self.archive.find(header.deck))
        return self.tables.setdefault(name, live)

    async def find_public(self, name: str) -> LiveTable:
        """The same, for someone with no token."""
        live = await self.find(name)
        if live.table.roster.access == "private":
            raise NoTable
        return live

    async def join(
        self,
        live: LiveTable,
        name: str,
        *,
        watch: bool,
        reclaim: int | None,
        at_home: bool,
        token: str | None = None,
        replaces: int | None = None,
        screen: str | None = None,
    ) -> tuple[Member, str]:
        """A `token` that is at the table already gives its member, and changes nothing."""
        token = token or new_token()
        entry = {
            "do": "join",
            "name": name,
            "token_hash": hash_token(token),
            "watch": watch,
            "reclaim": reclaim,
            "at_home": at_home,
            "replaces": replaces,
            "screen": screen,
        }
        try:
            await live.note(entry)
        except Refusal:
            if not live.table.roster.holder(hash_token(token)):
                raise
        return live.member(token), token

    async def recover(self, known: Collection[str]) -> list[tuple[str, list[str]]]:
        """Each table begun at this machine that is not `known`, with new tokens for the seats taken here."""
        found = []
        # The oldest goes first, since this entry is what they will be sorted by next time.
        for id in reversed(await self.store.tables_at_home(MAX_RECOVERED)):
            with contextlib.suppress(NoTable, DamagedSave, NewerSave, Refusal):
                if id not in known and (tokens := await _spare_tokens(await self.find(id))):
                    found.append((id, tokens))
        return found[::-1]

    async def delete(self, live: LiveTable, member: Member) -> None:
        if live.table.header.parent:
            raise Refusal("not-teacher", Message("table.class.teacher-only"))
        if member.id != live.table.roster.host:
            raise Refusal("not-host", Message("table.may.not-delete"))
        await self.store.delete(live.table.header.id)
        self.tables.pop(live.table.header.id, None)
        self._count -= 1
        live.dismiss_all(NoTable())

    async def tidy(self) -> None:
        unused_since = time.monotonic() - _IN_MEMORY_FOR
        self.tables = {
            name: live for name, live in self.tables.items() if live.subscribers or live.used > unused_since
        }
        if self._keep_days:
            await self.store.delete_idle_tables(self._keep_days * 86_400)
        await self.archive.tidy()
        self._count = await self.store.count_tables()
        with contextlib.suppress(StoreError):  # the next round may do
            await self.store.scrub()

    async def keep_tidy(self, warn: Callable[[Message], None]) -> None:
        while True:
            await asyncio.sleep(_TIDY_EVERY)
            try:
                await self.tidy()
            except StoreError as error:  # the next round may do
                warn(error.reason)


async def _spare_tokens(live: LiveTable) -> list[str]:
    roster = live.table.roster
    members = sorted((m.id for m in roster.people if m.at_home), key=lambda id: id != roster.host)
    if tokens := {member: new_token() for member in members}:
        await live.note({"do": "recover", "token_hashes": [[m, hash_token(t)] for m, t in tokens.items()]})
    return list(tokens.values())


def new_token() -> str:
    return secrets.token_urlsafe(24)
