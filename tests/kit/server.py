"""A real `taledeck serve` process, and clients for it."""

import copy
import json
import os
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from . import forking

EXAMPLES = Path(__file__).parent.parent / "examples"
PATIENCE = int(os.environ.get("TEST_PATIENCE", "1"))  # multiplies each wait, for a slow system


def eventually(check, seconds=30):
    """Polls until `check` is true, for a change that another process makes."""
    deadline = time.monotonic() + seconds * PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, *arguments, command=(sys.executable, "-m", "taledeck", "serve"), **popen):
        self._command = [*map(str, command), *map(str, arguments)]
        self._popen = popen
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log")
        self.port = 0
        self.start()

    def start(self):
        """On the same port as before, if it has had one."""
        self._log.write_bytes(b"")
        self.process = forking.start([*self._command, "--port", str(self.port)], self._log, **self._popen)
        eventually(lambda: "Taledeck is at" in self.log or self.process.poll() is not None, seconds=90)
        assert self.process.poll() is None, self.log
        self.port = int(re.search(r"http://[^/]+:(\d+)/", self.log)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        # The server and httpx both drop an idle connection at 5 seconds, so a request could cross the close.
        fresh = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60 * PATIENCE, limits=fresh)

    @property
    def log(self):
        """Opened afresh, since the process would move the position in a file that it shared with us."""
        return self._log.read_text("utf-8", "replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def killed(self):
        """Starts it again even if the test fails, for the sake of the tests that share it."""
        self.kill()
        try:
            yield
        finally:
            self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()
        self.http.close()
        assert "Traceback" not in self.log, self.log

    def create(self, deck, name="Ana", **more):
        reply = self.http.post("/api/games", json={"deck": deck, "name": name, **more})
        assert reply.status_code == 201, reply.text
        return Client(self, **reply.json())

    def table(self, deck, *guests, start=True):
        """The host's client, then each guest's."""
        host = self.create(deck)
        clients = [host, *map(host.invite, guests)]
        if start:
            host.act("start")
        return clients


class Client:
    """One token at one table."""

    def __init__(self, server, id, token, seat=0, language=""):
        self.server, self.id, self.token, self.seat, self.language = server, id, token, seat, language

    def reading(self, language):
        """The same seat, for a reader of these languages."""
        return Client(self.server, self.id, self.token, self.seat, language)

    def via(self, server):
        """The same seat, through another server on the same database."""
        return Client(server, self.id, self.token, self.seat)

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        if self.language:
            headers["Taledeck-Language"] = self.language
        return self.server.http.request(method, f"/api/games/{self.id}{path}", headers=headers, **options)

    def try_join(self, **arrival):
        """Asks to join this table, and gives the reply, which may be a refusal."""
        return self.server.http.post(f"/api/games/{self.id}/join", json=arrival)

    def invite(self, name, **more):
        """The client of someone who joins this table."""
        reply = self.try_join(name=name, **more)
        assert reply.status_code == 200, reply.text
        return Client(self.server, **reply.json())

    @property
    def view(self):
        reply = self.request("GET")
        assert reply.status_code == 200, reply.text
        return reply.json()

    @property
    def member(self):
        return self.view["you"]

    @property
    def hand(self):
        return [card["id"] for card in self.view["hand"]]

    def send(self, do, **fields):
        return self.request("POST", "/actions", json={"do": do, **fields})

    def act(self, do, **fields):
        reply = self.send(do, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def refused(self, do, **fields):
        """The refusal's message, having checked that nothing changed."""
        before, reply = self.view, self.send(do, **fields)
        assert reply.status_code == 409, reply.text
        assert self.view["version"] == before["version"]
        return reply.json()["error"]

    def play_out(self):
        """Plays the whole hand, in the order dealt."""
        for card in self.hand:
            self.act("play", card=card, end="after")

    def socket(self, **options):
        return connect(f"ws://127.0.0.1:{self.server.port}/api/games/{self.id}/live", proxy=None, **options)

    @contextmanager
    def live(self, **hello):
        with self.socket(max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token, **hello}))
            yield Live(socket)


class Live:
    """A WebSocket, with the view that its messages add up to."""

    def __init__(self, socket):
        self.socket, self.view, self.messages = socket, {}, []
        self.next()

    def send(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))

    def next(self):
        self.messages.append(json.loads(self.socket.recv(timeout=30 * PATIENCE)))
        if "error" not in self.messages[-1]:
            news = copy.deepcopy(self.messages[-1])
            for key, start, going, *coming in news.pop("splices", ()):
                self.view[key][start : start + going] = coming
            self.view |= news
        return self.messages[-1]

    def until(self, check):
        while not check(self.view):
            self.next()
        return self.view

    def reach(self, version):
        return self.until(lambda view: view["version"] >= version)
