import shlex
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.sources import bundled_names
from ..exchange.files import write_deck
from ..rules.actions import Refusal
from .options import DEFAULT_PORT, DeckName, tell


def studio(
    deck: DeckName,
    copy_to: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Copy the deck to a new folder, and open the copy.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65_535, help="0 takes any free port.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open it in your browser.")] = True,
) -> None:
    """See a deck live in the browser as you write it. A thread deck can be edited there."""
    from ..studio.deck_file import DeckFile
    from ..studio.server import serve
    from ..studio.workbench import Workbench
    from ..web import listening

    def ready(url: str) -> None:
        tell(f"The studio is at {url}  (Ctrl-C stops it; every edit is saved.)")
        if browser:  # a text-mode browser would not return until it is closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    if Path(deck).is_dir() and not any(Path(deck).glob("*.y*ml")) and deck not in bundled_names():
        new = f"taledeck new thread my-story --from-photos {shlex.quote(deck)}"
        raise Refusal("no-deck", f"{deck} holds no deck. If these are your photos, make one of them: {new}")
    if copy_to is not None:
        if copy_to.exists() and not (copy_to.is_dir() and not any(copy_to.iterdir())):
            raise typer.BadParameter(
                f"{copy_to} is already there. Name a new folder.", param_hint="--copy-to"
            )
        write_deck(open_deck(deck), copy_to, force=False)
        tell(f"Copied it to {copy_to}.")
    file = DeckFile.find(deck if copy_to is None else str(copy_to))
    listening.run(serve(Workbench(file), port, 0 if port == 0 else DEFAULT_PORT, ready))
