"""The icons as pen strokes, which the typesetter sets in far less time and memory than pictures."""

import json
from functools import cache
from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

_ICONS = Path(__file__).parent.parent / "icons.json"


@cache
def icon_strokes() -> dict[str, object]:
    """For each icon, the pen's moves and their points, on a square of 24."""
    return {name: _strokes(path) for name, path in json.loads(_ICONS.read_bytes()).items()}


def _strokes(path: str) -> object:
    parse_path(path, pen := RecordingPen())
    return [move for move in pen.value if move[0] != "endPath"]
