"""Routes that browse a draft's history, and restore a version of it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from ...decks.pictures import media_type
from ...studio.history.views import VersionContent, VersionEntry, list_versions, version_content
from ...words import Message
from ..failures import Unserved
from ..replies import json_reply, picture_reply
from ..shapes import answers, pictures
from .editing import EditResult
from .opened import OpenDraft

router = APIRouter()

_MOST_ID = 2**53
VersionId = Annotated[int, Query(ge=1, le=_MOST_ID)]


class RestoreRequest(BaseModel):
    version: int | None = Field(ge=1, le=_MOST_ID)  # None keeps the present one


@router.get("/history", responses=answers(list[VersionEntry]))
async def studio_history(draft: OpenDraft) -> Response:
    await draft.run(draft.editor.refresh)
    return json_reply(await draft.run(lambda: list_versions(draft.editor.history)))


@router.get("/history/version", responses=answers(VersionContent))
async def studio_version(version: VersionId, draft: OpenDraft) -> Response:
    return json_reply(await draft.run(lambda: version_content(draft.editor.history, version)))


@router.get("/history/picture", response_class=Response, responses=pictures(404))
async def studio_old_picture(version: VersionId, path: str, draft: OpenDraft) -> Response:
    files = await draft.run(lambda: draft.editor.history.read(version, path))
    if path not in files or not media_type(path):
        raise Unserved(404, "no-picture", Message("studio.no-picture"))
    return picture_reply(path, files[path])


@router.post("/history/restore", responses=answers(EditResult))
async def studio_restore(asked: RestoreRequest, draft: OpenDraft) -> Response:
    revision = await draft.run(lambda: draft.editor.restore(asked.version))
    return json_reply(EditResult(revision=revision, state=draft.state))
