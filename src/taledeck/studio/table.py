"""Plays the deck for real, in a `taledeck serve` of its own: the studio itself never leaves loopback."""

import asyncio
import re
import sys
from contextlib import AsyncExitStack

from ..rules.actions import Json, Refusal
from ..web.listening import bind_near
from ..web.network import lan_addresses, url_of
from .commands import taledeck

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"


class Table:
    def __init__(self, file: str, port: int) -> None:
        self._file = file
        self._port = port
        self._turn = asyncio.Lock()
        self._running = AsyncExitStack()
        self._ended: asyncio.Task[None] | None = None
        self._serving: tuple[object, bool] | None = None

    def describe(self, version: object) -> Json | None:
        if self._serving is None or self._ended is None or self._ended.done():
            return None
        served, phones = self._serving
        return {
            "url": url_of(_LOOPBACK, self._port),
            "guest_urls": [url_of(address, self._port) for address in lan_addresses()] if phones else [],
            "outdated": served is not version,
        }

    async def open(self, version: object, *, phones: bool) -> None:
        """Starts afresh for a new `version` of the deck. Games are saved, so players only see a blink."""
        if phones and not lan_addresses():
            raise Refusal(
                "no-network", "This computer is on no network. Join the phones' Wi-Fi, and try again."
            )
        async with self._turn:
            if (now := self.describe(version)) and not now["outdated"] and bool(now["guest_urls"]) == phones:
                return
            await self._stop()
            await self._start(_EVERYWHERE if phones else _LOOPBACK)
            self._serving = (version, phones)

    async def close(self) -> None:
        async with self._turn:
            await self._stop()

    async def _start(self, host: str) -> None:
        for address in (_LOOPBACK, host):  # some systems let the two share a port
            with bind_near(address, self._port) as free:
                self._port = free.getsockname()[1]
        # These are the saves of plain `taledeck` too, which keeps them for ever.
        options = ["--host", host, "--port", str(self._port), "--keep-days", "0"]
        process = await self._running.enter_async_context(taledeck("serve", *options, "--", self._file))
        assert process.stderr is not None
        said = b""
        async for said in process.stderr:
            if re.search(rb"http://\S+:%d/" % self._port, said):
                self._ended = asyncio.create_task(_pass_on(process.stderr))
                return
        raise Refusal("no-table", f"The game could not start. {said.decode(errors='replace').strip()}")

    async def _stop(self) -> None:
        self._serving = None
        await self._running.aclose()


async def _pass_on(messages: asyncio.StreamReader) -> None:
    """Until the server ends, so that its troubles show in the studio's terminal."""
    while said := await messages.read(4096):
        print(said.decode(errors="replace"), end="", file=sys.stderr, flush=True)
