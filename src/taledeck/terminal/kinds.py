"""The kinds of game that the terminal plays, by `deck.game`."""

from typing import Any

from . import flip, thread
from .kind import Kind

KINDS: dict[str, Kind[Any, Any]] = {"flip": flip, "thread": thread}
