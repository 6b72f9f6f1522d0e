"""The kinds of game that the runtime can play."""

from typing import Any

from . import flip, thread
from .kind import Kind

KINDS: dict[str, Kind[Any]] = {"flip": flip, "thread": thread}
