"""Where a deck's text and pictures come from."""

import errno
import os
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol

from .encoding import decode
from .problems import Report, nearest, suggestion

BUNDLED = Path(__file__).parent.parent / "bundled"
DECK_FILE = "deck.yaml"
MAX_DECK_BYTES = 4_000_000
MAX_PICTURE_BYTES = 30_000_000
_MOST_LISTED = 2_000


class Pictures(Protocol):
    """A deck's picture files, by their tidy relative paths."""

    def fault(self, path: str) -> str | None:
        """Why the file cannot be used, to follow its name, or None if it can."""

    def read(self, path: str) -> bytes: ...


@dataclass(frozen=True)
class Source:
    name: str  # what a server calls the deck
    file: str  # what messages call its text
    text: str
    pictures: Pictures


@dataclass(frozen=True)
class FolderPictures:
    folder: Path

    def fault(self, path: str) -> str | None:
        try:
            file = self._file(path)
            if not file.is_relative_to(self.folder):
                return "is a link to a file outside the deck's folder; copy the file in"
            if not file.is_file():
                return f"is not there; {suggestion(path, self._listing(path), 'copy it into the folder')}"
            if file.stat().st_size > MAX_PICTURE_BYTES:
                return f"is over {MAX_PICTURE_BYTES // 10**6} MB; save it smaller"
            file.open("rb").close()
        except (OSError, RuntimeError, ValueError) as error:
            return (
                f"cannot be read ({getattr(error, 'strerror', None) or 'a bad name or link'}); check the file"
            )
        return None

    def read(self, path: str) -> bytes:
        if not (file := self._file(path)).is_relative_to(self.folder):  # it may have become a link since
            raise PermissionError(errno.EACCES, "outside the deck's folder", path)
        return file.read_bytes()

    def has_any_like(self, path: str) -> bool:
        """Whether something has this name, usable or not, or a name of which it may be a misspelling."""
        try:
            return os.path.lexists(self._file(path)) or nearest(path, self._listing(path)) is not None
        except (OSError, RuntimeError, ValueError):
            return True

    def _file(self, path: str) -> Path:
        # An accent is one character in most editors, and two in a file name that came from a Mac.
        spellings = [
            self.folder / path,
            *(self.folder / unicodedata.normalize(f, path) for f in ("NFC", "NFD")),
        ]
        return next((file for file in spellings if file.exists()), spellings[0]).resolve()

    def _listing(self, near: str) -> Iterable[str]:
        suffix = Path(near).suffix
        files = (file for depth in ("*", "*/*") for file in islice(self.folder.glob(depth), _MOST_LISTED))
        return [
            f.relative_to(self.folder).as_posix()
            for f in files
            if f.suffix.lower() in (suffix, ".svg", ".png", ".jpg", ".jpeg", ".webp")
        ]


@dataclass(frozen=True)
class HeldPictures:
    """Pictures that are already in memory."""

    files: Mapping[str, bytes]

    def fault(self, path: str) -> str | None:
        return None if path in self.files else f"is not there; {suggestion(path, self.files, 'add it')}"

    def read(self, path: str) -> bytes:
        return self.files[path]


def bundled_names() -> list[str]:
    return sorted(file.parent.name for file in BUNDLED.glob(f"*/{DECK_FILE}"))


def read_text(data: bytes, report: Report) -> str:
    if len(data) > MAX_DECK_BYTES:
        raise report.fatal(
            None, "limit", f"a deck's text may be {MAX_DECK_BYTES // 10**6} MB at most; split it"
        )
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise report.fatal(line, "encoding", "this is not readable text; save the file as UTF-8") from None
