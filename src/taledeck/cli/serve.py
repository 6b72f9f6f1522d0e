from collections.abc import Sequence
from typing import Annotated
from urllib.parse import urlsplit

import typer

from ..decks.load import LoadedDeck, bundled_decks, open_deck
from ..tables.database import default_database
from ..words import Message
from .help import BadUsage, command_help
from .options import DEFAULT_PORT, Port, tell


@command_help(Message("launch.serve.about"))
def serve(
    decks: Annotated[
        list[str] | None, typer.Argument(metavar="[DECK]..."), Message("launch.serve.decks")
    ] = None,
    host: Annotated[str, typer.Option(metavar="H"), Message("launch.serve.host")] = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    db: Annotated[
        str | None, typer.Option(metavar="PATH_OR_URL", envvar="TALEDECK_DB"), Message("launch.serve.db")
    ] = None,
    public_url: Annotated[
        list[str] | None, typer.Option(metavar="URL"), Message("launch.serve.public-url")
    ] = None,
    keep_days: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=36_500), Message("launch.serve.keep-days")
    ] = None,
    allow_uploads: Annotated[
        bool, typer.Option("--allow-uploads"), Message("launch.serve.allow-uploads")
    ] = False,
    allow_printing: Annotated[
        bool, typer.Option("--allow-printing"), Message("launch.serve.allow-printing")
    ] = False,
    no_reserving: Annotated[
        bool, typer.Option("--no-reserving"), Message("launch.serve.no-reserving")
    ] = False,
) -> None:
    from ..tables.registry import KEEP_DAYS
    from ..web import listening, server
    from ..web.service import Allowed

    keep_days = KEEP_DAYS if keep_days is None else keep_days
    urls = [_base_url(url) for url in public_url or ()]
    allowed = Allowed(uploads=allow_uploads, printing=allow_printing, reserving=not no_reserving)
    settings = server.Settings(shelf_of(decks or ()), db or default_database(), urls, keep_days, allowed)
    listening.run(server.serve(settings, listening.bind(host, port), announce))


def shelf_of(decks: Sequence[str]) -> list[LoadedDeck]:
    """The named decks, then each bundled one whose name they leave free."""
    named: dict[str, LoadedDeck] = {}
    for loaded in map(open_deck, decks):
        other = named.setdefault(loaded.source.name, loaded)
        if other.source.text != loaded.source.text:
            raise BadUsage(Message("launch.same-name", first=other.source.file, second=loaded.source.file))
    return [*named.values(), *(loaded for loaded in bundled_decks() if loaded.source.name not in named)]


def announce(url: str, guest_urls: list[str]) -> None:
    tell(Message("launch.ready", url=url))
    for guest_url in guest_urls:
        tell(Message("launch.guests", url=guest_url))


def _base_url(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise BadUsage(Message("launch.bad-public-url"))
    return url.rstrip("/") + "/"
