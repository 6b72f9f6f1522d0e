"""Routes for what the studio shows of any deck."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect

from ...studio.draft import StudioState
from ...words import Message
from ..failures import Unserved
from ..replies import json_reply, picture_reply
from ..shapes import answers, pictures
from .opened import OpenDraft

router = APIRouter()


@router.get("/state", responses=answers(StudioState))
async def studio_state(draft: OpenDraft) -> Response:
    return json_reply(draft.state)


@router.websocket("/live")
async def studio_live(socket: WebSocket, draft: OpenDraft) -> None:
    """Sends a `StudioState` at once, and at each change."""

    async def send_states() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
            async for state in draft.states():
                await socket.send_json(state)

    await socket.accept()
    sending = asyncio.create_task(send_states())
    try:
        await socket.receive()  # the page says nothing until it leaves
    finally:
        sending.cancel()


@router.get("/picture", response_class=Response, responses=pictures(404))
def studio_picture(path: str, draft: OpenDraft) -> Response:
    if (data := draft.editor.shown.picture(path)) is None:
        raise Unserved(404, "no-picture", Message("studio.no-picture"))
    reply = picture_reply(path, data)
    reply.headers["Cache-Control"] = "private, max-age=86400"  # the page adds the file's stamp to the address
    return reply
