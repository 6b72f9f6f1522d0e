"""The WebSocket: a view, then each change as it happens."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Mapping
from functools import lru_cache

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from websockets.frames import Frame, Opcode

from ..classes.live_class import LiveClass
from ..rules.actions import Action, Json, Refusal
from ..tables.errors import NoSeat, StoreError
from ..tables.live_table import hash_token
from . import limits
from .failures import FAILURES, failure, status_of
from .limits import TooMuch
from .service import Seat, Service, address_of, read_action, read_languages, service_of

router = APIRouter()

_ACTIONS_IN_A_TURN = 8


class SocketSubscriber:
    """Whoever falls far behind is dropped, and gets a fresh view on returning."""

    def __init__(self, transport: asyncio.Transport, member: int, address: str, hello: Action) -> None:
        self.member = member
        self.address = address
        self.wants_presence = hello.get("presence") is True
        self.wants_splices = hello.get("splices") is True
        self.wants_acks = hello.get("acks") is True
        self.lifetime = asyncio.timeout(None)
        self.dismissal: Exception | None = None
        self._transport = transport

    def send(self, message: bytes) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > limits.MAX_UNSENT_BYTES:
            transport.abort()
        else:
            transport.write(_framed(message))

    def dismiss(self, reason: Exception) -> None:
        self.dismissal = reason
        self.lifetime.reschedule(0)


@lru_cache(maxsize=2)  # most of a table is sent the same message
def _framed(message: bytes) -> bytes:
    return Frame(Opcode.TEXT, message).serialize(mask=False)


@router.websocket("/api/games/{id}/live")
async def listen(socket: WebSocket) -> None:
    await _listen(socket, _at_table)


@router.websocket("/api/classes/{id}/live")
async def listen_to_class(socket: WebSocket) -> None:
    await _listen(socket, _in_class)


async def _listen(
    socket: WebSocket, serve: Callable[[WebSocket, Service, str, Action], Awaitable[None]]
) -> None:
    service, address = await service_of(socket), await address_of(socket)
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect, TimeoutError):
        try:
            with (
                service.limits.connection(None, limits.MAX_CONNECTIONS),
                service.limits.connection(address, limits.MAX_CONNECTIONS_PER_ADDRESS),
            ):
                await serve(socket, service, address, await _hello(socket))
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


async def _in_class(socket: WebSocket, service: Service, address: str, hello: Action) -> None:
    """It only tells. Whatever is sent is taken for a ping, since a teacher acts by HTTP."""
    wanted, token_hash = read_languages(hello.get("language")), hash_token(hello["token"])
    live, member, edition = await service.place(address, socket.path_params["id"], hello["token"], wanted)
    listener = SocketSubscriber(socket.state.transport, member, address, hello)
    with service.limits.connection((token_hash, "class"), limits.MAX_CONNECTIONS_PER_SEAT):
        try:
            async with listener.lifetime:
                live.subscribers.add(listener, edition)
                service.classes.check_in(live)
                await asyncio.create_task(_answer_pings(socket, service, live, listener, token_hash))
        except TimeoutError as error:
            raise listener.dismissal or error from None
        finally:
            live.subscribers.remove(listener)
            live.presence.forget_poll(member)
            service.classes.check_in(live)


async def _answer_pings(
    socket: WebSocket, service: Service, live: LiveClass, listener: SocketSubscriber, token_hash: str
) -> None:
    while True:
        await _receive(socket)
        service.limits.actions.spend(token_hash)
        listener.send(orjson.dumps({"version": live.state.version}))
        await asyncio.sleep(0)


async def _at_table(socket: WebSocket, service: Service, address: str, hello: Action) -> None:
    wanted = read_languages(hello.get("language"))
    seat = await service.seat(address, socket.path_params["id"], hello["token"], wanted)
    with service.limits.connection(seat.member.token_hash, limits.MAX_CONNECTIONS_PER_SEAT):
        await _serve(
            socket, service, seat, SocketSubscriber(socket.state.transport, seat.member.id, address, hello)
        )


async def _serve(socket: WebSocket, service: Service, seat: Seat, subscriber: SocketSubscriber) -> None:
    """Until the client goes or is dismissed: it always ends by raising."""
    try:
        async with subscriber.lifetime:
            seat.live.subscribe(subscriber, seat.reading)
            service.relay.check_in(seat.live)
            # In a task of its own, since each message would otherwise resume every middleware's frame.
            await asyncio.create_task(_read(socket, service, seat, subscriber))
    except TimeoutError as error:
        raise subscriber.dismissal or error from None
    finally:
        seat.live.subscribers.remove(subscriber)
        seat.live.presence.forget_poll(seat.member.id)  # a page polls once as it opens
        service.relay.check_in(seat.live)


async def _read(socket: WebSocket, service: Service, seat: Seat, subscriber: SocketSubscriber) -> None:
    while True:
        for _ in range(_ACTIONS_IN_A_TURN):
            if answer := await _answer(await _receive(socket), service, seat, subscriber):
                subscriber.send(orjson.dumps(answer))
        await asyncio.sleep(0)  # a burst from one client must not keep the others waiting


async def _answer(
    data: str | bytes, service: Service, seat: Seat, subscriber: SocketSubscriber
) -> Json | None:
    """None for an action that changes something: the news of it is its answer, like everyone else's."""
    live, member, reading = seat
    action: Action = {}
    answer: Json = {}
    try:
        try:
            action = read_action(data)
        finally:  # read first, so that even this refusal can name its action
            service.limits.actions.spend(member.token_hash)
        is_ping = isinstance(action, dict) and action.get("do") == "ping"
        if not is_ping and await live.act(member.id, action, reading):
            return None
    except (Refusal, StoreError, TooMuch) as error:
        answer |= failure(error)
    if subscriber.wants_acks and isinstance(action, dict) and type(action.get("key")) in (str, int):
        answer["ack"] = action["key"]
    return answer | {"version": live.table.version}


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
