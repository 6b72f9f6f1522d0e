from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.shell import shell_word
from ..decks.sources import bundled_names
from ..exchange.files import write_deck
from ..words import Message, UserError
from .help import BadUsage, command_help
from .options import DeckName, tell

_USUAL_PORT = 8283  # not the shelf's, so that both can run at once


@command_help(Message("studio.command.about"))
def studio(
    deck: DeckName,
    copy_to: Annotated[Path | None, typer.Option(metavar="DIR"), Message("studio.command.copy-to")] = None,
    port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65_535), Message("cli.option.port")
    ] = None,
    browser: Annotated[bool, typer.Option(), Message("studio.command.browser")] = True,
) -> None:
    from ..studio.deck_file import DeckFile
    from ..tables.database import data_folder
    from ..web import listening
    from ..web.secret import OwnerSecret, with_key
    from .launch import LOOPBACK, open_browser, serve_personally

    def ready(url: str, guest_urls: list[str]) -> None:
        tell(Message("studio.command.ready", url=with_key(url, secret.value, "/studio")))
        if browser:
            open_browser(with_key(url, secret.ticket(socket.getsockname()[1]), "/studio"))

    if Path(deck).is_dir() and not any(Path(deck).glob("*.y*ml")) and deck not in bundled_names():
        command = f"taledeck new thread my-story --from-photos {shell_word(deck)}"
        raise UserError(Message("studio.command.no-deck", folder=deck, command=command))
    if copy_to is not None:
        if copy_to.exists() and not (copy_to.is_dir() and not any(copy_to.iterdir())):
            raise BadUsage(Message("studio.command.folder-in-use", folder=str(copy_to)), "--copy-to")
        write_deck(open_deck(deck), copy_to, force=False)
        tell(Message("studio.command.copied", folder=str(copy_to)))
    file = DeckFile.find(deck if copy_to is None else str(copy_to))
    socket = listening.bind_near(LOOPBACK, _USUAL_PORT) if port is None else listening.bind(LOOPBACK, port)
    secret = OwnerSecret.kept_in(data_folder())
    serve_personally(socket, ready, secret, file)
