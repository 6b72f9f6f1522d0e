"""Who is connected to a table, or polling it, on any server. It is never stored."""

import time
from collections.abc import Iterable

HEARTBEAT = 5.0  # seconds between a server's reports
_FORGOTTEN_AFTER = 3 * HEARTBEAT
POLL_COUNTS_FOR = 2 * HEARTBEAT


class Presence:
    def __init__(self) -> None:
        self.members: list[int] = []
        self._reports: dict[str, tuple[frozenset[int], float]] = {}
        self._polled_at: dict[int, float] = {}  # on this server, by member

    def note_poll(self, member: int) -> None:
        self._polled_at[member] = time.monotonic()

    def forget_poll(self, member: int) -> None:
        self._polled_at.pop(member, None)

    def polling(self) -> set[int]:
        since = time.monotonic() - POLL_COUNTS_FOR
        self._polled_at = {member: at for member, at in self._polled_at.items() if at > since}
        return set(self._polled_at)

    def knows(self, server: str) -> bool:
        return server in self._reports

    def report(self, server: str, members: Iterable[int]) -> bool:
        """Take one server's word, forget servers that have gone quiet, and say whether anything changed."""
        now = time.monotonic()
        self._reports[server] = (frozenset(members), now)
        self._reports = {
            name: (here, at)
            for name, (here, at) in self._reports.items()
            if here and now - at < _FORGOTTEN_AFTER
        }
        before = self.members
        self.members = sorted({member for here, _ in self._reports.values() for member in here})
        return self.members != before
