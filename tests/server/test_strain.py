"""A database that is frozen, locked or full, and work that is slow. `benchmarks/strain` has the times."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager
from types import SimpleNamespace

import pytest

from taledeck.decks.load import open_deck
from taledeck.tables import archive, live_table, sqlite
from taledeck.tables.errors import NoTable, StoreError
from taledeck.tables.registry import TableRegistry
from taledeck.tables.shelf import Shelf
from taledeck.tables.store import Store
from tests.kit import sql
from tests.kit.server import Server, eventually

from .test_archive import with_source
from .test_shelf import pack, removable, upload


@asynccontextmanager
async def opened(database, deck):
    """A registry, and a function that makes a table in it."""
    async with aclosing(await Store.open(database)) as store:
        registry = TableRegistry(store)
        kept = await registry.archive.keep(open_deck(deck))

        async def create():
            id, _ = await registry.create("deck", kept, "Ana", private=False, shuffle=None)
            return await registry.find(id)

        yield registry, create


def say(live, text):
    return live.act(1, {"do": "say", "text": text, "key": text})


def said(live):
    return [line["text"] for line in live.table.chat]


def spy(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


def test_a_frozen_postgresql_gets_503_and_a_write_in_doubt_counts_once(postgres, shelf):
    def reason(reply):
        assert (reply.status_code, reply.json()["code"]) == (503, "store")
        return reply.json()["reason"]["code"].removeprefix("table.store.")

    database = postgres.new_database()
    with Server(*shelf, "--db", database) as server, ThreadPoolExecutor() as pool:
        with sql.locked(database):  # so that the server opens more connections than its heartbeat can take
            tables = [pool.submit(server.create, "pair") for _ in range(4)]
            eventually(lambda: len(sql.run(database, "SELECT 1 FROM pg_locks WHERE NOT granted")) == 4)
        ana, *_ = [table.result() for table in tables]
        with ana.live(acks=True) as line:
            ana.act("say", text="Before.")
            line.reach(2)
            with postgres.frozen():
                line.send("say", text="In doubt.", key="doubt")
                line.send("say", text="Never sent.", key="unsent")
                first, second = line.next(), line.next()
                assert (first["ack"], first["reason"]["code"]) == ("doubt", "table.store.unconfirmed")
                assert (second["ack"], second["reason"]["code"]) == ("unsent", "table.store.unreachable")
                assert reason(ana.send("say", text="In doubt.", key="doubt")) == "unconfirmed"
                paths = ("/healthz", "/api/decks", f"/api/games/{ana.id}/door")
                replies = [*pool.map(server.http.get, paths), ana.try_join()]
                assert {*map(reason, replies)} == {"unreachable"}
            eventually(lambda: ana.send("say", text="In doubt.", key="doubt").is_success)
            chat = line.reach(ana.act("say", text="After.")["version"])["chat"]
            assert [message["text"] for message in chat] == ["Before.", "In doubt.", "After."]
        assert server.http.get("/healthz").status_code == 200


def test_a_write_that_is_sent_twice_is_stored_once(database, shelf, monkeypatch):
    """As it is when a connection breaks between the commit and its answer."""

    async def scenario():
        async with opened(database, shelf[1]) as (registry, create):
            write = registry.store.database.write

            async def twice(*statements):
                await write(*statements)
                await write(*statements)

            monkeypatch.setattr(registry.store.database, "write", twice)
            live = await create()
            assert await live.act(1, {"do": "say", "text": "With no key."})
            assert said(live) == ["With no key."]

    asyncio.run(scenario())
    assert sql.run(database, "SELECT version FROM actions ORDER BY version") == [(1,), (2,)]


def test_behind_a_lock_a_view_does_not_wait_and_moves_wait_only_once(database, shelf):
    async def scenario():
        async with opened(database, shelf[1]) as (registry, create):
            live = await create()
            with sql.locked(database):
                moves = [asyncio.create_task(say(live, str(number))) for number in range(30)]
                await asyncio.sleep(0)
                assert await registry.find(live.table.header.id) is live
                assert not any(move.done() for move in moves)
                async with asyncio.timeout(45):  # were the waits to add up, they would take twice that
                    errors = await asyncio.gather(*moves, return_exceptions=True)
                assert all("Nothing was changed" in str(error) for error in errors)
            await say(live, "Free.")
            with sql.locked(database):
                patient = asyncio.create_task(say(live, "A short lock is waited for."))
                await asyncio.sleep(0.05)
            await patient
            assert said(live) == ["Free.", "A short lock is waited for."]

    asyncio.run(scenario())


def test_a_view_that_reads_a_move_before_its_answer_comes_does_not_double_it(tmp_path, shelf, monkeypatch):
    async def scenario():
        async with opened(str(tmp_path / "saves"), shelf[1]) as (registry, create):
            live, append = await create(), registry.store.append

            async def overtaken(*arguments, after):
                await append(*arguments, after=after)
                await live.refresh()

            monkeypatch.setattr(registry.store, "append", overtaken)
            published = spy(monkeypatch, live.subscribers, "publish")
            assert await say(live, "Once.")
            assert (said(live), len(published)) == (["Once."], 1)

    asyncio.run(scenario())


def test_a_table_that_went_back_to_a_backup_is_loaded_once_though_a_request_finds_out_late(tmp_path, shelf):
    """Or those who had subscribed to the first copy would hear no more."""

    async def scenario():
        async with opened(str(tmp_path / "saves"), shelf[1]) as (registry, create):
            stale, found = await create(), []

            async def overtaken():
                del registry.tables[id]
                found.append(await registry.find(id))
                raise NoTable

            id, stale.refresh = stale.table.header.id, overtaken
            assert [await registry.find(id)] == found

    asyncio.run(scenario())


def test_many_who_reopen_a_game_share_one_replay_and_other_tables_play_meanwhile(
    tmp_path, shelf, monkeypatch
):
    length = 1000

    async def scenario():
        async with opened(str(tmp_path / "saves"), shelf[1]) as (registry, create):
            long, other = await create(), await create()
            for number in range(length):
                await say(long, str(number))
            restarted = TableRegistry(registry.store)
            replays, readings = (
                spy(monkeypatch, live_table, "replayed"),
                spy(monkeypatch, archive, "read_deck"),
            )
            leaver, *rest = [asyncio.create_task(restarted.find(long.table.header.id)) for _ in range(8)]
            while not replays:
                await asyncio.sleep(0)
            leaver.cancel()
            await say(other, "Meanwhile.")
            assert len(replays) < length
            [found] = set(await asyncio.gather(*rest))
            assert (found.view(1), len(replays), len(readings)) == (long.view(1), length, 1)

    asyncio.run(scenario())


def test_tables_are_played_while_a_deck_is_added_and_removed(tmp_path, shelf, monkeypatch):
    monkeypatch.setattr(archive, "_BATCH_BYTES", 1)  # as if each picture were a large one
    database = str(tmp_path / "saves")

    def pictures():
        return sql.run(database, "SELECT count(*) FROM pictures")[0][0]

    async def seen_between_moves(live, work):
        task, seen = asyncio.create_task(work), set()
        while not task.done():
            await say(live, str(live.table.version))
            seen.add(pictures())
        await task
        return seen

    async def scenario():
        async with opened(database, shelf[1]) as (registry, create):
            live, decks, few = (
                await create(),
                Shelf(registry.store.database, registry.archive, []),
                pictures(),
            )
            adding = await seen_between_moves(live, decks.add(open_deck(shelf[0])))
            many = pictures()
            removing = await seen_between_moves(live, decks.remove("pair"))
            assert adding - {few, many} and removing - {few, many}
            assert pictures() == few < many

    asyncio.run(scenario())


def test_on_a_full_disk_what_is_said_of_the_shelf_is_true(tmp_path, shelf):
    """A limit on file size lets the log grow by a few pages, and no more."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on file size.")
    database, unlimited = tmp_path / "saves", resource.getrlimit(resource.RLIMIT_FSIZE)

    def leave_room(pages):
        size = (tmp_path / "saves-wal").stat().st_size + pages * 4120
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, unlimited[1]))

    with Server("--db", database, "--allow-uploads") as server, sql.connected(database) as reader:
        reader.execute("BEGIN"), reader.execute("SELECT * FROM shelf")  # so that the log never starts again
        assert upload(server, pack(shelf[0])).status_code == 201
        leave_room(0)
        for refusal in (server.http.delete("/api/decks/pair"), upload(server, pack(shelf[1]), "errand")):
            assert (refusal.status_code, removable(server)) == (503, ["pair"])
            assert "Nothing was changed" in refusal.json()["error"]
        leave_room(3)  # for the shelf, but not for deleting pictures
        assert (server.http.delete("/api/decks/pair").status_code, removable(server)) == (204, [])


def test_a_deck_that_does_not_fit_leaves_nothing_behind(tmp_path, shelf, monkeypatch):
    database = str(tmp_path / "saves")
    pictures = SimpleNamespace(read=lambda path: b"<svg>%s</svg>" % path.encode().ljust(40_000))
    deck = with_source(open_deck(shelf[0]), pictures=pictures)

    async def scenario():
        async with aclosing(await Store.open(database)) as store:
            decks = Shelf(store.database, archive.Archive(store.database), [])
            with monkeypatch.context() as patch, pytest.raises(StoreError, match=r"Free \d+ MB"):
                patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
                await decks.add(deck)
            # The disk fills after that check, with some pictures in.
            [(pages,)] = sql.run(database, "PRAGMA page_count")
            monkeypatch.setattr(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, f"max_page_count = {pages + 50}"))
            with pytest.raises(StoreError, match="full"):
                await decks.add(deck)
            assert await decks.decks() == {}

    asyncio.run(scenario())
    assert sql.run(database, "SELECT count(*) FROM pictures") == [(0,)]
