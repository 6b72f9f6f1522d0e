"""Routes for the shelf's drafts: listing, making, copying, deleting and bringing back."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, StringConstraints
from typing_extensions import TypedDict

from ...decks.encodings import codec_named
from ...decks.sources import DECK_FILE
from ...rules.actions import Refusal
from ...rules.styled import escaped
from ...studio.drafts import making
from ...studio.drafts.folder import MAX_DRAFTS, name_before
from ...studio.drafts.labels import DraftLabel
from ...studio.drafts.pool import OpenDrafts
from ...studio.drafts.sheets import SheetOutcome, read_upload
from ...studio.edits.common import SetAbout
from ...studio.upgrade.folder import upgrade
from ...words import ENGLISH, Message, UserError, best_language
from ..failures import Unserved
from ..replies import json_reply, picture_reply
from ..service import Serving
from ..shapes import FILE_BODY, answers, pictures
from ..shelf import shelved
from .opened import DraftName, Drafts, OpenDraft
from .playing import shelf_name

router = APIRouter()

_MOST_REMEMBERED = 100

Title = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")
]


class Titled(BaseModel):
    title: Title


class Making(Titled):
    key: Annotated[str, StringConstraints(max_length=64)]  # the same in a repeat, which makes no second draft


class BlankDraft(Making):
    game: making.Game
    language: Annotated[str, StringConstraints(max_length=35)] = ENGLISH


class DraftCopy(Making):
    shelved: str | None = None  # a story on the shelf, in place of the draft that the address names


class DraftMade(TypedDict):
    draft: str


class ListedDraft(DraftLabel):
    shelf_name: str | None  # since the owner played it


class DeletedDraft(TypedDict):
    label: str
    title: str


class DraftList(TypedDict):
    drafts: list[ListedDraft]  # the last changed first
    deleted: list[DeletedDraft]


_made: dict[str, asyncio.Future[str]] = {}  # by key


async def _once(key: str, make: Callable[[], Awaitable[str]]) -> str:
    """A repeat waits for the first, and gets its draft. One that failed may be tried again."""
    if key not in _made or (_made[key].done() and _made[key].exception()):
        _made[key] = asyncio.ensure_future(make())
        if len(_made) > _MOST_REMEMBERED:
            del _made[next(iter(_made))]
    return await asyncio.shield(_made[key])


@router.get("/drafts", responses=answers(DraftList))
async def list_drafts(drafts: Drafts, service: Serving) -> Response:
    on_shelf = {name for name in service.shelf.fixed if name.startswith(shelf_name(""))}
    listed = await asyncio.to_thread(_listed, drafts, on_shelf)
    for gone in on_shelf - {draft["shelf_name"] for draft in listed["drafts"]}:  # such as by hand
        if service.draft is None or gone != service.draft.state["shelf_name"]:
            await service.shelf.withdraw(gone)
    return json_reply(listed)


def _listed(drafts: OpenDrafts, on_shelf: set[str]) -> DraftList:
    folder, labels = drafts.folder, drafts.labels
    files = {name: folder.path / name / DECK_FILE for name in folder.names()[:MAX_DRAFTS]}
    deleted = dict([*folder.deleted().items()][:MAX_DRAFTS])
    labels.keep_only({*files.values(), *deleted.values()})
    listed = DraftList(drafts=[], deleted=[])
    for name, file in files.items():
        shelved_as = shelf_name(name) if shelf_name(name) in on_shelf else None
        listed["drafts"].append({**labels.of(name, file), "shelf_name": shelved_as})
    listed["drafts"].sort(key=lambda draft: -draft["changed"])
    for label, file in deleted.items():
        listed["deleted"].append({"label": label, "title": labels.of(name_before(label), file)["title"]})
    return listed


@router.get("/cover", response_class=Response, responses=pictures(404))
def draft_cover(name: DraftName, drafts: Drafts) -> Response:
    if (cover := drafts.labels.cover(drafts.folder.find(name))) is None:
        raise Unserved(404, "no-picture", Message("studio.no-picture"))
    return picture_reply(*cover)


@router.post("/drafts", responses=answers(DraftMade))
async def make_draft(asked: BlankDraft, drafts: Drafts) -> Response:
    def make() -> str:
        return making.blank(drafts.folder, asked.game, asked.title, best_language([asked.language]))

    return json_reply(DraftMade(draft=await _once(asked.key, lambda: asyncio.to_thread(make))))


@router.post("/copy", responses=answers(DraftMade, 404))
async def copy_draft(asked: DraftCopy, name: DraftName, drafts: Drafts, service: Serving) -> Response:
    async def copy() -> str:
        if asked.shelved is not None:
            loaded = await service.registry.archive.loaded(
                asked.shelved, await shelved(service, asked.shelved)
            )
        elif name or service.draft is None:
            return await asyncio.to_thread(making.from_draft, drafts.folder, name, asked.title)
        else:
            loaded = service.draft.editor.playable()
        return await asyncio.to_thread(making.from_deck, drafts.folder, loaded, asked.title)

    return json_reply(DraftMade(draft=await _once(asked.key, copy)))


@router.post("/sheet", responses=answers(SheetOutcome), openapi_extra=FILE_BODY)
async def draft_from_sheet(
    name: Annotated[str, Query(max_length=255)],
    once: Annotated[str, Query(max_length=64)],
    request: Request,
    drafts: Drafts,
    encoding: Annotated[str, Query(max_length=40)] = "",
) -> Response:
    """The body is a ZIP archive of the sheet and its pictures."""
    try:
        codec = codec_named(encoding) if encoding else None
    except UserError as error:
        raise Unserved(422, "malformed", error.reason) from None
    loaded, outcome = await asyncio.to_thread(read_upload, await request.body(), name, codec)
    if deck := loaded:
        outcome["draft"] = await _once(
            once, lambda: asyncio.to_thread(making.from_deck, drafts.folder, deck, None)
        )
    return json_reply(outcome)


@router.post("/rename", status_code=204, response_class=Response)
async def rename_draft(asked: Titled, draft: OpenDraft) -> None:
    """An edit of its title like any other. Its folder keeps its name, for git, open tabs and saved games."""

    def rename() -> None:
        editor = draft.editor
        editor.refresh()
        has_styles = editor.latest.preview and editor.latest.preview["format"] > 1
        title = escaped(asked.title) if has_styles else asked.title
        editor.edit(editor.latest.revision, SetAbout(do="set-about", title=title))

    await draft.run(rename)


@router.post("/upgrade", status_code=204, response_class=Response)
async def upgrade_draft(draft: OpenDraft) -> None:
    def move_up() -> None:
        draft.editor.refresh()
        try:
            upgrade(str(draft.editor.file.path))
        except UserError as error:
            raise Refusal("not-upgraded", error.reason) from None
        draft.editor.refresh("maker")

    await draft.run(move_up)


@router.delete("/drafts", status_code=204, response_class=Response)
async def delete_draft(name: DraftName, drafts: Drafts, service: Serving) -> None:
    await drafts.delete(name)
    await service.shelf.withdraw(shelf_name(name))


@router.post("/deleted", responses=answers(DraftMade))
def restore_draft(label: str, drafts: Drafts) -> Response:
    return json_reply(DraftMade(draft=drafts.folder.restore(label)))


@router.delete("/deleted", status_code=204, response_class=Response)
def erase_draft(label: str, drafts: Drafts) -> None:
    drafts.folder.erase(label)
