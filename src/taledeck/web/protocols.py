"""Two things that uvicorn's own protocols lack: limits on a request's head, and a way to write at once."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from . import limits


class Http(HttpToolsProtocol):
    """Hangs up on a client whose headers never end, which would otherwise hold a socket and its memory."""

    _head_timeout: asyncio.TimerHandle | None = None  # set while a head is awaited
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._await_head()
        super().data_received(data)
        if self._head_timeout:
            self._head_bytes += len(data)
            if self._head_bytes > limits.MAX_HEAD_BYTES:
                self.transport.abort()

    def on_body(self, body: bytes) -> None:
        # The rest of a refused upload is let through, so that its sender gets to read the answer.
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def _await_head(self) -> None:
        if not self._head_timeout:
            self._head_timeout = self.loop.call_later(limits.SECONDS_OF_SILENCE, self.transport.abort)
            self._head_bytes = 0

    def _stop_waiting(self) -> None:
        if self._head_timeout:
            self._head_timeout.cancel()
        self._head_timeout = None


class Sockets(WebSocketsSansIOProtocol):
    """Gives the route its transport, as `state.transport`.

    ASGI's `send` can wait, so each subscriber would need a queue and a task. In the table benchmark that
    takes a fifth more CPU for each move.
    """

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {"transport": transport}
