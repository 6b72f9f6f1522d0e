"""The live connections to one table. After its first view, each gets only the keys that have changed."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

import orjson

from ..rules.actions import Json
from .kinds import kind_of
from .reading import Reading
from .table import S, Table
from .views import changing_view, member_view, roster_view


class Subscriber(Protocol):
    member: int
    address: str
    wants_presence: bool
    wants_splices: bool
    wants_acks: bool

    def send(self, message: bytes) -> None:
        """It must not wait, so that a slow client holds up nobody."""

    def dismiss(self, reason: Exception) -> None: ...


class Subscribers:
    def __init__(self) -> None:
        self._groups: dict[Reading, _LanguageGroup] = {}  # none is empty

    def __bool__(self) -> bool:
        return bool(self._groups)

    def all(self) -> Iterable[Subscriber]:
        return [subscriber for group in self._groups.values() for subscriber in group.all()]

    def add(self, subscriber: Subscriber, reading: Reading, table: Table[S], present: list[int]) -> None:
        group = self._groups.setdefault(reading, _LanguageGroup(reading.label))
        group.add(subscriber, reading.of(table), present)

    def remove(self, subscriber: Subscriber) -> None:
        for group in self._groups.values():
            group.remove(subscriber)
        self._groups = {reading: group for reading, group in self._groups.items() if group}

    def publish(self, before: Table[S], table: Table[S], entry: Json, present: list[int]) -> None:
        """Tells of one entry. Every subscriber must still be a member."""
        for reading, group in self._groups.items():
            group.publish(reading.of(before), reading.of(table), entry, present)

    def publish_presence(self, version: int, present: list[int]) -> None:
        message = orjson.dumps({"version": version, "present": present})
        for group in self._groups.values():
            group.publish_presence(message)


class _LanguageGroup:
    """Those who read one language."""

    def __init__(self, label: Json) -> None:
        self._label = label
        self._waiting: dict[Subscriber, bool] = {}  # for each, whether its claim to a seat is unanswered
        self._shared: Json = {}  # as it was last sent

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def all(self) -> Iterable[Subscriber]:
        return tuple(self._waiting)

    def add(self, subscriber: Subscriber, table: Table[S], present: list[int]) -> None:
        self._shared = changing_view(table)
        self._send_whole(subscriber, table, present, ack={})

    def remove(self, subscriber: Subscriber) -> None:
        self._waiting.pop(subscriber, None)

    def publish(self, before: Table[S], table: Table[S], entry: Json, present: list[int]) -> None:
        kind, told, self._shared = kind_of(table.deck), self._shared, changing_view(table)
        whole = changes(told, self._shared)
        if table.roster is not before.roster:
            whole |= changes(roster_view(before.roster), roster_view(table.roster))
        forms = (whole, _spliced(told, whole, (*kind.growing, "chat")))
        encoded: dict[bool, bytes] = {}  # most subscribers are sent the same
        actor = entry["by"] if "key" in entry else None
        for subscriber, is_waiting in self._waiting.items():
            own: Json = {"ack": entry["key"]} if subscriber.member == actor and subscriber.wants_acks else {}
            if is_waiting:
                self._send_whole(subscriber, table, present, own)
                continue
            seat, form = table.roster.members[subscriber.member].seat, subscriber.wants_splices
            if not kind.same_own_view(before.state, table.state, seat):
                own |= kind.own_view(table.state, seat)
            if own:
                subscriber.send(orjson.dumps(forms[form] | own))
            else:
                subscriber.send(encoded.get(form) or encoded.setdefault(form, orjson.dumps(forms[form])))

    def publish_presence(self, message: bytes) -> None:
        for subscriber, is_waiting in self._waiting.items():
            if subscriber.wants_presence and not is_waiting:
                subscriber.send(message)

    def _send_whole(self, subscriber: Subscriber, table: Table[S], present: list[int], ack: Json) -> None:
        member = table.roster.members[subscriber.member]
        self._waiting[subscriber] = member.claims is not None
        subscriber.send(orjson.dumps(member_view(table, member, present) | self._label | ack))


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> Json:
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
