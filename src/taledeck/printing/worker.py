"""Prints in a process of its own, which holds up no server, can be stopped, and gives its memory back."""

import os
import pickle
import subprocess
import sys

from ..decks.load import LoadedDeck
from ..decks.problems import DeckError
from ..rules.actions import Refusal
from .options import Options

_MOST_SECONDS = 120
_MOST_PROBLEMS = 5


def make_pdf_apart(loaded: LoadedDeck, options: Options) -> bytes:
    """Waits for the other process. Raises `Refusal`."""
    command, job = [sys.executable, "-P", "-m", __name__], pickle.dumps((loaded.source, options))
    try:
        done = subprocess.run(command, input=job, stdout=subprocess.PIPE, timeout=_MOST_SECONDS, check=True)
    except subprocess.SubprocessError:
        raise Refusal("unprintable", "This deck could not be printed here. Try 'taledeck print'.") from None
    if not done.stdout.startswith(b"%PDF"):
        raise Refusal("unprintable", done.stdout.decode())
    return done.stdout


def _answer() -> bytes:
    """The PDF, or why there is none."""
    from ..decks.load import read_deck
    from .pdf import make_pdf

    source, options = pickle.load(sys.stdin.buffer)
    try:
        return make_pdf(read_deck(source), options)
    except DeckError as error:
        lines = ["This deck cannot be printed like this."]
        lines += (problem.message for problem in error.problems[:_MOST_PROBLEMS])
        if (more := len(error.problems) - _MOST_PROBLEMS) > 0:
            lines.append(f"… and {more} more.")
        return "\n".join(lines).encode()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # games in progress come first
    sys.stdout.buffer.write(_answer())
