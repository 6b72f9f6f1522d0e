"""Keeps other people's words from steering the terminal."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: str) -> str:
    """The text with each control character, such as the one that starts an escape code, made visible."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)
