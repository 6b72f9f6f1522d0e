"""A table goes on to another story with the same people."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.kit.server import Client, Server


def try_going_on(host, deck):
    return host.request("POST", "/next", json={"deck": deck})


def go_on(host, deck):
    reply = try_going_on(host, deck)
    assert reply.status_code == 200, reply.text
    return reply.json()["id"]


def at(id, *clients):
    return [Client(client.server, id, client.token) for client in clients]


def people(client):
    return {(m["name"], m["seat"], m["companion"]) for m in client.view["members"]}


def test_everyone_keeps_their_name_and_seat_even_across_a_flip_story(server):
    ana, gone, bo = server.table("tiger", "Gone", "Bo", start=False)
    tv = ana.invite("TV", watch=True)
    ana.act("add-companion")
    gone.act("leave")
    ana.act("house-rules", tokens=1, chat=False, first_chapter=2)
    ana.act("lock")
    ana.act("start")
    ana.act("hand-over", member=bo.member)
    claimant = ana.invite("Ana", reclaim=ana.member)
    before, hand = people(bo), ana.hand
    with tv.live() as socket:
        id = go_on(bo, "tiger")
        assert socket.until(lambda view: "next_table" in view)["next_table"] == id
    assert ana.hand == hand
    assert claimant.view["next_table"] == id
    assert at(id, gone)[0].request("GET").status_code == 401
    ana, bo, tv, claimant = at(id, ana, bo, tv, claimant)
    assert people(ana) == before
    assert claimant.view["waiting"]
    bo.act("remove", member=claimant.member)
    before = people(ana)

    ana, bo, tv = at(go_on(bo, "errand"), ana, bo, tv)
    assert people(tv) == {("Bo", 0, False), ("Ana", None, False), ("TV", None, False)}
    ana, bo, tv = at(go_on(bo, "tiger"), ana, bo, tv)
    assert people(tv) == before
    view = bo.act("start")
    assert (view["host"], view["access"], view["tokens"], view["chapters"]) == (view["you"], "locked", 1, 4)
    assert not view["house_rules"]["chat"]
    assert ana.hand
    bo.act("lock", yes=False)
    assert ana.invite("Cy").member not in {member["id"] for member in view["members"]}


def test_only_the_host_goes_on_and_only_once(server):
    ana, bo = server.table("tiger", "Bo")
    assert try_going_on(bo, "errand").json()["code"] == "not-host"
    assert try_going_on(ana, "nothing").json()["code"] == "no-deck"
    id = go_on(ana, "errand")
    assert go_on(ana, "errand") == id
    assert try_going_on(ana, "tiger").json()["code"] == "gone-on"
    at(id, ana)[0].request("DELETE")
    assert go_on(ana, "tiger") == bo.view["next_table"] != id


def test_two_servers_make_one_table_which_survives_a_kill(server, shelf):
    ana, bo = server.table("tiger", "Bo")
    with Server(*shelf, "--db", server.database) as other, ThreadPoolExecutor() as pool:
        [id] = set(pool.map(go_on, [ana, ana.via(other)] * 3, ["tiger"] * 6))
        with other.killed():
            assert bo.view["next_table"] == id
        assert go_on(ana.via(other), "tiger") == id
        assert at(id, bo.via(other))[0].view["seat"] == 1


def test_a_write_that_fails_at_its_last_row_leaves_nothing(server_on):
    server = server_on("sqlite")
    ana, _ = server.table("tiger", "Unlucky")
    with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
        games = database.execute("SELECT count(*) FROM games").fetchall()
        database.execute("""CREATE TRIGGER cut BEFORE INSERT ON actions
            WHEN new.entry LIKE '%carry%Unlucky%' BEGIN SELECT raise(ABORT, 'cut short'); END""")
        reply = try_going_on(ana, "tiger")
        database.execute("DROP TRIGGER cut")
        assert not reply.is_success
        assert database.execute("SELECT count(*) FROM games").fetchall() == games
    assert "next_table" not in ana.view
    assert len(at(go_on(ana, "tiger"), ana)[0].view["members"]) == 2


def test_a_class_keeps_its_story_and_its_groups(server):
    [ana] = server.table("tiger")
    made = server.http.post("/api/classes", json={"deck": "errand"}).json()
    path, teacher = f"/api/classes/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    token = server.http.post(f"{path}/join", json={"name": "Bo"}).json()["token"]
    try:
        server.http.post(f"{path}/actions", json={"do": "start"}, headers=teacher)
        assert try_going_on(ana, "errand").json()["code"] == "in-class"
        game = server.http.get(path, headers={"Authorization": f"Bearer {token}"}).json()["game"]
        assert try_going_on(Client(server, game, token), "tiger").json()["code"] == "not-teacher"
    finally:
        server.http.delete(path, headers=teacher)
