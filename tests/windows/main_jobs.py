"""Each main job once, as a real command on pipes in the system's code page. `scripts/wine.py` runs these.

`TEST_DATABASE` may name an empty PostgreSQL database for the server to use.
"""

import asyncio
import json
import os
import socket
import subprocess
import sys

import pytest
from websockets.asyncio.client import connect

from tests.kit.classes import new_class
from tests.kit.server import Server
from tests.studio.running import Studio

FOLDER = "mes récits"
DATABASE = os.environ.get("TEST_DATABASE", "saves.sqlite3")


@pytest.fixture(autouse=True)
def as_a_user(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONUTF8", raising=False)
    (tmp_path / FOLDER).mkdir()
    monkeypatch.chdir(tmp_path / FOLDER)


def taledeck(*words, typed=""):
    done = subprocess.run(
        [sys.executable, "-m", "taledeck", *words], input=typed.encode(), capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.decode("cp1252", "replace")


def starts(file, signature):
    with open(file, "rb") as stream:  # noqa: PTH123
        return stream.read(len(signature)) == signature


def test_new_check_play_and_simulate():
    taledeck("new", "flip", "forêt")
    assert json.loads(taledeck("check", "forêt", "--json"))["problems"] == []
    assert "saved" in taledeck("play", "forêt", typed="1\r\nq\r\n")
    assert "###" in taledeck("simulate", "forêt", "--games", "600", "--jobs", "2") or os.name != "nt"


def test_export_import_site_and_print():
    taledeck("new", "thread", "story")
    for form in ("xlsx", "pack", "html"):
        taledeck("export", "story", "--to", form)
    for file in ("story.xlsx", "story.taledeck", "story.html"):
        taledeck("import", file, "-o", "back", "--force")
    taledeck("site", "back", "-o", "site")
    taledeck("site", "story", "-o", "site", "--force")
    taledeck("print", "back", "-o", "cards.pdf")
    assert starts("site/index.html", b"<!") and starts("cards.pdf", b"%PDF")


async def start_while_watched(port, hosts, seats):
    """Gives how many sockets heard of the start."""

    async def opened(seat):
        async with few:
            url = f"ws://127.0.0.1:{port}/api/games/{seat.id}/live"
            live = await connect(url, proxy=None, open_timeout=None, ping_interval=None, max_queue=None)
            await live.send(json.dumps({"token": seat.token}))
            assert "version" in json.loads(await live.recv())
            return live

    few = asyncio.Semaphore(20)
    lives = await asyncio.gather(*map(opened, seats))
    for host in hosts:
        await asyncio.to_thread(host.act, "start")
    for live in lives:
        while json.loads(await live.recv()).get("phase") != "playing":
            pass
    for live in lives:
        live.transport.abort()
    return len(lives)


def test_a_server_holds_a_school_s_sockets_through_a_class_and_then_a_backup():
    with Server("tiger", "door", "--db", DATABASE) as server:
        teacher, *_ = new_class(server, "door", "Ana", "Ben", "Zoë", address=None)
        hosts = [server.create("tiger") for _ in range(10)]
        seats = [*hosts, *(host.invite(name) for host in hosts for name in "ABCD")]
        assert asyncio.run(start_while_watched(server.port, hosts, seats * 20)) == 1000
        assert "Zoë" in json.dumps(teacher.view, ensure_ascii=False)

        with socket.create_connection(("127.0.0.1", server.port)) as dropped:
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, b"\1" + bytes(7))  # closing resets it
        assert teacher.view
        if "://" not in DATABASE:
            taledeck("backup", "copy.sqlite3", "--db", DATABASE)
            taledeck("backup", "copy.sqlite3", "--db", DATABASE, "--force")
            assert starts("copy.sqlite3", b"SQLite")


def test_the_studio_edits_checks_prints_publishes_and_goes_back():
    taledeck("new", "flip", "story")
    with Studio("story") as studio:
        first = studio.state()["deck"]["title"]
        assert studio.edit("set-about", title="Łódź").status_code == 200
        state = studio.state(lambda state: not state["checking"] and state["deck"]["title"] == "Łódź")
        assert state["findings"]["verdict"] == "proved"

        def get(route, **params):
            reply = studio.http.get(f"/api/studio/{route}", params=params)
            assert reply.status_code == 200, reply.text
            return reply

        assert get("printed", card=1).json()["sides"][0].startswith("data:image/png")
        assert get("print").content.startswith(b"%PDF")
        assert "Łódź" in get("publish").text
        assert studio.http.post("/api/studio/play").status_code == 200
        oldest = min(version["id"] for version in get("history").json())
        restored = studio.http.post("/api/studio/history/restore", json={"version": oldest})
        assert restored.json()["state"]["deck"]["title"] == first
