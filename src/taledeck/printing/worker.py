"""Prints in a child process, which does not block a server, can be timed out, and gives its memory back."""

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from functools import reduce
from typing import Literal

from typing_extensions import TypedDict

from ..decks.load import LoadedDeck, read_deck
from ..decks.problems import DeckError, Problem
from ..rules.actions import Refusal
from ..words import Message, MessageJson
from .options import Options

_MOST_SECONDS = 120
_MOST_PROBLEMS = 5


class PrintProblems(TypedDict):
    problems: list[MessageJson]  # the first few, and then how many more there are
    lines: MessageJson  # the same as one message, a line for each


class UnprintableReason(TypedDict):
    """Why a deck cannot be printed. With `too-small`, some text overflows and larger cards may hold it."""

    code: Literal["print.refused.too-small", "print.refused.problems"]
    values: PrintProblems


def make_pdf_in_child(loaded: LoadedDeck, options: Options) -> bytes:
    """Blocks until the child ends. Raises `Refusal`."""
    command, job = [sys.executable, "-P", "-m", __name__], pickle.dumps((loaded.source, options))
    try:
        done = subprocess.run(command, input=job, stdout=subprocess.PIPE, timeout=_MOST_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise Refusal("unprintable", Message("print.refused.stopped")) from None
    if not done.stdout.startswith(b"%PDF"):
        raise Refusal("unprintable", Message.from_json(json.loads(done.stdout)))
    return done.stdout


def _answer() -> bytes:
    """The PDF, or the reason why there is none as JSON."""
    from .pdf import make_pdf  # late, so that the server never loads typst

    source, options = pickle.load(sys.stdin.buffer)
    try:
        return make_pdf(read_deck(source), options)
    except DeckError as error:
        return json.dumps(_reason(error.problems, options)).encode()


def _reason(problems: Sequence[Problem], options: Options) -> UnprintableReason:
    shown = [problem.reason for problem in problems[:_MOST_PROBLEMS]]
    if more := len(problems) - len(shown):
        shown.append(Message("print.refused.more", count=more))
    lines = reduce(lambda above, line: Message("print.refused.lines", above=above, line=line), shown)
    too_small = options.has_small_cards and any(problem.code == "overflow" for problem in problems)
    return {
        "code": "print.refused.too-small" if too_small else "print.refused.problems",
        "values": {"problems": [message.as_json() for message in shown], "lines": lines.as_json()},
    }


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # games in progress come first
    sys.stdout.buffer.write(_answer())
