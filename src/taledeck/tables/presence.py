"""Who has a live connection to a table, on any server. It is never stored."""

import time
from collections.abc import Iterable

HEARTBEAT = 5.0  # seconds between a server's reports
_FORGOTTEN_AFTER = 3 * HEARTBEAT


class Presence:
    def __init__(self) -> None:
        self.members: list[int] = []
        self._reports: dict[str, tuple[frozenset[int], float]] = {}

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
