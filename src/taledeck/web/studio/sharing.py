"""Routes that make a file of a draft, to pass on."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from typing_extensions import TypedDict

from ...analysis.lint.unwritten import unwritten_lines
from ...decks.load import LoadedDeck
from ...decks.problems import DeckError
from ...exchange.files import as_pack
from ...rules.actions import Refusal
from ...rules.flip.deck import FlipDeck
from ...studio.shareable import as_shared
from ...tables.views import GameName
from ...words import Message
from ..downloads import download, plain_name
from ..printing import PDF_ANSWERS, Printing, pdf_reply
from ..publishing import PUBLISHED_ANSWERS, Publishing, published_reply
from ..replies import json_reply
from ..shapes import answers
from .opened import OpenDraft

router = APIRouter()


class ShareFacts(TypedDict):
    game: GameName
    title: str
    language: str
    languages: list[str]  # empty unless it is translated
    unwritten: int  # texts that the editor made, and that are still empty


def shared_deck(draft: OpenDraft) -> LoadedDeck:
    try:
        return as_shared(draft.editor.playable())
    except (DeckError, OSError):  # a picture has gone this moment
        raise Refusal("unplayable", Message("studio.unplayable")) from None


Shared = Annotated[LoadedDeck, Depends(shared_deck)]


@router.get("/share", responses=answers(ShareFacts))
def studio_share(draft: OpenDraft) -> Response:
    loaded = draft.editor.playable()
    about, languages = loaded.deck.about, [*loaded.translations.languages]
    facts = ShareFacts(
        game=loaded.deck.game,
        title=str(about.title),
        language=about.language,
        languages=languages,
        unwritten=len(unwritten_lines(loaded.deck)) if isinstance(loaded.deck, FlipDeck) else 0,
    )
    return json_reply(facts)


@router.get("/print", response_class=Response, responses=PDF_ANSWERS)
async def studio_print(options: Printing, loaded: Shared) -> Response:
    return await pdf_reply(loaded, options)


@router.get("/publish", response_class=Response, responses=PUBLISHED_ANSWERS)
async def studio_publish(order: Publishing, loaded: Shared, unchecked: bool = False) -> Response:
    return await published_reply(loaded, order._replace(checked=not unchecked))


@router.get("/pack", response_class=Response, responses=PUBLISHED_ANSWERS)
async def studio_pack(loaded: Shared) -> Response:
    name = f"{plain_name(loaded)}.taledeck"
    try:
        return await download(lambda: as_pack(loaded, Path(name))[name], name, "application/octet-stream")
    except DeckError as error:
        reason = Message("publish.refused.other", why=error.problems[0].reason)
        raise Refusal("unpackable", reason) from None
