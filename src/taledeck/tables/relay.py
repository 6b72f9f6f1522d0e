"""Keeps this server's tables in step with other servers: their moves, and who is present there."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable, Coroutine
from math import inf

import orjson

from ..rules.actions import Json
from .errors import DamagedSave, NoTable, StoreError
from .live_table import LiveTable
from .presence import HEARTBEAT
from .registry import TableRegistry


class Relay:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self._server = secrets.token_hex(8)
        self.overhear: Callable[[Json], None] = lambda news: None  # gets what is about no table in memory
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        try:
            await asyncio.gather(self._registry.store.database.listen(self._hear), self._send_heartbeats())
        finally:
            for task in self._tasks:
                task.cancel()

    def check_in(self, live: LiveTable) -> None:
        """Call it whenever a subscriber comes or goes."""
        self._report_presence(live)
        if live.subscribers:
            self.soon(live.refresh())  # in case an announcement came too early, or went astray

    def note_poll(self, live: LiveTable, member: int) -> None:
        """Where WebSockets are blocked, a player who polls must not look absent."""
        live.presence.note_poll(member)
        if member not in live.presence.members:
            self._report_presence(live)

    def _report_presence(self, live: LiveTable) -> None:
        here = sorted({subscriber.member for subscriber in live.subscribers.all()} | live.presence.polling())
        self._note_presence(live, self._server, here)
        self.announce_presence(live.table.header.id, here)

    def announce_presence(self, game: str, here: list[int]) -> None:
        message = {"game": game, "server": self._server, "present": here}
        self.soon(self._registry.store.database.announce(orjson.dumps(message).decode()))

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            for live in list(self._registry.tables.values()):
                if live.subscribers or live.presence.polling():
                    self.check_in(live)
                    await asyncio.sleep(0)
                elif live.presence.members:
                    self._note_presence(live, self._server, [])

    def _hear(self, payload: str | None) -> None:
        if payload is None:
            for waiting in self._registry.tables.values():
                if waiting.subscribers:
                    self.soon(waiting.refresh())
            return
        with contextlib.suppress(ValueError, LookupError, TypeError):  # any user of a database can notify
            self._take(orjson.loads(payload))

    def _take(self, news: Json) -> None:
        live = self._registry.tables.get(news["game"])
        if news.get("server") == self._server:
            return
        if live is None:
            self.overhear(news)
        elif "present" in news:
            is_newcomer = news["present"] and not live.presence.knows(news["server"])
            self._note_presence(live, news["server"], news["present"])
            if is_newcomer and live.subscribers:
                self._report_presence(live)
        elif (live.subscribers or live.observer) and news.get("version", inf) > live.table.version:
            self.soon(live.refresh())

    def _note_presence(self, live: LiveTable, server: str, members: list[int]) -> None:
        if live.presence.report(server, members):
            live.subscribers.publish_presence(live.table.version, live.presence.members)
            if live.observer:
                live.observer()

    def soon(self, work: Coroutine[None, None, None]) -> None:
        async def attempt() -> None:
            with contextlib.suppress(StoreError, NoTable, DamagedSave):  # the next heartbeat tries again
                await work

        task = asyncio.create_task(attempt())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # in case it was cancelled before it began
