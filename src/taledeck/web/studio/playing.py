"""Routes that put a draft on the shelf, where anyone who reaches the server can play it, and take it off."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Response

from ..replies import json_reply
from ..service import Serving, Wanted
from ..shapes import ShelvedDeck, answers
from ..shelf import label, shelved
from .opened import DraftName, OpenDraft
from .sharing import shared_deck

router = APIRouter()


def shelf_name(draft: str) -> str:
    """No added story's name has a dot."""
    return f"draft.{draft}"


@router.post("/play", responses=answers(ShelvedDeck, 404))
async def play_draft(name: DraftName, draft: OpenDraft, service: Serving, wanted: Wanted) -> Response:
    """Only this version goes there, and until the server stops. The deck of `taledeck studio` always is."""
    loaded = draft.editor.playable()
    if name:
        loaded = await asyncio.to_thread(shared_deck, draft)
        service.shelf.put(loaded := replace(loaded, source=replace(loaded.source, name=shelf_name(name))))
    stored = await shelved(service, loaded.source.name)
    return json_reply(await label(loaded.source.name, stored, wanted, removable=False))


@router.delete("/play", status_code=204, response_class=Response)
async def withdraw_draft(name: DraftName, service: Serving) -> None:
    """Games of it go on."""
    await service.shelf.withdraw(shelf_name(name))
