"""The forms that an answer takes: JSON or a picture."""

import gzip
from functools import lru_cache

import orjson
from fastapi import Response
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from ..decks.pictures import media_type

# A deck's SVG can hold scripts, which would run if it were opened directly.
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

_LARGEST_KEPT = 250_000  # bytes


def json_reply(value: object, status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, media_type="application/json")


class Compressed(Response):
    """A whole class asks for the same few bodies, so each is compressed once."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self.body) > _LARGEST_KEPT:
            return await GZipMiddleware(super().__call__, compresslevel=6)(scope, receive, send)
        self.headers["Vary"] = "Accept-Encoding"
        if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            self.body = _gzipped(self.body)
            self.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(self.body))})
        return await super().__call__(scope, receive, send)


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)  # a date could tell a picture's place


def picture_reply(path: str, data: bytes) -> Response:
    """With no file name, date or tag: any of them could tell a picture's place."""
    kind = media_type(path)
    reply = Compressed if kind == "image/svg+xml" else Response
    return reply(data, media_type=kind, headers={"Content-Security-Policy": PICTURE_POLICY})
