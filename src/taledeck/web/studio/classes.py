"""Routes by which the owner makes a class with their extra rights, and finds it again in another browser."""

from fastapi import APIRouter, Response

from ...classes.registry import Teacher
from ...classes.reservations import hashed
from ...tables.live_table import hash_token
from ...tables.registry import new_token
from ..classes import NewClass, created_class
from ..replies import json_reply
from ..service import Address, Serving, Wanted
from ..shapes import Created, answers

router = APIRouter()


@router.post("/classes", status_code=201, responses=answers(Created, 404, 410, status=201))
async def create_own_class(new: NewClass, service: Serving, address: Address, wanted: Wanted) -> Response:
    """The teacher's token comes from the secret. The one that is sent only makes a repeat safe."""
    assert service.secret
    nonce = hashed(new.token or new_token())
    teacher = Teacher(service.secret.teacher_token(nonce), address, is_local=True, owner_nonce=nonce)
    return await created_class(service, new, teacher, wanted)


@router.get("/classes", responses=answers(list[Created]))
async def own_classes(service: Serving) -> Response:
    """Those that were made under this secret, the latest first."""
    assert service.secret
    found = []
    for code, nonce, token_hash in await service.classes.made_by_owner():
        if hash_token(token := service.secret.teacher_token(nonce)) == token_hash:
            found.append(Created(id=code, token=token))
    return json_reply(found)
