"""The forms that an answer takes: JSON, a picture, or one clear error."""

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ..decks.pictures import media_type
from ..rules.actions import Json, Refusal
from ..tables.errors import DamagedSave, NoSeat, NoTable, StoreError
from .guard import PICTURE_POLICY
from .limits import TooMuch

# Over a WebSocket, the close code is 4000 more.
STATUS: dict[type[Exception], int] = {
    NoSeat: 401,
    NoTable: 404,
    Refusal: 409,
    DamagedSave: 410,
    TooMuch: 429,
    StoreError: 503,
}
FAILURES = tuple(STATUS)


def json_reply(value: object, status: int = 200) -> Response:
    return Response(orjson.dumps(value), status, media_type="application/json")


def picture_reply(path: str, data: bytes) -> Response:
    """With no file name, date or tag: any of them could tell a picture's place."""
    return Response(data, media_type=media_type(path), headers={"Content-Security-Policy": PICTURE_POLICY})


def failure(error: Exception) -> Json:
    return {"error": str(error)} | ({"code": error.code} if isinstance(error, Refusal) else {})


def explain_failures(app: FastAPI) -> None:
    async def expected(request: Request, error: Exception) -> Response:
        return json_reply(failure(error), STATUS[type(error)])

    for kind in FAILURES:
        app.add_exception_handler(kind, expected)

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        reply = json_reply({"error": error.detail}, error.status_code)
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = next((part for part in first["loc"][1:] if isinstance(part, str)), "The request")
        return json_reply({"error": f"{field}: {first['msg']}."}, 422)
