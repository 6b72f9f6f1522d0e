"""The forms that an answer takes: JSON or a picture."""

import orjson
from fastapi import Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from ..decks.pictures import media_type

# A deck's SVG can hold scripts, which would run if it were opened directly.
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


def json_reply(value: object, status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, media_type="application/json")


class _Compressed(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await GZipMiddleware(super().__call__, compresslevel=6)(scope, receive, send)


def picture_reply(path: str, data: bytes) -> Response:
    """With no file name, date or tag: any of them could tell a picture's place."""
    kind = media_type(path)
    reply = _Compressed if kind == "image/svg+xml" else Response
    return reply(data, media_type=kind, headers={"Content-Security-Policy": PICTURE_POLICY})
