"""The forms that an answer takes: JSON or a picture."""

import orjson
from fastapi import Response

from ..decks.pictures import media_type

# A deck's SVG can hold scripts, which would run if it were opened directly.
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


def json_reply(value: object, status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, media_type="application/json")


def picture_reply(path: str, data: bytes) -> Response:
    """With no file name, date or tag: any of them could tell a picture's place."""
    return Response(data, media_type=media_type(path), headers={"Content-Security-Policy": PICTURE_POLICY})
