from pathlib import Path
from typing import Annotated

import typer

from ..decks.output import check_free
from ..decks.problems import quoted
from ..decks.shell import shell_word
from ..decks.sources import DECK_FILE
from ..exchange.files import from_starter, write_deck
from ..words import Message
from .help import BadUsage, command_help
from .options import Force, tell

_GAME = "thread|flip"


@command_help(Message("exchange.new.about"))
def new(
    game: Annotated[str, typer.Argument(metavar=_GAME), Message("exchange.new.game")],
    folder: Annotated[Path, typer.Argument(metavar="DIR"), Message("exchange.new.folder")],
    from_photos: Annotated[Path | None, typer.Option(metavar="DIR"), Message("exchange.new.photos")] = None,
    from_text: Annotated[Path | None, typer.Option(metavar="FILE"), Message("exchange.new.text")] = None,
    from_comic: Annotated[Path | None, typer.Option(metavar="FILE"), Message("exchange.new.comic")] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME"), Message("exchange.new.encoding")] = None,
    right_to_left: Annotated[
        bool, typer.Option("--right-to-left"), Message("exchange.new.right-to-left")
    ] = False,
    force: Force = False,
) -> None:
    from ..exchange.kinds import KINDS

    if (kind := KINDS.get(game.lower())) is None:
        choices = [quoted(name) for name in reversed(KINDS)]
        raise BadUsage(Message("cli.error.choice", value=quoted(game), choices=choices), _GAME)
    sources = {"--from-photos": from_photos, "--from-text": from_text, "--from-comic": from_comic}
    given = [option for option, source in sources.items() if source]
    if len(given) > 1:
        raise BadUsage(Message("exchange.new.one-source", other=given[0]), given[1])
    if (from_text or from_comic) and game.lower() != "thread":
        raise BadUsage(Message("exchange.new.thread-only"), given[0])
    if encoding and not from_text:
        raise BadUsage(Message("exchange.new.goes-with", other="--from-text"), "--encoding")
    if right_to_left and not from_comic:
        raise BadUsage(Message("exchange.new.goes-with", other="--from-comic"), "--right-to-left")
    check_free(folder / DECK_FILE, force=force)
    title = folder.resolve().name
    if from_text:
        from ..decks.encodings import codec_named
        from ..exchange.lists import deck_from_list

        loaded = deck_from_list(from_text, title, tell, codec_named(encoding) if encoding else None)
    elif from_comic:
        from ..exchange.comics.cutting import deck_from_comic

        loaded = deck_from_comic(from_comic, title, tell, right_to_left)
    elif from_photos:
        from ..exchange.album import deck_from_photos

        loaded = deck_from_photos(game.lower(), from_photos, title, tell)
    else:
        loaded = from_starter(kind.STARTER)
    write_deck(loaded, folder, force=force)
    tell(Message("exchange.new.made", file=str(folder / DECK_FILE), folder=shell_word(str(folder))))
