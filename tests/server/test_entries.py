"""Limits and word lists bear on new entries, and never on a log that is replayed."""

import asyncio
from contextlib import aclosing

import pytest

from taledeck import Refusal
from taledeck.decks.load import open_deck
from taledeck.tables import entries
from taledeck.tables.acts import hosting, talk
from taledeck.tables.hall import Hall
from taledeck.tables.store import Store


@pytest.fixture
def at_table(tmp_path):
    """Runs a scenario with a hall and a new table of a deck."""

    async def run(deck, scenario):
        async with aclosing(await Store.open(str(tmp_path / "saves"))) as store:
            hall = Hall(store)
            kept = await hall.archive.keep(open_deck(deck))
            id, _ = await hall.create("deck", kept, "Ana", private=False, shuffle=None)
            await scenario(hall, await hall.room(id))

    return lambda deck, scenario: asyncio.run(run(deck, scenario))


async def arrive(hall, room, reclaim=None):
    return (await hall.join(room, "Bo", watch=True, reclaim=reclaim, at_home=False))[0].id


async def code(attempt):
    with pytest.raises(Refusal) as refusal:
        await attempt
    return refusal.value.code


def test_talk_runs_out_before_the_cards_and_the_host_do(at_table, shelf, monkeypatch):
    monkeypatch.setattr(entries, "MAX_ENTRIES_FOR_TALK", 3)
    monkeypatch.setattr(entries, "MAX_ENTRIES", 5)

    async def scenario(hall, room):
        watcher, chat = await arrive(hall, room), {"do": "say", "text": "Hello."}
        await room.act(watcher, chat)
        assert await code(room.act(watcher, chat)) == await code(arrive(hall, room)) == "talk-spent"
        assert await room.act(1, {"do": "choose", "option": 0})
        assert await room.act(1, {"do": "remove", "member": watcher})
        assert await code(room.act(1, {"do": "undo"})) == "table-spent"

    at_table(shelf[1], scenario)


def test_new_limits_and_word_lists_leave_an_old_game_as_it_was(at_table, shelf, monkeypatch):
    async def scenario(hall, room):
        await arrive(hall, room)
        await arrive(hall, room, reclaim=1)
        wordy = [
            {"do": "things", "things": ["key", "shell", "acorn"]},
            {"do": "ask", "text": "Who has the lantern?"},
            {"do": "say", "text": "Hello."},
        ]
        for action in (wordy[0], {"do": "add-companion"}, {"do": "start"}, *wordy[1:]):
            await room.act(1, action)
        assert room.view(1)["companions"]["asked"]["answers"]

        monkeypatch.setattr(entries, "MAX_LENGTHS", dict.fromkeys(entries.MAX_LENGTHS, 2))
        monkeypatch.setattr(entries, "MAX_WATCHERS", 0)
        monkeypatch.setattr(entries, "MAX_CLAIMS", 0)
        monkeypatch.setattr(hosting, "NAMES", ("Another",))
        monkeypatch.setattr(talk, "answer", lambda *_: [])
        again = await Hall(hall.store).room(room.table.header.id)
        assert again.view(1) == room.view(1)
        assert [await code(again.act(1, action)) for action in wordy[1:]] == ["malformed"] * 2

    at_table(shelf[2], scenario)


def test_watchers_claims_and_things_stop_at_their_limits(at_table, shelf):
    async def scenario(hall, room):
        for _ in range(entries.MAX_CLAIMS):
            await arrive(hall, room, reclaim=1)
        for _ in range(entries.MAX_WATCHERS):
            await arrive(hall, room)
        assert await code(arrive(hall, room, reclaim=1)) == "claims-full"
        assert await code(arrive(hall, room)) == "watchers-full"
        assert await room.act(1, {"do": "things", "things": ["a", "b", "c" * 40]})
        assert await code(room.act(1, {"do": "things", "things": ["a", "b", "c" * 41]})) == "malformed"

    at_table(shelf[2], scenario)
