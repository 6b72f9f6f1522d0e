"""One table in one server's memory, kept in step with the store and with those who listen."""

import asyncio
import time
from collections.abc import Callable
from hashlib import sha256

from ..rules.actions import Action, Json, Refusal
from .acts import entry_for, require_fresh
from .archive import StoredDeck
from .entries import admitted, replayed
from .errors import Conflict, DamagedSave, NewerSave, NoSeat, NoTable
from .presence import Presence
from .roster import Member
from .store import Header, Logged, Store
from .subscribers import Listener, Subscribers
from .table import Table, opened
from .views import member_view

_DAMAGE = (Refusal, LookupError, TypeError, ValueError, AttributeError)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


class LiveTable:
    """The store is the judge: an entry counts once it is written under the next version, and not before."""

    def __init__(self, store: Store, header: Header, stored: StoredDeck, log: list[Logged]) -> None:
        self.stored = stored
        self.subscribers = Subscribers()
        self.presence = Presence()
        self.used = time.monotonic()
        self._store = store
        self._queue = asyncio.Lock()
        self._keys: set[tuple[int, object]] = set()
        try:
            self.table = opened(header, stored.deck, log[0].entry)
        except _DAMAGE:
            raise DamagedSave from None
        self._last_at = log[0].at
        self._follow(log[1:])

    def member(self, token: str) -> Member:
        wanted = hash_token(token)
        for member in self.table.roster.members.values():
            if member.token_hash == wanted or wanted in member.spare_hashes:
                return member
        raise NoSeat

    def view(self, member: int) -> Json:
        return member_view(self.table, self._still_here(member), self.presence.members)

    def image(self, member: Member, card: str) -> str | None:
        """The file of a card's picture, if this member may see it."""
        if card == "cover":
            return self.table.deck.about.cover
        game = self.table.game
        return game.image(card, member.seat) if game and member.claims is None else None

    async def note(self, entry: Json) -> None:
        """An entry of the server's own, and of no member's."""
        await self._commit(entry, lambda: None)

    async def act(self, member: int, action: Action) -> bool:
        """Whether it changed anything: a repeat of a `key` does not."""

        def check() -> None:
            self._still_here(member)
            require_fresh(self.table, action)
            host = self.table.roster.host
            if action["do"] == "grant" and member != host and host in self.presence.members:
                raise Refusal("not-host", "The host is here, so only they can give a seat back.")

        return await self._commit(entry_for(member, action), check)

    async def refresh(self) -> None:
        """Catch up with what other processes have stored."""
        async with self._queue:
            await self._catch_up()

    def add_listener(self, listener: Listener) -> None:
        self.subscribers.add(listener, self.table, self.view(listener.member))

    def dismiss_all(self, reason: Exception) -> None:
        for listener in self.subscribers.listeners:
            self._dismiss(listener, reason)

    async def _commit(self, entry: Json, check: Callable[[], None]) -> bool:
        async with self._queue:
            while (entry.get("by"), entry.get("key")) not in self._keys:
                try:
                    check()
                    settled, table = admitted(self.table, entry)
                except Refusal:
                    if await self._catch_up():  # it may only have been refused for being behind
                        continue
                    raise
                logged = Logged.now(table.version, settled)
                try:
                    await self._store.append(table.header.id, logged, after=self._last_at)
                except Conflict:
                    if logged in await self._catch_up():  # our own write, whose answer was lost
                        return True
                    continue
                self._become(table, logged)
                return True
            return False

    async def _catch_up(self) -> list[Logged]:
        # Asking for the current entry too shows that the game has not been deleted or rolled back.
        log = await self._store.log(self.table.header.id, self.table.version)
        if not log or log[0].at != self._last_at:
            self.dismiss_all(NoTable())
            raise NoTable
        self._follow(log[1:])
        return log[1:]

    def _follow(self, log: list[Logged]) -> None:
        for logged in log:
            try:
                table = replayed(self.table, logged.entry)
            except NewerSave as error:
                self.dismiss_all(error)  # they may reach a newer server when they connect again
                raise
            except _DAMAGE:
                raise DamagedSave from None
            self._become(table, logged)

    def _become(self, table: Table, logged: Logged) -> None:
        before, entry = self.table, logged.entry
        self.table, self._last_at = table, logged.at
        self.used = time.monotonic()
        if "key" in entry:
            self._keys.add((entry["by"], entry["key"]))
        if table.roster is not before.roster:
            for listener in self.subscribers.listeners:
                if listener.member not in table.roster.members:
                    self._dismiss(listener, NoSeat())
        self.subscribers.tell(before, table, entry, self.presence.members)

    def _dismiss(self, listener: Listener, reason: Exception) -> None:
        self.subscribers.remove(listener)
        listener.dismiss(reason)

    def _still_here(self, member: int) -> Member:
        if member not in self.table.roster.members:
            raise NoSeat
        return self.table.roster.members[member]
