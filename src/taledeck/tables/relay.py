"""Keeps this server's rooms in step with other servers: their moves, and who is present there."""

import asyncio
import contextlib
import secrets
from collections.abc import Coroutine

import orjson

from ..rules.actions import Json
from .errors import DamagedSave, NoTable, StoreError
from .hall import Hall
from .presence import HEARTBEAT
from .room import Room


class Relay:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._server = secrets.token_hex(8)
        self._errands: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        try:
            await asyncio.gather(self._hall.store.database.listen(self._hear), self._beat())
        finally:
            for errand in self._errands:
                errand.cancel()

    def check_in(self, room: Room) -> None:
        """Call it whenever a listener comes or goes."""
        self._report_presence(room)
        if room.audience:
            self._soon(room.refresh())  # in case an announcement came too early, or went astray

    def _report_presence(self, room: Room) -> None:
        here = sorted({listener.member for listener in room.audience.listeners})
        self._note_presence(room, self._server, here)
        message = {"game": room.table.header.id, "server": self._server, "present": here}
        self._soon(self._hall.store.database.announce(orjson.dumps(message).decode()))

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            for room in list(self._hall.rooms.values()):
                if room.audience:
                    self.check_in(room)
                    await asyncio.sleep(0)
                elif room.presence.members:
                    self._note_presence(room, self._server, [])

    def _hear(self, payload: str | None) -> None:
        if payload is None:
            for waiting in self._hall.rooms.values():
                if waiting.audience:
                    self._soon(waiting.refresh())
            return
        with contextlib.suppress(ValueError, LookupError, TypeError):  # any user of a database can notify
            self._take(orjson.loads(payload))

    def _take(self, news: Json) -> None:
        room = self._hall.rooms.get(news["game"])
        if room is None or news.get("server") == self._server:
            return
        if "present" in news:
            is_newcomer = news["present"] and not room.presence.knows(news["server"])
            self._note_presence(room, news["server"], news["present"])
            if is_newcomer and room.audience:
                self._report_presence(room)
        elif room.audience and ("version" not in news or news["version"] > room.table.version):
            self._soon(room.refresh())

    def _note_presence(self, room: Room, server: str, members: list[int]) -> None:
        if room.presence.report(server, members):
            room.audience.tell_presence(room.table.version, room.presence.members)

    def _soon(self, work: Coroutine[None, None, None]) -> None:
        async def attempt() -> None:
            with contextlib.suppress(StoreError, NoTable, DamagedSave):  # the next heartbeat tries again
                await work

        errand = asyncio.create_task(attempt())
        self._errands.add(errand)
        errand.add_done_callback(self._errands.discard)
        errand.add_done_callback(lambda _: work.close())  # in case it was cancelled before it began
