"""Who may use the studio."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ...words import Message
from ..failures import Unserved, failure_reply
from ..service import may_use_studio
from .opened import PREFIX


def owner_only(app: ASGIApp) -> ASGIApp:
    """Guards the whole prefix. A route's dependency would run only after a guest's body had been read."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith(PREFIX) or may_use_studio(HTTPConnection(scope)):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await failure_reply(Unserved(403, "not-owner", Message("studio.not-owner")))(scope, receive, send)

    return guarded
