import asyncio
import json
import sys
from contextlib import aclosing
from uuid import UUID

import pytest

from taledeck import Refusal
from taledeck.decks.load import open_deck, read_deck
from taledeck.decks.packs import read_pack, write_pack
from taledeck.tables.archive import Archive
from taledeck.tables.shelf import MAX_ADDED_DECKS, Shelf
from taledeck.tables.store import Store
from tests.kit import sql
from tests.kit.decks import words_deck
from tests.kit.server import Server


def pack(folder, remark=""):
    box = open_deck(folder)
    pictures = {path: box.source.pictures.read(path) for path in box.picture_paths}
    return write_pack(f"{box.source.text}\n# {remark}\n", pictures, "deck.taledeck")


def upload(server, data, name="pair.taledeck", **options):
    return server.http.post("/api/decks", params={"name": name}, content=data, **options)


def removable(server):
    return [deck["name"] for deck in server.http.get("/api/decks").json() if deck["removable"]]


def test_a_hosted_server_takes_no_uploads_unless_its_owner_allows_them(server, shelf):
    assert server.http.get("/api/server").json() == {
        "uploads": False,
        "printing": False,
        "saves": False,
        "studio": False,
        "drafts": False,
    }
    for reply in (upload(server, pack(shelf[0])), server.http.delete("/api/decks/pair")):
        assert (reply.status_code, reply.json()["code"]) == (403, "not-owner")


def test_only_the_person_at_the_machine_owns_a_personal_server(shelf, monkeypatch):
    with Server(command=(sys.executable, "-m", "taledeck")) as server:
        assert server.http.get("/api/server").json() == {
            "uploads": True,
            "printing": True,
            "saves": True,
            "studio": False,
            "drafts": True,
        }
        for headers in (
            {"X-Forwarded-For": "192.168.1.9"},
            {"X-Forwarded-For": "127.0.0.1"},
            {"Forwarded": "for=192.168.1.9"},
            {"Host": "192.168.1.2:8253"},
        ):
            assert not any(server.http.get("/api/server", headers=headers).json().values())
            assert upload(server, pack(shelf[0]), headers=headers).status_code == 403
        assert upload(server, pack(shelf[0])).json() == {"name": "pair"}


def test_an_added_deck_is_on_every_server_and_its_games_outlive_it(database, shelf):
    with Server("--db", database, "--allow-uploads") as one:
        assert one.http.get("/api/server").json() == {
            "uploads": True,
            "printing": False,
            "saves": False,
            "studio": False,
            "drafts": False,
        }
        pictures = sql.run(database, "SELECT count(*) FROM pictures")
        first, second = pack(shelf[0], "x" * 20_000), pack(shelf[0])
        added = upload(one, first, "C:\\Decks\\tiger.taledeck")
        assert (added.status_code, added.json()) == (201, {"name": "tiger-2"})
        with Server("--db", database, "--allow-uploads") as two:
            assert upload(two, first, "again.taledeck").json() == {"name": "tiger-2"}
            assert upload(two, second, "../Été (1).zip").json() == {"name": "Été-1"}
            assert sorted(removable(one)) == ["tiger-2", "Été-1"]
            [ana] = two.table("tiger-2")

            for fault in (upload(one, first[:-30]), upload(one, b"")):
                assert (fault.status_code, fault.json()["code"]) == (422, "bad-pack")
            statuses = [one.http.delete(f"/api/decks/{n}").status_code for n in ("tiger", "tiger-2", "Été-1")]
            assert statuses == [409, 204, 204]
            assert removable(two) == []
            assert two.http.post("/api/games", json={"deck": "tiger-2"}).json()["code"] == "no-deck"
        ana = ana.via(one)
        assert "<svg" in ana.request("GET", f"/pictures/{ana.hand[0]}").text
        ana.request("DELETE")
        one.kill()
        one.start()
        assert sql.run(database, "SELECT count(*) FROM pictures") == pictures


def test_decks_added_at_once_stop_at_the_limit(database, shelf):
    async def scenario():
        async with aclosing(await Store.open(database)) as store:
            decks = Shelf(store.database, Archive(store.database), [])
            boxes = [read_deck(read_pack(pack(shelf[2], n), "a.zip")) for n in range(MAX_ADDED_DECKS + 1)]
            for box in boxes[:-4]:
                await decks.add(box)
            with pytest.raises(Refusal, match="Remove one"):
                await asyncio.gather(*map(decks.add, boxes[-4:]))
            assert len(await decks.decks()) == MAX_ADDED_DECKS

    asyncio.run(scenario())


def test_a_corrected_pack_can_replace_its_twin_and_games_keep_their_version(database):
    def add(title, id=1, **twin):
        data = write_pack(
            json.dumps(words_deck(*"ABCD", id=str(UUID(int=id)), title=title)), {}, "deck.taledeck"
        )
        return server.http.post(
            "/api/decks", params={"name": f"{title}.taledeck", **twin}, content=data
        ).json()

    with Server("--db", database, "--allow-uploads") as server:
        game = server.create(add("first", twin="refuse")["name"])
        assert add("first", twin="refuse") == {"name": "first"}
        assert add("second", twin="refuse")["reason"]["values"] == {"title": "first"}
        assert add("second", twin="replace") == {"name": "first"}
        assert add("other", 2, twin="replace") == {"name": "other"}
        assert add("third") == {"name": "third"}
        assert removable(server) == ["first", "other", "third"]
        assert (game.act("start")["title"], server.create("first").view["title"]) == ("first", "second")
