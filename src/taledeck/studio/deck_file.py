"""The file that the studio has open: its bytes, and how to write them back."""

import os
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from ..decks.load import find_source
from ..decks.output import replace_file
from ..decks.packs import is_pack
from ..decks.problems import DeckError
from ..decks.sources import BUNDLED, MAX_DECK_BYTES, decode
from ..rules.actions import Refusal

_CODECS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_FORMS = (
    *(("\N{ZERO WIDTH NO-BREAK SPACE}".encode(codec), codec) for codec in _CODECS),
    *((b"", codec) for codec in (*_CODECS, "cp1252")),
)


def changed_outside() -> Refusal:
    return Refusal("changed", "The deck was changed outside this page, so this edit was not saved.")


@dataclass(frozen=True)
class DeckFile:
    path: Path

    @classmethod
    def find(cls, deck: str) -> "DeckFile":
        """Raises `DeckError`, but not for a text that the author can mend while the studio watches."""
        try:
            found = find_source(deck).file
        except DeckError as error:
            found = error.problems[0].file
            if error.problems[0].code != "encoding" or not Path(found).is_file():
                raise
        return cls(Path(deck if Path(deck).is_file() else found))  # a pack's text is named as if inside it

    @property
    def is_pack(self) -> bool:
        return is_pack(self.path)

    @property
    def lock(self) -> str | None:
        """Why it cannot be edited."""
        if self.is_pack:
            return "pack"
        if self.path.resolve().is_relative_to(BUNDLED.resolve()):
            return "bundled"
        return "protected" if self.path.exists() and not os.access(self.path, os.W_OK) else None

    def read(self) -> bytes:
        """Of a file that is gone, nothing."""
        with suppress(OSError), self.path.open("rb") as stream:
            return stream.read(MAX_DECK_BYTES + 1)
        return b""

    def swap(self, old: bytes, new: bytes) -> None:
        """Whole or not at all, and only if the file still holds `old`."""

        def unchanged() -> None:  # editors take no lock
            if self.read() != old:
                raise changed_outside()

        replace_file(self.path, new, unchanged)


class Form:
    """The encoding and line endings that a text was saved with."""

    def __init__(self, data: bytes) -> None:
        self.text = decode(data)
        for self._mark, self._codec in _FORMS:
            saved = data[len(self._mark) :].decode(self._codec, "replace")
            if data.startswith(self._mark) and saved.replace("\r\n", "\n").replace("\r", "\n") == self.text:
                break
        self._endings: list[str] = re.findall("\r\n|\r|\n", saved)

    def can_hold(self, text: str) -> bool:
        try:
            return decode(self._mark + text.encode(self._codec)) == text
        except UnicodeError:
            return False

    def encode(self, text: str) -> bytes:
        """Each old line keeps its ending, and a new one gets the commonest."""
        *lines, last = text.split("\n")
        counts = Counter(self._endings)
        endings = [max(counts, key=counts.__getitem__, default="\n")] * len(lines)
        if len(counts) > 1:
            for old, new, size in SequenceMatcher(
                None, self.text.split("\n")[:-1], lines
            ).get_matching_blocks():
                endings[new : new + size] = self._endings[old : old + size]
        saved = "".join(line + ending for line, ending in zip(lines, endings, strict=True)) + last
        return self._mark + saved.encode(self._codec)
