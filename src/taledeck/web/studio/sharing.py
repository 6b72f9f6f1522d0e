"""Routes that make a file of a draft, to pass on."""

from fastapi import APIRouter, Response

from ..printing import PDF_ANSWERS, Printing, pdf_reply
from ..publishing import PUBLISHED_ANSWERS, Publishing, published_reply
from .opened import OpenDraft

router = APIRouter()


@router.get("/print", response_class=Response, responses=PDF_ANSWERS)
async def studio_print(options: Printing, draft: OpenDraft) -> Response:
    return await pdf_reply(draft.editor.playable(), options)


@router.get("/publish", response_class=Response, responses=PUBLISHED_ANSWERS)
async def studio_publish(order: Publishing, draft: OpenDraft, unchecked: bool = False) -> Response:
    return await published_reply(draft.editor.playable(), order._replace(checked=not unchecked))
