from pathlib import Path
from typing import Annotated

import typer

from ..decks.output import check_free
from ..decks.sources import DECK_FILE
from ..exchange.files import write_deck
from .options import Force, tell


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .csv, .tsv, .xlsx or .ods sheet.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The new deck's folder.")],
    pictures: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", exists=True, file_okay=False, help="Where the pictures are, if not by the sheet."
        ),
    ] = None,
    force: Force = False,
) -> None:
    """Make a deck from a spreadsheet."""
    from ..exchange.sheets.importing import read_sheet

    check_free(output / DECK_FILE, force=force)
    loaded, notes = read_sheet(file, output, pictures)
    write_deck(loaded, output, force=force)
    tell("\n".join([*notes, f"Made {output / DECK_FILE}."]))
