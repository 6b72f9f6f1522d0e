"""A link for friends on the internet. It leads to a listener of its own, where everyone is a guest."""

import asyncio
import contextlib
import socket
from collections.abc import Awaitable, Callable

from starlette.types import ASGIApp, Receive, Scope, Send

from ..rules.actions import Refusal
from ..words import Message
from . import cloudflared
from .failures import warn
from .listening import bind
from .network import THROUGH_TUNNEL

# Serves guests on a socket, under a public address. Gives a function that closes it.
Listen = Callable[[socket.socket, str], Callable[[], Awaitable[None]]]


class Tunnel:
    def __init__(self, listen: Listen) -> None:
        self.url: str | None = None
        self._listen = listen
        self._running: tuple[asyncio.Task[None], asyncio.Future[None]] | None = None

    async def open(self) -> None:
        """Raises `Refusal`. Callers at the same time share one tunnel."""
        if not self._running or self._running[0].done():
            if (program := cloudflared.find()) is None:
                raise Refusal("no-tunnel", Message("tunnel.missing"))
            opened = asyncio.get_running_loop().create_future()
            self._running = asyncio.create_task(self._run(program, opened)), opened
        task, opened = self._running
        await asyncio.wait([task, opened], return_when=asyncio.FIRST_COMPLETED)
        if task.done() and not task.cancelled():
            task.result()

    async def close(self) -> None:
        """Guests are cut off, and their games are kept."""
        if self._running:
            task, _ = self._running
            if not task.cancelling():  # a second cancel would cut its clean-up short
                task.cancel()
            await asyncio.wait([task])

    async def _run(self, program: str, opened: asyncio.Future[None]) -> None:
        async with contextlib.AsyncExitStack() as cleanup:
            listening = cleanup.enter_context(bind("127.0.0.1", 0))
            # Until the program has ended, no other may take the port that it sends guests to.
            cleanup.enter_context(listening.dup())
            port = listening.getsockname()[1]
            tunnel = await cleanup.enter_async_context(cloudflared.quick_tunnel(program, port))
            cleanup.push_async_callback(self._listen(listening, tunnel.url))
            self.url = tunnel.url
            opened.set_result(None)
            warn(Message("tunnel.opened", url=tunnel.url))
            try:
                await tunnel.ended()
            finally:
                self.url = None
                warn(Message("tunnel.closed", url=tunnel.url))


def for_guests(app: ASGIApp) -> ASGIApp:
    """Marks each request by the listener that took it, so that no header can make its sender the owner."""

    async def marked(scope: Scope, receive: Receive, send: Send) -> None:
        await app({**scope, THROUGH_TUNNEL: True}, receive, send)

    return marked
