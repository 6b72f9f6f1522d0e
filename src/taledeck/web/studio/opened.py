"""How a request finds its deck."""

from typing import Annotated

from fastapi import Depends

from ...rules.actions import Refusal
from ...rules.flip.deck import FlipDeck
from ...studio.draft import Draft
from ...words import Message
from ..service import Serving

PREFIX = "/api/studio"


async def _draft(service: Serving) -> Draft:
    """The one place where a request finds its deck."""
    assert service.draft
    return service.draft


OpenDraft = Annotated[Draft, Depends(_draft)]


async def _flip_deck(draft: OpenDraft) -> FlipDeck:
    if (loaded := draft.editor.played) and isinstance(loaded.deck, FlipDeck):
        return loaded.deck
    raise Refusal("not-flip", Message("studio.not-flip"))


OpenFlipDeck = Annotated[FlipDeck, Depends(_flip_deck)]
