import asyncio
from contextlib import aclosing
from dataclasses import replace
from hashlib import sha256
from itertools import count
from types import SimpleNamespace

import pytest

from taledeck.decks.load import open_deck
from taledeck.tables import shelf as shelving
from taledeck.tables.archive import UNOFFERED_DAYS, Archive
from taledeck.tables.errors import NewerSave
from taledeck.tables.registry import TableRegistry
from taledeck.tables.store import Store
from tests.kit import sql


@pytest.fixture
def in_registry(database):
    async def run(scenario):
        async with aclosing(await Store.open(database)) as store:
            await scenario(TableRegistry(store))

    return lambda scenario: asyncio.run(run(scenario))


def with_source(box, **changes):
    return replace(box, source=replace(box.source, **changes))


def test_a_deck_goes_once_it_has_no_game_and_no_server_offers_it(in_registry, database, shelf):
    def stored():
        return {digest for (digest,) in sql.run(database, "SELECT hash FROM decks")}

    def let_days_pass():
        sql.run(database, f"UPDATE decks SET last_offered = last_offered - {UNOFFERED_DAYS * 86_400 + 1}")

    async def scenario(registry):
        running = shelving.Shelf(registry.store.database, registry.archive, [open_deck(shelf[0])])
        await running.offer()
        played, unplayed = [await registry.archive.keep(open_deck(deck)) for deck in shelf[1:]]
        await registry.create("errand", played, "Ana", private=False, shuffle=None)
        wanted = {running.fixed["pair"].digest, played.digest}
        await registry.tidy()
        assert stored() == wanted | {unplayed.digest}

        let_days_pass()
        await running.offer()
        await registry.tidy()
        assert stored() == wanted
        pictures = {*running.fixed["pair"].pictures.values(), *played.pictures.values()}
        assert sql.run(database, "SELECT count(*) FROM pictures") == [(len(pictures),)]

        let_days_pass()  # with the server's machine asleep
        await registry.tidy()
        assert stored() == {played.digest}
        await running.offer()
        assert stored() == wanted

    in_registry(scenario)


def test_a_running_server_goes_on_offering_its_decks(in_registry, database, shelf, monkeypatch):
    hours = count(step=3600)
    monkeypatch.setattr(shelving, "time", SimpleNamespace(time=lambda: next(hours)))

    async def scenario(registry):
        running = shelving.Shelf(registry.store.database, registry.archive, [open_deck(shelf[1])])
        await running.offer()
        await registry.store.database.write(("UPDATE decks SET last_offered = 0", ()))
        chore = asyncio.create_task(running.keep_offering())
        async with asyncio.timeout(30):
            while await registry.store.database.read("SELECT 1 FROM decks WHERE last_offered = 0"):
                await asyncio.sleep(0.01)
        chore.cancel()
        await asyncio.wait([chore])

    in_registry(scenario)


def test_a_picture_that_changes_as_it_is_stored_goes_under_its_own_hash(in_registry, shelf):
    edits = count()
    changing = SimpleNamespace(read=lambda path: b"<svg>%d</svg>" % next(edits))

    async def scenario(registry):
        kept = await registry.archive.keep(with_source(open_deck(shelf[1]), pictures=changing))
        assert (await Archive(registry.store.database).find(kept.digest)).pictures == kept.pictures
        hashes = list(kept.pictures.values())
        assert (
            [sha256(await registry.archive.picture(digest)).hexdigest() for digest in hashes] == hashes != []
        )

    in_registry(scenario)


def test_a_deck_that_a_newer_server_stored_is_not_called_damaged(in_registry, shelf):
    async def scenario(registry):
        box = open_deck(shelf[1])
        kept = await registry.archive.keep(with_source(box, text=box.source.text + "\nmusic: harp.ogg\n"))
        with pytest.raises(NewerSave):
            await Archive(registry.store.database).find(kept.digest)

    in_registry(scenario)
