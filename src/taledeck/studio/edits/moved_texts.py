"""Keeps each translation with its text, when an edit gives that text another place."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from ...decks.encodings import unicode_form
from ...decks.problems import DeckError
from ...decks.translations.po import PoFile, read_po, string_lines, write_as_utf8
from ...decks.translations.tags import is_translation
from ..deck_file import TextFormat
from .base import ReadFile


def translations_moved(moves: Mapping[str, str], paths: Iterable[str], read: ReadFile) -> dict[str, bytes]:
    """`moves` gives new places by old. One that ends in a dot stands for all that begin so."""
    # An entry that lies where a text is going takes that text's old place, so no two can clash.
    moves = {new: old for old, new in moves.items() if new not in moves} | {**moves}
    files = {}
    for path in filter(is_translation, paths if moves else ()):
        with suppress(DeckError):  # a file that cannot be read gives no translation now either
            po = read_po(data := read(path) or b"", path)
            entries = tuple(replace(entry, place=_moved(entry.place, moves)) for entry in po.entries)
            if entries != po.entries:
                files[path] = _rewritten(data, path, po, replace(po, entries=entries))
    return files


def _moved(place: str, moves: Mapping[str, str]) -> str:
    starts = (place[: dot.end()] for dot in re.finditer(r"\.|$", place))
    return next((moves[start] + place[len(start) :] for start in starts if start in moves), place)


def _rewritten(data: bytes, path: str, old: PoFile, new: PoFile) -> bytes:
    """Line by line where that will do, so that a translator's file keeps its layout."""
    with suppress(UnicodeError, DeckError):
        saved = TextFormat(data, unicode_form(data) or "latin-1")
        lines = saved.text.split("\n")
        for was, entry in zip(old.entries, new.entries, strict=True):
            if was.place != entry.place:
                lines[was.line - 1] = next(string_lines("#~ " * entry.obsolete, "msgctxt", entry.place))
        if read_po(edited := saved.encode("\n".join(lines)), path) == new:
            return edited
    return write_as_utf8(new)
