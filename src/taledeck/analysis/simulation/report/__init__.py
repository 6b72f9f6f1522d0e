"""Private. A simulation as one HTML page that needs no network and no script."""

import re
from pathlib import Path

from ....words import Message, current_language
from ...markup import escaped

# How a report starts, and so how an earlier one is recognised.
_HEAD = """<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="generator" content="taledeck simulate">"""


def head() -> str:
    return _HEAD.format(current_language())


def html(message: Message) -> str:
    return escaped(message.text())


def is_replaceable(path: Path) -> bool:
    """Whether the file is empty, or an earlier report in any language."""
    if not path.is_file():
        return False
    with path.open(encoding="utf-8", errors="replace") as file:
        start = file.read(2 * len(_HEAD))
    return not start or bool(re.match(_HEAD.format(r"[\w-]+"), start))
