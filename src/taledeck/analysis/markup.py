"""Shortens and escapes a deck's text for terminals, HTML and SVG."""

import html
import re
from textwrap import shorten

from ..rules.styled import runs

_LONGEST_QUOTE = 70
_TAGS = {"italic": "em", "bold": "strong", "underline": "u"}
# What XML forbids, and what could steer a terminal.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNFIT.sub("\N{REPLACEMENT CHARACTER}", text)


def escaped(text: str) -> str:
    """For HTML and SVG."""
    return html.escape(printable(text))


def styled_lines(text: str) -> list[str]:
    """The HTML of each line that is not blank, with its styles."""
    lines = [""]
    for run in runs(text):
        for place, words in enumerate(run["text"].split("\n")):
            lines += [""] * bool(place)
            marked = escaped(words)
            for style in run["styles"] if words.strip() else ():
                marked = f"<{_TAGS[style]}>{marked}</{_TAGS[style]}>"
            lines[-1] += marked
    return [line for line in lines if line.strip()]


def brief(text: str) -> str:
    short = shorten(text, _LONGEST_QUOTE, placeholder="…")
    if short == "…" and len(text) > _LONGEST_QUOTE:  # some scripts have no spaces
        return text[:_LONGEST_QUOTE].strip() + "…"
    return short
