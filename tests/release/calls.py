"""Calls to Taledeck through its public interfaces, written as JSON.

A transcript is a list of `{"call": NAME, "with": ARGUMENTS, "got": ANSWER}`, where NAME is a method of
`Caller`. The recorder makes the calls to a release, and the tests make them again to today's code.
"""

import json
import lzma
import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path

from websockets.exceptions import ConnectionClosed

import taledeck
from tests.kit import sql
from tests.kit.server import Client, Server

SAMPLES = Path(__file__).parent.parent / "samples"
RELEASES = sorted(SAMPLES.glob("release-*"))
DATABASE = "taledeck.sqlite3"


def read_lines(file):
    return [json.loads(line) for line in lzma.decompress(file.read_bytes()).splitlines()]


def write_lines(file, values):
    file.write_bytes(lzma.compress("".join(f"{json.dumps(value)}\n" for value in values).encode()))


def write_files(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def save_database(folder, sample):
    """Without the bundled decks, which every server stores and no recorded game uses."""
    for statement in (
        "DELETE FROM decks WHERE hash NOT IN (SELECT deck FROM games UNION SELECT deck FROM shelf)",
        "DELETE FROM deck_pictures WHERE deck NOT IN (SELECT hash FROM decks)",
        "DELETE FROM pictures WHERE hash NOT IN (SELECT picture FROM deck_pictures)",
        "VACUUM",
    ):
        sql.run(folder / DATABASE, statement)
    (sample / f"{DATABASE}.xz").write_bytes(lzma.compress((folder / DATABASE).read_bytes()))


def restore_database(sample, folder):
    (folder / DATABASE).write_bytes(lzma.decompress((sample / f"{DATABASE}.xz").read_bytes()))


def unpack(release, folder):
    """Puts a release's decks and its database in a folder."""
    for files in read_lines(release / "decks.jsonl.xz"):
        write_files(folder, files)
    restore_database(release, folder)


def serve(folder):
    return Server("--db", folder / DATABASE, "--keep-days", 0, "--allow-uploads")


def add_to_shelf(server, folder, name):
    pack = f"{name}.taledeck"
    Caller(folder).command(["export", name, "--to", "pack", "-o", pack]).check_returncode()
    server.http.post(f"/api/decks?name={pack}", content=(folder / pack).read_bytes()).raise_for_status()


class Caller(ExitStack):
    """Works in a folder of decks that has a database. People go by name, since new tokens are random."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._server = self._table = self._game = self._seats = None
        self._tokens, self._sockets = {}, {}

    def call(self, name, arguments):
        return json.loads(json.dumps(getattr(self, name)(**arguments)))

    # The server

    def connect(self, table=None, tokens=()):
        self._server = self._server or self.enter_context(serve(self._folder))
        self._table, self._tokens = table, dict(tokens)

    def shelf(self):
        """Without the bundled decks, which may change."""
        return [deck for deck in self._server.http.get("/api/decks").json() if deck["removable"]]

    def http(self, method, path, who=None, body=None, ejects=()):
        """A `path` with no leading slash is the table's. The sockets of those in `ejects` will be closed."""
        url = path if path.startswith("/") else f"/api/games/{self._table}/{path}".rstrip("/")
        headers = {"Authorization": f"Bearer {self._tokens[who]}"} if who in self._tokens else {}
        reply = self._server.http.request(method, url, headers=headers, json=body)
        kind = reply.headers.get("Content-Type")
        answer = reply.json() if kind == "application/json" else sha256(reply.content).hexdigest()
        if reply.is_success and path == "join":
            self._tokens[who] = answer.pop("token")
        if ejects and "present" in answer:
            del answer["present"]  # it depends on whether their sockets have closed yet
        closed = {name: self._until_closed(name) for name in ejects}
        return {"status": reply.status_code, "type": kind, "body": answer, "sockets": closed | self._news()}

    def listen(self, socket, who, **hello):
        token = self._tokens.get(who, "")
        self._sockets[socket] = self.enter_context(Client(self._server, self._table, token).socket())
        self._sockets[socket].send(json.dumps({"token": token, **hello}))
        if "error" in (first := self._receive(socket)):
            return [first, *self._until_closed(socket)]
        return {"first": first, "sockets": self._news()}

    def send(self, socket, action):
        self._sockets[socket].send(json.dumps(action))
        return {"answer": self._receive(socket), "sockets": self._news()}

    def sql(self, statement):
        sql.run(self._folder / DATABASE, statement)

    def _receive(self, socket):
        return json.loads(self._sockets[socket].recv(timeout=30))

    def _news(self):
        """All that each socket has been sent. Bad JSON is refused in its turn, which marks the end."""
        news = {}
        for name, socket in self._sockets.items():
            socket.send("?")
            news[name] = []
            while (message := self._receive(name)).get("code") != "malformed":
                news[name].append(message)
        return news

    def _until_closed(self, name):
        messages = []
        with suppress(ConnectionClosed):
            while True:
                messages.append(self._receive(name))
        return [*messages, {"closed": self._sockets.pop(name).close_code}]

    # The Python API

    def start(self, deck, seed, players):
        self._seats = [*range(players), None]
        deck = taledeck.load_deck(self._folder / deck)
        return self._step(lambda: taledeck.start(deck, seed=seed, players=players))

    def apply(self, action):
        return self._step(lambda: self._game.apply(action))

    def _step(self, next_game):
        try:
            game = self._game = next_game()
        except taledeck.Refusal as refusal:
            return {"code": refusal.code, "message": refusal.message, "str": str(refusal)}
        return {
            "over": game.over,
            "legal_actions": game.legal_actions(),
            "referee_view": game.referee_view(),
            "views": [game.view(seat) for seat in self._seats],
        }

    def load(self, file, text):
        write_files(self._folder, {file: text})
        try:
            deck = taledeck.load_deck(self._folder / file)
        except taledeck.DeckError as error:
            return [
                {key: getattr(problem, key) for key in ("line", "level", "code", "message")}
                | {"file": Path(problem.file).name}
                for problem in error.problems
            ]
        return {"game": deck.game, "title": deck.about.title}

    # The command line

    def run(self, arguments, typed="", files=()):
        """A command that prints lines of JSON."""
        write_files(self._folder, dict(files))
        done = self.command(arguments, typed)
        return {"exit": done.returncode, "lines": [json.loads(line) for line in done.stdout.splitlines()]}

    def terminal(self, arguments, typed, look_for):
        """Which of some texts a person is shown, in order. How they are laid out is no promise."""
        done = self.command(arguments, typed)
        assert done.returncode == 0, done.stderr
        shown = " ".join(done.stdout.split())
        places = [(at, text) for text in look_for for at in _places(text, shown)]
        return [text for _, text in sorted(places)]

    def command(self, arguments, typed=""):
        return subprocess.run(
            [sys.executable, "-m", "taledeck", *arguments],
            input=typed,
            cwd=self._folder,
            env=os.environ | {"TALEDECK_HOME": str(self._folder), "TALEDECK_LANGUAGE": "en"},
            capture_output=True,
            encoding="utf-8",
        )


def _places(text, within):
    at = -1
    while (at := within.find(text, at + 1)) >= 0:
        yield at
