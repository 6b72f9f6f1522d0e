"""One fresh server with the load generator attached, and what Linux says that the server uses."""

import json
import os
import re
import select
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

HERE = Path(__file__).parent
OURS, IN_MEMORY, FLAT_FILE = "Taledeck, SQLite", "boardgame.io, in memory", "boardgame.io, FlatFile"
_TIMEOUT = 180  # seconds for one order


@dataclass
class LoadedServer:
    server: subprocess.Popen[str]
    generator: subprocess.Popen[str]
    database: Path
    moves: int = 0  # acknowledged so far

    def order(self, do: str, **fields: object) -> dict[str, Any]:
        """The generator's answer, with the `cpu` seconds that the server used meanwhile."""
        before = self._cpu()
        print(json.dumps({"do": do, **fields}), file=self.generator.stdin, flush=True)
        answer: dict[str, Any] = json.loads(_line(self.generator.stdout))
        self.moves += answer.get("moves", 0)
        return answer | {"cpu": self._cpu() - before}

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def ask_database(self, sql: str) -> Any:
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(sql).fetchone()[0]

    def _cpu(self) -> float:
        user, system = Path(f"/proc/{self.server.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def started(contender: str, deck: Path) -> Iterator[LoadedServer]:
    """At the end Taledeck is killed, and its database must hold every move that it acknowledged."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "store")
        command = {
            OURS: [sys.executable, "-m", "taledeck", "serve", deck, "--port", "0", "--db", database],
            IN_MEMORY: ["node", HERE / "peer.js", deck, "memory"],
            FLAT_FILE: ["node", HERE / "peer.js", deck, "flatfile", database],
        }[contender]
        with ExitStack() as running:
            server = running.enter_context(_process(command, stderr=subprocess.PIPE))
            if not (url := re.search(r"http://\S+/", said := _line(server.stderr))):
                sys.exit(f"{contender} did not start: {said}")
            load = ["node", HERE / "load.js", "taledeck" if contender == OURS else "peer", url[0], deck.name]
            generator = running.enter_context(_process(load, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
            yield (used := LoadedServer(server, generator, database))
        if contender == OURS:
            stored = used.ask_database("SELECT count(*) FROM actions WHERE entry LIKE '%\"move-%'")
            if stored != used.moves:
                sys.exit(f"{used.moves} moves were acknowledged, but {stored} were stored.")


@contextmanager
def _process(command: Any, **pipes: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, text=True, env=os.environ | {"NODE_ENV": "production"}, **pipes
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _line(pipe: IO[str] | None) -> str:
    assert pipe is not None
    if not select.select([pipe], [], [], _TIMEOUT)[0] or not (line := pipe.readline()):
        sys.exit("A server or the load generator stopped answering.")
    return line
