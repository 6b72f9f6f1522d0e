"""New values as YAML, to be set into a file among the old."""

import re
import textwrap
from enum import Enum, auto
from typing import Any

import yaml

_WIDTH = 110
_STEP = 2
_SIGNS = re.compile(r"[,\[\]{}?:]")


class Style(Enum):
    """In order of preference. A later one serves where the file would misread an earlier."""

    NATURAL = auto()
    QUOTED = auto()
    ESCAPED = auto()  # for letters that the file's encoding lacks


class Number(str):
    """A number, with the digits that its author gave it."""


class OneLine(dict[str, Any]):
    """A mapping that is written in braces."""


def as_text(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def inline(value: Any, style: Style, in_flow: bool = True) -> str:
    if isinstance(value, dict):
        pairs = (f"{key_of(key, style)}: {inline(child, style)}" for key, child in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(inline(child, style) for child in value)}]"
    if isinstance(value, Number) or not isinstance(value, str):
        return as_text(value)
    if style is Style.NATURAL and _can_stand_bare(value) and not (in_flow and _SIGNS.search(value)):
        return value
    text: str = yaml.dump(str(value), default_style='"', allow_unicode=style != Style.ESCAPED, width=10**9)
    return text.rstrip("\n")


def key_of(name: str, style: Style) -> str:
    return name if re.fullmatch("[a-z]+", name) and _can_stand_bare(name) else inline(name, style)


def after_key(value: Any, column: int, style: Style) -> str:
    """What follows the colon of a key that stands at `column`, with no line break at its end."""
    inner = column + _STEP
    if value == "":
        return ""
    if _is_block(value):
        return "\n" + " " * inner + block(value, inner, style)
    if isinstance(value, str) and style is Style.NATURAL:
        if "\n" in value:
            return " |-\n" + textwrap.indent(value, " " * inner)
        if len(value) > _WIDTH - 20 - column and " " in value:
            lines = textwrap.wrap(value, _WIDTH - inner, break_long_words=False, break_on_hyphens=False)
            return " >-\n" + textwrap.indent("\n".join(lines), " " * inner)
    return " " + inline(value, style, in_flow=False)


def block(value: Any, column: int, style: Style) -> str:
    """A list's or a mapping's entries, of which the first is already at `column`."""
    inner = column + _STEP
    if isinstance(value, dict):
        entries = [f"{key_of(key, style)}:{after_key(child, column, style)}" for key, child in value.items()]
    else:
        entries = [f"- {block(v, inner, style) if _is_block(v) else inline(v, style)}" for v in value]
    return ("\n" + " " * column).join(entries)


def _is_block(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(child, dict) for child in value)
    return isinstance(value, dict) and bool(value) and not isinstance(value, OneLine)


def _can_stand_bare(text: str) -> bool:
    """Also for an editor's YAML checker, to which `No` and `12` are not text."""
    try:
        return text.isprintable() and bool(yaml.safe_load(f"key: {text}") == {"key": text})
    except (yaml.YAMLError, ValueError, RecursionError):
        return False
