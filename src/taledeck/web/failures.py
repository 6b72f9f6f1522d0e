"""Every failure is answered alike: a status, a `code` that stays the same, and a message for a person."""

import contextlib
import logging

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import compile_path

from ..rules.actions import Json, Refusal
from ..tables.errors import DamagedSave, NewerSave, NoSeat, NoTable, StoreError
from ..words import Message, verbatim
from .limits import Rate, TooMuch
from .replies import json_reply


class Unserved(HTTPException):
    """A failure that belongs to HTTP, and not to a table."""

    def __init__(self, status: int, code: str, reason: str | Message) -> None:
        super().__init__(status, str(reason))
        self.reason = verbatim(reason) if isinstance(reason, str) else reason
        self.code = code


# Over a WebSocket, the close code is 4000 more than the status. A refusal brings its own code.
_KINDS: dict[type[Exception], tuple[int, str]] = {
    NoSeat: (401, "not-seated"),
    NoTable: (404, "no-table"),
    Refusal: (409, ""),
    DamagedSave: (410, "damaged"),
    TooMuch: (429, "too-much"),
    StoreError: (503, "store"),
    NewerSave: (503, "newer"),
}
FAILURES = tuple(_KINDS)
_FRAMEWORK_CODES = {404: "no-route", 405: "no-route"}


def status_of(error: Exception) -> int:
    return error.status_code if isinstance(error, HTTPException) else _KINDS[type(error)][0]


def failure(error: Exception) -> Json:
    if isinstance(error, HTTPException):
        message, code = error.detail, _FRAMEWORK_CODES.get(error.status_code, "malformed")
    else:
        message, code = str(error), _KINDS[type(error)][1]
    reason = getattr(error, "reason", None) or verbatim(message)
    return {"error": message, "code": getattr(error, "code", code), "reason": reason.as_json()}


def failure_reply(error: Exception) -> Response:
    reply = json_reply(failure(error), status_of(error))
    if isinstance(error, NoSeat):
        reply.headers["WWW-Authenticate"] = "Bearer"
    return reply


def _methods_of(app: FastAPI, path: str) -> str:
    """Starlette would name only those of the first route that has the path."""
    described = app.openapi()["paths"]
    methods = [
        method for route in described if compile_path(route)[0].match(path) for method in described[route]
    ]
    return ", ".join(methods).upper() or "GET, HEAD"


def explain_failures(app: FastAPI) -> None:
    warnings = Rate(1, 1 / 60, "")  # players are told each time, and the owner once a minute

    async def expected(request: Request, error: Exception) -> Response:
        reply = failure_reply(error)
        if reply.status_code == 405:
            reply.headers["Allow"] = _methods_of(app, request.scope["path"])
        if isinstance(error, StoreError):
            with contextlib.suppress(TooMuch):
                warnings.spend(None)
                logging.getLogger("taledeck").warning("A request was refused: %s", error)
        return reply

    for kind in (*FAILURES, HTTPException):
        app.add_exception_handler(kind, expected)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return failure_reply(
                Unserved(422, "malformed", "Send JSON, with Content-Type: application/json.")
            )
        first = error.errors()[0]
        field = next((part for part in first["loc"][1:] if isinstance(part, str)), "The request")
        return failure_reply(Unserved(422, "malformed", f"{field}: {first['msg']}."))

    @app.exception_handler(ClientDisconnect)
    async def cut_short(request: Request, error: ClientDisconnect) -> Response:
        return failure_reply(Unserved(400, "malformed", "The request was cut short."))
