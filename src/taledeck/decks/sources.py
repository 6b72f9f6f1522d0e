"""Where a deck's text and pictures come from, and how their paths and bytes are read."""

import errno
import os
import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Protocol

from ..words import Message
from .encodings import decode, find_encoding, first_accented_words
from .file_names import differ_in_case
from .problems import Problem, Report, nearest, os_reason, quoted, suggestion

BUNDLED = Path(__file__).parent.parent / "bundled"
DECK_FILE = "deck.yaml"
MANIFEST = "taledeck.json"  # the first file in a pack
MAX_DECK_BYTES = 4_000_000
MAX_PICTURE_BYTES = 30_000_000
TEXT_TOO_LARGE = Message("deck.limit.text", megabytes=MAX_DECK_BYTES // 10**6)

_MOST_LISTED = 2_000
_PACK_SUFFIXES = (".taledeck", ".zip")  # some mail programs let only the second through
_FIRST_NAME_AT = 30  # in any ZIP archive
_PAGE_SUFFIXES = (".html", ".htm")
_PAGE_START = re.compile(
    rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<(?:!doctype\s+html|!--|html|head)", re.IGNORECASE
)
_PAGE_START_BYTES = 1_000
# A path that starts at a root, a drive or a URL's scheme, or goes through a parent.
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|^[A-Za-z][A-Za-z0-9+.-]*:/|(^|/)\.\.(/|$)")


class Pictures(Protocol):
    """A deck's picture files, by their tidy relative paths."""

    def fault(self, path: str) -> Message | None:
        """Why the file cannot be used, worded to follow its name, or None if it can."""

    def read(self, path: str) -> bytes: ...

    def listing(self, folder: str) -> Iterable[str]:
        """The paths of what is in a folder, usable or not. The deck's own is `.`."""


@dataclass(frozen=True)
class Source:
    name: str  # what a server calls the deck
    file: str  # what messages call its text
    text: str
    pictures: Pictures
    warnings: tuple[Problem, ...] = ()  # doubts about how its text was read


@dataclass(frozen=True)
class FolderPictures:
    folder: Path

    def fault(self, path: str) -> Message | None:
        try:
            file = self._file(path)
            if not file.is_relative_to(self.folder):
                return Message("deck.fault.link")
            if not file.is_file():
                return _missing(path, self._alike(path), Message("deck.fix.copy-file"))
            if file.stat().st_size > MAX_PICTURE_BYTES:
                return Message("deck.fault.too-large", megabytes=MAX_PICTURE_BYTES // 10**6)
            file.open("rb").close()
        except OSError as error:
            return Message("deck.fault.unreadable", detail=os_reason(error))
        except (RuntimeError, ValueError):
            return Message("deck.fault.unreadable", detail=Message("deck.fault.bad-name"))
        return None

    def read(self, path: str) -> bytes:
        if not (file := self._file(path)).is_relative_to(self.folder):  # it may have become a link since
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)
        return file.read_bytes()

    def listing(self, folder: str) -> Iterable[str]:
        try:
            return [f"{folder}/{f.name}" for f in islice((self.folder / folder).iterdir(), _MOST_LISTED)]
        except OSError:
            return []

    def has_any_like(self, path: str) -> bool:
        """Whether something has this name, usable or not, or a name of which it may be a misspelling."""
        try:
            return os.path.lexists(self._file(path)) or nearest(path, self._alike(path)) is not None
        except (OSError, RuntimeError, ValueError):
            return True

    def _file(self, path: str) -> Path:
        spellings = [self.folder / spelling for spelling in _spellings(path)]
        return next((file for file in spellings if file.exists()), spellings[0]).resolve()

    def _alike(self, near: str) -> list[str]:
        suffix = Path(near).suffix
        files = (file for depth in ("*", "*/*") for file in islice(self.folder.glob(depth), _MOST_LISTED))
        return [
            f.relative_to(self.folder).as_posix()
            for f in files
            if f.suffix.lower() in (suffix, ".svg", ".png", ".jpg", ".jpeg", ".webp") and f.is_file()
        ]


@dataclass(frozen=True)
class HeldPictures:
    """Pictures that are already in memory."""

    files: Mapping[str, bytes]

    def fault(self, path: str) -> Message | None:
        if any(spelling in self.files for spelling in _spellings(path)):
            return None
        return _missing(path, self.files, Message("deck.fix.add-file"))

    def read(self, path: str) -> bytes:
        return self.files[next(filter(self.files.__contains__, _spellings(path)), path)]

    def listing(self, folder: str) -> Iterable[str]:
        return [path for path in self.files if folder == "." or path.startswith(f"{folder}/")]


@dataclass(frozen=True)
class OverlaidPictures:
    """Some that are in memory, in place of or beside others."""

    under: Pictures
    files: Mapping[str, bytes | None]  # None leaves one out of listings

    def fault(self, path: str) -> Message | None:
        return self.under.fault(path) if self.files.get(path) is None else None

    def read(self, path: str) -> bytes:
        return self.under.read(path) if (data := self.files.get(path)) is None else data

    def listing(self, folder: str) -> Iterable[str]:
        return [path for path in self.under.listing(folder) if self.files.get(path, b"") is not None]


def bundled_names() -> list[str]:
    return sorted(file.parent.name for file in BUNDLED.glob(f"*/{DECK_FILE}"))


def is_pack(file: Path) -> bool:
    """By its first bytes, whatever it is called. One that is damaged or zipped by hand goes by its name."""
    with suppress(OSError), file.open("rb") as stream:
        start = stream.read(_FIRST_NAME_AT + len(MANIFEST))
        if start.startswith(b"PK\x03\x04") and start.endswith(MANIFEST.encode()):
            return True
    return file.suffix.lower() in _PACK_SUFFIXES


def is_page(file: Path) -> bool:
    with suppress(OSError), file.open("rb") as stream:
        return looks_like_page(stream.read(_PAGE_START_BYTES), file.name)
    return False


def looks_like_page(data: bytes, name: str) -> bool:
    """Whether it is any web page: by its first bytes, which no deck's YAML has, or else by its name."""
    start = data[:_PAGE_START_BYTES].replace(b"\0", b"")  # in case it is UTF-16
    is_named_so = name.lower().endswith(_PAGE_SUFFIXES) and not start.startswith(b"PK\x03\x04")
    return is_named_so or _PAGE_START.match(start) is not None


def tidy(written: str) -> str:
    """A path with forward slashes, and no needless steps."""
    return posixpath.normpath(written.replace("\\", "/"))


def leads_outside(path: str) -> bool:
    return _LEADS_OUTSIDE.search(path) is not None


def read_source(name: str, file: str, data: bytes, pictures: Pictures) -> Source:
    """From the bytes of `deck.yaml`. A guessed code page is only warned of, as the deck must open."""
    report = Report(file)
    if len(data) > MAX_DECK_BYTES:
        raise report.fatal(None, "limit", TEXT_TOO_LARGE)
    encoding = find_encoding(data)
    try:
        text = decode(data, encoding.codec)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise report.fatal(line, "encoding", Message("deck.file.encoding")) from None
    if not encoding.is_guess:
        return Source(name, file, text, pictures)
    line, words = first_accented_words(text)
    reason = Message("deck.file.encoding-guessed", encoding=encoding.name, words=quoted(words))
    return Source(name, file, text, pictures, (Problem.of(file, line, "encoding", reason, "warning"),))


def _missing(path: str, known: Collection[str], otherwise: Message) -> Message:
    """A wrong capital gets a reason too, since the same deck works on Windows and macOS."""
    if actual := next((name for name in known if differ_in_case(name, path)), None):
        return Message("deck.fault.missing", fix=Message("deck.fix.match-case", name=quoted(actual)))
    return Message("deck.fault.missing", fix=suggestion(path, known, otherwise))


def _spellings(path: str) -> list[str]:
    """An accent is one character in most editors, and two in a file name that came from a Mac."""
    return [path, *(unicodedata.normalize(form, path) for form in ("NFC", "NFD"))]
