"""Escapes a deck's text for terminals, HTML and SVG."""

import html
import re

# What XML forbids, and what could steer a terminal.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNFIT.sub("\N{REPLACEMENT CHARACTER}", text)


def escaped(text: str) -> str:
    """For HTML and SVG."""
    return html.escape(printable(text))
