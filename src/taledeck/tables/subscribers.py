"""The live connections to one table. After its first view, each gets only the keys that have changed."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

import orjson

from ..rules.actions import Json
from .kinds import kind_of
from .table import S, Table
from .views import changing_view, member_view, roster_view


class Subscriber(Protocol):
    member: int
    wants_presence: bool
    wants_splices: bool
    wants_acks: bool

    def send(self, message: bytes) -> None:
        """It must not wait, so that a slow client holds up nobody."""

    def dismiss(self, reason: Exception) -> None: ...


class Subscribers:
    def __init__(self) -> None:
        # The part of the view that is each one's own, as last sent. None while a claim waits.
        self._own: dict[Subscriber, Mapping[str, Any] | None] = {}
        self._shared: Json = {}  # likewise

    def __bool__(self) -> bool:
        return bool(self._own)

    def all(self) -> Iterable[Subscriber]:
        return tuple(self._own)

    def add(self, subscriber: Subscriber, table: Table[S], present: list[int]) -> None:
        self._shared = changing_view(table)
        self._send_whole(subscriber, table, present, ack={})

    def remove(self, subscriber: Subscriber) -> None:
        self._own.pop(subscriber, None)

    def publish(self, before: Table[S], table: Table[S], entry: Json, present: list[int]) -> None:
        """Tells of one entry. Every subscriber must still be a member."""
        if not self._own:
            return
        kind, told, self._shared = kind_of(table.deck), self._shared, changing_view(table)
        whole = _changes(told, self._shared)
        if table.roster is not before.roster:
            whole |= _changes(roster_view(before.roster), roster_view(table.roster))
        short = _spliced(told, whole, (*kind.growing, "chat"))
        for subscriber, had in self._own.items():
            is_actor = subscriber.wants_acks and "key" in entry and entry["by"] == subscriber.member
            ack = {"ack": entry["key"]} if is_actor else {}
            if had is None:
                self._send_whole(subscriber, table, present, ack)
                continue
            own = self._own[subscriber] = kind.own_view(
                table.state, table.roster.members[subscriber.member].seat
            )
            news = short if subscriber.wants_splices else whole
            subscriber.send(orjson.dumps(news if own == had and not ack else news | _changes(had, own) | ack))

    def publish_presence(self, version: int, present: list[int]) -> None:
        message = orjson.dumps({"version": version, "present": present})
        for subscriber, own in self._own.items():
            if subscriber.wants_presence and own is not None:
                subscriber.send(message)

    def _send_whole(self, subscriber: Subscriber, table: Table[S], present: list[int], ack: Json) -> None:
        member = table.roster.members[subscriber.member]
        is_waiting = member.claims is not None
        self._own[subscriber] = None if is_waiting else kind_of(table.deck).own_view(table.state, member.seat)
        subscriber.send(orjson.dumps(member_view(table, member, present) | ack))


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> Json:
    return {
        key: value
        for key, value in after.items()
        if (old := before.get(key, ...)) is not value and old != value
    }


def _spliced(before: Json, news: Json, lists: Iterable[str]) -> Json:
    """The same news, with each list as steps of `[key, start, how many go, *what comes]`.

    Sent whole, a list that grows would make each message longer than the last.
    """
    short = dict(news)
    splices = [[key, *step] for key in lists if key in news for step in _steps(before[key], short.pop(key))]
    if splices:
        short["splices"] = splices
    return short


def _steps(old: list[Any], new: list[Any]) -> list[list[Any]]:
    if old == new[: len(old)]:
        return [[len(old), 0, *new[len(old) :]]]
    if old == new[1:]:
        return [[0, 0, new[0]]]
    if old[1:] == new[:-1] and new:
        return [[0, 1], [len(new) - 1, 0, new[-1]]]
    return [[0, len(old), *new]]
