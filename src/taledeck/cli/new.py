import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.output import check_free
from ..decks.sources import DECK_FILE
from ..exchange.files import STARTERS, write_deck
from .options import Force, tell


class Game(StrEnum):
    thread = "thread"
    flip = "flip"


def new(
    game: Annotated[Game, typer.Argument(metavar="thread|flip", case_sensitive=False, help="Which game.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The new deck's folder.")],
    from_photos: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Make a card of each photo here, in name order.")
    ] = None,
    force: Force = False,
) -> None:
    """Start a small deck that already plays."""
    check_free(folder / DECK_FILE, force=force)
    if from_photos is None:
        loaded = open_deck(STARTERS / game)
    else:
        from ..exchange.album import deck_from_photos

        loaded = deck_from_photos(game.value, from_photos, folder.resolve().name, tell)
    write_deck(loaded, folder, force=force)
    name = shlex.quote(str(folder))
    tell(f"Made {folder / DECK_FILE}. Next:")
    tell(f"  taledeck studio {name}   to make it yours\n  taledeck serve {name}    to play it in the browser")
