"""The live connections to one class. After its first view, each gets only the keys that have changed."""

import asyncio
from collections.abc import Callable
from typing import Protocol

import orjson

from ..rules.actions import Json
from ..tables.subscribers import changes
from .state import PROJECTOR, TEACHER
from .views import Edition

_BOARD_DELAY = 0.25  # seconds; the moves of that time make one message


class Listener(Protocol):
    member: int

    def send(self, message: bytes) -> None:
        """It must not wait."""

    def dismiss(self, reason: Exception) -> None: ...


class ClassSubscribers:
    def __init__(self, view: Callable[[int, Edition], Json]) -> None:
        self._view = view
        self._told: dict[Listener, tuple[Edition, Json]] = {}
        self._board_is_due = False

    def __bool__(self) -> bool:
        return bool(self._told)

    def all(self) -> list[Listener]:
        return list(self._told)

    @property
    def boards(self) -> list[Listener]:
        return [listener for listener in self._told if listener.member in (TEACHER, PROJECTOR)]

    def add(self, listener: Listener, edition: Edition) -> None:
        view = self._view(listener.member, edition)
        self._told[listener] = edition, view
        listener.send(orjson.dumps(view))

    def remove(self, listener: Listener) -> None:
        self._told.pop(listener, None)

    def dismiss(self, listener: Listener, reason: Exception) -> None:
        self.remove(listener)
        listener.dismiss(reason)

    def tell_all(self) -> None:
        for listener in self._told:
            if listener.member not in (TEACHER, PROJECTOR):
                self._tell(listener)
        self.tell_boards_soon()

    def tell_boards_soon(self) -> None:
        if not self._board_is_due and self.boards:
            self._board_is_due = True
            asyncio.get_running_loop().call_later(_BOARD_DELAY, self._tell_boards)

    def _tell_boards(self) -> None:
        self._board_is_due = False
        for listener in self.boards:
            self._tell(listener)

    def _tell(self, listener: Listener) -> None:
        edition, told = self._told[listener]
        view = self._view(listener.member, edition)
        if (news := changes(told, view)).keys() - {"version"}:  # a pupil need not hear of each who joins
            self._told[listener] = edition, view
            listener.send(orjson.dumps(news | {"version": view["version"]}))
