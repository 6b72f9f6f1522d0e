"""All the classes of one server: making, finding and deleting them, and following other servers' changes."""

import asyncio
import contextlib
import secrets
import time
from math import inf
from typing import NamedTuple

from ..rules.actions import Json, Refusal
from ..rules.kind import Deck
from ..tables.archive import StoredDeck
from ..tables.errors import Conflict, DamagedSave, NoTable, StoreError
from ..tables.house_rules import HouseRules
from ..tables.kinds import kind_of as table_kind_of
from ..tables.live_table import hash_token
from ..tables.presence import HEARTBEAT
from ..tables.registry import TableRegistry
from ..tables.relay import Relay
from ..tables.single_flight import SingleFlight
from ..tables.store import Header
from ..words import Message
from .codes import new_codes, read_code
from .errors import NoClass
from .kinds import kind_of
from .live_class import LiveClass
from .reservations import Reservations, hashed
from .state import MAX_PUPILS, Class

_IN_MEMORY_FOR = 300  # seconds after the last use; shorter than its tables stay
_HERE = "here"  # this server, among those that report who is present


class Choices(NamedTuple):
    """The teacher's."""

    group_size: int
    house_rules: HouseRules
    together: bool
    exclusive: bool
    language: str
    story_language: str | None


class Teacher(NamedTuple):
    token: str
    address: str
    is_local: bool  # known to be on the server's own network, and so may reserve a story for everyone
    owner_nonce: str | None = None  # from which the owner's secret gives the token


class ClassRegistry:
    def __init__(self, tables: TableRegistry, relay: Relay, *, reserving: bool = True) -> None:
        self.reservations = Reservations(tables, are_kept=reserving)
        self._classes: dict[str, LiveClass] = {}
        self._tables = tables
        self._store = tables.store
        self._relay = relay
        self._load_once = SingleFlight(self._load)
        relay.overhear = self._hear

    async def create(self, name: str, stored: StoredDeck, choices: Choices, teacher: Teacher) -> str:
        """The new class's code. The same token again gives the same class."""
        entry = _first_entry(name, stored.deck, choices, teacher)
        self._tables.require_room()
        codes, seed = new_codes(teacher.token), table_kind_of(stored.deck).seed(None)
        while True:
            header = Header(next(codes), "class", stored.digest, seed, secrets.token_hex(16))
            try:
                await self._store.create(header, entry)
            except Conflict:
                if not (log := await self._store.log(header.id, most=1)):  # so the code was not taken
                    raise Refusal("no-deck", Message("table.deck-gone")) from None
                if all(log[0].entry.get(key) == entry[key] for key in ("token_hash", "deck")):
                    return header.id
                continue
            self._tables.count_in(1)
            return header.id

    async def find(self, typed: str) -> LiveClass:
        """The class as the store has it now."""
        if (code := read_code(typed)) is None:
            raise NoClass
        if live := self._classes.get(code):
            live.used = time.monotonic()
            try:
                await live.refresh()
                return live
            except NoClass:  # it was deleted, or the database went back to a backup
                if self._classes.get(code) is live:
                    del self._classes[code]
        live = await self._load_once(code)
        await live.refresh()
        return live

    async def made_by_owner(self) -> list[tuple[str, str, str]]:
        """Each one's code, nonce and token hash, the latest first."""
        found = []
        for code in await self._store.classes():
            with contextlib.suppress(DamagedSave):
                for first in await self._store.log(code, most=1):
                    if nonce := first.entry.get("owner_nonce"):
                        found.append((code, nonce, first.entry.get("token_hash", "")))
        return found

    async def require_no_pupil(self, deck: Deck, address: str, own: Class | None = None) -> None:
        """Before someone acts as a teacher: a class of their own would give a pupil the Solutions."""
        for code in await self.reservations.holders(deck, address):
            with contextlib.suppress(NoTable, DamagedSave):
                if _bars((await self.find(code)).state, hashed(address), own):
                    raise Refusal("in-class", Message("class.reserved-from-classes"))

    async def delete(self, live: LiveClass) -> None:
        state = live.state
        await self._store.erase(state.header.id)
        self._classes.pop(state.header.id, None)
        self._tables.count_in(-1 - len(state.groups))
        live.dismiss_all(NoClass())
        for number in state.groups:
            if table := self._tables.tables.pop(state.table_id(number), None):
                table.dismiss_all(NoTable())
        with contextlib.suppress(StoreError):  # it is deleted all the same, and the next tidying scrubs
            await self.reservations.read()
            await self._store.scrub()

    def check_in(self, live: LiveClass) -> None:
        """Call it whenever a listener comes or goes."""
        here = sorted({listener.member for listener in live.subscribers.all()} | live.presence.polling())
        if live.presence.report(_HERE, here):
            live.subscribers.tell_boards_soon()
        self._relay.announce_presence(live.state.header.id, here)

    def note_poll(self, live: LiveClass, member: int) -> None:
        live.presence.note_poll(member)
        if member not in live.presence.members:
            self.check_in(live)

    async def run(self) -> None:
        await asyncio.gather(self.reservations.keep_current(), self._send_heartbeats())

    async def _load(self, code: str) -> LiveClass:
        header = await self._store.header(code)
        if header is None or header.kind != "class":
            raise NoClass
        stored = await self._tables.archive.find(header.deck)
        for first in await self._store.log(code, most=1):
            live = LiveClass(self._tables, self.reservations, header, stored, first)
            return self._classes.setdefault(code, live)
        raise DamagedSave

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            for code, live in list(self._classes.items()):
                if live.subscribers or live.presence.members:
                    live.used = time.monotonic()
                    self.check_in(live)
                    self._relay.soon(self._catch_up(live))
                    await asyncio.sleep(0)
                elif time.monotonic() - live.used > _IN_MEMORY_FOR:
                    self._classes.pop(code, None)

    async def _catch_up(self, live: LiveClass) -> None:
        """In case an announcement went astray. Time alone changes a board, too."""
        await live.refresh(tables=bool(live.subscribers.boards))
        live.subscribers.tell_boards_soon()

    def _hear(self, news: Json) -> None:
        if (live := self._classes.get(news["game"])) is None:
            return
        if "present" in news:
            is_newcomer = news["present"] and not live.presence.knows(news["server"])
            if live.presence.report(news["server"], news["present"]):
                live.subscribers.tell_boards_soon()
            if is_newcomer and live.subscribers:
                self.check_in(live)
        elif live.subscribers and news.get("version", inf) > live.state.version:
            self._relay.soon(live.refresh())


def _first_entry(name: str, deck: Deck, choices: Choices, teacher: Teacher) -> Json:
    kind = kind_of(deck)
    if choices.together and not kind.reads_together:
        raise Refusal("not-for-class", Message("class.not-together"))
    largest = kind.largest_group(table_kind_of(deck).excerpt(deck, choices.house_rules.chapters))
    return {
        "do": "open",
        "deck": name,
        "token_hash": hash_token(teacher.token),
        "address": hashed(teacher.address),
        "owner_nonce": teacher.owner_nonce,
        "reserves_for_all": teacher.is_local,
        "house_rules": choices.house_rules.stored(),
        "group_size": MAX_PUPILS if choices.together else min(choices.group_size, largest),
        "largest_group": MAX_PUPILS if choices.together else largest,
        "together": choices.together,
        "exclusive": choices.exclusive,
        "language": choices.language,
        "story_language": choices.story_language,
    }


def _bars(state: Class, address: str, own: Class | None) -> bool:
    if own and (own.header.id == state.header.id or (own.last_group and not state.last_group)):
        return False
    # An address that several devices share may be a school's, with other teachers behind it.
    devices = {pupil.device for pupil in state.pupils.values() if pupil.address == address}
    return state.exclusive or (len(devices) == 1 and address not in state.teachers_addresses)
