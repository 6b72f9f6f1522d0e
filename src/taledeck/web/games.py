"""Routes for making, joining and playing a game."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from ..classes.actions import Name
from ..rules.flip.shapes import JournalEntry
from ..tables.house_rules import MAX_MINUTES, MAX_TOKENS, USUAL, HouseRules
from ..tables.thread import clock
from ..tables.views import Door, door_view
from ..words import Message
from . import shapes
from .failures import Unserved
from .openapi import ACTION_BODY, view_shapes
from .replies import json_reply, picture_reply
from .service import SEAT_HEADERS, Address, Seated, Serving, Token, Wanted, is_owner, seat_of, service_of
from .shapes import AT_DOOR, AT_SEAT, answers
from .shelf import party_deck, shelved

router = APIRouter(prefix="/api", tags=["games"])

OwnToken = Annotated[
    str | None,
    Field(
        pattern=r"^[A-Za-z0-9_-]{32,128}$", description="A random token of your own, to make a repeat safe."
    ),
]


class ChosenRules(BaseModel, strict=True):
    chapters: list[int] | None = Field(default=None, description="Play only these, from 0 and in order.")
    chat: bool = True
    companions: bool = True

    def for_table(self) -> HouseRules:
        return HouseRules.read(self.model_dump(include=set(HouseRules._fields)))


class TableRules(ChosenRules, strict=True):
    tokens: int = Field(default=USUAL.tokens, ge=0, le=MAX_TOKENS, description="In each chapter.")
    minutes: int = Field(default=0, ge=0, le=MAX_MINUTES, description="On each chapter's clock; 0 for none.")
    unanimous: bool = Field(default=False, description="A chapter closes only when all agree.")


class NextStory(BaseModel, strict=True):
    deck: str = Field(max_length=255, examples=["muddle"], description="Empty, for a party.")


class NewGame(BaseModel, strict=True):
    deck: str = Field(max_length=255, examples=["tiger"])
    name: Name = "Player"
    private: bool = Field(False, description="Nobody can find or join it until the host unlocks it.")
    shuffle: str | None = Field(None, max_length=40, description="The code from a friend's flip game.")
    house_rules: TableRules = TableRules()
    token: OwnToken = None


class Arrival(BaseModel, strict=True):
    name: Name = "Player"
    watch: bool = Field(False, description="Take no seat, and see no hand.")
    reclaim: int | None = Field(None, ge=1, lt=2**31, description="Ask the host for this member's seat.")
    replaces: int | None = Field(None, ge=1, lt=2**31, description="A watcher to replace, if they are away.")
    screen: str | None = Field(None, max_length=40, description="A `screen_code`, to watch a locked table.")
    token: OwnToken = None


class Remembered(BaseModel):
    known: list[str] = Field([], description="The games that this browser still has.")


@router.post("/games", status_code=201, responses=answers(shapes.Created, 404, 409, 410, status=201))
async def create(new: NewGame, service: Serving, address: Address) -> Response:
    """Make a table. Its maker is the host, in seat 0."""
    service.limits.arrivals.spend(address)
    stored, at_home = await shelved(service, new.deck), is_owner(service, address)
    await service.classes.reservations.require_free(stored.deck, address)
    id, token = await service.registry.create(
        new.deck,
        stored,
        new.name,
        private=new.private,
        shuffle=new.shuffle,
        at_home=at_home,
        token=new.token,
        house_rules=new.house_rules.for_table(),
    )
    return json_reply(shapes.Created(id=id, token=token), 201)


@router.post("/games/{id}/next", responses=answers(shapes.NextTable, 409, *AT_SEAT))
async def go_on(
    story: NextStory, seat: Seated, service: Serving, address: Address, wanted: Wanted
) -> Response:
    """For the host: go on to another story. Everyone's token works at the new table."""
    service.limits.arrivals.spend(address)
    stored = await (shelved(service, story.deck) if story.deck else party_deck(service, wanted))
    at_home = is_owner(service, address)
    await service.classes.reservations.require_free(stored.deck, address)
    id = await service.registry.go_on(seat.live, seat.member.id, story.deck, stored, at_home=at_home)
    return json_reply(shapes.NextTable(id=id))


@router.get("/time", responses=answers(shapes.Time))
async def time() -> Response:
    """The time by which a table's `clock` runs, since a device's own may be wrong."""
    return json_reply(shapes.Time(now=clock.now()))


@router.get("/games/{id}/door", responses=answers(Door, *AT_DOOR))
async def door(id: str, service: Serving, address: Address, wanted: Wanted) -> Response:
    """What a guest may know before joining."""
    live = await service.door(address, id)
    reading = await live.reading(wanted)
    return json_reply({**door_view(reading.of(live.table)), **reading.label})


@router.post("/games/{id}/join", responses=answers(shapes.Joined, 409, *AT_DOOR))
async def join(id: str, arrival: Arrival, service: Serving, address: Address) -> Response:
    """Take the lowest free seat. At a flip game, everyone who joins watches."""
    live = await service.door(address, id)
    service.limits.arrivals.spend(address)
    member, token = await service.registry.join(
        live, **arrival.model_dump(), at_home=is_owner(service, address)
    )
    return json_reply(shapes.Joined(seat=member.seat, token=token, id=live.table.header.id))


@router.get("/games/{id}", responses=answers(view_shapes(), *AT_SEAT), openapi_extra=SEAT_HEADERS)
async def view(id: str, request: Request, present: bool = False) -> Response:
    """What this token may see. `present` counts the caller as present for a while, as a WebSocket would."""
    seat, service = await seat_of(request, id), await service_of(request)
    if present:
        service.relay.note_poll(seat.live, seat.member.id)
    return json_reply(seat.live.view(seat.member.id, seat.reading))


@router.delete(
    "/games/{id}", status_code=204, response_class=Response, responses=shapes.failures(409, *AT_SEAT)
)
async def delete(seat: Seated, service: Serving) -> None:
    """For the host: delete the table for everyone."""
    await service.registry.delete(seat.live, seat.member)


@router.post(
    "/games/{id}/actions",
    responses=answers(view_shapes() | shapes.Left, 409, *AT_SEAT),
    openapi_extra=ACTION_BODY,
)
async def act(
    id: str, request: Request, token: Token, service: Serving, address: Address, wanted: Wanted
) -> Response:
    """Answers with the new view once the action is stored, or 409 if it is refused."""
    live, member, reading = await service.act(address, id, token, await request.body(), wanted)
    has_left = member.id not in live.table.roster.members
    return json_reply(shapes.Left(version=live.table.version) if has_left else live.view(member.id, reading))


@router.get("/games/{id}/journal", responses=answers(list[JournalEntry], 409, *AT_SEAT))
async def journal(seat: Seated) -> Response:
    """A flip game's story so far."""
    return json_reply(seat.live.journal(seat.member, seat.reading))


@router.get(
    "/games/{id}/pictures/{card}",
    response_class=Response,
    responses=shapes.pictures(*AT_SEAT),
    openapi_extra=SEAT_HEADERS,
)
async def picture(id: str, card: str, request: Request) -> Response:
    """A card's picture, by its ID or its number, for those who may see the card. Or the `cover`."""
    seat, service = await seat_of(request, id), await service_of(request)
    if (path := seat.live.image(seat.member, card)) is None:
        raise Unserved(404, "no-picture", Message("server.picture.hidden"))
    return picture_reply(path, await service.registry.archive.picture(seat.live.stored.pictures[path]))


@router.post("/saves", responses=shapes.answers(list[shapes.Recovered]))
async def recover_saves(remembered: Remembered, service: Serving, address: Address) -> Response:
    """New tokens for the other games begun at this machine, the latest first. Older tokens still work."""
    if not is_owner(service, address):
        raise Unserved(403, "not-owner", Message("server.owner.only"))
    found = await service.registry.recover(set(remembered.known))
    return json_reply([shapes.Recovered(id=id, tokens=tokens) for id, tokens in found])
