"""One table in one server's memory, kept in step with the store and with its subscribers."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from hashlib import sha256
from typing import Any, Self

from ..rules.actions import Action, Json, Refusal
from ..words import Message
from .archive import StoredDeck
from .database import Statement
from .entries import act_for, admitted, arrived, entry_for, opened, replayed, require_fresh
from .errors import Conflict, DamagedSave, NewerSave, NoSeat, NoTable, StoreError, Unconfirmed
from .kinds import kind_of
from .presence import Presence
from .reading import AS_WRITTEN, Reading
from .roster import Member
from .store import Header, Logged, Store, addition
from .subscribers import Subscriber, Subscribers
from .table import Table
from .views import member_view

Judge = Callable[[], tuple[Json, Table[Any]]]  # gives an entry as it is to be stored, and the table after it

DAMAGE = (Refusal, LookupError, TypeError, ValueError, AttributeError)
_PAGE = 100  # entries that are replayed before other tables get a turn


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def additions(table: Table[Any], entries: Iterable[Json], after: int) -> list[Statement]:
    """Each entry is tried first, so that none is stored that cannot be replayed."""
    statements = []
    for entry in entries:
        table = replayed(table, entry)
        statements.append(addition(table.header.id, logged := Logged.now(table.version, entry), after))
        after = logged.at
    return statements


class LiveTable:
    """An entry counts once it is written under the next version, and not before."""

    def __init__(self, store: Store, header: Header, stored: StoredDeck, first: Logged) -> None:
        self.stored = stored
        self.subscribers = Subscribers()
        self.presence = Presence()
        self.used = time.monotonic()
        self.observer: Callable[[], None] | None = None  # its class, which hears of each change
        self._store = store
        self._readings: dict[str, Reading] = {}  # by language
        self._queue = asyncio.Lock()
        self._following = asyncio.Lock()  # apart, so that a view never waits behind a write
        self._keys: set[tuple[int, object]] = set()
        self._unconfirmed: set[tuple[object, object]] = set()  # the keys that may have taken the next version
        try:
            self.table = opened(header, stored.deck, first.entry)
        except DAMAGE:
            raise DamagedSave from None
        self._last_at = first.at
        self.moved_at = first.at  # when the cards last changed

    @classmethod
    async def load(cls, store: Store, header: Header, stored: StoredDeck) -> Self:
        for first in await store.log(header.id, most=1):
            live = cls(store, header, stored, first)
            await live.refresh()
            return live
        raise DamagedSave

    def member(self, token: str) -> Member:
        if member := self.table.roster.holder(hash_token(token)):
            return member
        raise NoSeat

    async def reading(self, wanted: Sequence[str]) -> Reading:
        """In the first of these languages that the deck has, or else in its own."""
        fixed = self.table.story_language
        deck, languages = await self.stored.in_language([fixed] if fixed else wanted)
        if not languages:
            return AS_WRITTEN
        translation = None if deck is self.stored.deck else deck
        return self._readings.setdefault(deck.about.language, Reading(languages, translation))

    def view(self, member: int, reading: Reading = AS_WRITTEN) -> Json:
        view = member_view(reading.of(self.table), self._still_here(member), self.presence.members)
        return view | reading.label

    def image(self, member: Member, card: str) -> str | None:
        """The file of a card's picture, if this member may see it."""
        if card == "cover":
            return self.table.deck.about.cover
        game = kind_of(self.table.deck).game(self.table.state)
        return game.image(card, member.seat) if game and member.claims is None else None

    def journal(self, member: Member, reading: Reading = AS_WRITTEN) -> Sequence[Mapping[str, Any]]:
        entries = kind_of(self.table.deck).journal(reading.of(self.table).state)
        if entries is None or member.claims is not None:
            raise Refusal("not-now", Message("table.no-journal"))
        return entries

    async def note(self, entry: Json) -> None:
        """An entry of the server's own, and of no member's."""
        await self._commit(entry, lambda: arrived(self.table, entry, self.presence.members))

    async def act(self, member: int, action: Action, reading: Reading = AS_WRITTEN) -> bool:
        """Whether it changed anything: a repeat of a `key` does not."""
        act = act_for(self.table, action)
        entry = entry_for(act, member, action)

        def judge() -> tuple[Json, Table[Any]]:
            self._still_here(member)
            require_fresh(self.table, action)
            return admitted(self.table, act, entry, self.presence.members, reading)

        return await self._commit(entry, judge)

    def held(self) -> AbstractAsyncContextManager[None]:
        """Meanwhile, this process writes no move here."""
        return self._queue

    def additions(self, entries: Iterable[Json]) -> list[Statement]:
        """For a class to write with an entry of its own. A refresh then takes them in."""
        return additions(self.table, entries, self._last_at)

    async def append(self, entry: Json, also: Sequence[Statement], judged: Table[Any]) -> bool:
        """Writes both or neither, while `held`. False if the store has gone on from the `judged` table."""
        if self.table is not judged:
            return False
        logged = Logged.now(judged.version + 1, entry)
        try:
            await self._store.append(judged.header.id, logged, *also, after=self._last_at)
        except Conflict:
            return False
        finally:
            await self.refresh()
        return True

    async def refresh(self) -> None:
        """Catch up with what other processes have stored."""
        async with self._following:
            while await self._follow_page():
                await asyncio.sleep(0)

    def subscribe(self, subscriber: Subscriber, reading: Reading = AS_WRITTEN) -> None:
        self._still_here(subscriber.member)
        self.subscribers.add(subscriber, reading, self.table, self.presence.members)

    def dismiss_all(self, reason: Exception) -> None:
        for subscriber in self.subscribers.all():
            self.dismiss(subscriber, reason)

    async def _commit(self, entry: Json, judge: Judge) -> bool:
        key = entry.get("by"), entry.get("key")
        async with self._queue:
            try:
                while key not in self._keys:
                    if await self._try_append(judge):
                        return True
            except StoreError as error:
                # This try may have changed nothing, but that cannot be said of an earlier one.
                if isinstance(error, Unconfirmed) or key in self._unconfirmed:
                    self._unconfirmed.add(key)
                    raise Unconfirmed from error
                raise
            return False

    async def _try_append(self, judge: Judge) -> bool:
        """False if the table was behind the store, and has caught up."""
        judged = self.table
        try:
            complete, table = judge()
            logged = Logged.now(table.version, complete)
            await self._store.append(table.header.id, logged, after=self._last_at)
        except (Refusal, Conflict) as error:
            await self.refresh()
            if self.table is not judged:
                return False
            if isinstance(error, Conflict):  # with nothing that can be read
                raise self._store.database.damaged() from None
            raise
        if self.table is judged:  # or else a refresh has read the entry already
            self._advance(table, logged)
        return True

    async def _follow_page(self) -> bool:
        """Whether there may be more."""
        # Asking for the current entry too shows that the game has not been deleted or rolled back.
        version, at = self.table.version, self._last_at
        log = await self._store.log(self.table.header.id, version, _PAGE)
        if not log or log[0].at != at:
            self.dismiss_all(NoTable())
            raise NoTable
        for logged in log[1 + self.table.version - version :]:  # a write of ours may have ended meanwhile
            try:
                table = replayed(self.table, logged.entry)
            except NewerSave as error:
                self.dismiss_all(error)  # they may reach a newer server when they connect again
                raise
            except DAMAGE:
                raise DamagedSave from None
            self._advance(table, logged)
        return len(log) == _PAGE

    def _advance(self, table: Table[Any], logged: Logged) -> None:
        before, entry = self.table, logged.entry
        self.table, self._last_at = table, logged.at
        self.used = time.monotonic()
        self._unconfirmed.clear()
        if table.cards_version != before.cards_version:
            self.moved_at = logged.at
        if "key" in entry:
            self._keys.add((entry["by"], entry["key"]))
        if table.roster is not before.roster:
            for subscriber in self.subscribers.all():
                member = table.roster.members.get(subscriber.member)
                if not member or member.token_hash != before.roster.members[member.id].token_hash:
                    self.dismiss(subscriber, NoSeat())
        self.subscribers.publish(before, table, entry, self.presence.members)
        if self.observer:
            self.observer()

    def dismiss(self, subscriber: Subscriber, reason: Exception) -> None:
        self.subscribers.remove(subscriber)
        subscriber.dismiss(reason)

    def _still_here(self, member: int) -> Member:
        if member not in self.table.roster.members:
            raise NoSeat
        return self.table.roster.members[member]
