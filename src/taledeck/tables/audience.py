"""The live connections to one table, and what each is told."""

from collections.abc import Iterable
from typing import Protocol

import orjson

from ..rules.actions import Json
from .table import Table
from .views import common_view, own_view, waiting_view


class Listener(Protocol):
    member: int
    wants_presence: bool

    def send(self, message: bytes) -> None:
        """Queue a message. It must not wait, so that a slow client holds up nobody."""

    def dismiss(self, reason: Exception) -> None: ...


class Audience:
    """After its first view a listener gets only the keys that changed. The common ones are found once."""

    def __init__(self) -> None:
        self._own: dict[Listener, Json] = {}  # what each was last told of its own part
        self._common: Json = {}

    def __bool__(self) -> bool:
        return bool(self._own)

    @property
    def listeners(self) -> Iterable[Listener]:
        return tuple(self._own)

    def add(self, listener: Listener, table: Table, view: Json) -> None:
        if not self._own:
            self._common = common_view(table)
        member = table.company.members[listener.member]
        self._own[listener] = (
            own_view(table, member) if member.claims is None else waiting_view(table, member)
        )
        listener.send(orjson.dumps(view))

    def remove(self, listener: Listener) -> None:
        self._own.pop(listener, None)

    def tell(self, table: Table, present: list[int]) -> None:
        """Every listener must still be a member."""
        if not self._own:
            return
        common = common_view(table)
        news = _changes(self._common, common)
        plain_news = orjson.dumps(news)
        self._common = common
        for listener, told in self._own.items():
            member = table.company.members[listener.member]
            if member.claims is not None:
                listener.send(orjson.dumps(waiting_view(table, member)))
                continue
            own = self._own[listener] = own_view(table, member)
            if told["waiting"]:
                listener.send(orjson.dumps(common | own | {"present": present}))
            else:
                listener.send(plain_news if own == told else orjson.dumps(news | _changes(told, own)))

    def tell_presence(self, version: int, present: list[int]) -> None:
        message = orjson.dumps({"version": version, "present": present})
        for listener, told in self._own.items():
            if listener.wants_presence and not told["waiting"]:
                listener.send(message)


def _changes(before: Json, after: Json) -> Json:
    return {key: value for key, value in after.items() if key not in before or before[key] != value}
