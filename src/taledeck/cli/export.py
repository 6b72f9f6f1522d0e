from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.output import check_free, write_folder
from ..words import Message
from .formats import FORMATS
from .help import BadUsage, command_help
from .options import DeckName, Force, Language, output_file, tell


@command_help(Message("exchange.export.about"))
def export(
    deck: DeckName,
    to: Annotated[str, typer.Option(metavar="|".join(FORMATS)), Message("exchange.export.to")],
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="PATH"), Message("exchange.export.output")
    ] = None,
    language: Language = None,
    force: Force = False,
) -> None:
    if (form := FORMATS.get(to.lower())) is None:
        raise BadUsage(Message("exchange.export.no-form", forms=list(FORMATS)), "--to")
    loaded = open_deck(deck)
    file = output_file(output, loaded.source.name + form.suffix)
    check_free(file, force=force)
    if form.while_working:
        tell(form.while_working)
    files = form.files(loaded, file, language or "")
    write_folder(file.parent, files, force=force)
    if beside := sorted({Path(path).parts[0] for path in files} - {file.name}):
        tell(Message("exchange.export.wrote-several", file=str(file), beside=beside))
    else:
        tell(Message("exchange.export.wrote", file=str(file)))
