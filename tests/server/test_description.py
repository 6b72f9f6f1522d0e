"""/openapi.json and docs/server.md, held to what the server does."""

import re
from pathlib import Path
from random import Random

import httpx
import pytest
from jsonschema import Draft202012Validator, ValidationError

import taledeck
from taledeck.tables.entries import all_acts
from tests.kit.schema import watch
from tests.kit.server import Server


@pytest.fixture(scope="module")
def described(shelf, tmp_path_factory):
    """A server whose every reply is checked against its own description."""
    with Server(*shelf, "--db", tmp_path_factory.mktemp("store") / "saves") as server:
        server.description = watch(server.http)
        yield server


def test_every_reply_in_a_whole_thread_story_is_as_described(described):
    [ana] = described.table("tiger", start=False)
    with ana.live(splices=True, presence=True) as socket:

        def act(client, do, **fields):
            view = client.act(do, **fields)
            described.description.check(socket.reach(view["version"]), "View")
            return view

        assert ana.view["phase"] == "lobby"
        bo = ana.invite("Bo")
        act(ana, "add-companion")
        assert ana.invite("Bo", reclaim=bo.member).view["waiting"]
        view = act(ana, "start")
        assert {*view, "languages", "title_runs", "house_rules", "class_id", "paused", "next_table"} == set(
            described.description.schemas["ThreadView"]["properties"]
        )
        act(ana, "say", text="Hello.")
        assert act(ana, "ask", text="picture")["companions"]["asked"]["answers"]
        assert act(bo, "point", card=view["starting_card"], at=[0, 0.5])["pointer"]
        ana.request("GET", f"/pictures/{ana.hand[0]}")
        act(ana, "remove", member=view["companions"]["hands"][0]["member"])
        act(bo, "leave")
        for _ in range(view["chapters"]):
            for card in ana.hand:
                act(ana, "play", card=card, end="after")
            act(ana, "agree")
            act(ana, "move", card=ana.view["timeline"][0]["id"], to=1)
            for step in ("close", "reveal", "reveal", "reveal", "next"):
                view = act(ana, step)
    assert view["phase"] == "debrief"
    statuses = [ana.request("GET", path).status_code for path in ("/door", "/journal", "/pictures/none")]
    assert statuses == [200, 409, 404]
    assert [bo.request("GET").status_code, ana.request("DELETE").status_code] == [401, 204]


@pytest.mark.parametrize("shuffle", ["0000-0001", "0000-0002", "0000-0003"])
def test_every_reply_in_a_whole_flip_story_is_as_described(described, shuffle):
    reader, luck = described.create("crown", shuffle=shuffle), Random(shuffle)
    reader.act("choose", option=0)
    view = reader.act("undo")
    while view["status"] == "playing":
        reply = reader.send("choose", option=luck.choice(view["options"])["index"])  # closed ones too
        view = reply.json() if reply.is_success else view
    assert view["status"] == "ended"
    assert len(reader.request("GET", "/journal").json()) == view["choices"]


def test_a_key_that_is_not_described_is_caught(described):
    view = described.create("errand").view
    view["options"][0]["cost"] = 1
    with pytest.raises(ValidationError):
        described.description.check(view, "View")


def test_every_reply_from_the_shelf_is_as_described(described):
    for path in ("/healthz", "/api/server", "/api/network", "/api/decks", "/api/decks/errand/endings"):
        assert described.http.get(path).status_code == 200
    assert described.http.get("/api/decks/tiger/cover").status_code == 200
    assert described.http.post("/api/games", json={}).status_code == 422
    assert "Content-Type" in described.http.post("/api/games", content='{"deck": "pair"}').json()["error"]
    assert described.http.post("/api/saves", json={}).status_code == 403


@pytest.mark.parametrize(("action", "status"), [({"yes": None}, 200), ({"yes": 1}, 409), ({"key": []}, 409)])
def test_an_action_is_taken_just_when_its_schema_allows_it(described, action, status):
    body = described.description.paths["/api/games/{id}/actions"]["post"]["requestBody"]
    components = {"components": {"schemas": described.description.schemas}}
    is_valid = Draft202012Validator(body["content"]["application/json"]["schema"] | components).is_valid
    assert described.create("pair").send("lock", **action).status_code == status
    assert is_valid({"do": "lock", **action}) == (status == 200)


def test_a_wrong_method_is_told_all_the_right_ones(described):
    reply = httpx.put(f"{described.url}/api/games/any", trust_env=False)
    assert (reply.status_code, reply.headers["allow"]) == (405, "GET, DELETE")


def test_the_manual_names_every_route_action_key_and_code(described):
    manual = (Path(__file__).parents[2] / "docs/server.md").read_text()
    paths, schemas = described.description.paths, described.description.schemas
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    keys = {key for view in ("FlipView", "ThreadView") for key in schemas[view]["properties"]}
    files = (
        f
        for part in ("rules", "tables", "classes", "web")
        for f in Path(taledeck.__path__[0], part).rglob("*.py")
    )
    files = (file for file in files if file.parent.name != "studio")  # its routes are no public API
    codes = set(
        re.findall(r'(?:Refusal\(|Unserved\(\s*\d+,)\s*"([a-z-]+)"', "".join(map(Path.read_text, files)))
    )
    assert len(codes) > 30
    assert {
        name for name in (*routes, *dict(all_acts()), *keys, *codes) if f"`{name}`" not in manual
    } == set()
