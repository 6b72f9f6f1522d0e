import json as json_text
import shutil
import sys
from collections.abc import Iterator
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from ..decks.load import open_box
from ..decks.problems import DeckError, Problem
from ..terminal.text import plain
from .options import DeckName

if TYPE_CHECKING:
    from ..analysis.findings import Checked, GameProblem

_OPENING_STEPS, _CLOSING_STEPS = 3, 12
_COLOURS = {"error": "red", "warning": "yellow", "proved": "green", "undecided": "yellow"}


def check(
    deck: DeckName,
    json: Annotated[bool, typer.Option("--json", help="Give the result as one JSON object.")] = False,
) -> None:
    """Find a deck's faults, or prove that it has none. Exits with 1 if there is an error."""
    from ..analysis import check as checking

    try:
        checked = checking.check(open_box(deck))
    except DeckError as error:
        checked = checking.malformed(error)
    typer.echo(json_text.dumps(checked.as_json()) if json else "\n".join(_in_words(checked)), sys.stdout)
    raise typer.Exit(int(checked.has_errors))


def _in_words(checked: "Checked") -> Iterator[str]:
    from ..analysis.findings import GameProblem, counted

    for problem in checked.problems:
        yield _heading(problem)
        yield _wrapped(problem.message[:1].upper() + problem.message[1:] + "." * (problem.message[-1] != "?"))
        if isinstance(problem, GameProblem):
            yield from _story(problem)
        yield ""
    yield typer.style(_wrapped(checked.summary, ""), _COLOURS.get(checked.verdict, "red"), bold=True)
    errors = sum(problem.level == "error" for problem in checked.problems)
    yield f"{counted(errors, 'error')}, {counted(len(checked.problems) - errors, 'warning')}."


def _heading(problem: Problem) -> str:
    where = problem.file if problem.line is None else f"{problem.file}:{problem.line}"
    return (
        f"{plain(where)}: {typer.style(problem.level, _COLOURS[problem.level], bold=True)} [{problem.code}]"
    )


def _story(problem: "GameProblem") -> Iterator[str]:
    *steps, close = problem.story
    lines = [_wrapped(step, f"  {number:3}. ") for number, step in enumerate(steps, 1)]
    if (skipped := len(lines) - _OPENING_STEPS - _CLOSING_STEPS) > 1:
        lines[_OPENING_STEPS:-_CLOSING_STEPS] = [f"       … {skipped} more choices, which --json tells …"]
    yield from ["", *lines, _wrapped(close, " " * 7), ""]
    if problem.seed is None:
        yield _wrapped("This takes such rare luck that no seed was found to replay it.")
    elif problem.choices:
        choices = " ".join(map(str, problem.choices))
        yield _wrapped(f"To replay it: --seed {problem.seed}, and these options, counted from 0: {choices}")


def _wrapped(text: str, lead: str = "  ") -> str:
    """For a terminal. A pipe gets whole lines, which can be searched."""
    if not sys.stdout.isatty():
        return lead + plain(text)
    width = max(40, min(shutil.get_terminal_size().columns, 110))
    return fill(plain(text), width, initial_indent=lead, subsequent_indent=" " * len(lead))
