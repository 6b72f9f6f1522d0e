"""A selector for Windows that takes any number of sockets. Python's own fails past 512.

The proactor loop has no such limit, but psycopg cannot run on it, and it stops listening for good when one
`accept` fails.
"""

import asyncio
import ctypes
import selectors
import sys
from itertools import compress
from math import ceil
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from _typeshed import FileDescriptorLike

assert sys.platform == "win32"

_READABLE, _WRITABLE = 0x100, 0x10  # POLLRDNORM and POLLWRNORM. Any other bit in an answer is an error.
_RESET, _NOT_CONNECTED = 10054, 10057


class _Entry(ctypes.Structure):
    """WSAPOLLFD."""

    _fields_ = (("fd", ctypes.c_size_t), ("events", ctypes.c_short), ("revents", ctypes.c_short))


_poll = ctypes.WinDLL("ws2_32", use_last_error=True).WSAPoll
_poll.argtypes = (ctypes.c_void_p, ctypes.c_ulong, ctypes.c_int)

_SIZE = ctypes.sizeof(_Entry)


class PollSelector(selectors.SelectSelector):
    """Keeps WSAPoll's array between calls, so that an idle socket costs no Python code."""

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[selectors.SelectorKey] = []
        self._entries = bytearray()  # in the same order
        self._places: dict[int, int] = {}

    def register(self, fileobj: "FileDescriptorLike", events: int, data: Any = None) -> selectors.SelectorKey:
        key = super().register(fileobj, events, data)
        reads, writes = events & selectors.EVENT_READ, events & selectors.EVENT_WRITE
        self._places[key.fd] = len(self._keys)
        self._keys.append(key)
        self._entries += bytes(_Entry(key.fd, (reads and _READABLE) | (writes and _WRITABLE)))
        return key

    def unregister(self, fileobj: "FileDescriptorLike") -> selectors.SelectorKey:
        key = super().unregister(fileobj)
        place, last = self._places.pop(key.fd), self._keys.pop()
        if last.fd != key.fd:  # the last fills the gap
            self._keys[place], self._places[last.fd] = last, place
            self._entries[place * _SIZE : (place + 1) * _SIZE] = self._entries[-_SIZE:]
        del self._entries[-_SIZE:]
        return key

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        """It must have a socket, as an event loop always does."""
        entries = (_Entry * len(self._keys)).from_buffer_copy(self._entries)
        count = _poll(entries, len(entries), -1 if timeout is None else max(0, ceil(timeout * 1000)))
        if count < 0:
            raise ctypes.WinError(ctypes.get_last_error())
        answers = memoryview(entries).cast("B").cast("h")[_Entry.revents.offset // 2 :: _SIZE // 2]
        ready = []
        for place in compress(range(len(answers)), answers) if count else ():
            key, answer = self.get_map()[self._keys[place].fd], answers[place]  # `modify` may have renewed it
            reads = selectors.EVENT_READ if answer & ~_WRITABLE else 0
            writes = selectors.EVENT_WRITE if answer & ~_READABLE else 0
            ready.append((key, (reads | writes) & key.events))
        return ready


def new_event_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop(PollSelector())
    loop.set_exception_handler(_report)
    return loop


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A client that hangs up before it is accepted is no fault. asyncio knows only Unix's error for that."""
    has_hung_up = getattr(context.get("exception"), "winerror", None) in (_RESET, _NOT_CONNECTED)
    if not (has_hung_up and "handle" in context):
        loop.default_exception_handler(context)
