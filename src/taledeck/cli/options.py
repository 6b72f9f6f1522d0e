"""What several commands share."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..analysis.markup import printable

DEFAULT_PORT = 8253

DeckName = Annotated[
    str, typer.Argument(metavar="DECK", help="A deck's folder, its YAML file, a pack, or a bundled deck.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same shuffles.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are already there.")]
Port = Annotated[int, typer.Option(metavar="P", min=0, max=65_535, help="0 takes any free port.")]


def tell(message: str) -> None:
    """A message for the person at the terminal, as against a result."""
    print(printable(message), file=sys.stderr, flush=True)


def output_file(written: str | None, name: str) -> Path:
    """The file that was asked for, or `name` in a folder: one that is there, or one with a last slash."""
    path = Path(written or "")
    return path / name if path.is_dir() or (written or "").endswith(("/", os.sep)) else path
