"""Where a deck's text and pictures come from."""

import errno
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol

from .encoding import decode
from .problems import Report, find_name, suggestion

BUNDLED = Path(__file__).parent.parent / "bundled"
DECK_FILE = "deck.yaml"
PACK_SUFFIXES = (".taledeck", ".zip")  # some mail programs let only the second through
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


def find_source(deck: str | Path) -> Source:
    """A deck's folder, its YAML file, a pack, or the name of a bundled deck."""
    report = Report(str(deck))
    try:
        file = _locate(deck, report)
        report.file = str(file)
        with file.open("rb") as stream:
            if file.suffix.lower() in PACK_SUFFIXES:
                from .packs import MAX_PACK_BYTES, read_pack  # late, as it builds on this module

                return read_pack(stream.read(MAX_PACK_BYTES + 1), report.file)
            data = stream.read(MAX_DECK_BYTES + 1)
    except OSError as error:
        raise report.fatal(None, "file", f"cannot be read ({error.strerror}); check the file") from None
    folder = file.parent.resolve()
    return Source(folder.name, report.file, read_text(data, report), FolderPictures(folder))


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


def _locate(deck: str | Path, report: Report) -> Path:
    path = Path(deck)
    if path.is_file():
        if path.suffix.lower() not in (".yaml", ".yml", *PACK_SUFFIXES):
            fix = f"name a deck's folder, its {DECK_FILE} or a .taledeck file; 'taledeck import' takes sheets"
            raise report.fatal(None, "file", f"this is not a deck; {fix}")
        return path
    if (path / DECK_FILE).is_file():
        return path / DECK_FILE
    if name := find_name(str(deck), bundled_names()):
        return BUNDLED / name / DECK_FILE
    if path.is_dir():
        fix = suggestion(DECK_FILE, [file.name for file in path.glob("*.y*ml*")], "add one")
        raise report.fatal(None, "file", f"this folder has no {DECK_FILE}; {fix}")
    fix = suggestion(str(deck), bundled_names(), "name a deck's folder")
    raise report.fatal(None, "file", f"there is no such deck; {fix}")
