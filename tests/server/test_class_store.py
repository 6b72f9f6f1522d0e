"""A class in the store: crashes, other servers, repair, expiry and deletion."""

import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager
from pathlib import Path

import httpx

from taledeck.tables.registry import TableRegistry
from taledeck.tables.repair import repair
from taledeck.tables.store import Store
from tests.kit import sql
from tests.kit.classes import coming_from, new_class
from tests.kit.server import Server, eventually
from tests.release.samples import SAMPLES

NAMES = [f"Pupil{letter * 5}" for letter in "abcdefgh"]


def games_of(server, teacher):
    return sql.run(server.database, f"SELECT id FROM games WHERE '{teacher.id}' IN (id, parent)")


def test_a_start_is_whole_or_not_at_all_and_outlives_a_kill(server):
    teacher, *pupils = new_class(server, "pair", *NAMES, start=False)
    if server.database.startswith("postgresql"):
        rule = f"ALTER TABLE games ADD CONSTRAINT fault CHECK (id <> 'class-{teacher.id.lower()}-2')"
        mend = "ALTER TABLE games DROP CONSTRAINT fault"
    else:
        rule = (
            "CREATE TRIGGER fault BEFORE INSERT ON games WHEN NEW.id LIKE '%-2' BEGIN SELECT missing(); END"
        )
        mend = "DROP TRIGGER fault"
    sql.run(server.database, rule)  # the start stops at its second table
    try:
        assert teacher.send("start", key="once").status_code == 503
    finally:
        sql.run(server.database, mend)
    assert (teacher.view["phase"], len(games_of(server, teacher))) == ("lobby", 1)

    teacher.act("start", key="once")
    teacher.act("move", pupil=pupils[0].number, group=None)
    pupils[1].table.play_out()
    teacher.act("pause")
    before = [teacher.view, *(pupil.table.view for pupil in pupils)]
    with server.killed():
        pass
    assert [teacher.act("start", key="once"), *(pupil.table.view for pupil in pupils)] == before


@contextmanager
def second_table_stalled(database, teacher):
    """Gives a check for whether a start has come to its second table, where it then stays."""
    with sql.connected(database) as other:
        if database.startswith("postgresql"):
            rest = f"kind, deck, seed, secret, at_home, parent FROM games WHERE id = '{teacher.id}'"
            other.execute(f"BEGIN; INSERT INTO games SELECT 'class-{teacher.id.lower()}-2', {rest}")
            waiting = f"SELECT 1 FROM pg_locks WHERE {other.info.backend_pid} = ANY(pg_blocking_pids(pid))"
            yield lambda: sql.run(database, waiting)
            other.execute("ROLLBACK")
            return

        def is_locked():
            try:
                other.executescript("PRAGMA busy_timeout = 500; BEGIN IMMEDIATE; ROLLBACK")
            except sqlite3.OperationalError:
                return True

        endless = (
            "SELECT count(*) FROM (WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT * FROM n)"
        )
        other.execute(
            f"CREATE TRIGGER stall BEFORE INSERT ON games WHEN NEW.id LIKE '%-2' BEGIN {endless}; END"
        )
        yield is_locked
        other.executescript("PRAGMA busy_timeout = 30000; DROP TRIGGER stall")


def test_a_kill_in_the_middle_of_a_start_leaves_the_class_waiting(server):
    teacher, *pupils = new_class(server, "pair", *NAMES, start=False, chapters=[0])
    before = teacher.view
    with ThreadPoolExecutor() as pool:
        try:
            with second_table_stalled(server.database, teacher) as is_stalled:
                starting = pool.submit(teacher.send, "start", key="once")
                try:
                    eventually(is_stalled)
                finally:
                    server.kill()
        finally:
            server.start()
    assert isinstance(starting.exception(), httpx.TransportError)
    assert (teacher.view, len(games_of(server, teacher))) == (before, 1)
    assert [group["size"] for group in teacher.act("start", key="once")["groups"]] == [4, 4]
    assert all(pupil.table.hand for pupil in pupils)


def test_a_class_runs_across_servers(server_on, shelf):
    one = server_on("postgresql")
    with Server(*shelf, "--db", one.database) as other:
        [teacher] = new_class(one, "pair", start=False, chapters=[0])
        doors = [teacher, teacher.via(other)] * 4
        with teacher.live() as board, ThreadPoolExecutor(8) as pool:
            pupils = list(pool.map(lambda door: door.admit("Bo"), doors))
            far = pupils[1]
            with far.live() as socket:
                board.until(lambda view: [pupil["away"] for pupil in view["pupils"]].count(False) == 1)
                starts = pool.map(lambda door: door.send("start").status_code, doors[:2])
                assert sorted(starts) == [200, 409]
                socket.until(lambda view: view["game"])
            assert len({name for names in teacher.names for name in names}) == 8
            new = other.http.post("/api/games", json={"deck": "pair"}, headers=coming_from(teacher.address))
            assert new.json()["code"] == "in-class"

            table = far.table
            table.act("play", card=table.hand[0], end="after")
            board.until(lambda view: sum(group["progress"]["placed"] for group in view["groups"]) == 3)
            with table.live() as socket:
                teacher.act("pause")
                assert table.send("play", card=table.hand[0], end="after").json()["code"] == "paused"
                assert teacher.via(other).request("DELETE").status_code == 204
                assert socket.next()["paused"] and socket.next()["code"] == "no-table"
            while "error" not in board.next():
                pass
        assert games_of(one, teacher) == []


def traces(database, words):
    data = b"".join(file.read_bytes() for file in Path(database).parent.iterdir())
    return [word for word in words if word.encode() in data]


def test_deleting_a_class_leaves_none_of_its_names_in_the_file(server_on):
    server = server_on("sqlite")
    names = [f"Erased{letter * 5}" for letter in "abcdefgh"]
    teacher, *pupils = new_class(server, "pair", *names)
    kept, _ = new_class(server, "pair", "Stays")
    for pupil in pupils:
        pupil.table.act("say", text=f"Whisper {'z' * 900}")
    teacher.act("remove", pupil=pupils[0].number)
    words = [*names, "Whisper"]
    assert traces(server.database, words) == words
    table = pupils[1].table
    assert pupils[1].request("DELETE").status_code == 403
    assert teacher.request("DELETE").status_code == 204
    assert traces(server.database, words) == []
    assert {who.request("GET").status_code for who in (teacher, pupils[1], table)} == {404}
    assert kept.names == [["Stays"]]


def test_a_class_expires_only_when_all_its_groups_are_idle(tmp_path):
    database = shutil.copy(SAMPLES / "database-2" / "saves.sqlite3", tmp_path)

    async def tidy():
        async with aclosing(await Store.open(database)) as store:
            await TableRegistry(store, keep_days=1).tidy()
            return traces(database, ["Pupil Bo"])

    [(busy,)] = sql.run(database, "SELECT max(id) FROM games WHERE id LIKE 'class-%-2'")
    sql.run(database, f"UPDATE actions SET at = (game = '{busy}') * {2**62}")
    assert asyncio.run(tidy()) == ["Pupil Bo"]
    assert len(sql.run(database, "SELECT id FROM games WHERE kind <> 'terminal'")) == 3
    sql.run(database, "UPDATE actions SET at = 0")
    assert asyncio.run(tidy()) == []


def test_repair_keeps_a_class_and_its_next_action_mends_its_tables(shelf, tmp_path):
    with Server(*shelf, "--db", database := tmp_path / "saves") as server:
        teacher, *pupils = new_class(server, "pair", *NAMES, chapters=[0])
        [lost, _] = new_class(server, "pair", "Orphan")
        first, second = (group["game"] for group in teacher.view["groups"])
        late = teacher.admit("Late")
        with server.killed():
            sql.run(database, f"DELETE FROM actions WHERE game = '{first}' AND version > 5")
            sql.run(database, f"DELETE FROM actions WHERE game IN ('{second}', '{lost.id}')")
            assert repair(database).games == 2
        assert [group["phase"] for group in teacher.view["groups"]] == ["playing", "lost"]
        assert len(sql.run(database, "SELECT DISTINCT class FROM reservations")) == 1
        teacher.act("resume")
        assert sum(len(pupil.table.hand) for pupil in (*pupils, late)) == 24


def test_repair_reads_format_1(tmp_path):
    database = Path(shutil.copy(SAMPLES / "database-1" / "saves.sqlite3", tmp_path))
    games = sql.run(database, "SELECT *, NULL FROM games ORDER BY id")
    assert repair(database).games == len(games)
    assert sql.run(database, "SELECT * FROM games ORDER BY id") == games
