"""Routes for the stories that a server offers."""

from fastapi import APIRouter, HTTPException, Response

from ..decks.problems import quoted, suggestion
from ..rules.actions import Json
from ..rules.games import Deck
from ..rules.thread.deck import ThreadDeck
from ..tables.archive import KeptDeck
from .replies import json_reply, picture_reply
from .service import Service, Serving

router = APIRouter(prefix="/api/decks", tags=["decks"])


@router.get("")
async def list_decks(service: Serving) -> Response:
    """What is written on each box."""
    return json_reply([{"name": name} | _label(kept.deck) for name, kept in service.shelf.items()])


@router.get("/{name}/cover")
async def cover(name: str, service: Serving) -> Response:
    kept = shelved(service, name)
    if (path := kept.deck.about.cover) is None:
        raise HTTPException(404, "That deck has no cover.")
    return picture_reply(path, await service.hall.store.picture(kept.pictures[path]))


@router.get("/{name}/endings")
async def endings(name: str, service: Serving) -> Response:
    """A hint for each ending of a flip deck, with none of its own words."""
    deck = shelved(service, name).deck
    endings = {} if isinstance(deck, ThreadDeck) else deck.endings
    return json_reply([{"name": key, "hint": ending.hint} for key, ending in endings.items()])


def shelved(service: Service, name: str) -> KeptDeck:
    if name not in service.shelf:
        raise HTTPException(
            404, f"There is no deck {quoted(name)}; {suggestion(name, service.shelf, 'see the shelf')}"
        )
    return service.shelf[name]


def _label(deck: Deck) -> Json:
    about = deck.about
    label: Json = {
        "game": deck.game,
        "title": about.title,
        "blurb": about.blurb,
        "authors": about.authors,
        "language": about.language,
        "has_cover": about.cover is not None,
    }
    if isinstance(deck, ThreadDeck):
        return label | {"chapters": len(deck.chapters), "cards": sum(len(c.pictures) for c in deck.chapters)}
    return label | {"cards": len(deck.cards), "endings": len(deck.endings)}
