"""The studio's routes. They serve its own page, to the owner alone, and are no public API."""

from fastapi import FastAPI

from ...decks.packs import MAX_PACK_BYTES
from ...decks.sources import MAX_DECK_BYTES
from ...exchange.photos import MAX_PHOTO_BYTES
from ..shapes import failures
from . import classes, comics, drafts, editing, flip, history, owner, playing, sharing, state, tools, tunnel
from .opened import PREFIX

_MODULES = (
    state,
    editing,
    history,
    comics,
    flip,
    sharing,
    tools,
    playing,
    drafts,
    classes,
    tunnel,
    owner,
)

BODY_LIMITS = {
    f"{PREFIX}/sheet": MAX_PACK_BYTES,
    f"{PREFIX}/edit": MAX_DECK_BYTES,
    f"{PREFIX}/trial": MAX_DECK_BYTES,
    f"{PREFIX}/pdf-pages": MAX_PHOTO_BYTES,
    f"{PREFIX}/uploads": MAX_PHOTO_BYTES,
}


def install(app: FastAPI) -> None:
    for module in _MODULES:
        app.include_router(module.router, prefix=PREFIX, tags=["studio"], responses=failures(409))
    app.add_middleware(owner.owner_only)
