"""Arguments that several commands share."""

from typing import Annotated

import typer

DeckName = Annotated[
    str, typer.Argument(metavar="DECK", help="A deck's folder, its YAML file, or a bundled deck's name.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same shuffles.")]
