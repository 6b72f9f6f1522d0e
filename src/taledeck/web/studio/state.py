"""Routes for what the studio shows of any deck."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect

from ...rules.actions import Refusal
from ...studio.draft import Draft, StudioState
from ...words import Message
from ..failures import Unserved
from ..replies import json_reply, picture_reply
from ..service import Serving
from ..shapes import answers, pictures
from .opened import DraftName, Drafts, OpenDraft, watching

router = APIRouter()


@router.get("/state", responses=answers(StudioState))
async def studio_state(name: DraftName, drafts: Drafts, service: Serving) -> Response:
    async with watching(name, drafts, service) as draft:
        return json_reply(draft.state)


@router.get("/there", status_code=204, response_class=Response)
async def studio_there(draft: OpenDraft) -> None:
    """Fails once the draft has been deleted."""


@router.websocket("/live")
async def studio_live(socket: WebSocket, name: DraftName, drafts: Drafts, service: Serving) -> None:
    """Sends a `StudioState` at once, and at each change."""

    async def send_states(draft: Draft) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
            async for state in draft.states():
                await socket.send_json(state)

    try:
        async with watching(name, drafts, service) as draft:
            await socket.accept()
            sending = asyncio.create_task(send_states(draft))
            try:
                await socket.receive()  # the page says nothing until it leaves
            finally:
                sending.cancel()
    except Refusal:  # the page's poll is told why
        await socket.close()


@router.get("/picture", response_class=Response, responses=pictures(404))
def studio_picture(path: str, draft: OpenDraft) -> Response:
    if (data := draft.editor.shown.picture(path)) is None:
        raise Unserved(404, "no-picture", Message("studio.no-picture"))
    reply = picture_reply(path, data)
    reply.headers["Cache-Control"] = "private, max-age=86400"  # the page adds the file's stamp to the address
    return reply
