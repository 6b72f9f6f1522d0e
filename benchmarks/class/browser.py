"""A page's traffic and nothing else, cheap enough that one process can be a whole school's."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]
Timings = defaultdict[str, list[float]]  # seconds, by what was waited for

PING_AFTER = 1.5  # seconds of quiet, as in frontend/src/transport/server.ts
_CONNECTIONS = 6  # that a browser opens to one host
_KEPT_FOR = 4  # seconds; the server closes an idle one at 5


class Browser:
    def __init__(self, port: int, timings: Timings, tasks: asyncio.TaskGroup) -> None:
        self.token = ""
        self.timings = timings
        self.tasks = tasks
        self._port = port
        self._slots = asyncio.Semaphore(_CONNECTIONS)
        self._idle: list[tuple[float, asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def fetch(self, what: str, path: str, body: Json | None = None, expected: int = 200) -> bytes:
        data = b"" if body is None else orjson.dumps(body)
        request = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            f"Authorization: Bearer {self.token}\r\nTaledeck-Language: en-GB\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        )
        async with self._slots:
            began = time.perf_counter()
            reader, writer = await self._connection()
            writer.write(request.encode() + data)
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            reply = await _body(head, reader)
            self.timings[what].append(time.perf_counter() - began)
            self._idle.append((time.perf_counter(), reader, writer))
        if int(head.split()[1]) != expected:
            raise RuntimeError(f"{path} gave {head.split()[1].decode()}: {reply[:200]!r}")
        return reply

    async def json(self, what: str, path: str, body: Json | None = None, expected: int = 200) -> Json:
        reply: Json = orjson.loads(await self.fetch(what, path, body, expected))
        return reply

    async def follow(self, path: str, on_view: Callable[[Json], None] = lambda view: None) -> "Line":
        """As a page does: it polls once while its socket opens."""
        began = time.perf_counter()
        poll = self.tasks.create_task(self.fetch("A view by HTTP", f"{path}?present=true"))
        socket = await connect(
            f"ws://127.0.0.1:{self._port}{path}/live", proxy=None, ping_interval=None, open_timeout=60
        )
        hello = {"token": self.token, "presence": True, "splices": True, "acks": True, "language": "en-GB"}
        await socket.send(orjson.dumps(hello), text=True)
        line = Line(socket, on_view)
        line.take(await socket.recv())
        self.timings["A socket, to its first view"].append(time.perf_counter() - began)
        self.tasks.create_task(line.listen())
        await poll
        return line

    def close(self) -> None:
        for _, _, writer in self._idle:
            writer.close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            since, reader, writer = self._idle.pop()
            if time.perf_counter() - since < _KEPT_FOR:
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self._port)


async def _body(head: bytes, reader: asyncio.StreamReader) -> bytes:
    if length := head.partition(b"content-length:")[2]:
        return await reader.readexactly(int(length.split()[0]))
    chunks = b""
    while size := int(await reader.readline(), 16):
        chunks += (await reader.readexactly(size + 2))[:-2]
    await reader.readline()
    return chunks


class Line:
    """A WebSocket, with the view that its messages add up to."""

    def __init__(self, socket: ClientConnection, on_view: Callable[[Json], None]) -> None:
        self.socket = socket
        self.view: Json = {}
        self._on_view = on_view
        self._changed = asyncio.Event()
        self._is_closed = False

    def take(self, message: str | bytes) -> None:
        news = orjson.loads(message)
        if "error" in news:
            raise RuntimeError(news["error"])
        for key, start, going, *coming in news.pop("splices", ()):
            self.view[key][start : start + going] = coming
        self.view |= news
        if len(news) > 1:
            self._changed.set()
            self._on_view(self.view)

    async def listen(self) -> None:
        while not self._is_closed:
            try:
                async with asyncio.timeout(PING_AFTER):
                    self.take(await self.socket.recv())
            except TimeoutError:
                await self.socket.send('{"do": "ping"}')
        await self.socket.close()

    async def until(self, check: Callable[[Json], object]) -> None:
        async with asyncio.timeout(60):
            while not check(self.view):
                self._changed.clear()
                await self._changed.wait()

    def close(self) -> None:
        self._is_closed = True
