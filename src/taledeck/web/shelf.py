"""Routes for the stories that a server offers."""

import asyncio
import re
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from ..decks.kinds import KINDS
from ..decks.load import LoadedDeck, read_deck
from ..decks.packs import MAX_PACK_BYTES, read_pack
from ..decks.pages import read_page
from ..decks.problems import DeckError, quoted, suggestion
from ..decks.sources import looks_like_page
from ..rules.styled import with_styles
from ..tables.archive import StoredDeck
from ..tables.kinds import kind_of
from ..tables.party.deck import blank_deck
from ..tables.shapes import EndingHint
from ..tables.shelf import Twin
from ..words import Message, best_language
from . import shapes
from .failures import Unserved
from .limits import MAX_UPLOADS_AT_ONCE, SECONDS_TO_UPLOAD
from .replies import json_reply, picture_reply
from .service import Address, Service, Serving, Wanted, may_manage

router = APIRouter(prefix="/api/decks", tags=["decks"])

UPLOAD_LIMITS = {router.prefix: MAX_PACK_BYTES}


@router.get("", responses=shapes.answers(list[shapes.ShelvedDeck]))
async def list_decks(service: Serving, address: Address, wanted: Wanted) -> Response:
    """Each story's title, blurb and size."""
    shelf, manages = service.shelf, may_manage(service, address)
    return json_reply(
        [
            await label(name, stored, wanted, removable=manages and name not in shelf.fixed)
            for name, stored in (await shelf.decks()).items()
        ]
    )


@router.post(
    "",
    status_code=201,
    responses=shapes.answers(shapes.Added, 409, status=201),
    openapi_extra=shapes.FILE_BODY,
)
async def add_deck(
    request: Request,
    service: Serving,
    address: Address,
    name: Annotated[str, Query(max_length=255, description="The file's name.")] = "deck.taledeck",
    twin: Annotated[
        Twin, Query(description="What to do if an added story has the same `id`. `refuse` gives 409 `twin`.")
    ] = "keep",
) -> Response:
    """Put a pack or a published page on the shelf. A deck that is already there keeps its name."""
    _require_manager(service, address)
    busy = Message("server.busy.uploads")
    with service.limits.connection(("uploads",), MAX_UPLOADS_AT_ONCE, busy):
        try:
            async with asyncio.timeout(SECONDS_TO_UPLOAD):
                chunks = [chunk async for chunk in request.stream()]
        except TimeoutError:
            raise Unserved(408, "too-slow", Message("server.deck.too-slow")) from None
        pack = await asyncio.to_thread(b"".join, chunks)  # 100 MB take long enough to hold up a move
        chunks.clear()
        loaded = await asyncio.to_thread(_unpacked, pack, re.split(r"[/\\]", name)[-1])
        return json_reply(shapes.Added(name=await service.shelf.add(loaded, twin)), 201)


@router.delete("/{name}", status_code=204, response_class=Response, responses=shapes.failures(404, 409))
async def remove_deck(name: str, service: Serving, address: Address) -> None:
    """Take an added deck off the shelf. Games of it go on."""
    _require_manager(service, address)
    await shelved(service, name)
    await service.shelf.remove(name)


@router.get("/{name}/cover", response_class=Response, responses=shapes.pictures(404, 410))
async def cover(name: str, service: Serving) -> Response:
    stored = await shelved(service, name)
    if (path := stored.deck.about.cover) is None:
        raise Unserved(404, "no-picture", Message("server.picture.no-cover"))
    return picture_reply(path, await service.registry.archive.picture(stored.pictures[path]))


@router.get("/{name}/endings", responses=shapes.answers(list[EndingHint], 404, 409))
async def endings(name: str, service: Serving, address: Address, wanted: Wanted) -> Response:
    """A hint for each ending of a flip deck, with none of its own words."""
    stored = await shelved(service, name)
    await service.classes.reservations.require_free(stored.deck, address)
    deck, _ = await stored.in_language(wanted)
    return json_reply(kind_of(deck).endings(deck))


async def party_deck(service: Service, wanted: Sequence[str]) -> StoredDeck:
    """With its title in the language of whoever makes the party."""
    title = Message("party.title").text(best_language(wanted))
    return await service.registry.archive.keep(blank_deck(title))


async def shelved(service: Service, name: str) -> StoredDeck:
    decks = own if name in (own := await service.shelf.own_decks()) else await service.shelf.decks()
    if name not in decks:
        fix = suggestion(name, decks, Message("server.deck.see-shelf"))
        raise Unserved(404, "no-deck", Message("server.deck.missing", name=quoted(name), fix=fix))
    return decks[name]


def _require_manager(service: Service, address: str) -> None:
    if not may_manage(service, address):
        raise Unserved(403, "not-owner", Message("server.owner.shelf"))


def _unpacked(data: bytes, file: str) -> LoadedDeck:
    read = read_page if looks_like_page(data, file) else read_pack
    try:
        return read_deck(read(data, file))
    except DeckError as error:
        first, *others = error.problems
        with_more = Message("server.deck.more-problems", first=first.located, count=len(others))
        raise Unserved(422, "bad-pack", with_more if others else first.located) from None


async def label(
    name: str, stored: StoredDeck, wanted: Sequence[str], *, removable: bool
) -> shapes.ShelvedDeck:
    deck, languages = await stored.in_language(wanted)
    about = deck.about
    label: shapes.ShelvedDeck = {
        **KINDS[deck.game].facts(deck),
        "name": name,
        "removable": removable,
        "game": deck.game,
        "title": about.title,
        "blurb": about.blurb,
        "authors": list(about.authors),
        "language": about.language,
        "minutes": about.minutes,
        "age": about.age,
        "styled": {},
        "has_cover": about.cover is not None,
        "languages": list(languages),
    }
    if not languages:
        del label["languages"]
    return with_styles(label)
