"""/openapi.json and docs/server.md, held to what the server does."""

import re
from pathlib import Path

import httpx
import pytest
from jsonschema import Draft202012Validator

import taledeck
from taledeck.tables.acts import ACTS
from tests.kit.server import Server


@pytest.fixture(scope="module")
def described(shelf, tmp_path_factory):
    """A server whose every reply is checked against its own description."""
    with Server(*shelf, "--db", tmp_path_factory.mktemp("store") / "saves") as server:
        description = server.http.get("/openapi.json").json()

        def check(reply):
            request = reply.request
            [operation] = (
                methods[request.method.lower()]
                for path, methods in description["paths"].items()
                if re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
            )
            content = operation["responses"][str(reply.status_code)].get("content", {})
            reply.read()
            if not reply.content or "image/*" in content:
                assert reply.headers.get("content-type", "image/").startswith("image/")
            else:
                schema = content[reply.headers["content-type"]]["schema"]
                Draft202012Validator(schema | {"components": description["components"]}).validate(
                    reply.json()
                )

        server.http.event_hooks = {"response": [check]}
        server.description = description
        yield server


def test_every_reply_in_a_thread_story_is_as_described(described):
    [ana] = described.table("pair", start=False)
    assert ana.view["phase"] == "lobby"
    bo = ana.invite("Bo")
    ana.act("add-companion")
    assert ana.invite("Bo", reclaim=bo.member).view["waiting"]
    view = ana.act("start")
    assert set(view) == set(described.description["components"]["schemas"]["ThreadView"]["properties"])
    ana.act("say", text="Hello.")
    ana.request("GET", f"/pictures/{ana.hand[0]}")
    ana.act("remove", member=view["companions"]["hands"][0]["member"])
    bo.act("leave")
    for _ in range(2):
        ana.play_out()
        for step in ("close", "reveal", "reveal", "reveal", "next"):
            view = ana.act(step)
    assert view["phase"] == "debrief"
    statuses = [ana.request("GET", path).status_code for path in ("/door", "/journal", "/pictures/none")]
    assert statuses == [200, 409, 404]
    assert [bo.request("GET").status_code, ana.request("DELETE").status_code] == [401, 204]


def test_every_reply_in_a_flip_game_and_from_the_shelf_is_as_described(described):
    reader = described.create("errand")
    while reader.act("choose", option=0)["status"] == "playing":
        assert reader.request("GET", "/journal").json()
    for path in ("/healthz", "/api/server", "/api/network", "/api/decks", "/api/decks/errand/endings"):
        assert described.http.get(path).status_code == 200
    assert described.http.get("/api/decks/tiger/cover").status_code == 200
    assert described.http.post("/api/games", json={}).status_code == 422
    assert "Content-Type" in described.http.post("/api/games", content='{"deck": "pair"}').json()["error"]
    assert described.http.post("/api/saves", json={}).status_code == 403


@pytest.mark.parametrize(("action", "status"), [({"yes": None}, 200), ({"yes": 1}, 409), ({"key": []}, 409)])
def test_an_action_is_taken_just_when_its_schema_allows_it(described, action, status):
    body = described.description["paths"]["/api/games/{id}/actions"]["post"]["requestBody"]
    is_valid = Draft202012Validator(body["content"]["application/json"]["schema"]).is_valid
    assert described.create("pair").send("lock", **action).status_code == status
    assert is_valid({"do": "lock", **action}) == (status == 200)


def test_a_wrong_method_is_told_all_the_right_ones(described):
    reply = httpx.put(f"{described.url}/api/games/any", trust_env=False)
    assert (reply.status_code, reply.headers["allow"]) == (405, "GET, DELETE")


def test_the_manual_names_every_route_action_key_and_code(described):
    manual = (Path(__file__).parents[2] / "docs/server.md").read_text()
    paths, schemas = described.description["paths"], described.description["components"]["schemas"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    keys = {key for view in ("FlipView", "ThreadView") for key in schemas[view]["properties"]}
    files = (f for part in ("rules", "tables", "web") for f in Path(taledeck.__path__[0], part).rglob("*.py"))
    codes = set(
        re.findall(r'(?:Refusal\(|Unserved\(\s*\d+,)\s*"([a-z-]+)"', "".join(map(Path.read_text, files)))
    )
    assert len(codes) > 30
    assert {name for name in (*routes, *ACTS, *keys, *codes) if f"`{name}`" not in manual} == set()
