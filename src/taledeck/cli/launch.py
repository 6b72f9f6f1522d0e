"""`taledeck` with no command: the server for one's own machine, opened in the browser."""

import json
import secrets
import threading
import webbrowser
from collections.abc import Callable
from http.client import HTTPConnection, HTTPException
from socket import socket as Socket
from typing import Literal

from ..studio.deck_file import DeckFile
from ..tables.database import data_folder, default_database
from ..web.secret import OwnerSecret, with_key
from ..words import Message
from .options import DEFAULT_PORT, tell
from .serve import announce, shelf_of

LOOPBACK = "127.0.0.1"


def launch(port: int | None, lan: bool) -> None:
    from ..web import listening, network

    # Where Taledeck has run before, the page fetches what the browser stored at its former address.
    route = "/gather" if any(data_folder().glob("*")) else ""
    secret = OwnerSecret.kept_in(data_folder())

    def let_in(url: str) -> None:
        tell(Message("launch.owner", url=with_key(url, secret.value)))

    def ready(url: str, guest_urls: list[str]) -> None:
        announce(url, guest_urls)
        let_in(url)
        open_browser(with_key(url, secret.ticket(socket.getsockname()[1]), route))

    host, wanted = "0.0.0.0" if lan else LOOPBACK, DEFAULT_PORT if port is None else port
    try:
        socket = listening.bind(host, wanted)
    except listening.CannotListen:
        # A browser remembers its games by address, so the usual one is worth going back to.
        if (running := _running_at(wanted, secret)) in ("own", "hosted"):
            tell(Message("launch.already-running", url=(url := network.url_of(LOOPBACK, wanted))))
            if running == "own":
                let_in(url)
            else:
                tell(Message("launch.no-drafts"))
            webbrowser.open(with_key(url, secret.ticket(wanted)) if running == "own" else url)
            return
        if port is not None:
            raise
        socket = listening.bind_near(host, wanted)
    serve_personally(socket, ready, secret)


def serve_personally(
    socket: Socket, ready: Callable[[str, list[str]], None], secret: OwnerSecret, deck: DeckFile | None = None
) -> None:
    """Runs a server whose owner is at this machine, on their own saves, which it keeps for ever."""
    from ..web import listening, server
    from ..web.service import Allowed

    allowed, studio = Allowed(personal=True), server.StudioSettings(data_folder() / "drafts", secret, deck)
    settings = server.Settings(shelf_of(()), default_database(), keep_days=0, allowed=allowed, studio=studio)
    listening.run(server.serve(settings, socket, ready))


def open_browser(url: str) -> None:
    """In a thread, since a text-mode browser would not return until it is closed."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _running_at(port: int, secret: OwnerSecret) -> Literal["own", "hosted", "other"]:
    """This user's Taledeck, one that has no owner, or anything else, such as another user's."""
    if _ask(port, "/healthz") != {"server": "taledeck"}:
        return "other"
    challenge = secrets.token_hex(16)
    match _ask(port, f"/api/studio/proof?challenge={challenge}"):
        case {"proof": proof}:
            return "own" if proof == secret.proof(port, challenge) else "other"
    return "hosted"


def _ask(port: int, path: str) -> object:
    connection = HTTPConnection(LOOPBACK, port, timeout=2)
    try:
        connection.request("GET", path)
        return json.loads(connection.getresponse().read(100))
    except (OSError, HTTPException, ValueError):
        return None
    finally:
        connection.close()
