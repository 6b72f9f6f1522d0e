"""The live connections to one table, and what each is told."""

from collections.abc import Iterable
from typing import Protocol

import orjson

from ..rules.actions import Json
from .news import changes, spliced
from .table import Table
from .views import member_view, new_hand, play_view, roster_view


class Listener(Protocol):
    member: int
    wants_presence: bool
    wants_splices: bool
    wants_acks: bool

    def send(self, message: bytes) -> None:
        """Send a message. It must not wait, so that a slow client holds up nobody."""

    def dismiss(self, reason: Exception) -> None: ...


class Subscribers:
    """After its first view a listener gets only the keys that changed. The common ones are found once."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []
        self._waiting: set[Listener] = set()  # for the host's answer to a claim
        self._play: Json = {}  # as it was last told

    def __bool__(self) -> bool:
        return bool(self._listeners)

    @property
    def listeners(self) -> Iterable[Listener]:
        return tuple(self._listeners)

    def add(self, listener: Listener, table: Table, view: Json) -> None:
        self._play = play_view(table)
        self._listeners.append(listener)
        if view["waiting"]:
            self._waiting.add(listener)
        listener.send(orjson.dumps(view))

    def remove(self, listener: Listener) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)
        self._waiting.discard(listener)

    def tell(self, before: Table, table: Table, entry: Json, present: list[int]) -> None:
        """Every listener must still be a member."""
        if not self._listeners:
            return
        told, self._play = self._play, play_view(table)
        whole = changes(told, self._play)
        if table.roster is not before.roster:
            whole |= changes(roster_view(before.roster), roster_view(table.roster))
        forms = (whole, spliced(told, whole))
        for listener in self._listeners:
            member = table.roster.members[listener.member]
            is_own = listener.wants_acks and "key" in entry and entry["by"] == member.id
            ack = {"ack": entry["key"]} if is_own else {}
            if listener not in self._waiting:
                news = forms[listener.wants_splices] | ack
                hand = new_hand(before, table, member)
                listener.send(orjson.dumps(news if hand is None else news | {"hand": hand}))
                continue
            if member.claims is None:
                self._waiting.remove(listener)
            listener.send(orjson.dumps(member_view(table, member, present) | ack))

    def tell_presence(self, version: int, present: list[int]) -> None:
        message = orjson.dumps({"version": version, "present": present})
        for listener in self._listeners:
            if listener.wants_presence and listener not in self._waiting:
                listener.send(message)
