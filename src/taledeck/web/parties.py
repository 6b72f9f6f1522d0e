"""The route that makes a party. From then on it is a table like any other."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from ..classes.actions import Name
from . import shapes
from .games import OwnToken, TableRules
from .replies import json_reply
from .service import Address, Serving, Wanted, is_owner
from .shelf import party_deck

router = APIRouter(prefix="/api", tags=["games"])


class NewParty(BaseModel, strict=True):
    name: Name = "Player"
    private: bool = Field(False, description="Nobody can find or join it until the host unlocks it.")
    house_rules: TableRules = TableRules()
    token: OwnToken = None


@router.post("/parties", status_code=201, responses=shapes.answers(shapes.Created, 409, status=201))
async def create_party(new: NewParty, service: Serving, address: Address, wanted: Wanted) -> Response:
    """Make a table at which the players write the stories. Its maker is the host, in seat 0."""
    service.limits.arrivals.spend(address)
    id, token = await service.registry.create(
        "",
        await party_deck(service, wanted),
        new.name,
        private=new.private,
        shuffle=None,
        at_home=is_owner(service, address),
        token=new.token,
        house_rules=new.house_rules.for_table(),
        party=True,
    )
    return json_reply(shapes.Created(id=id, token=token), 201)
