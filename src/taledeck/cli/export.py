from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.output import check_free, write_folder
from .formats import FORMATS
from .options import DeckName, Force, Language, output_file, tell


def export(
    deck: DeckName,
    to: Annotated[str, typer.Option(metavar="|".join(FORMATS), help="The form to write.")],
    output: Annotated[
        str | None,
        typer.Option(
            "--output", "-o", metavar="PATH", help="A file or a folder. By default, the deck's name."
        ),
    ] = None,
    language: Language = None,
    force: Force = False,
) -> None:
    """Write a deck in another form: a sheet to edit, one file to pass on, or for Tabletop Simulator."""
    if (form := FORMATS.get(to.lower())) is None:
        raise typer.BadParameter(f"use one of {', '.join(FORMATS)}.", param_hint="--to")
    loaded = open_deck(deck)
    file = output_file(output, loaded.source.name + form.suffix)
    check_free(file, force=force)
    if form.while_working:
        tell(form.while_working)
    files = form.files(loaded, file, language or "")
    write_folder(file.parent, files, force=force)
    beside = sorted({Path(path).parts[0] for path in files} - {file.name})
    tell(f"Wrote {file}" + (f", and beside it {', '.join(beside)}. Keep them together." if beside else "."))
