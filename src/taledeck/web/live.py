"""The WebSocket: a view, then each change as it happens."""

import asyncio
import contextlib
from collections.abc import Mapping
from typing import Any

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ..rules.actions import Action, Refusal
from ..tables.errors import NoSeat, StoreError
from . import limits
from .failures import FAILURES, failure, status_of
from .games import read_action
from .limits import TooMuch
from .service import Seat, Service, address_of, service_of

router = APIRouter()


class Line:
    """One connection's outbox. Whoever falls far behind is dropped, and gets a fresh view on returning."""

    def __init__(self, member: int, wants_presence: bool) -> None:
        self.member = member
        self.wants_presence = wants_presence
        self.outbox: asyncio.Queue[bytes] = asyncio.Queue(limits.MAX_UNSENT_MESSAGES)
        self.dismissal: asyncio.Future[Exception] = asyncio.Future()

    def send(self, message: bytes) -> None:
        try:
            self.outbox.put_nowait(message)
        except asyncio.QueueFull:
            self.dismiss(TooMuch("This connection fell too far behind."))

    def dismiss(self, reason: Exception) -> None:
        if not self.dismissal.done():
            self.dismissal.set_result(reason)


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket) -> None:
    service, address = await service_of(socket), await address_of(socket)
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, TimeoutError):
        try:
            with (
                service.limits.connection(None, limits.MAX_CONNECTIONS),
                service.limits.connection(address, limits.MAX_CONNECTIONS_PER_ADDRESS),
            ):
                hello = await _hello(socket)
                seat = await service.seat(address, socket.path_params["id"], hello["token"])
                with service.limits.connection(seat.member.token_hash, limits.MAX_CONNECTIONS_PER_SEAT):
                    await _attend(socket, service, seat, Line(seat.member.id, hello.get("presence") is True))
        except FAILURES as error:
            async with asyncio.timeout(1):  # a client that does not read is not waited for
                await socket.send_text(orjson.dumps(failure(error)).decode())
                await socket.close(4000 + status_of(error))


async def _hello(socket: WebSocket) -> Action:
    async with asyncio.timeout(limits.SECONDS_TO_GIVE_TOKEN):
        hello = read_action(await _receive(socket))
    if not isinstance(hello, Mapping) or not isinstance(hello.get("token"), str):
        raise NoSeat
    return hello


async def _attend(socket: WebSocket, service: Service, seat: Seat, line: Line) -> None:
    """Until the client goes or is dismissed: it always ends by raising."""
    seat.room.add_listener(line)
    service.relay.report_presence(seat.room)
    jobs = [asyncio.create_task(job) for job in (_write(socket, line), _read(socket, service, seat, line))]
    try:
        endings: list[asyncio.Future[Any]] = [*jobs, line.dismissal]
        done, _ = await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        errors = [job.exception() for job in jobs if job in done]
        raise next(filter(None, errors), None) or line.dismissal.result()
    finally:
        for job in jobs:
            job.cancel()
        seat.room.audience.remove(line)
        service.relay.report_presence(seat.room)


async def _write(socket: WebSocket, line: Line) -> None:
    while True:
        await socket.send_text((await line.outbox.get()).decode())


async def _read(socket: WebSocket, service: Service, seat: Seat, line: Line) -> None:
    """An action that changes something is answered by the news of it, like everyone else's."""
    room, member = seat
    while True:
        data = await _receive(socket)
        try:
            service.limits.actions.spend(member.token_hash)
            action = read_action(data)
            if isinstance(action, dict) and action.get("do") == "ping":
                changed = False
            else:
                changed = await room.act(member.id, action)
            if not changed:
                line.send(orjson.dumps({"version": room.table.version}))
        except (Refusal, StoreError, TooMuch) as error:
            line.send(orjson.dumps(failure(error) | {"version": room.table.version}))
        await asyncio.sleep(0)  # a burst from one client must not keep the others waiting


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
