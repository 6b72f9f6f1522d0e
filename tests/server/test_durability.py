import asyncio
import itertools
import shutil
import threading
from contextlib import aclosing, suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from taledeck.tables.errors import Conflict, StoreError
from taledeck.tables.store import Store
from tests.kit import sql
from tests.kit.server import Server, eventually
from tests.kit.translations import BREAD, bread


def test_a_restart_resumes_at_the_same_card_with_the_same_chances_whatever_became_of_the_deck(
    database, shelf, tmp_path
):
    decks = [shutil.copytree(deck, tmp_path / deck.name) for deck in shelf[:2]]
    with Server(*decks, "--db", database) as server:
        reader, (ana, bo) = server.create("errand"), server.table("pair", "Bo")
        foreseen = [reader.act("choose", option=0)["card"] for _ in range(8)]
        reader.act("undo", to=0)
        ana.act("play", card=ana.hand[0], end="before", key="kept")
        views = [client.view for client in (reader, ana, bo)]
        server.kill()
    for deck in decks:
        shutil.rmtree(deck)
    with Server("--db", database) as server:
        reader, ana, bo = (client.via(server) for client in (reader, ana, bo))
        assert [client.view for client in (reader, ana, bo)] == views
        assert [reader.act("choose", option=0)["card"] for _ in range(8)] == foreseen
        assert ana.act("play", card=ana.hand[0], end="before", key="kept") == views[1]
        assert "<svg" in bo.request("GET", f"/pictures/{bo.hand[0]}").text


def test_kill_9_under_load_loses_no_acknowledged_action(database, shelf):
    with Server(*shelf, "--db", database) as server:
        acknowledged = {server.create("errand"): [] for _ in range(6)}

        def chatter(client):
            for number in itertools.count():
                try:
                    client.act("say", text=str(number))
                except httpx.TransportError:
                    return
                acknowledged[client].append(str(number))

        threads = [threading.Thread(target=chatter, args=[client]) for client in acknowledged]
        for thread in threads:
            thread.start()
        eventually(lambda: all(len(said) >= 20 for said in acknowledged.values()))
        server.kill()
        for thread in threads:
            thread.join()
        server.start()
        for client, said in acknowledged.items():
            view = client.view
            assert view["version"] - 1 in (
                len(said),
                len(said) + 1,
            )  # one may be stored, and not yet answered
            assert said[-1] in [line["text"] for line in view["chat"]]


def test_a_locked_database_refuses_a_move_whole(server):
    ana, bo = server.table("pair", "Bo")
    before = ana.view
    play = {"card": ana.hand[0], "end": "after", "key": "retried"}
    with sql.locked(server.database):
        refusal = ana.send("play", **play)
        assert (refusal.status_code, ana.view) == (503, before)
        assert "Nothing was changed" in refusal.json()["error"]
    ana.act("play", **play)
    assert len(bo.view["timeline"]) == 2


def test_a_full_disk_refuses_a_move_whole_on_sqlite(shelf, tmp_path):
    """A limit on file size makes the kernel refuse the server's writes, as a full disk does."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on file size.")
    database = tmp_path / "saves.sqlite3"
    with Server(*shelf, "--db", database) as server:
        [ana] = server.table("pair")
        before, unlimited = ana.view, resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, unlimited[1]))
        refusal = ana.send("play", card=ana.hand[0], end="after")
        assert (refusal.status_code, ana.view) == (503, before)
        assert "Nothing was changed" in refusal.json()["error"]
        assert server.http.post("/api/games", json={"deck": "pair"}).status_code == 503
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        after = ana.act("play", card=ana.hand[0], end="after")
        server.kill()
        server.start()
        assert ana.view == after
        assert sql.run(database, "SELECT count(*) FROM games") == [(1,)]


def test_a_full_disk_refuses_a_move_whole_on_postgresql(postgres, shelf):
    """PostgreSQL's own error for a full disk is raised inside the real transaction."""
    database = postgres.new_database()
    with Server(*shelf, "--db", database) as server:
        [ana] = server.table("pair")
        before = ana.view
        sql.run(
            database,
            """CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS
                $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
            CREATE TRIGGER fill AFTER INSERT ON actions FOR EACH ROW EXECUTE FUNCTION fill()""",
        )
        refusal = ana.send("play", card=ana.hand[0], end="after")
        assert (refusal.status_code, ana.view) == (503, before)
        assert "No space left" in refusal.json()["error"]
        assert "No space left" in server.log
        assert server.http.post("/api/games", json={"deck": "pair"}).status_code == 503
        assert sql.run(database, "SELECT count(*) FROM games") == [(1,)]


def test_a_damaged_save_affects_only_itself_and_says_so(database, shelf):
    damages = [
        "UPDATE actions SET entry = 'garbage' WHERE version = 2 AND game = '{}'",
        """UPDATE actions SET entry = '{{"do": "choose", "option": 9, "by": 1}}' """
        "WHERE version = 2 AND game = '{}'",
        "UPDATE actions SET entry = '{{}}' WHERE version = 1 AND game = '{}'",
        "DELETE FROM actions WHERE version = 2 AND game = '{}'",
        "UPDATE games SET seed = 'x' WHERE id = '{}'",
        """UPDATE actions SET entry = '{{"do": "recover", "token_hashes": [[]]}}' """
        "WHERE version = 2 AND game = '{}'",
    ]
    with Server(*shelf, "--db", database) as server:
        whole, *damaged = readers = [server.create("errand") for _ in range(len(damages) + 1)]
        for reader in readers * 2:
            reader.act("choose", option=0)
        server.kill()
        for reader, damage in zip(damaged, damages, strict=True):
            sql.run(database, damage.format(reader.id))
        server.start()
        for reader in damaged:
            reply = reader.request("GET")
            assert (reply.status_code, "damaged" in reply.json()["error"]) == (410, True)
        assert whole.act("choose", option=0)["choices"] == 3


def test_a_database_that_goes_back_in_time_is_followed(server):
    """As when it is restored from a backup, or a replica that lagged takes over."""
    reader = server.create("errand")
    before = reader.act("choose", option=0)
    third = f"game = '{reader.id}' AND version = 3"
    reader.act("choose", option=0)
    with reader.live() as line:
        line.send("ping"), line.next()
        sql.run(server.database, f"DELETE FROM actions WHERE {third}")
        with suppress(ConnectionClosed):
            line.send("say", text="This would leave a gap.")
        assert line.next()["code"] == "no-table"
    assert reader.view | {"present": []} == before

    reader.act("say", text="One past.")
    another = "entry = replace(entry, 'One', 'Another'), at = at + 1"
    sql.run(server.database, f"UPDATE actions SET {another} WHERE {third}")
    assert reader.view["chat"][0]["text"] == "Another past."
    sql.run(
        server.database, f"UPDATE actions SET entry = replace(entry, 'Another', 'A'), at = 1 WHERE {third}"
    )
    assert [line["text"] for line in reader.act("say", text="On.")["chat"]] == ["A past.", "On."]


def test_writes_that_share_a_commit_fail_alone(database):
    async def scenario():
        async with aclosing(await Store.open(database)) as store:
            writes = [("INSERT INTO pictures VALUES (?, ?)", (name, b"")) for name in "abac"]
            return await asyncio.gather(*map(store.database.write, writes), return_exceptions=True)

    assert [type(error) for error in asyncio.run(scenario()) if error] == [Conflict]
    assert sql.run(database, "SELECT hash FROM pictures ORDER BY hash") == [("a",), ("b",), ("c",)]


def test_postgresql_in_its_other_moods(postgres, shelf):
    """A database with no encoding, a stranger's notification, and sessions that an administrator ends."""
    database = postgres.new_database("ENCODING SQL_ASCII TEMPLATE template0")
    with Server(*shelf, "--db", database) as server:
        ana = server.create("pair", "Zoë")
        with ana.live() as line:
            sql.run(database, "NOTIFY taledeck, 'hello'; NOTIFY taledeck, '[]'")
            others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            sql.run(database, f"SELECT pg_terminate_backend(pid) FROM {others}")
            assert line.reach(ana.act("say", text="猫")["version"])["chat"][0]["name"] == "Zoë"
            eventually(lambda: sql.run(database, f"SELECT 1 FROM {others} AND query LIKE 'LISTEN%'"))
    with pytest.raises(StoreError, match="UTF8"):
        asyncio.run(Store.open(postgres.new_database("ENCODING LATIN1 TEMPLATE template0")))


def test_two_servers_keep_one_table_in_step_and_outlive_each_other_and_the_database(postgres, shelf):
    database = postgres.new_database()
    with Server(*shelf, "--db", database) as one, Server(*shelf, "--db", database) as two:
        ana = one.create("pair")
        bo = ana.via(two).invite("Bo")
        with ana.live(presence=True) as here, bo.live(presence=True) as there:
            for line in (here, there):
                line.until(lambda view: len(view["present"]) == 2)
            ana.via(two).act("start")
            for player, server in ((ana, one), (bo, one), (ana, two), (bo, two)):
                version = player.via(server).act("play", card=player.hand[0], end="after")["version"]
                assert here.reach(version)["timeline"] == there.reach(version)["timeline"]

            postgres.stop()
            assert bo.send("say", text="Anyone?").status_code == 503
            postgres.start()
            for player in (ana, bo):
                eventually(
                    lambda player=player: player.send("say", text="Back.", key="back").status_code == 200
                )
            assert [line["name"] for line in here.reach(version + 2)["chat"]] == ["Ana", "Bo"]

            one.kill()
            ana = ana.via(two)
            ana.play_out()
            bo.play_out()
            assert len(there.until(lambda view: view["phase"] == "reciting")["timeline"]) == 13


def test_a_server_that_never_had_a_deck_reads_its_translations_from_the_database(postgres, tmp_path):
    database = postgres.new_database()
    with Server(bread(tmp_path / "bread"), "--db", database) as one, Server("--db", database) as two:
        ana, bo = one.table("bread", "Bo", start=False)
        with bo.via(two).live(language="es", splices=True) as live:
            ana.act("start")
            for player in (ana, bo):
                player.play_out()
            for action in ("close", "reveal", "reveal"):
                version = ana.act(action)["version"]
            view = live.reach(version)
        assert {card["text"] for card in view["timeline"]} == {*BREAD["es"]}
        assert view | {"present": []} == bo.reading("es").view | {"present": []}


def test_racing_through_two_servers_stores_each_action_once(postgres, shelf):
    database = postgres.new_database()
    with Server(*shelf, "--db", database) as one, Server(*shelf, "--db", database) as two:
        ana = one.create("errand")

        def chatter(client):
            for number in range(30):
                client.act("say", text=str(number), key=str(number))

        threads = [
            threading.Thread(target=chatter, args=[ana.via(server)]) for server in (one, two, one, two)
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert [line["text"] for line in ana.view["chat"]] == [str(number) for number in range(30)]
        assert ana.view == ana.via(two).view


def test_an_action_is_judged_by_what_another_server_has_just_done(database, shelf):
    with Server(*shelf, "--db", database) as one, Server(*shelf, "--db", database) as two:
        ana, bo, cy, di = one.table("pair", "Bo", "Cy", "Di")
        cy.act("say", text="Once.", key="once")
        host, gone, lost = ana.via(two), [cy.member, di.member], bo.member
        host.act("remove", member=gone[0])
        assert cy.send("say", text="Once.", key="once").status_code == 401
        host.act("remove", member=gone[1])
        assert di.send("say", text="Still here?").status_code == 401
        returner = host.invite("Bo", reclaim=lost)
        host.act("grant", member=returner.member)
        assert returner.via(one).act("play", card=returner.hand[0], end="after")["seat"] == 1
        assert bo.send("say", text="Still here?").status_code == 401
        host.request("DELETE")
        assert ana.send("say", text="Anyone?").status_code == 404


@pytest.mark.parametrize("entry", ['{"do": "sing", "by": 1}', '{"do": "expire", "token_hashes": []}'])
def test_an_entry_from_a_newer_server_asks_for_an_upgrade(server, entry):
    ana = server.create("pair")
    with ana.live() as line:
        sql.run(server.database, f"INSERT INTO actions VALUES ('{ana.id}', 2, '{entry}', 1)")
        for reply in (ana.send("start"), ana.request("GET"), ana.try_join()):
            assert (reply.status_code, reply.json()["code"]) == (503, "newer")
        assert "needs a newer Taledeck" in line.next()["error"]
