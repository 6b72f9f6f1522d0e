"""How a request finds its deck."""

from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Annotated

from fastapi import Depends, Query

from ...rules.actions import Refusal
from ...rules.flip.deck import FlipDeck
from ...studio.draft import Draft
from ...studio.drafts.pool import OpenDrafts
from ...words import Message
from ..service import Service, Serving

PREFIX = "/api/studio"


async def _name(name: Annotated[str, Query(alias="draft")] = "") -> str:
    return name


async def _drafts(service: Serving) -> OpenDrafts:
    assert service.drafts
    return service.drafts


DraftName = Annotated[str, Depends(_name)]  # empty for the deck of `taledeck studio DECK`
Drafts = Annotated[OpenDrafts, Depends(_drafts)]


async def _draft(name: DraftName, drafts: Drafts, service: Serving) -> Draft:
    """The one place where a request finds its deck."""
    return service.draft if service.draft and not name else await drafts.get(name)


OpenDraft = Annotated[Draft, Depends(_draft)]


def watching(name: str, drafts: OpenDrafts, service: Service) -> AbstractAsyncContextManager[Draft]:
    """For a page that shows the draft, and so needs its files followed and each version checked."""
    return nullcontext(service.draft) if service.draft and not name else drafts.watching(name)


async def _flip_deck(draft: OpenDraft) -> FlipDeck:
    if (loaded := draft.editor.played) and isinstance(loaded.deck, FlipDeck):
        return loaded.deck
    raise Refusal("not-flip", Message("studio.not-flip"))


OpenFlipDeck = Annotated[FlipDeck, Depends(_flip_deck)]
