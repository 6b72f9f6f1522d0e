"""Routes that change a draft."""

import asyncio

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from typing_extensions import TypedDict

from ...studio.draft import StudioState
from ...studio.edits import Edit
from ..replies import json_reply
from ..shapes import FILE_BODY, answers
from .opened import OpenDraft

router = APIRouter()


class HistoryRequest(BaseModel):
    revision: str  # the one that the author was looking at


class EditRequest(HistoryRequest):
    edit: Edit


class EditResult(TypedDict):
    revision: str  # the one that this request made, which `state` may already be past
    state: StudioState


class UploadResult(TypedDict):
    image: str


@router.post("/edit", responses=answers(EditResult))
async def studio_edit(asked: EditRequest, draft: OpenDraft) -> Response:
    revision = await draft.run(lambda: draft.editor.edit(asked.revision, asked.edit))
    return json_reply(EditResult(revision=revision, state=draft.state))


@router.post("/undo", responses=answers(EditResult))
async def studio_undo(asked: HistoryRequest, draft: OpenDraft) -> Response:
    revision = await draft.run(lambda: draft.editor.undo(asked.revision))
    return json_reply(EditResult(revision=revision, state=draft.state))


@router.post("/redo", responses=answers(EditResult))
async def studio_redo(asked: HistoryRequest, draft: OpenDraft) -> Response:
    revision = await draft.run(lambda: draft.editor.redo(asked.revision))
    return json_reply(EditResult(revision=revision, state=draft.state))


@router.post(
    "/uploads",
    responses=answers(UploadResult),
    openapi_extra=FILE_BODY,
)
async def studio_upload(name: str, request: Request, draft: OpenDraft) -> Response:
    image = await asyncio.to_thread(draft.editor.upload, name, await request.body())
    return json_reply(UploadResult(image=image))
