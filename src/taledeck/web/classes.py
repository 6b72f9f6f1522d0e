"""Routes for making, joining and running a class."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field

from ..classes import results
from ..classes.actions import GroupSize, Name, Number, TeacherAction
from ..classes.admission import Newcomer
from ..classes.kinds import kind_of
from ..classes.registry import Choices, Teacher
from ..classes.reservations import hashed
from ..classes.shapes import AnyClassView, ChapterOutline, ClassDoor, TeacherView
from ..classes.state import TEACHER
from ..classes.views import door_view
from ..tables.live_table import hash_token
from ..tables.registry import new_token
from ..words import Message, best_language
from . import shapes
from .downloads import attachment
from .failures import Unserved
from .games import ChosenRules, OwnToken
from .network import is_private
from .replies import json_reply, picture_reply
from .service import Address, Place, Service, Serving, Token, Wanted, read_languages
from .shapes import AT_DOOR, AT_SEAT, answers
from .shelf import shelved

router = APIRouter(prefix="/api", tags=["classes"])

_FILES = {
    "csv": (results.as_csv, "text/csv"),
    "xlsx": (results.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class NewClass(ChosenRules, strict=True):
    deck: str = Field(max_length=255, examples=["tiger"])
    group_size: GroupSize = Field(4, description="It is lowered to what the shortest chapter can deal to.")
    together: bool = Field(False, description="The class reads one flip game, and votes.")
    exclusive: bool | None = Field(None, description="No other class may begin this story meanwhile.")
    story_language: str | None = Field(
        None, pattern=r"^[A-Za-z0-9_-]{1,35}$", description="Everyone reads the story in this language."
    )
    token: OwnToken = None


class PupilArrival(BaseModel, strict=True):
    name: Name = "Player"
    beside: str | None = Field(None, max_length=128, description="The token of a pupil at the same device.")
    reclaim: Number | None = Field(None, description="Take this pupil's released place.")
    token: OwnToken = None


async def _place(id: str, service: Serving, address: Address, token: Token, wanted: Wanted) -> Place:
    return await service.place(address, id, token, wanted)


Placed = Annotated[Place, Depends(_place)]


async def _teaching(place: Placed) -> Place:
    if place.member != TEACHER:
        raise Unserved(403, "not-teacher", Message("table.class.teacher-only"))
    return place


Teaching = Annotated[Place, Depends(_teaching)]


@router.get("/decks/{name}/chapters", responses=answers(list[ChapterOutline], 404, 409))
async def chapters(name: str, service: Serving, wanted: Wanted) -> Response:
    """Those that a table or a class may choose from."""
    deck, _ = await (await shelved(service, name)).in_language(wanted)
    return json_reply(kind_of(deck).outline(deck))


@router.post("/classes", status_code=201, responses=answers(shapes.Created, 404, 409, 410, status=201))
async def create_class(new: NewClass, service: Serving, address: Address, wanted: Wanted) -> Response:
    """Make a class. Its `id` is the code that pupils type, and the token is the teacher's."""
    is_local = not service.allowed.personal and is_private(address)
    return await created_class(service, new, Teacher(new.token or new_token(), address, is_local), wanted)


async def created_class(service: Service, new: NewClass, teacher: Teacher, wanted: list[str]) -> Response:
    service.limits.new_classes.spend(teacher.address)
    stored, by_owner = await shelved(service, new.deck), teacher.owner_nonce is not None
    if not by_owner:
        await service.classes.require_no_pupil(stored.deck, teacher.address)
    exclusive = by_owner if new.exclusive is None else new.exclusive
    spoken = best_language(wanted)
    choices = Choices(new.group_size, new.for_table(), new.together, exclusive, spoken, new.story_language)
    code = await service.classes.create(new.deck, stored, choices, teacher)
    return json_reply(shapes.Created(id=code, token=teacher.token), 201)


@router.get("/classes/{id}/door", responses=answers(ClassDoor, *AT_DOOR))
async def class_door(id: str, service: Serving, address: Address, wanted: Wanted) -> Response:
    """What a pupil may know before joining."""
    live = await service.class_door(address, id)
    return json_reply(door_view(live.state, await live.edition(wanted)))


@router.post("/classes/{id}/join", responses=answers(shapes.Created, 409, *AT_DOOR))
async def join_class(id: str, arrival: PupilArrival, service: Serving, address: Address) -> Response:
    """After the start, the pupil is put in a group at once."""
    live = await service.class_door(address, id)
    service.limits.arrivals.spend(address)
    token, beside = arrival.token or new_token(), arrival.beside and hash_token(arrival.beside)
    await live.join(Newcomer(arrival.name, hash_token(token), hashed(address), beside, arrival.reclaim))
    return json_reply(shapes.Created(id=live.state.header.id, token=token))


@router.get("/classes/{id}", responses=answers(AnyClassView, *AT_SEAT))
async def class_view(place: Placed, service: Serving, present: bool = False) -> Response:
    """The teacher's board, the projector's or a pupil's view. `present` is as at a table."""
    if present:
        service.classes.note_poll(place.live, place.member)
    return json_reply(place.live.view(place.member, place.edition))


@router.post("/classes/{id}/actions", responses=answers(TeacherView, 409, *AT_SEAT))
async def class_act(action: TeacherAction, place: Teaching, service: Serving, address: Address) -> Response:
    """For the teacher. Answers with the board once the action is stored, or 409 if it is refused."""
    live, state = place.live, place.live.state
    service.limits.actions.spend(state.token_hash)
    reveals = action["do"] == "start" or action.get("chapter") is not None
    if reveals and not state.by_owner:
        await service.classes.require_no_pupil(state.deck, address, state)
    await live.act(action, hashed(address))
    return json_reply(live.view(TEACHER, place.edition))


@router.delete("/classes/{id}", status_code=204, response_class=Response, responses=shapes.failures(*AT_SEAT))
async def delete_class(place: Teaching, service: Serving) -> None:
    """For the teacher: delete the class, with its tables and all its names."""
    await service.classes.delete(place.live)


@router.get("/classes/{id}/pictures/{card}", response_class=Response, responses=shapes.pictures(*AT_SEAT))
async def class_picture(card: str, place: Placed, service: Serving) -> Response:
    """A picture that this token's view names, or the `cover`."""
    if (path := place.live.image(place.member, place.edition, card)) is None:
        raise Unserved(404, "no-picture", Message("server.picture.hidden"))
    return picture_reply(path, await service.registry.archive.picture(place.live.stored.pictures[path]))


@router.get(
    "/classes/{id}/results",
    response_class=Response,
    responses=shapes.failures(*AT_SEAT)
    | {200: {"description": "The sheet.", "content": {kind: {} for _, kind in _FILES.values()}}},
)
async def class_results(
    place: Teaching,
    wanted: Wanted,
    form: Annotated[Literal["csv", "xlsx"], Query(alias="as")] = "csv",
    language: Annotated[str, Query(max_length=35, description="In place of `Taledeck-Language`.")] = "",
) -> Response:
    """For the teacher: a row for each pupil, by default in the language that the class was made in."""
    live, (write, media_type) = place.live, _FILES[form]
    wanted = [*read_languages(language), *wanted, live.state.language]
    sheets = results.sheets(live.state, await live.edition(wanted), live.tables, best_language(wanted))
    headers = attachment(f"class-{live.state.header.id}.{form}")
    return Response(await asyncio.to_thread(write, sheets), media_type=media_type, headers=headers)
