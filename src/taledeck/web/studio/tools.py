"""Routes for a printed card, and for a translation beside its source."""

from fastapi import APIRouter, Response

from ...rules.actions import Refusal
from ...studio.printed import Order, PrintedPreview
from ...studio.translating import TranslationSheet, translation_sheet
from ...words import Message
from ..printing import Printing
from ..replies import json_reply
from ..shapes import answers
from .opened import OpenDraft

router = APIRouter()


@router.get("/printed", responses=answers(PrintedPreview))
async def studio_printed(card: int, options: Printing, draft: OpenDraft) -> Response:
    def order() -> Order:
        shown = draft.editor.shown
        if not (shown.source and shown.preview and shown.preview["game"] == "flip"):
            raise Refusal("not-flip", Message("studio.not-flip"))
        return Order(shown.source, card, options)

    return json_reply(await draft.printer.preview(order))


@router.get("/translation", responses=answers(TranslationSheet))
async def studio_translation(language: str, draft: OpenDraft) -> Response:
    def sheet() -> TranslationSheet:
        draft.editor.refresh()
        if (loaded := draft.editor.latest.loaded) is None:
            raise Refusal("unplayable", Message("studio.translation.unplayable"))
        return translation_sheet(loaded, language)

    return json_reply(await draft.run(sheet))
