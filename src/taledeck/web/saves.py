"""The route that gives a player back the games that their browser has lost."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from ..words import Message
from . import shapes
from .failures import Unserved
from .replies import json_reply
from .service import Address, Serving, is_owner

router = APIRouter(prefix="/api", tags=["games"])


class Remembered(BaseModel):
    known: list[str] = Field([], description="The games that this browser still has.")


@router.post("/saves", responses=shapes.answers(list[shapes.Recovered]))
async def recover_saves(remembered: Remembered, service: Serving, address: Address) -> Response:
    """New tokens for the other games begun at this machine, the latest first. Older tokens still work."""
    if not is_owner(service, address):
        raise Unserved(403, "not-owner", Message("server.owner.saves"))
    found = await service.registry.recover(set(remembered.known))
    return json_reply([shapes.Recovered(id=id, tokens=tokens) for id, tokens in found])
