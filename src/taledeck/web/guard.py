"""What every request passes first: the Host and Origin checks, the size limit, and the safety headers."""

import asyncio
import ipaddress
import socket
from collections.abc import Collection, Mapping
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from ..words import Message
from .failures import Unserved, failure_reply
from .limits import MAX_BODY_BYTES, SECONDS_OF_SILENCE

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

_READS_PER_TURN = 4

_HEADERS = {
    "Content-Security-Policy": PAGE_POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        public_urls: Collection[str] = (),
        max_body: int = MAX_BODY_BYTES,
        body_limits: Mapping[str, int] | None = None,
    ) -> None:
        """`body_limits` has the paths that take a larger body than `max_body`."""
        self._app = app
        self._max_body = max_body
        self._body_limits = body_limits or {}
        self._reads = asyncio.Semaphore(_READS_PER_TURN)
        self._origins = {_origin(url) for url in public_urls}
        machine = socket.gethostname().lower()
        self._names = {
            "localhost",
            machine,
            f"{machine}.local",
            *(urlsplit(url).hostname for url in public_urls),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope.get("method", "GET") == "GET":
            await self._wait_for_turn()
        most = self._body_limits.get(scope["path"], self._max_body)
        refusal = self._refusal(Headers(scope=scope), most)
        if scope["type"] == "websocket":
            return await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))
        app = failure_reply(refusal) if refusal else self._app
        return await app(scope, _counted(receive, most), _with_headers(send))

    async def _wait_for_turn(self) -> None:
        """A few reads begin in each turn of the loop, so that no move waits behind a class's pictures."""
        await self._reads.acquire()
        asyncio.get_running_loop().call_soon(self._reads.release)

    def _refusal(self, headers: Headers, most: int) -> Unserved | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(host):
            return Unserved(400, "wrong-host", Message("server.host.wrong"))
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", *self._origins):
            return Unserved(403, "wrong-origin", Message("server.host.wrong-origin"))
        length = headers.get("content-length", "")
        return _too_large(most) if length.isdecimal() and int(length[:20]) > most else None

    def _is_ours(self, host: str) -> bool:
        """An address is always fine: only a name can be pointed at us by someone else's DNS."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name) is not None
        except ValueError:
            return False


def _too_large(most: int) -> Unserved:
    if most % 10**6:
        return Unserved(413, "too-large", Message("server.request.too-many-bytes", most=most))
    return Unserved(413, "too-large", Message("server.request.too-many-megabytes", most=most // 10**6))


def _counted(receive: Receive, most: int) -> Receive:
    """For a body that does not give its length beforehand, or that stops coming."""
    received, more_is_due = 0, True

    async def counted() -> Event:
        nonlocal received, more_is_due
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE if more_is_due else None):
                message = await receive()
        except TimeoutError:
            raise Unserved(408, "too-slow", Message("server.request.stalled")) from None
        more_is_due = message.get("more_body", False)
        received += len(message.get("body", b""))
        if received > most:
            raise _too_large(most)
        return message

    return counted


def _with_headers(send: Send) -> Send:
    async def sending(message: Event) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending


def _origin(url: str) -> str:
    parts = urlsplit(url.lower())
    return f"{parts.scheme}://{parts.netloc}"
