"""What is wrong with a deck, where, and what its author may have meant."""

import errno
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from heapq import nlargest
from itertools import chain, islice, pairwise
from pathlib import PurePath
from typing import Any, Self
from unicodedata import normalize

from ..words import Message, UserError, verbatim

FORMAT = 2  # the newest deck format
MAX_PROBLEMS = 500
_LONGEST_QUOTE = 60
_LONGEST_LIST = 12
# Bounds on the search for a similar name, so that a huge, broken deck is still refused quickly.
_MOST_SEARCHED, _MOST_COMPARED = 500, 12
_LEAST_LIKENESS = 0.75  # one wrong letter in four. Any less, and `icons` is like `license`.
_COMMON_OS_ERRORS = ("EACCES", "EPERM", "ENOENT", "ENOSPC", "EROFS", "ENAMETOOLONG", "EISDIR", "ENOTDIR")
_SHARING_VIOLATION = 32  # on Windows
_PLAIN_SIGNS = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(ord("！"), ord("～") + 1)}
    | dict.fromkeys("−‐‑‒–—", "-")
    | {"≥": ">=", "≤": "<=", "≠": "!=", "、": ",", "،": ","}
)


class _English(str):
    """A sentence that remembers its message. `Problem` is public, so it can have no field for that."""

    reason: Message

    @classmethod
    def of(cls, reason: Message) -> Self:
        english = cls(reason)
        english.reason = reason
        return english


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    code: str
    message: str
    level: str = "error"

    @classmethod
    def of(
        cls, file: str, line: int | None, code: str, reason: Message, level: str = "error", **more: Any
    ) -> Self:
        """A problem that can be told in any language. Its `message` is the English."""
        return cls(file, line, code, _English.of(reason), level, **more)

    @property
    def reason(self) -> Message:
        return self.message.reason if isinstance(self.message, _English) else verbatim(self.message)

    @property
    def located(self) -> Message:
        """The reason, after the file and the line."""
        if self.line is None:
            return Message("common.in-file", file=self.file, message=self.reason)
        return Message("common.at-line", file=self.file, line=self.line, message=self.reason)

    def __str__(self) -> str:
        return str(self.located)


class DeckError(UserError):
    """A deck that cannot be played, with all of its `problems` in file order. Its `reason` lists them."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))
        super().__init__(_lines([problem.located for problem in self.problems]))
        self.args = (self.problems,)  # what pickle rebuilds it from


def _lines(messages: Sequence[Message]) -> Message:
    """Nested by halves, so that hundreds of lines stay far from the recursion limit."""
    if half := len(messages) // 2:
        return Message("deck.problems.lines", above=_lines(messages[:half]), below=_lines(messages[half:]))
    return messages[0] if messages else verbatim("")


class Report:
    """Gathers the problems of one file, so that an author gets them all in one run."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.format = FORMAT  # that of the deck being read, once it is known
        self.owners: Mapping[str, Sequence[Message]] = {}  # the kinds of entry that have each key

    def add(self, line: int | None, code: str, reason: Message) -> None:
        self.problems.append(Problem.of(self.file, line, code, reason))
        if len(self.problems) >= MAX_PROBLEMS:
            stopped = Message("deck.problems.stopped", most=MAX_PROBLEMS)
            raise DeckError([*self.problems, Problem.of(self.file, None, "limit", stopped)])

    def require_format(self, line: int, what: str, format: int) -> None:
        """Tells of the first thing that the deck's own format lacks. The rest is read as the newer one."""
        self.format = format
        self.add(line, "version", Message("deck.value.needs-format", what=quoted(what), format=format))

    def fatal(self, line: int | None, code: str, reason: Message) -> DeckError:
        """Adds a problem that stops the reading, and gives the error to raise."""
        self.add(line, code, reason)
        return DeckError(self.problems)


def os_reason(error: OSError) -> Message:
    """The operating system's complaint: in our words if it is a common one, and otherwise in its own."""
    number = getattr(error, "winerror", None)
    if error.filename and (error.errno == errno.ETXTBSY or number == _SHARING_VIOLATION):
        return Message("deck.write.in-use", name=quoted(PurePath(error.filename).name))
    name = errno.errorcode.get(error.errno or 0, "")
    if os.name == "nt" and name == "EACCES" and not number and os.path.isdir(error.filename or ""):  # noqa: PTH112
        name = "EISDIR"  # which is how Windows refuses to open a folder
    if name in _COMMON_OS_ERRORS:
        return Message(f"deck.os.{name.lower()}")
    if number and error.strerror:  # C's table lacks Windows's own errors
        return verbatim(error.strerror)
    return verbatim(os.strerror(error.errno) if name and error.errno else error.strerror or str(error))


def quoted(text: str) -> str:
    """An author's words in quotes, shortened, and with any control character escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def plain_signs(text: str) -> str:
    """Replaces dashes, signs such as ≥, and the full-width forms of East Asian keyboards with ASCII."""
    return text if text.isascii() else text.translate(_PLAIN_SIGNS)


class NameIndex:
    """`find_name`, for many look-ups among the same names."""

    def __init__(self, known: Collection[str]) -> None:
        self._by_fold = {_folded(name): name for name in reversed([*known])}
        self._known = known

    def find(self, written: str) -> str | None:
        return written if written in self._known else self._by_fold.get(_folded(written))


def find_name(written: str, known: Collection[str]) -> str | None:
    """The known name that was meant: the same, or the same but for letter case, spacing or Unicode form."""
    return written if written in known else NameIndex(known).find(written)


def _folded(name: str) -> str:
    return " ".join(normalize("NFC", plain_signs(name)).casefold().split())


def suggestion(written: str, known: Iterable[str], otherwise: Message | None = None) -> Message:
    """A fix for a name that is not known: the nearest one, or a short list, or `otherwise`."""
    names = list(islice(known, _MOST_SEARCHED))
    if close := nearest(written, names):
        return did_you_mean(close)
    if not 0 < len(names) <= _LONGEST_LIST:
        return otherwise or Message("deck.fix.check-spelling")
    listed = [quoted(name) for name in names]
    if otherwise:
        return Message("deck.fix.one-of-or", names=listed, otherwise=otherwise)
    return Message("deck.fix.one-of", names=listed)


def did_you_mean(name: str) -> Message:
    return Message("deck.fix.did-you-mean", name=quoted(name))


def nearest(written: str, known: Iterable[str]) -> str | None:
    """The name of which this may be a misspelling."""
    wanted = written[:_LONGEST_QUOTE].casefold()
    folded = {name[:_LONGEST_QUOTE].casefold(): name for name in islice(known, _MOST_SEARCHED)}
    pairs = set(pairwise(wanted))
    likely = nlargest(_MOST_COMPARED, folded, key=lambda name: len(pairs.intersection(pairwise(name))))
    swapped = (name for name in likely if name[:1] == wanted[:1] and sorted(name) == sorted(wanted))
    halved = (name for name in folded if len(name) == 2 and wanted in (name[0], name[1]))  # `t` for `at`
    close = get_close_matches(wanted, likely, n=1, cutoff=_LEAST_LIKENESS)
    return next((folded[name] for name in chain(close, swapped, halved)), None)
