"""A chapter's clock. It refuses nothing, and its times are in the log, so a replay never asks the time."""

import time

from ...rules.actions import Json
from .shapes import Clock
from .state import ThreadTable


def now() -> int:
    """In milliseconds since 1970."""
    return time.time_ns() // 10**6


def stamp(table: ThreadTable, entry: Json) -> Json:
    return {"at": now()} if table.house_rules.minutes else {}


def started(clock: Clock | None, entry: Json) -> Clock | None:
    if "at" not in entry:
        return clock
    return {"started": entry["at"], "seconds": clock["seconds"] if clock else []}


def stopped(clock: Clock | None, entry: Json) -> Clock | None:
    if clock is None or clock["started"] is None:
        return clock
    taken = max(0, entry["at"] - clock["started"]) // 1000  # two servers' clocks may differ
    return {"started": None, "seconds": [*clock["seconds"], taken]}
