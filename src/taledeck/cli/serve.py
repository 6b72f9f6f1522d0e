from collections.abc import Sequence
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ..decks.load import LoadedDeck, open_deck
from ..decks.sources import BUNDLED, bundled_names
from ..tables.database import default_database
from .options import DEFAULT_PORT, Port, tell


def serve(
    decks: Annotated[
        list[str] | None, typer.Argument(metavar="[DECK]...", help="Decks to offer besides the bundled ones.")
    ] = None,
    host: Annotated[str, typer.Option(metavar="H", help="0.0.0.0 listens on every network.")] = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL", envvar="TALEDECK_DB", help="A SQLite file or a postgresql:// URL."
        ),
    ] = None,
    public_url: Annotated[
        list[str] | None, typer.Option(metavar="URL", help="Where players reach it, if by a name or a proxy.")
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            max=36_500,
            help="How long an idle table is kept, if not a year; 0 is for ever.",
        ),
    ] = None,
    allow_uploads: Annotated[
        bool, typer.Option("--allow-uploads", help="Let every visitor add packs, and remove added ones.")
    ] = False,
    allow_printing: Annotated[
        bool, typer.Option("--allow-printing", help="Let every visitor print a deck, and so see all of it.")
    ] = False,
) -> None:
    """Run the server alone."""
    from ..tables.registry import KEEP_DAYS
    from ..web import listening, server
    from ..web.service import Allowed

    keep_days = KEEP_DAYS if keep_days is None else keep_days
    urls = [_base_url(url) for url in public_url or ()]
    allowed = Allowed(uploads=allow_uploads, printing=allow_printing)
    settings = server.Settings(shelf_of(decks or ()), db or default_database(), urls, keep_days, allowed)
    listening.run(server.serve(settings, listening.bind(host, port), announce))


def shelf_of(decks: Sequence[str]) -> list[LoadedDeck]:
    """The named decks, then each bundled one whose name they leave free."""
    boxes: dict[str, LoadedDeck] = {}
    for loaded in map(open_deck, decks):
        other = boxes.setdefault(loaded.source.name, loaded)
        if other.source.text != loaded.source.text:
            both = f"{other.source.file} and {loaded.source.file}"
            raise typer.BadParameter(f"{both} would both go by their folder's name. Rename or move one.")
    return [*boxes.values(), *(open_deck(BUNDLED / name) for name in bundled_names() if name not in boxes)]


def announce(url: str, guest_urls: list[str]) -> None:
    tell(f"Taledeck is at {url}  (Ctrl-C stops it; every game is saved.)")
    for guest_url in guest_urls:
        tell(f"Guests can come in at {guest_url}")


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise typer.BadParameter("--public-url must look like https://games.example.org")
    return url.rstrip("/") + "/"
