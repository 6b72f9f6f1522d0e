"""What a running studio serves, and to whom."""

import re
import socket
import subprocess
import sys

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from taledeck.web.pages import STATIC
from tests.kit.server import Client, Server
from tests.studio.running import Studio, photo


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    """On a copy of a bundled deck."""
    folder = tmp_path_factory.mktemp("studio") / "copy"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TALEDECK_HOME", str(folder.parent))
        with Studio("tiger", "--copy-to", folder) as studio:
            studio.folder = folder
            yield studio


def test_it_answers_only_its_own_page(studio):
    assert studio.log.count("http://127.0.0.1:") == 1
    assert studio.http.get("/api/state", headers={"Host": "other.test"}).status_code == 400
    for origin in ("http://other.test", "http://127.0.0.1:1", "null"):
        assert studio.http.post("/api/undo", json={}, headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{studio.port}/api/live", origin=origin, proxy=None)
    assert "script-src 'self';" in studio.http.get("/").headers["content-security-policy"]


def test_it_serves_only_the_decks_pictures_and_runs_none(studio):
    (studio.folder / "art/private.svg").write_text("<svg/>")
    for path in ("art/private.svg", "deck.yaml", "../copy/deck.yaml", ""):
        assert studio.http.get("/api/picture", params={"path": path}).status_code == 404
    path = studio.state()["deck"]["chapters"][0]["cards"][0]["image"]
    reply = studio.http.get("/api/picture", params={"path": path})
    assert reply.content == (studio.folder / path).read_bytes()
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
    assert reply.headers["content-security-policy"] == policy


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [("a.txt", b"words", "not a photo"), ("b.jpg", photo(1)[:-900], "damaged"), ("c.svg", b"", "not an SVG")],
    ids=["text", "cut", "empty"],
)
def test_a_bad_picture_is_refused_by_name(studio, name, data, reason):
    reply = studio.http.post("/api/uploads", params={"name": name}, content=data)
    assert re.match(f"'{name}' is {reason}", reply.json()["error"])


def test_only_an_uploaded_picture_can_be_added(studio):
    revision = studio.state()["revision"]
    assert studio.edit("add-pictures", chapter=0, images=["../outside.jpg"]).status_code == 409
    assert studio.edit("write", key="game", text="flip").status_code == 422
    assert studio.state()["revision"] == revision


def test_play_serves_the_deck_follows_an_edit_and_stops(studio):
    def title_on_shelf():
        url = studio.http.post("/api/table", json={"phones": False}).json()["running"]["url"]
        return url, httpx.get(f"{url}api/decks", trust_env=False).json()[0]["title"]

    url, title = title_on_shelf()
    assert title == studio.state()["deck"]["title"]
    studio.edit("write", key="title", text="Another Fish")
    assert studio.http.get("/api/table").json()["running"]["outdated"]
    assert title_on_shelf() == (url, "Another Fish")
    assert studio.http.delete("/api/table").json()["running"] is None
    socket.create_server(("127.0.0.1", httpx.URL(url).port)).close()  # the port is free again


def test_a_game_shares_the_saves_of_a_running_server_and_ends_with_the_studio(dragon):
    with Server() as server:
        with Studio(dragon) as studio:
            url = studio.http.post("/api/table", json={"phones": False}).json()["running"]["url"]
            made = httpx.post(f"{url}api/games", json={"deck": "dragon"}, trust_env=False).json()
        socket.create_server(("127.0.0.1", httpx.URL(url).port)).close()
        assert Client(server, **made).view["title"] == "A Dragon in the Oven"


def test_players_load_none_of_the_studio():
    def code(page):
        files = re.findall(r'"\./(assets/[^"]+\.(?:js|css))"', (STATIC / page).read_text())
        return "".join((STATIC / file).read_text("utf-8") for file in files)

    for sign in ("Add a chapter", "chapter-editor"):
        assert sign in code("studio.html")
        assert sign not in code("index.html")


def test_a_copy_never_goes_over_a_folder_in_use(studio):
    command = [sys.executable, "-m", "taledeck", "studio", "crown", "--copy-to", studio.folder]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert "is already there. Name a new folder." in done.stderr
    assert "game: thread" in (studio.folder / "deck.yaml").read_text("utf-8")


def test_a_folder_of_photos_is_told_how_to_become_a_deck(tmp_path):
    (tmp_path / "1.jpg").write_bytes(photo(1))
    command = [sys.executable, "-m", "taledeck", "studio", "."]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.split(": ")[-1]) == (
        1,
        "taledeck new thread my-story --from-photos .\n",
    )
