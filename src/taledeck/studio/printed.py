"""The printed card beside the editor. One child process typesets them, a card at a time."""

import asyncio
import json
import pickle
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from typing_extensions import TypedDict

from ..decks.sources import Source
from ..printing.options import Options
from ..rules.actions import Refusal
from ..words import Message
from .children import start_child

MOST_SECONDS = 30
_IDLE_SECONDS = 60  # after which the child gives its memory back


class FaceRoom(TypedDict):
    """As `printing.preview.Room`."""

    points: float | None
    full: float
    spare: int | None


class PrintedPreview(TypedDict):
    sides: list[str]  # pictures, as data URLs
    faces: dict[str, FaceRoom]


class Order(NamedTuple):
    source: Source
    card: int
    options: Options


class CardPrinter:
    """The child stays between cards, since it takes longer to start than to typeset one."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def preview(self, order: Callable[[], Order]) -> PrintedPreview:
        """`order` is called when its turn comes, so that no outdated text is typeset. Raises `Refusal`."""
        async with self._lock:
            request = pickle.dumps(order())
            if self._idle:
                self._idle.cancel()
            if self._child is None or self._child.poll() is not None:
                self.close()
                self._child = start_child("printed_worker")
            answer = None
            try:
                with suppress(OSError, ValueError):  # the time ran out, or the child died with no answer
                    line = await asyncio.wait_for(asyncio.to_thread(_ask, self._child, request), MOST_SECONDS)
                    answer = json.loads(line)
            finally:
                if answer is None:  # also if cancelled: a late answer would be taken for the next card's
                    self.close()
            self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.close)
        if answer is None:
            raise Refusal("no-proof", Message("studio.printed.stopped"))
        if "refusal" in answer:
            raise Refusal("no-proof", Message.from_json(answer["refusal"]))
        return PrintedPreview(sides=answer["sides"], faces=answer["faces"])

    def close(self) -> None:
        if child := self._child:
            self._child = None
            threading.Thread(target=_end, args=[child]).start()  # it can take a second


def _end(child: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), child:  # which closes its pipes, and waits
        child.terminate()  # so that it removes its temporary files
        with suppress(subprocess.TimeoutExpired):
            child.wait(1)
        child.kill()


def _ask(child: subprocess.Popen[bytes], request: bytes) -> bytes:
    assert child.stdin and child.stdout
    child.stdin.write(request)
    child.stdin.flush()
    return child.stdout.readline()
