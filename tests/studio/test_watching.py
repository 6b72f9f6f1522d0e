"""The studio follows the files, and keeps the last good version."""

import asyncio
import os

import pytest

from taledeck.decks.load import open_deck
from taledeck.decks.problems import DeckError
from taledeck.exchange.files import as_pack
from taledeck.rules.actions import Refusal
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.findings import unread
from taledeck.studio.session import Session
from taledeck.studio.workbench import Workbench
from tests.studio.running import save


def opened(deck):
    return Workbench(DeckFile.find(str(deck)))


def test_a_save_of_the_same_size_and_time_is_seen(dragon):
    bench, before = opened(dragon), dragon.stat()
    assert not bench.refresh()
    dragon.write_text(dragon.read_text().replace("A Dragon", "A Wyvern"))
    os.utime(dragon, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert bench.refresh()
    assert bench.shown.preview["title"] == "A Wyvern in the Oven"


@pytest.mark.parametrize("game", ["dragon", "rabbit"])
@pytest.mark.parametrize(
    "broken", [None, b"", b"title: [", b"format: 1\ngame: thread\n", "é".encode() + b"\xff"]
)
def test_the_last_good_version_outlives_a_broken_file(request, game, broken):
    file = request.getfixturevalue(game)
    bench, text = opened(file), file.read_text()
    good = bench.shown
    file.unlink() if broken is None else file.write_bytes(broken)
    assert bench.refresh()
    assert bench.shown is good
    assert unread(bench.latest)["problems"]
    with pytest.raises(Refusal, match="Mend"):
        bench.step(bench.latest.revision, back=True)
    with pytest.raises(Refusal, match="Mend"):
        bench.playable()
    file.write_text(text)
    assert bench.refresh()
    assert bench.shown.loaded is bench.playable()


@pytest.mark.parametrize("broken", [b"", b"title: [", "é".encode() + b"\xff"])
def test_a_deck_may_be_broken_from_the_start(dragon, broken):
    text = dragon.read_text()
    dragon.write_bytes(broken)
    bench = opened(dragon.parent)
    assert bench.shown.preview is None
    assert [problem.line for problem in bench.latest.problems] == [1]
    dragon.write_text(text)
    bench.refresh()
    assert bench.shown.preview["game"] == "flip"


def test_a_deck_that_is_not_there_is_refused(tmp_path):
    with pytest.raises(DeckError, match=r"has no deck\.yaml"):
        opened(tmp_path)


def test_a_picture_that_changes_goes_and_comes_back_is_seen(rabbit):
    bench, picture = opened(rabbit), rabbit.parent / "art/hop.svg"
    stamp = bench.shown.picture_stamps["art/hop.svg"]
    save(picture, "<svg", "<svg id='new'")
    assert bench.refresh()
    assert bench.shown.picture_stamps["art/hop.svg"] != stamp
    away = picture.rename(picture.with_suffix(".old"))
    assert bench.refresh()
    assert [(p["code"], p["card"]) for p in unread(bench.latest)["problems"]] == [("picture", "art/hop.svg")]
    away.rename(picture)
    assert bench.refresh()
    assert bench.latest.loaded


def test_a_problem_comes_with_the_lines_round_it(dragon):
    save(dragon, "heat +3", "heet +3")
    lines = dragon.read_text().split("\n")
    line = 1 + lines.index("          do: heet +3, flip short, top")
    (problem,) = unread(opened(dragon).latest)["problems"]
    assert problem["line"] == line
    assert problem["source"] == [[number, lines[number - 1]] for number in range(line - 2, line + 3)]


def test_packs_and_bundled_decks_are_read_only(rabbit, tmp_path):
    pack = tmp_path / "rabbit.taledeck"
    pack.write_bytes(as_pack(open_deck(rabbit), pack)[pack.name])
    for deck, lock in ((pack, "pack"), ("tiger", "bundled")):
        bench = opened(deck)
        assert (bench.file.lock, bench.shown.preview["game"], bench.refresh()) == (lock, "thread", False)
        with pytest.raises(Refusal, match="read-only"):
            bench.step(bench.latest.revision, back=True)


def test_the_preview_comes_before_the_check_and_an_old_check_is_dropped(dragon):
    async def watch():
        session, seen = Session(opened(dragon)), []
        watching = asyncio.create_task(session.watch())
        save(dragon, "set heat 5, discard", "set heat 5, discard pile, discard")
        await session.work(session.bench.refresh)
        async for state in session.states():
            seen.append(state["findings"] and state["findings"]["verdict"])
            assert (
                state["deck"]["cards"][3]["faces"]["front"]["options"][0]["do"][1]["icon"] == "discard-pile"
            )
            if not state["checking"]:
                break
        watching.cancel()
        return seen

    assert asyncio.run(asyncio.wait_for(watch(), 60)) == [None, "fault"]
