"""`taledeck` with no command: the server for one's own machine, opened in the browser."""

import json
import threading
import webbrowser
from http.client import HTTPConnection, HTTPException

from ..tables.database import default_database
from .options import DEFAULT_PORT, tell
from .serve import announce, shelf_of

_HOST = "127.0.0.1"


def launch(port: int | None, lan: bool) -> None:
    from ..web import listening, network, server
    from ..web.service import Allowed

    def ready(url: str, guest_urls: list[str]) -> None:
        announce(url, guest_urls)
        # A text-mode browser would not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    host, wanted = "0.0.0.0" if lan else _HOST, DEFAULT_PORT if port is None else port
    try:
        socket = listening.bind(host, wanted)
    except listening.CannotListen:
        # A browser remembers its games by address, so the usual one is worth going back to.
        if _is_taledeck(wanted):
            tell(f"Taledeck is already running at {network.url_of(_HOST, wanted)}")
            webbrowser.open(network.url_of(_HOST, wanted))
            return
        if port is not None:
            raise
        socket = listening.bind_near(host, wanted)
    settings = server.Settings(shelf_of(()), default_database(), keep_days=0, allowed=Allowed(personal=True))
    listening.run(server.serve(settings, socket, ready))


def _is_taledeck(port: int) -> bool:
    connection = HTTPConnection(_HOST, port, timeout=2)
    try:
        connection.request("GET", "/healthz")
        return bool(json.loads(connection.getresponse().read(100)) == {"server": "taledeck"})
    except (OSError, HTTPException, ValueError):
        return False
    finally:
        connection.close()
