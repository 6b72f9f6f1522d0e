from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import LoadedDeck, open_deck
from ..decks.output import check_free, write_folder
from ..decks.problems import DeckError
from ..words import Message, UserError, or_list
from .formats import FORMATS, Options
from .help import BadUsage, command_help
from .language import choose
from .options import DeckName, Force, OutputLanguage, output_file, tell


@command_help(Message("exchange.export.about"))
def export(
    deck: DeckName,
    to: Annotated[str, typer.Option(metavar="|".join(FORMATS)), Message("exchange.export.to")],
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="PATH"), Message("exchange.export.output")
    ] = None,
    language: OutputLanguage = None,
    unchecked: Annotated[bool, typer.Option("--unchecked"), Message("exchange.export.unchecked")] = False,
    no_source: Annotated[bool, typer.Option("--no-source"), Message("exchange.export.no-source")] = False,
    force: Force = False,
) -> None:
    from ..studio.shareable import as_exported, without_stale_cover

    if (form := FORMATS.get(to.lower())) is None:
        raise BadUsage(Message("exchange.export.no-form", forms=list(FORMATS)), "--to")
    if no_source and not form.publishes:
        forms = [name for name, other in FORMATS.items() if other.publishes]
        raise BadUsage(Message("exchange.export.only-for", forms=or_list(forms)), "--no-source")
    loaded = without_stale_cover(open_deck(deck))
    choice = choose(loaded, language)
    file = output_file(output, loaded.source.name + form.suffix)
    check_free(file, force=force)
    if form.publishes and not unchecked:
        require_no_errors(loaded)
    if form.publishes:
        tell_of_left_out(loaded)
    if form.while_working:
        tell(form.while_working)
    files = form.files(
        as_exported(loaded) if form.holds_source else loaded, file, Options(choice, not no_source)
    )
    write_folder(file.parent, files, force=force)
    if beside := sorted({Path(path).parts[0] for path in files} - {file.name}):
        tell(Message("exchange.export.wrote-several", file=str(file), beside=beside))
    else:
        tell(Message("exchange.export.wrote", file=str(file)))
    if form.of_translations and loaded.translations.paths:
        tell(form.of_translations)


def tell_of_left_out(*decks: LoadedDeck) -> None:
    for loaded in decks:
        for problem in loaded.translations.problems():
            tell(Message("translation.not-used", problem=problem.located))


def require_no_errors(*decks: LoadedDeck) -> None:
    from ..publishing.page import errors_in

    if errors := [error for loaded in decks for error in errors_in(loaded)]:
        raise UserError(Message("exchange.export.has-errors", errors=DeckError(errors).reason))
