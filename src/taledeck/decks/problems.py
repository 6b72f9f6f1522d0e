"""What is wrong with a deck, and where."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from heapq import nlargest
from itertools import islice, pairwise
from typing import Any, Self
from unicodedata import normalize

from ..words import Message, verbatim

MAX_PROBLEMS = 500
_LONGEST_QUOTE = 60
_LONGEST_LIST = 12
# So that a huge, broken deck is still refused quickly.
_MOST_SKIMMED, _MOST_COMPARED = 500, 12
_PLAIN_SIGNS = str.maketrans(
    {chr(wide): chr(wide - 0xFEE0) for wide in range(ord("！"), ord("～") + 1)}
    | dict.fromkeys("−‐‑‒–—", "-")
    | {"≥": ">=", "≤": "<=", "≠": "!=", "、": ",", "،": ","}
)


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    code: str
    message: str
    level: str = "error"
    _reason: Message | None = field(default=None, kw_only=True, compare=False, repr=False)

    @classmethod
    def of(
        cls, file: str, line: int | None, code: str, reason: Message, level: str = "error", **more: Any
    ) -> Self:
        """A problem that can be told in any language. Its `message` is the English."""
        return cls(file, line, code, str(reason), level, _reason=reason, **more)

    @property
    def reason(self) -> Message:
        return self._reason or verbatim(self.message)

    @property
    def located(self) -> Message:
        """The reason, after the file and the line."""
        if self.line is None:
            return Message("common.in-file", file=self.file, message=self.reason)
        return Message("common.at-line", file=self.file, line=self.line, message=self.reason)

    def __str__(self) -> str:
        return str(self.located)


class DeckError(Exception):
    """A deck that cannot be played, with all of its `problems` in file order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Report:
    """Gathers the problems of one file, so that an author gets them all in one run."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []

    def add(self, line: int | None, code: str, message: str) -> None:
        self.problems.append(Problem(self.file, line, code, message))
        if len(self.problems) >= MAX_PROBLEMS:
            more = f"the reading stopped at {MAX_PROBLEMS} problems; mend these to see any others"
            raise DeckError([*self.problems, Problem(self.file, None, "limit", more)])

    def fatal(self, line: int | None, code: str, message: str) -> DeckError:
        """For a problem that stops the reading."""
        self.add(line, code, message)
        return DeckError(self.problems)


def quoted(text: str) -> str:
    """An author's words, short and with any control character spelled out."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def plain_signs(text: str) -> str:
    """With the minus of a keyboard for any dash, and ASCII for the wide forms of East Asian keyboards."""
    return text if text.isascii() else text.translate(_PLAIN_SIGNS)


class NameIndex:
    """`find_name`, for many questions about the same names."""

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


def suggestion(written: str, known: Iterable[str], otherwise: str = "") -> str:
    """A fix for a name that is not known: the nearest one, or a short list, or `otherwise`."""
    names = list(islice(known, _MOST_SKIMMED))
    if close := nearest(written, names):
        return did_you_mean(close)
    fixes = [f"use one of {', '.join(map(quoted, names))}"] if 0 < len(names) <= _LONGEST_LIST else []
    return ", or ".join([*fixes, otherwise] if otherwise else fixes)


def did_you_mean(name: str) -> str:
    return f"did you mean {quoted(name)}?"


def nearest(written: str, known: Iterable[str]) -> str | None:
    """The name of which this may be a misspelling."""
    wanted = written[:_LONGEST_QUOTE].casefold()
    folded = {name[:_LONGEST_QUOTE].casefold(): name for name in islice(known, _MOST_SKIMMED)}
    pairs = set(pairwise(wanted))
    likely = nlargest(_MOST_COMPARED, folded, key=lambda name: len(pairs.intersection(pairwise(name))))
    return next((folded[name] for name in get_close_matches(wanted, likely, n=1)), None)
