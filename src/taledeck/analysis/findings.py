"""What `check` has to say."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..decks.problems import Problem
from ..rules.actions import Json

Verdict = Literal["proved", "fault", "undecided", "malformed"]


class Note(NamedTuple):
    """A warning, before it is given its file."""

    line: int
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class GameProblem(Problem):
    """A problem with a game that leads to it."""

    seed: int | None = None
    choices: tuple[int, ...] = ()
    story: tuple[str, ...] = ()


@dataclass(frozen=True)
class Checked:
    verdict: Verdict
    summary: str  # the verdict in words, with what it covers
    problems: tuple[Problem, ...]
    can_always_end: bool | None = None  # for a flip deck: whether that is shown
    states: int | None = None  # for a flip deck that was searched whole

    @property
    def proved(self) -> bool:
        return self.verdict == "proved"

    @property
    def has_errors(self) -> bool:
        return any(problem.level == "error" for problem in self.problems)

    def as_json(self) -> Json:
        return {
            "problems": [_as_json(problem) for problem in self.problems],
            "proved": self.proved,
            "verdict": self.verdict,
            "summary": self.summary,
            "can_always_end": self.can_always_end,
            "states": self.states,
        }


def gathered(file: str, errors: Iterable[Problem], notes: Iterable[Note]) -> tuple[Problem, ...]:
    """Errors first, then warnings, each in the file's order."""
    warnings = [Problem(file, note.line, note.code, note.message, "warning") for note in notes]
    return tuple(sorted([*errors, *warnings], key=lambda p: (p.level != "error", p.line or 0)))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = words
    return f"{', '.join(most)} {joiner} {last}" if most else last


def _as_json(problem: Problem) -> Json:
    keys = {key: getattr(problem, key) for key in ("level", "code", "file", "line", "message")}
    if isinstance(problem, GameProblem):
        keys |= {"seed": problem.seed, "choices": list(problem.choices), "story": list(problem.story)}
    return keys
