"""A text file as a thread deck, with a card of words for each line."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError, Report, quoted
from ..rules.styled import escaped
from ..rules.thread.deck import MIN_PICTURES
from ..words import Message
from .files import new_deck
from .list_marks import has_heading, without_marks
from .texts import read_text
from .thread import in_chapters
from .yaml_writer import as_yaml

MAX_LIST_BYTES = 1_000_000
MAX_LINES = 500

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
_BREAK = re.compile("[\v\f\x85\u2028\u2029]")  # as word processors write them
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_UNSEEN = re.compile("[\u200b\ufeff]")
_RULE = re.compile(r"[-=_*\s]*")


def deck_from_list(
    file: Path, title: str, tell: Callable[[Message], None], codec: str | None = None
) -> LoadedDeck:
    report = Report(str(file))
    text, notes = _read(file, report, codec)
    lines = _lines(text, report)
    if lines and has_heading([line for _, line in lines]):
        title = " ".join(lines.pop(0)[1].strip("#: ").split()) or title
        notes.append(Message("exchange.list.title", title=quoted(title)))
    bare = zip(lines, without_marks([line for _, line in lines]), strict=True)
    cards = [(number, " ".join(line.split())) for (number, _), line in bare if line.strip()]
    if not MIN_PICTURES <= len(cards) <= MAX_LINES:
        raise _wrong_count(len(cards), report)
    chapters = in_chapters(cards)
    for chapter in chapters:
        firsts: dict[str, int] = {}
        for number, line in chapter:
            if (first := firsts.setdefault(unicodedata.normalize("NFC", line), number)) != number:
                report.add(
                    number, "duplicate", Message("exchange.list.repeats", text=quoted(line), line=first)
                )
    if report.problems:
        raise DeckError(report.problems)
    keys = [
        {"start": len(chapter) // 2 + 1, "cards": [{"text": escaped(line)} for _, line in chapter]}
        for chapter in chapters
    ]
    loaded = new_deck("thread", title, as_yaml({"chapters": keys}), {})
    for note in notes:
        tell(note)
    return loaded


def _read(file: Path, report: Report, codec: str | None) -> tuple[str, list[Message]]:
    with file.open("rb") as stream:
        data = stream.read(MAX_LIST_BYTES + 1)
    if data.startswith(_DOCUMENTS):
        raise report.fatal(None, "file", Message("exchange.list.not-text"))
    if len(data) > MAX_LIST_BYTES:
        raise report.fatal(
            None, "limit", Message("exchange.list.too-large", megabytes=MAX_LIST_BYTES // 10**6)
        )
    return read_text(data, report, codec)


def _lines(text: str, report: Report) -> list[tuple[int, str]]:
    """Those with something on them, by their numbers in the file."""
    if control := _CONTROL.search(text):
        raise report.fatal(
            text.count("\n", 0, control.start()) + 1, "file", Message("exchange.list.not-text")
        )
    numbered = enumerate(_UNSEEN.sub("", text).split("\n"), 1)
    lines = [
        (n, part.strip()) for n, line in numbered for part in _BREAK.split(line) if not _RULE.fullmatch(part)
    ]
    if len(lines) > MAX_LINES + 1:
        raise _wrong_count(len(lines), report)
    return lines


def _wrong_count(found: int, report: Report) -> DeckError:
    return report.fatal(
        None, "limit", Message("exchange.list.count", least=MIN_PICTURES, most=MAX_LINES, found=found)
    )
