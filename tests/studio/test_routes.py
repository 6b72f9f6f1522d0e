"""What a running studio serves, and to whom."""

import ast
import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from taledeck.decks.sources import bundled_names
from taledeck.tables.database import default_database
from taledeck.web.limits import MAX_BODY_BYTES
from taledeck.web.network import lan_addresses
from tests.kit.manual import ROOT
from tests.kit.schema import watch
from tests.kit.server import Client, Server
from tests.studio.running import Studio, photo, save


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
    assert studio.http.get("/api/studio/state", headers={"Host": "other.test"}).status_code == 400
    for origin in ("http://other.test", "http://127.0.0.1:1", "null"):
        assert studio.http.post("/api/studio/undo", json={}, headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus):
            connect(studio.live_url, origin=origin, proxy=None)
    assert "script-src 'self';" in studio.http.get("/").headers["content-security-policy"]


def test_it_serves_only_the_decks_pictures_and_runs_none(studio):
    (studio.folder / "art/private.svg").write_text("<svg/>")
    for path in ("art/private.svg", "deck.yaml", "../copy/deck.yaml", ""):
        assert studio.http.get("/api/studio/picture", params={"path": path}).status_code == 404
    path = studio.state()["deck"]["chapters"][0]["cards"][0]["image"]
    reply = studio.http.get("/api/studio/picture", params={"path": path})
    assert reply.content == (studio.folder / path).read_bytes()
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
    assert reply.headers["content-security-policy"] == policy


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [("a.txt", b"words", "not a photo"), ("b.jpg", photo(1)[:-900], "damaged"), ("c.svg", b"", "not an SVG")],
    ids=["text", "cut", "empty"],
)
def test_a_bad_picture_is_refused_by_name(studio, name, data, reason):
    reply = studio.http.post("/api/studio/uploads", params={"name": name}, content=data)
    assert re.match(f"'{name}' is {reason}", reply.json()["error"])


def test_only_an_uploaded_picture_can_be_added(studio):
    revision = studio.state()["revision"]
    assert studio.edit("add-pictures", chapter=0, images=["../outside.jpg"]).status_code == 409
    assert studio.edit("write", key="game", text="flip").status_code == 422
    assert studio.state()["revision"] == revision


def test_the_shelf_follows_each_good_save_and_a_game_keeps_its_version(rabbit):
    def titles():
        return [deck["title"] for deck in studio.http.get("/api/decks").json()]

    with Studio(rabbit) as studio:
        first, *bundled = titles()
        assert (first, len(bundled)) == (studio.state()["deck"]["title"], len(bundled_names()))
        early = studio.create(studio.state()["shelf_name"])
        studio.edit("write", key="title", text="Edited")
        assert studio.create("rabbit").view["title"] == "Edited"
        save(rabbit, "Edited", "Saved outside")
        studio.state(lambda state: state["deck"]["title"] == "Saved outside")
        save(rabbit, "Saved outside", "[")
        studio.state(lambda state: state["outdated"])
        assert titles() == ["Saved outside", *bundled]
        assert early.act("start")["title"] == first


def test_only_the_versions_that_are_asked_for_are_stored(rabbit, tmp_path, monkeypatch):
    monkeypatch.setenv("TALEDECK_HOME", str(tmp_path / "home"))
    with Studio(rabbit) as studio:
        for title in ("One", "Two", "Three"):
            studio.edit("write", key="title", text=title)
        studio.create("rabbit")
        studio.edit("write", key="title", text="Four")
        (rabbit.parent / "art/hop.svg").unlink()
        assert studio.create("rabbit").view["title"] == "Three"
    with closing(sqlite3.connect(default_database())) as database:
        assert database.execute("SELECT count(*) FROM decks").fetchone() == (len(bundled_names()) + 1,)


def test_a_deck_that_is_broken_from_the_start_is_shelved_once_mended(dragon):
    save(dragon, "format: 2", "format: [")
    with Studio(dragon) as studio:
        assert studio.http.post("/api/games", json={"deck": "dragon"}).json()["code"] == "no-deck"
        save(dragon, "format: [", "format: 2")
        assert studio.create(studio.state(lambda state: state["shelf_name"])["shelf_name"]).view["card"] == 1


def test_its_games_are_among_the_owners_saves(dragon, monkeypatch):
    with Server(command=(sys.executable, "-m", "taledeck")) as plain:
        with Studio(dragon) as studio:
            game = studio.create("dragon")
        (found,) = plain.http.post("/api/saves", json={}).json()
        assert found["id"] == game.id
        assert Client(plain, game.id, found["tokens"][0]).view["title"] == "A Dragon in the Oven"
        assert plain.http.get("/api/studio/state").json()["code"] == "no-secret"


def test_a_hosted_server_has_no_studio(rabbit):
    with Server(rabbit) as server:
        assert server.http.get("/api/studio/state").json()["code"] == "no-route"
        assert not any(server.http.get("/api/server").json()[power] for power in ("studio", "drafts"))
        assert not [path for path in server.http.get("/openapi.json").json()["paths"] if "studio" in path]


def assert_refused_everywhere(studio, client):
    paths = studio.http.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if "studio" in path for method in paths[path]]
    assert {("get", "/api/studio/state"), ("post", "/api/studio/edit")} < set(routes)
    edit = {"revision": studio.state()["revision"], "edit": {"do": "write", "key": "title", "text": "Theirs"}}
    for method, path in routes:
        for body in (json.dumps(edit), "{"):
            reply = client.request(method, path, content=body, headers={"Content-Type": "application/json"})
            assert (path, reply.status_code, reply.json()["code"]) == (path, 403, "not-owner")
    assert studio.state()["revision"] == edit["revision"]
    assert not client.get("/api/server").json()["studio"]


def test_a_proxy_on_this_machine_is_not_the_owner(studio):
    assert studio.http.get("/api/server").json()["studio"]
    forwarded, live = {"X-Forwarded-For": "127.0.0.1"}, studio.live_url
    with httpx.Client(
        base_url=studio.url, headers=forwarded | dict(studio.http.headers), trust_env=False
    ) as proxied:
        assert_refused_everywhere(studio, proxied)
    with pytest.raises(InvalidStatus, match="403"):
        connect(live, additional_headers=forwarded, proxy=None)
    with connect(live, proxy=None) as own:
        assert json.loads(own.recv(timeout=30))["deck"]["game"] == "thread"


@pytest.mark.skipif(not lan_addresses(), reason="This machine is on no network.")
def test_guests_get_the_shelf_and_its_tables_and_never_the_studio(rabbit):
    with Studio(rabbit) as studio:
        url = httpx.URL(studio.http.post("/api/network").json()["urls"][0])
        assert (url.host, url.port) == (lan_addresses()[0], studio.port)
        with httpx.Client(base_url=url, trust_env=False) as guest:
            assert guest.get("/api/decks").json()[0]["name"] == "rabbit"
            assert guest.post("/api/games", json={"deck": "rabbit"}).status_code == 201
            assert guest.get("/api/decks/rabbit/print").status_code == 403
            assert_refused_everywhere(studio, guest)
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://{url.host}:{url.port}/api/studio/live", proxy=None)
        # From the owner's own address, but on the guests' listener.
        transport = httpx.HTTPTransport(local_address="127.0.0.1")
        with httpx.Client(base_url=url, headers={"Host": "localhost"}, transport=transport) as local:
            assert local.get("/api/server").json()["saves"]
            assert_refused_everywhere(studio, local)


def test_only_the_studios_paths_take_a_larger_body(studio):
    text = "long words " * 1_700
    assert len(text) > MAX_BODY_BYTES
    assert studio.edit("write", key="blurb", text=text).status_code == 200
    assert studio.http.post("/api/games", json={"deck": text}).status_code == 413
    assert studio.http.post("/api/studio/undo", json={"revision": text}).status_code == 413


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


def test_a_thread_decks_replies_have_their_declared_shapes(rabbit):
    with Studio(rabbit) as studio:
        description = watch(studio.http)
        image = studio.http.post("/api/studio/uploads?name=1.jpg", content=photo(1)).json()["image"]
        assert studio.edit("add-pictures", chapter=0, images=[image]).status_code == 200
        assert studio.http.get("/api/studio/picture", params={"path": image}).status_code == 200
        assert studio.state(lambda state: not state["checking"])["findings"]["problems"]
        for way in ("undo", "redo"):
            revision = studio.state()["revision"]
            assert studio.http.post(f"/api/studio/{way}", json={"revision": revision}).status_code == 200
        assert studio.edit("add-chapter", title="Empty").json()["state"]["findings"]["verdict"] == "malformed"
        assert studio.http.get("/api/studio/print").json()["code"] == "unplayable"
        assert studio.http.get("/api/studio/printed?card=1").json()["code"] == "not-flip"
        with connect(studio.live_url, proxy=None) as socket:
            description.check(json.loads(socket.recv(timeout=30)), "StudioState")


def test_a_flip_decks_replies_have_their_declared_shapes(dragon):
    save(dragon, "set heat 5, discard", "set heat 5, discard pile, discard")
    with Studio(dragon) as studio:
        watch(studio.http)
        (fault,) = studio.state(lambda state: not state["checking"])["findings"]["problems"]
        replay = {"setup": None, "seed": fault["seed"], "choices": fault["choices"]}
        assert studio.http.post("/api/studio/trial", json=replay).json()["view"]["status"] == "stuck"
        setup = studio.http.get("/api/studio/setup?card=4&face=front").json()["setup"]
        trial = {"setup": setup, "seed": "1", "choices": []}
        assert studio.http.post("/api/studio/trial", json=trial).json()["pile"][0] == [4, "front"]
        assert len(studio.http.get("/api/studio/printed?card=1").json()["sides"]) == 2
        assert studio.edit("add-language", language="fr").status_code == 200
        assert studio.http.get("/api/studio/translation?language=fr").json()["texts"]
        assert studio.edit("write", key="title", text="No").json()["code"] == "gone"
        assert studio.edit("flip-write", at={"card": 3}, key="title", text="Yes").status_code == 200
        assert studio.http.get("/api/studio/choices").json()[0]["written"] == "top"


def test_no_refusal_of_its_own_takes_a_code_that_means_something_else():
    files = [*(ROOT / "src/taledeck/studio").rglob("*.py"), *(ROOT / "src/taledeck/web/studio").glob("*.py")]
    calls = [
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call)
    ]
    own = {call.args[0].value for call in calls if ast.unparse(call.func) == "Refusal"}
    documents = "".join(
        (ROOT / "docs" / name).read_text("utf-8") for name in ("server.md", "checking.md", "deck-format.md")
    )
    assert "no-history" in own
    assert not [code for code in own if f"`{code}`" in documents]


def test_it_opens_and_plays_though_the_saves_cannot_be_used(own_home):
    (saves := own_home / "taledeck.sqlite3").write_text("Not a database at all. " * 20)
    with Studio("crown") as studio:
        assert studio.state()["deck"]["game"] == "flip"
        assert studio.create("crown").act("choose", option=0)["choices"] == 1
        assert "will not be kept" in studio.log
    assert saves.read_text().startswith("Not a database")
