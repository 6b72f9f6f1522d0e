"""Reads and writes gettext's PO files.

polib would take a file that is cut short for a whole one, and drop an obsolete entry's previous source.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ...words import Message, UserError
from ..encodings import codec_named, decode, unicode_form
from ..problems import DeckError, Report, quoted

MAX_PO_BYTES = 16_000_000
MAX_PO_LINES = 500_000
FUZZY = "fuzzy"

_CHARSET = re.compile(rb'Content-Type:[^\n"]{0,80}?charset=([\w.:-]{1,40})', re.IGNORECASE)
# Whether it is obsolete or previous, its keyword, and what should be a string.
_LINE = re.compile(r'(#~)?\s*+(#?\|)?\s*+(msgctxt|msgid_plural|msgid|msgstr(?:\[\d++\])?|)\s*+(".*)')
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"')
_ESCAPE = re.compile(r"\\(?:([0-7]{1,3})|x([0-9A-Fa-f]{1,4})|(.))")
_LETTERS = dict(zip('ntrabfv"\\', '\n\t\r\a\b\f\v"\\', strict=True))
_ESCAPED = str.maketrans(
    {chr(code): f"\\{code:03o}" for code in range(32)} | {sign: f"\\{key}" for key, sign in _LETTERS.items()}
)
_FOLLOWS = {"msgctxt": ("",), "msgid": ("", "msgctxt"), "msgstr": ("msgid",)}


@dataclass(frozen=True, slots=True)
class Entry:
    place: str  # msgctxt
    source: str  # msgid
    text: str = ""  # msgstr
    comments: tuple[str, ...] = ()  # the translator's
    notes: tuple[str, ...] = ()  # ours
    references: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    previous: str = ""  # the source that a fuzzy text was written for
    obsolete: bool = False
    line: int = field(default=0, compare=False)

    @property
    def key(self) -> tuple[str, str]:
        return self.place, self.source

    @property
    def is_fuzzy(self) -> bool:
        return FUZZY in self.flags

    @property
    def is_empty(self) -> bool:
        return not self.text.strip()

    @property
    def is_worked_on(self) -> bool:
        return not self.is_empty or bool(self.comments)


@dataclass(frozen=True, slots=True)
class PoFile:
    header: Entry = Entry("", "")
    entries: tuple[Entry, ...] = ()
    last_comments: tuple[str, ...] = ()  # those that no entry follows


def read_po(data: bytes, file: str) -> PoFile:
    """Raises `DeckError` at the first fault."""
    report = Report(file)
    if len(data) > MAX_PO_BYTES:
        raise report.fatal(None, "limit", Message("translation.limit.size", megabytes=MAX_PO_BYTES // 10**6))
    text = _decoded(data, report)
    if text.count("\n") > MAX_PO_LINES:
        raise report.fatal(None, "limit", Message("translation.limit.lines", most=MAX_PO_LINES))
    reader = _Reader(report)
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            reader.read(line, number)
    return reader.finish()


def _decoded(data: bytes, report: Report) -> str:
    """The bytes count for more than the header, which a text editor leaves as it was."""
    codec = unicode_form(data)
    if codec is None and (declared := _CHARSET.search(data)) and declared[1] != b"CHARSET":
        try:
            codec = codec_named(declared[1].decode())
        except UserError as error:
            raise report.fatal(_line_at(data, declared.start()), "encoding", error.reason) from None
    try:
        return decode(data, codec or "utf-8")
    except UnicodeError as error:
        line = _line_at(data, getattr(error, "start", 0))
        raise report.fatal(line, "encoding", Message("translation.po.encoding")) from None


def _line_at(data: bytes, offset: int) -> int:
    return len((data[:offset] + b".").splitlines())


class _Reader:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._entries: list[Entry] = []
        self._lines: dict[tuple[str, str], int] = {}
        self._begin()

    def _begin(self) -> None:
        self._comments: dict[str, list[str]] = {"": [], ".": [], ":": [], ",": []}
        self._strings: dict[str, list[str]] = {}  # by keyword; a previous one has a bar before it
        self._open: list[str] | None = None  # the string that a line may go on with
        self._keyword, self._line, self._obsolete = "", 0, False

    def read(self, line: str, number: int) -> None:
        if found := _LINE.fullmatch(line):
            obsolete, previous, keyword, string = found.groups()
            if keyword:
                self._start(keyword, number, is_previous=bool(previous), is_obsolete=bool(obsolete))
            if self._open is None:
                raise self._fault(number, Message("translation.po.stray", text=quoted(line)))
            self._open.append(self._string(string, number))
        elif line[0] == "#":
            self._end()
            sign = line[1:2] if line[1:2] in self._comments else ""
            self._comments[sign].append(line[1 + len(sign) :].removeprefix(" "))
        elif line.startswith(tuple(_FOLLOWS)):
            raise self._fault(number, Message("translation.po.quotes"))
        else:
            raise self._fault(number, Message("translation.po.stray", text=quoted(line)))

    def _start(self, keyword: str, number: int, *, is_previous: bool, is_obsolete: bool) -> None:
        if keyword not in _FOLLOWS:
            raise self._fault(number, Message("translation.po.plural"))
        if is_previous or self._keyword not in _FOLLOWS[keyword]:
            if keyword == "msgstr":
                raise self._fault(number, Message("translation.po.no-source"))
            self._end()
        self._open = self._strings["|" * is_previous + keyword] = []
        if not is_previous:
            self._keyword, self._line, self._obsolete = keyword, self._line or number, is_obsolete

    def _string(self, written: str, number: int) -> str:
        if (found := _STRING.fullmatch(written)) is None:
            raise self._fault(number, Message("translation.po.quotes"))

        def unescaped(escape: re.Match[str]) -> str:
            octal, hexadecimal, letter = escape.groups()
            if letter in _LETTERS:
                return _LETTERS[letter]
            # Above ASCII, a number is a byte of some encoding, which no editor writes.
            if not letter and (code := int(octal, 8) if octal else int(hexadecimal, 16)) < 128:
                return chr(code)
            raise self._fault(number, Message("translation.po.escape", written=escape[0]))

        return _ESCAPE.sub(unescaped, found[1]) if "\\" in written else found[1]

    def _end(self) -> None:
        """Ends the entry that is being read, if it has begun."""
        self._open = None
        if not self._keyword:
            return
        if self._keyword != "msgstr":
            raise self._fault(self._line, Message("translation.po.unfinished"))
        strings, comments = {key: "".join(parts) for key, parts in self._strings.items()}, self._comments
        entry = Entry(
            place=strings.get("msgctxt", ""),
            source=strings["msgid"],
            text=strings["msgstr"],
            comments=tuple(comments[""]),
            notes=tuple(comments["."]),
            references=tuple(comments[":"]),
            flags=tuple(filter(None, map(str.strip, ",".join(comments[","]).split(",")))),
            previous=strings.get("|msgid", ""),
            obsolete=self._obsolete,
            line=self._line,
        )
        if not entry.obsolete and (first := self._lines.setdefault(entry.key, entry.line)) != entry.line:
            raise self._fault(entry.line, Message("translation.po.twice", line=first))
        self._entries.append(entry)
        self._begin()

    def finish(self) -> PoFile:
        self._end()
        header = next((e for e in self._entries if e.key == ("", "") and not e.obsolete), PoFile().header)
        entries = tuple(entry for entry in self._entries if entry is not header)
        return PoFile(header, entries, tuple(self._comments[""]))

    def _fault(self, line: int, reason: Message) -> DeckError:
        return self._report.fatal(line, "translation", reason)


def write_po(po: PoFile) -> bytes:
    """In UTF-8, which the header must say."""
    blocks = [*map(_entry_lines, (po.header, *po.entries)), _comment_lines("#", po.last_comments)]
    return ("\n\n".join(filter(None, map("\n".join, blocks))) + "\n").encode()


def write_as_utf8(po: PoFile) -> bytes:
    """For one that was read, whose header may name another encoding."""
    header = re.sub(r"(?i)charset=[\w.:-]+", "charset=UTF-8", po.header.text)
    return write_po(replace(po, header=replace(po.header, text=header)))


def _entry_lines(entry: Entry) -> Iterator[str]:
    yield from _comment_lines("#", entry.comments)
    yield from _comment_lines("#.", entry.notes)
    yield from _comment_lines("#:", entry.references)
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    if entry.previous:
        yield from string_lines("#~| " if entry.obsolete else "#| ", "msgid", entry.previous)
    start = "#~ " if entry.obsolete else ""
    if entry.place:
        yield from string_lines(start, "msgctxt", entry.place)
    yield from string_lines(start, "msgid", entry.source)
    yield from string_lines(start, "msgstr", entry.text)


def _comment_lines(sign: str, comments: tuple[str, ...]) -> Iterator[str]:
    return (f"{sign} {comment}".rstrip() for comment in comments)


def string_lines(start: str, keyword: str, text: str) -> Iterator[str]:
    first, *rest = ["", *re.findall(r".*\n|.+", text)] if "\n" in text else [text]
    yield f'{start}{keyword} "{first.translate(_ESCAPED)}"'
    yield from (f'{start}"{line.translate(_ESCAPED)}"' for line in rest)
