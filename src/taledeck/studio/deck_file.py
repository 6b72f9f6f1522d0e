"""The file that the studio has open: its bytes, and how to write them back."""

import errno
import os
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal

from ..decks import busy_files
from ..decks.encodings import decode, find_encoding
from ..decks.load import find_source
from ..decks.output import replace_files
from ..decks.problems import DeckError
from ..decks.shell import shell_word
from ..decks.sources import (
    BUNDLED,
    DECK_FILE,
    MAX_DECK_BYTES,
    MAX_PICTURE_BYTES,
    is_pack,
    is_page,
    leads_outside,
)
from ..rules.actions import Refusal
from ..words import Message
from .folder_lock import locked

HISTORY_FOLDER = ".taledeck"

ReadOnly = Literal["pack", "bundled", "protected"]

_CODECS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_ENCODINGS = (
    *(("\N{ZERO WIDTH NO-BREAK SPACE}".encode(codec), codec) for codec in _CODECS),
    *((b"", codec) for codec in _CODECS),
)


def changed_outside() -> Refusal:
    return Refusal("changed", Message("studio.edit.changed-outside"))


def hide_from_git(folder: Path) -> None:
    with suppress(FileExistsError), (folder / ".gitignore").open("x", encoding="ascii") as ignored:
        ignored.write("*\n")


@dataclass(frozen=True)
class DeckFile:
    path: Path

    @classmethod
    def find(cls, deck: str) -> "DeckFile":
        """Raises `DeckError`, but not for a text that the author can mend or restore in the studio."""
        try:
            found = find_source(deck).file
        except DeckError as error:
            for lost in (cls(Path(deck) / DECK_FILE), cls(Path(deck))):
                with suppress(OSError, ValueError):
                    if not lost.path.exists() and (lost.path.parent / lost.history_path).is_file():
                        return lost
            found = error.problems[0].file
            if error.problems[0].code != "encoding" or not Path(found).is_file():
                raise
        return cls(Path(deck if Path(deck).is_file() else found))  # a pack's text is named as if inside it

    @property
    def history_path(self) -> str:
        return f"{HISTORY_FOLDER}/{self.path.name}.history"

    @property
    def is_pack(self) -> bool:
        """A published page is one too, as it holds a pack."""
        return is_pack(self.path) or is_page(self.path)

    @property
    def read_only(self) -> ReadOnly | None:
        """Why it cannot be edited."""
        if self.is_pack:
            return "pack"
        if self.path.resolve().is_relative_to(BUNDLED.resolve()):
            return "bundled"
        return "protected" if self.path.exists() and not os.access(self.path, os.W_OK) else None

    @property
    def argument(self) -> str:
        """The deck as a command names it, from any folder, quoted for this system's shell."""
        file = self.path.absolute()
        if self.read_only == "bundled":
            return file.parent.name
        return shell_word(str(file.parent if file.name == DECK_FILE else file))

    def read(self) -> bytes:
        """Empty if the file is gone."""
        with suppress(OSError), self.path.open("rb") as stream:
            return stream.read(MAX_DECK_BYTES + 1)
        return b""

    def beside(self, path: str) -> Path | None:
        """Another of the deck's files. None if its path, or a link on the way, leads out of the folder."""
        folder = self.path.parent.resolve()
        with suppress(OSError, RuntimeError, ValueError):
            if not leads_outside(path) and (file := (folder / path).resolve()).is_relative_to(folder):
                return file
        return None

    def read_beside(self, path: str) -> bytes | None:
        with suppress(OSError):
            if (file := self.beside(path)) and file.is_file() and file.stat().st_size <= MAX_PICTURE_BYTES:
                return file.read_bytes()
        return None

    def swap(self, old: bytes, new: bytes, others: Mapping[str, bytes | None] | None = None) -> None:
        """Replaces the file and these others, all or none, and only if the file still holds `old`.

        None removes a file.
        """
        files: dict[Path, bytes | None] = {}
        for path, data in (others or {}).items():
            if (file := self.beside(path)) is None:
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
            files[file] = data
        if new != old:
            files[self.path] = new

        def unchanged() -> None:  # editors take no lock
            if self.read() != old:
                raise changed_outside()

        removed = [file for file, data in files.items() if data is None]
        with locked(self.path.parent):
            for file in removed:
                busy_files.wait_until_free(file)
            replace_files({file: data for file, data in files.items() if data is not None}, unchanged)
            for file in removed:
                busy_files.remove(file)


class TextFormat:
    """The encoding and line endings that a text was saved with."""

    def __init__(self, data: bytes, codec: str | None = None) -> None:
        found = codec or find_encoding(data).codec
        self.text = decode(data, found)
        for self._mark, self._codec in (*_ENCODINGS, (b"", found)):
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
