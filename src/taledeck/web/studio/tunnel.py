"""Routes by which the owner opens the server to the internet, and closes it again."""

from fastapi import APIRouter, Response
from typing_extensions import TypedDict

from .. import cloudflared
from ..replies import json_reply
from ..service import Serving
from ..shapes import answers

router = APIRouter()


class TunnelState(TypedDict):
    installed: bool
    url: str | None


@router.get("/tunnel", responses=answers(TunnelState))
async def tunnel_state(service: Serving) -> Response:
    assert service.tunnel
    return json_reply(TunnelState(installed=cloudflared.find() is not None, url=service.tunnel.url))


@router.post("/tunnel", responses=answers(TunnelState))
async def open_tunnel(service: Serving) -> Response:
    assert service.tunnel
    await service.tunnel.open()
    return await tunnel_state(service)


@router.delete("/tunnel", responses=answers(TunnelState))
async def close_tunnel(service: Serving) -> Response:
    assert service.tunnel
    await service.tunnel.close()
    return await tunnel_state(service)
