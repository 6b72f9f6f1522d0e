"""The kinds of game that the studio can show."""

from typing import Any

from . import flip, thread
from .kind import Kind

Preview = flip.FlipPreview | thread.ThreadPreview

KINDS: dict[str, Kind[Any, Any]] = {"flip": flip, "thread": thread}
