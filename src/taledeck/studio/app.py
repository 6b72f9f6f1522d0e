"""The studio's routes. They serve its own page, and are no public API."""

import asyncio
import os
import shlex
import subprocess
from contextlib import suppress

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import FileResponse
from pydantic import BaseModel

from ..analysis.story_map import story_map
from ..decks.pictures import media_type
from ..decks.sources import DECK_FILE
from ..rules.actions import Json, Refusal
from ..rules.flip.deck import FlipDeck
from ..web.failures import Unserved, explain_failures
from ..web.invitations import private_qr_code
from ..web.pages import STATIC, assets
from ..web.printing import Printing, pdf_reply
from ..web.replies import json_reply, picture_reply
from . import trial, uploads
from .edits import Edit
from .flip_cards import map_stops
from .session import Session
from .table import Table


class Seen(BaseModel):
    revision: str


class Editing(Seen):
    edit: Edit


class Company(BaseModel):
    phones: bool


def create_app(session: Session, table: Table) -> FastAPI:
    app = FastAPI(openapi_url=None)
    explain_failures(app)
    for routes in (_watching(session), _editing(session), _flip(session), _playing(session, table)):
        app.include_router(routes, prefix="/api")

    @app.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "studio.html")

    app.mount("/assets", assets())
    return app


def _watching(session: Session) -> APIRouter:
    router = APIRouter()

    @router.get("/state")
    async def state() -> Response:
        return json_reply(session.state)

    @router.websocket("/live")
    async def live(socket: WebSocket) -> None:
        async def tell() -> None:
            with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
                async for state in session.states():
                    await socket.send_json(state)

        await socket.accept()
        telling = asyncio.create_task(tell())
        try:
            await socket.receive()  # the page says nothing until it leaves
        finally:
            telling.cancel()

    @router.get("/picture")
    def picture(path: str) -> Response:
        """Only those that the deck names."""
        shown = session.bench.shown
        if shown.pictures and path in shown.picture_stamps and media_type(path):
            with suppress(OSError):
                if shown.pictures.fault(path) is None:
                    reply = picture_reply(path, shown.pictures.read(path))
                    reply.headers["Cache-Control"] = (
                        "private, max-age=86400"  # the page adds the file's stamp
                    )
                    return reply
        raise Unserved(404, "no-picture", "The deck has no such picture.")

    return router


def _editing(session: Session) -> APIRouter:
    router, bench = APIRouter(), session.bench

    def made(revision: str) -> Response:
        return json_reply({"revision": revision, "state": session.state})

    @router.post("/edit")
    async def edit(asked: Editing) -> Response:
        return made(await session.work(lambda: bench.edit(asked.revision, asked.edit)))

    @router.post("/undo")
    async def undo(seen: Seen) -> Response:
        return made(await session.work(lambda: bench.step(seen.revision, back=True)))

    @router.post("/redo")
    async def redo(seen: Seen) -> Response:
        return made(await session.work(lambda: bench.step(seen.revision, back=False)))

    @router.post("/uploads")
    async def upload(name: str, request: Request) -> Response:
        path, bench.uploads[path] = await asyncio.to_thread(uploads.prepare, name, await request.body())
        return json_reply({"image": path})

    return router


def _flip(session: Session) -> APIRouter:
    router = APIRouter()

    def deck() -> FlipDeck:
        if (loaded := session.bench.shown.loaded) and isinstance(loaded.deck, FlipDeck):
            return loaded.deck
        raise Refusal("not-flip", "There is no flip deck to show.")

    @router.get("/map")
    def drawing() -> Response:
        return picture_reply("map.svg", story_map(deck()).encode())

    @router.get("/map/stops")
    def stops() -> Response:
        return json_reply(map_stops(deck()))

    @router.get("/setup")
    def setup(card: int, face: str) -> Response:
        return json_reply(trial.likely_setup(deck(), card, face))

    @router.post("/trial")
    def play(asked: trial.Trial) -> Response:
        return json_reply(trial.play(deck(), asked))

    return router


def _playing(session: Session, table: Table) -> APIRouter:
    router, bench = APIRouter(), session.bench
    router.post("/qr")(private_qr_code)

    def described() -> Json:
        file = bench.file.path.absolute()
        deck = str(file.parent if file.name == DECK_FILE else file)
        if bench.file.lock == "bundled":
            deck = file.parent.name
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        return {
            "running": table.describe(bench.latest),
            "serve": join(["taledeck", "serve", deck, "--host", "0.0.0.0"]),
            "copy": join(["taledeck", "studio", deck, "--copy-to", "my-story"]),
        }

    @router.get("/print")
    async def print_(options: Printing) -> Response:
        return await pdf_reply(bench.playable(), options)

    @router.get("/table")
    async def look() -> Response:
        return json_reply(described())

    @router.post("/table")
    async def open_table(company: Company) -> Response:
        bench.playable()
        await table.open(bench.latest, phones=company.phones)
        return json_reply(described())

    @router.delete("/table")
    async def close_table() -> Response:
        await table.close()
        return json_reply(described())

    return router
