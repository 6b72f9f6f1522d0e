"""What every request passes first: the Host and Origin checks, the size limit, and the safety headers."""

import ipaddress
import socket
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .limits import MAX_BODY_BYTES

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# A deck's SVG can hold scripts, which would run if it were opened directly.
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

_HEADERS = {
    "Content-Security-Policy": PAGE_POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(
        self, app: ASGIApp, public_urls: Collection[str] = (), max_body: int = MAX_BODY_BYTES
    ) -> None:
        self._app = app
        self._max_body = max_body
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
        refusal = self._refusal(Headers(scope=scope))
        if scope["type"] == "websocket":
            return await (send({"type": "websocket.close"}) if refusal else self._app(scope, receive, send))
        return await (refusal or self._app)(scope, self._counted(receive), _with_headers(send))

    def _refusal(self, headers: Headers) -> JSONResponse | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(host):
            return _error(
                400, "This server does not go by that name. Its owner can add one with --public-url."
            )
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", *self._origins):
            return _error(403, "Pages from other sites may not use this server.")
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length[:20]) > self._max_body:
            return _error(413, self._too_large)
        return None

    def _is_ours(self, host: str) -> bool:
        """An address is always fine: only a name can be pointed at us by someone else's DNS."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ipaddress.ip_address(name) is not None
        except ValueError:
            return False

    @property
    def _too_large(self) -> str:
        return f"A request may be {self._max_body} bytes at most."

    def _counted(self, receive: Receive) -> Receive:
        """For a body that does not give its length beforehand."""
        received = 0

        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > self._max_body:
                raise HTTPException(413, self._too_large)
            return message

        return counted


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending


def _origin(url: str) -> str:
    parts = urlsplit(url.lower())
    return f"{parts.scheme}://{parts.netloc}"


def _error(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message}, status)
