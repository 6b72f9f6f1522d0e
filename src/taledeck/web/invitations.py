"""Routes for getting friends to a table: an address that they can reach, and a QR code of it."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Response

from ..rules.actions import Refusal
from .network import is_loopback
from .replies import json_reply, picture_reply
from .service import Address, Service, Serving

router = APIRouter(prefix="/api", tags=["invitations"])


@router.get("/network")
async def network(service: Serving, address: Address) -> Response:
    """The addresses to give to guests, and whether the caller can open the server to the local network."""
    return json_reply({"urls": service.network.urls, "can_open": _may_open(service, address)})


@router.post("/network")
async def open_to_network(service: Serving, address: Address) -> Response:
    """Only for the person at the machine that ran `taledeck`."""
    if not service.network.urls:
        if not _may_open(service, address) or service.network.open_up is None:
            raise Refusal("not-owner", "Only whoever started this server can open it to a network.")
        service.network.urls = service.network.open_up()
    return await network(service, address)


@router.get("/qr")
async def qr_code(text: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
    drawing = io.BytesIO()
    segno.make_qr(text).save(drawing, kind="svg", dark="#1b1626", light="#fff", omitsize=True, border=3)
    return picture_reply("qr.svg", drawing.getvalue())


def _may_open(service: Service, address: str) -> bool:
    return service.network.open_up is not None and not service.network.urls and is_loopback(address)
