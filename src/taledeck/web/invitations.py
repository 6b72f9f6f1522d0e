"""Routes for getting friends to a table: an address that they can reach, and a QR code of it."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Response

from ..rules.actions import Refusal
from .replies import json_reply, picture_reply
from .service import Address, Serving, is_owner

router = APIRouter(prefix="/api", tags=["invitations"])


@router.get("/network")
async def network(service: Serving, address: Address) -> Response:
    """The addresses to give to guests, and whether the caller can open the server to the local network."""
    urls = service.network.urls
    return json_reply({"urls": urls, "can_open": not urls and is_owner(service, address)})


@router.post("/network")
async def open_to_network(service: Serving, address: Address) -> Response:
    """Only for the person at the machine that ran `taledeck`."""
    if not service.network.urls:
        if not is_owner(service, address):
            raise Refusal("not-owner", "Only whoever started this server can open it to a network.")
        service.network.urls = service.network.open_up()
    return await network(service, address)


@router.get("/qr")
async def qr_code(text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    drawing = io.BytesIO()
    segno.make_qr(text).save(drawing, kind="svg", dark="#1b1626", light="#fff", omitsize=True, border=3)
    return picture_reply("qr.svg", drawing.getvalue())
