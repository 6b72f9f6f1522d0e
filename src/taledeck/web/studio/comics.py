"""The route that draws a PDF for the page, which finds and cuts its panels itself."""

import asyncio
from base64 import b64encode

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ...decks.problems import quoted
from ...exchange.comics.pdf import pdf_pages
from ...exchange.photos import BadPhoto
from ...rules.actions import Refusal
from ...words import Message
from ..replies import json_reply
from ..shapes import FILE_BODY, answers

router = APIRouter()


class PdfPages(TypedDict):
    pages: list[str]  # JPEGs, in base 64


@router.post("/pdf-pages", responses=answers(PdfPages), openapi_extra=FILE_BODY)
async def studio_pdf_pages(name: str, request: Request) -> Response:
    try:
        pages = await asyncio.to_thread(pdf_pages, await request.body())
    except BadPhoto as error:
        reason = Message("studio.upload.bad-photo", name=quoted(name), fault=error.reason)
        raise Refusal("bad-picture", reason) from None
    return json_reply(PdfPages(pages=[b64encode(page).decode() for page in pages]))
