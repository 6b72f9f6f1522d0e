"""Gathers the commands, and turns a user's mistake into one clear message."""

import os
import sys
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

from ..decks.problems import DeckError
from ..rules.actions import Refusal
from ..terminal.text import plain
from . import play

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(play.play)


@app.callback(invoke_without_command=True)
def taledeck(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Story-card games. With no command, opens the shelf of stories in your browser."""
    if show_version:
        print(f"taledeck {version('taledeck')}")
        raise typer.Exit


def main() -> None:
    try:
        app(prog_name="taledeck")
    except (DeckError, Refusal) as error:
        _fail(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exiting would flush into it again
        sys.exit(1)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(message: str) -> NoReturn:
    print(plain(message), file=sys.stderr)
    sys.exit(1)
