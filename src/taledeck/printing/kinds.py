"""Each kind of game that can be printed, by `deck.game`."""

from typing import Any

from . import flip, thread
from .kind import Kind

KINDS: dict[str, Kind[Any]] = {"flip": flip, "thread": thread}
