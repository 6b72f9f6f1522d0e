from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import bundled_decks, open_deck
from ..words import Message
from .export import require_no_errors, tell_of_left_out
from .help import command_help
from .language import choose_for_site
from .options import SiteLanguage, tell


@command_help(Message("site.about"))
def site(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR"), Message("site.option.output")],
    decks: Annotated[
        list[str] | None, typer.Argument(metavar="[DECK...]"), Message("site.option.decks")
    ] = None,
    title: Annotated[str | None, typer.Option(metavar="TEXT"), Message("site.option.title")] = None,
    language: SiteLanguage = None,
    unchecked: Annotated[bool, typer.Option("--unchecked"), Message("exchange.export.unchecked")] = False,
    no_source: Annotated[bool, typer.Option("--no-source"), Message("site.option.no-source")] = False,
    no_maker: Annotated[bool, typer.Option("--no-maker"), Message("site.option.no-maker")] = False,
    force: Annotated[bool, typer.Option("--force"), Message("site.option.force")] = False,
) -> None:
    from ..publishing.site import make_site, require_distinct
    from ..publishing.site_folder import SiteFolder
    from ..studio.shareable import as_exported

    shelf = [*map(open_deck, decks)] if decks else bundled_decks()
    require_distinct(shelf)
    starting = choose_for_site(shelf, language)
    folder = SiteFolder(output, force=force)
    if not unchecked:
        require_no_errors(*shelf)
    tell_of_left_out(*shelf)
    shelf = [*map(as_exported, shelf)]
    parts = {"with_source": not no_source, "with_maker": not no_maker}
    folder.write(make_site(shelf, title=title or "", language=starting, **parts))
    tell(Message("site.wrote", count=len(shelf), folder=str(output)))
