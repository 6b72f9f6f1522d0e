"""Runs the studio until it is stopped."""

import asyncio
from collections.abc import Callable

from ..decks.sources import MAX_DECK_BYTES
from ..exchange.photos import MAX_PHOTO_BYTES
from ..web.guard import Guard
from ..web.listening import Listeners, bind, bind_near
from ..web.network import url_of
from .app import create_app
from .session import Session
from .table import Table
from .workbench import Workbench

_LOOPBACK = "127.0.0.1"  # never more: whoever reaches the studio can write to the deck
_USUAL_PORT = 8283


async def serve(bench: Workbench, port: int | None, table_port: int, ready: Callable[[str], None]) -> None:
    with bind_near(_LOOPBACK, _USUAL_PORT) if port is None else bind(_LOOPBACK, port) as listening:
        session, table = Session(bench), Table(str(bench.file.path), table_port)
        listeners = Listeners(
            Guard(
                create_app(session, table), max_body=MAX_DECK_BYTES, roomy={"/api/uploads": MAX_PHOTO_BYTES}
            )
        )
        watching = asyncio.create_task(session.watch())
        watching.add_done_callback(lambda task: task.cancelled() or task.result())  # never fail in silence
        listeners.add(listening)
        asyncio.get_running_loop().call_soon(ready, url_of(*listening.getsockname()[:2]))
        try:
            await listeners.until_stopped()
        finally:
            watching.cancel()
            await asyncio.wait([watching])
            await table.close()
