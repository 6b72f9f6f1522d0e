"""How much one client may ask. Each figure is far above what a school behind one address needs."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from ..words import Message, UserError

MAX_HEAD_BYTES = 65_536
MAX_BODY_BYTES = 16_384
MAX_CONNECTIONS = 10_000
MAX_CONNECTIONS_PER_ADDRESS = 5_000
MAX_CONNECTIONS_PER_SEAT = 20
MAX_UPLOADS_AT_ONCE = 2
MAX_UNSENT_BYTES = 500_000
SECONDS_TO_GIVE_TOKEN = 10
SECONDS_OF_SILENCE = 30  # for a request's head, and between the parts of its body
SECONDS_TO_UPLOAD = 600

_TOO_MANY_CONNECTIONS = Message("server.busy.connections")


class TooMuch(UserError):
    """A limit was reached."""


class Rate:
    """For each key, `burst` at once and then `per_second`: a token bucket."""

    def __init__(self, burst: int, per_second: float, reason: Message) -> None:
        self._gap = 1 / per_second
        self._span = burst * self._gap
        self._reason = reason
        self._full_at: dict[Hashable, float] = {}
        self._tidy_at_size = 1024

    def check(self, key: Hashable) -> float:
        now = time.monotonic()
        full_at = max(self._full_at.get(key, now), now) + self._gap
        if full_at - now > self._span:
            raise TooMuch(self._reason)
        return full_at

    def spend(self, key: Hashable) -> None:
        self._full_at[key] = self.check(key)
        if len(self._full_at) > self._tidy_at_size:
            now = time.monotonic()
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._tidy_at_size = 1024 + 2 * len(self._full_at)


class Limits:
    def __init__(self) -> None:
        self.actions = Rate(1_000, 100, Message("server.busy.actions"))
        self.arrivals = Rate(6_000, 10, Message("server.busy.arrivals"))
        self.guesses = Rate(120, 1, Message("server.busy.guesses"))
        # Apart from guesses, or a class whose browsers remember last term's tables could join no new one.
        self.lost_seats = Rate(1_000, 1, Message("server.busy.lost-seats"))
        self.new_classes = Rate(300, 1 / 5, Message("server.busy.classes"))
        self.class_guesses = Rate(1_000, 1, Message("server.busy.codes"))
        self.drawings = Rate(200, 2, Message("server.busy.qr-codes"))
        self._connections: Counter[Hashable] = Counter()

    @contextmanager
    def connection(self, key: Hashable, most: int, reason: Message = _TOO_MANY_CONNECTIONS) -> Iterator[None]:
        if self._connections[key] >= most:
            raise TooMuch(reason)
        self._connections[key] += 1
        try:
            yield
        finally:
            self._connections[key] -= 1
            if not self._connections[key]:
                del self._connections[key]
