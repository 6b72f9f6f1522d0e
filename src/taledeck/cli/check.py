import json as json_text
import os
import shutil
import sys
from collections.abc import Iterator
from textwrap import TextWrapper
from typing import TYPE_CHECKING, Annotated

import typer

from ..analysis.markup import printable
from ..decks.load import open_deck
from ..decks.problems import DeckError
from ..decks.shell import shell_word
from ..words import Message
from .help import command_help
from .options import DeckName, tell

if TYPE_CHECKING:
    from ..analysis.findings import Checked, GameProblem

_OPENING_STEPS, _CLOSING_STEPS = 3, 12
_COLOURS = {"warning": "yellow", "proved": "green", "undecided": "yellow"}


@command_help(Message("cli.check.about"), Message("cli.check.more"))
def check(
    deck: DeckName,
    json: Annotated[bool, typer.Option("--json"), Message("cli.check.json")] = False,
) -> None:
    from ..analysis import check as checking
    from ..printing.availability import can_print
    from ..printing.check import check_in_full

    try:
        checked = check_in_full(open_deck(deck))
    except DeckError as error:
        checked = checking.malformed(error)
    typer.echo(json_text.dumps(checked.as_json()) if json else "\n".join(_in_words(checked, deck)))
    if checked.verdict != "malformed" and not can_print():
        tell(Message("check.line.no-typst"))
    raise typer.Exit(int(checked.has_errors))


def _in_words(checked: "Checked", deck: str) -> Iterator[str]:
    from ..analysis.findings import GameProblem

    for problem in checked.problems:
        where = problem.file if problem.line is None else f"{problem.file}:{problem.line}"
        level = Message("check.line.error" if problem.level == "error" else "check.line.warning").text()
        # Editors read this form. Colour codes take up no room, so they go in after the wrapping.
        start = printable(f"{where}: ")
        rest = _wrapped(f"{problem.reason.text()} [{problem.code}]", hang=4, after=len(start + level) + 1)
        yield f"{start}{_styled(level, problem.level)} {rest}"
        if isinstance(problem, GameProblem):
            yield from _story(problem, deck)
    if checked.problems:
        if not isinstance(checked.problems[-1], GameProblem):
            yield ""
        count = sum(problem.level == "error" for problem in checked.problems)
        errors = Message("check.line.errors", count=count)
        warnings = Message("check.line.warnings", count=len(checked.problems) - count)
        yield Message("check.line.counts", errors=errors, warnings=warnings).text()
    yield _styled(_wrapped(checked.summary.text()), checked.verdict)


def _story(problem: "GameProblem", deck: str) -> Iterator[str]:
    *steps, close = (step.text() for step in problem.story)
    lines = [_wrapped(f"{number:5}. {step}", hang=7) for number, step in enumerate(steps, 1)]
    if (skipped := len(lines) - _OPENING_STEPS - _CLOSING_STEPS) > 1:
        lines[_OPENING_STEPS:-_CLOSING_STEPS] = [
            " " * 7 + Message("check.line.skipped", count=skipped).text()
        ]
    yield from ["", *lines, *(_wrapped(" " * 7 + line, hang=9) for line in close.splitlines()), ""]
    if problem.seed is None:
        yield from [_wrapped(" " * 4 + Message("check.line.no-seed").text(), hang=4), ""]
    elif problem.choices:
        command = f"taledeck play {printable(shell_word(deck))} --seed {problem.seed} --new"
        yield " " * 4 + Message("check.line.replay", command=command).text()
        typed = " ".join(map(str, problem.typed))
        yield from [_wrapped(" " * 4 + Message("check.line.choices", choices=typed).text(), hang=13), ""]


def _styled(text: str, kind: str) -> str:
    return text if os.environ.get("NO_COLOR") else typer.style(text, _COLOURS.get(kind, "red"), bold=True)


def _wrapped(text: str, hang: int = 0, after: int = 0) -> str:
    """Wraps text that starts `after` some columns. A pipe gets whole lines, which can be searched."""
    if not sys.stdout.isatty():
        return printable(text)
    wrapper = TextWrapper(
        max(40, min(shutil.get_terminal_size().columns, 110)),
        initial_indent=" " * after,
        subsequent_indent=" " * hang,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return wrapper.fill(printable(text))[after:]
