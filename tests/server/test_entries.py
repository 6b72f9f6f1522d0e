"""Limits and word lists bear on new entries, and never on a log that is replayed."""

import asyncio
from contextlib import aclosing

import pytest

from taledeck import Refusal
from taledeck.decks.load import open_deck
from taledeck.tables import arrivals, common_acts, entries
from taledeck.tables.registry import TableRegistry
from taledeck.tables.store import Store
from taledeck.tables.thread import acts as thread_acts


@pytest.fixture
def at_table(tmp_path):
    """Runs a scenario with a registry and a new table of a deck."""

    async def run(deck, scenario):
        async with aclosing(await Store.open(str(tmp_path / "saves"))) as store:
            registry = TableRegistry(store)
            kept = await registry.archive.keep(open_deck(deck))
            id, _ = await registry.create("deck", kept, "Ana", private=False, shuffle=None)
            await scenario(registry, await registry.find(id))

    return lambda deck, scenario: asyncio.run(run(deck, scenario))


async def arrive(registry, live, reclaim=None):
    return (await registry.join(live, "Bo", watch=True, reclaim=reclaim, at_home=False))[0].id


async def code(attempt):
    with pytest.raises(Refusal) as refusal:
        await attempt
    return refusal.value.code


def test_talk_runs_out_before_the_cards_and_the_host_do(at_table, shelf, monkeypatch):
    monkeypatch.setattr(entries, "MAX_ENTRIES_FOR_TALK", 3)
    monkeypatch.setattr(entries, "MAX_ENTRIES", 5)

    async def scenario(registry, live):
        watcher, chat = await arrive(registry, live), {"do": "say", "text": "Hello."}
        await live.act(watcher, chat)
        assert await code(live.act(watcher, chat)) == await code(arrive(registry, live)) == "talk-spent"
        assert await live.act(1, {"do": "choose", "option": 0})
        assert await live.act(1, {"do": "remove", "member": watcher})
        assert await code(live.act(1, {"do": "undo"})) == "table-spent"

    at_table(shelf[1], scenario)


def test_new_limits_and_word_lists_leave_an_old_game_as_it_was(at_table, shelf, monkeypatch):
    async def scenario(registry, live):
        await arrive(registry, live)
        await arrive(registry, live, reclaim=1)
        wordy = [
            {"do": "things", "things": ["key", "shell", "acorn"]},
            {"do": "ask", "text": "Who has the lantern?"},
            {"do": "say", "text": "Hello."},
        ]
        for action in (wordy[0], {"do": "add-companion"}, {"do": "start"}, *wordy[1:]):
            await live.act(1, action)
        assert live.view(1)["companions"]["asked"]["answers"]

        for acts, do in ((common_acts.ACTS, "say"), (thread_acts.ACTS, "ask"), (thread_acts.ACTS, "things")):
            monkeypatch.setitem(acts, do, acts[do]._replace(longest=(acts[do].longest[0], 2)))
        monkeypatch.setattr(arrivals, "MAX_WATCHERS", 0)
        monkeypatch.setattr(arrivals, "MAX_CLAIMS", 0)
        monkeypatch.setattr(thread_acts, "NAMES", ("Another",))
        monkeypatch.setattr(thread_acts, "reply", lambda *_: [])
        again = await TableRegistry(registry.store).find(live.table.header.id)
        assert again.view(1) == live.view(1)
        assert [await code(again.act(1, action)) for action in wordy[1:]] == ["malformed"] * 2

    at_table(shelf[2], scenario)


def test_a_log_replays_the_same_whoever_is_present(at_table, shelf):
    async def scenario(registry, live):
        async def join(name, **more):
            return (await registry.join(live, name, **{"watch": True} | more, reclaim=None, at_home=False))[
                0
            ].id

        bo, cy = await join("Bo", watch=False), await join("Cy")
        behind = await TableRegistry(registry.store).find(live.table.header.id)
        await join("Cy", replaces=cy)
        for do in ("stand-in", "lock", "start"):
            await live.act(bo, {"do": do})
        await join("TV", screen=live.view(bo)["screen_code"])
        await live.act(bo, {"do": "pass-hand", "member": 1, "to": bo})
        behind.presence.report("another server", [1, bo, cy])
        await behind.refresh()
        assert behind.view(bo) == live.view(bo) | {"present": [1, bo, cy]}

    at_table(shelf[0], scenario)


def test_watchers_claims_and_things_stop_at_their_limits(at_table, shelf):
    async def scenario(registry, live):
        for _ in range(arrivals.MAX_CLAIMS):
            await arrive(registry, live, reclaim=1)
        for _ in range(arrivals.MAX_WATCHERS):
            await arrive(registry, live)
        assert await code(arrive(registry, live, reclaim=1)) == "claims-full"
        assert await code(arrive(registry, live)) == "watchers-full"
        assert await live.act(1, {"do": "things", "things": ["a", "b", "c" * 40]})
        assert await code(live.act(1, {"do": "things", "things": ["a", "b", "c" * 41]})) == "malformed"

    at_table(shelf[2], scenario)
