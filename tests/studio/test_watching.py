"""The studio follows the files, and keeps the last good version."""

import asyncio
import os
import signal
import subprocess

import pytest

from taledeck.decks.load import open_deck
from taledeck.decks.problems import DeckError
from taledeck.exchange.files import as_pack
from taledeck.rules import kinds as rules
from taledeck.rules.actions import Refusal
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.draft import Draft
from taledeck.studio.editor import DeckEditor
from taledeck.studio.findings import check_findings, reader_findings
from taledeck.studio.kinds import KINDS
from taledeck.words import Message
from tests.kit.systems import WINDOWS
from tests.studio.running import save


class LoopOfWindows(asyncio.SelectorEventLoop):
    """The selector loop as it is there."""

    async def subprocess_exec(self, *arguments, **options):
        raise NotImplementedError


def opened(deck):
    return DeckEditor(DeckFile.find(str(deck)))


def test_a_save_of_the_same_size_and_time_is_seen(dragon):
    editor, before = opened(dragon), dragon.stat()
    assert not editor.refresh()
    dragon.write_text(dragon.read_text().replace("A Dragon", "A Wyvern"))
    os.utime(dragon, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert editor.refresh()
    assert editor.shown.preview["title"] == "A Wyvern in the Oven"


def test_a_new_translation_is_seen_and_checked_with_its_own_file_and_line(dragon):
    editor = opened(dragon)
    (folder := dragon.parent / "translations").mkdir()
    (folder / "fr.po").write_text('\nmsgctxt "title"\nmsgid "An old title"\nmsgstr "Un vieux titre"\n')
    assert editor.refresh() and not editor.refresh()
    assert "fr" in editor.playable().translations
    findings = asyncio.run(check_findings(editor.latest, editor.playable().source))
    (stale,) = (problem for problem in findings["problems"] if problem["code"] == "stale-translation")
    assert Message.from_json(stale["reason"]).text().startswith("1 translation into 'fr' is behind")
    assert (stale["line"], stale["source"], stale["card"]) == (None, [], None)


@pytest.mark.parametrize("game", ["dragon", "rabbit"])
@pytest.mark.parametrize(
    "broken", [None, b"", b"title: [", b"format: 1\ngame: thread\n", "é".encode() + b"\xff"]
)
def test_the_last_good_version_outlives_a_broken_file(request, game, broken):
    file = request.getfixturevalue(game)
    editor, text = opened(file), file.read_text()
    good = editor.shown
    file.unlink() if broken is None else file.write_bytes(broken)
    assert editor.refresh()
    assert editor.shown is good
    assert reader_findings(editor.latest)["problems"]
    with pytest.raises(Refusal, match="Mend"):
        editor.undo(editor.latest.revision)
    with pytest.raises(Refusal, match="Mend"):
        editor.playable()
    file.write_text(text)
    assert editor.refresh()
    assert editor.shown.loaded is editor.playable()


@pytest.mark.parametrize("broken", [b"", b"title: [", "é".encode() + b"\xff"])
def test_a_deck_may_be_broken_from_the_start(dragon, broken):
    text = dragon.read_text()
    dragon.write_bytes(broken)
    editor = opened(dragon.parent)
    assert editor.shown.preview is None
    assert [problem.line for problem in editor.latest.problems] == [1]
    dragon.write_text(text)
    editor.refresh()
    assert editor.shown.preview["game"] == "flip"


def test_a_deck_that_is_not_there_is_refused(tmp_path):
    with pytest.raises(DeckError, match=r"has no deck\.yaml"):
        opened(tmp_path)


def test_a_picture_that_changes_goes_and_comes_back_is_seen(rabbit):
    editor, picture = opened(rabbit), rabbit.parent / "art/hop.svg"
    stamp = editor.shown.picture_stamps["art/hop.svg"]
    save(picture, "<svg", "<svg id='new'")
    assert editor.refresh()
    assert editor.shown.picture_stamps["art/hop.svg"] != stamp
    away = picture.rename(picture.with_suffix(".old"))
    assert editor.refresh()
    assert [(p["code"], p["card"]) for p in reader_findings(editor.latest)["problems"]] == [
        ("picture", "art/hop.svg")
    ]
    away.rename(picture)
    assert editor.refresh()
    assert editor.latest.loaded


def test_a_problem_comes_with_the_lines_round_it(dragon):
    save(dragon, "heat +3", "heet +3")
    lines = dragon.read_text().split("\n")
    line = 1 + lines.index("          do: heet +3, flip short, top")
    (problem,) = reader_findings(opened(dragon).latest)["problems"]
    assert problem["line"] == line
    assert problem["source"] == [(number, lines[number - 1]) for number in range(line - 2, line + 3)]


def test_a_line_belongs_to_its_chapter_and_card(dragon, rabbit):
    def part(file, words):
        snapshot = opened(file).latest
        line = snapshot.text[: snapshot.text.index(words)].count("\n") + 1
        return tuple(KINDS[snapshot.preview["game"]].part_at(snapshot.preview, line).values())

    assert KINDS.keys() == rules.KINDS.keys()
    assert part(dragon, "heat +3") == (None, 3, "long", 0)
    assert part(dragon, "format: 2") == (None, None, "format")
    assert part(dragon, "title: Closed for Naps")[:2] == (None, None)
    assert part(rabbit, "story: Lunch is served") == (0, "art/crunch.svg")
    assert part(rabbit, "title: The Nose") == (0, None)
    assert part(rabbit, "format: 2") == (None, None)


def test_packs_and_bundled_decks_are_read_only(rabbit, tmp_path):
    pack = tmp_path / "rabbit.taledeck"
    pack.write_bytes(as_pack(open_deck(rabbit), pack)[pack.name])
    for deck, lock in ((pack, "pack"), ("tiger", "bundled")):
        editor = opened(deck)
        assert (editor.file.read_only, editor.shown.preview["game"], editor.refresh()) == (
            lock,
            "thread",
            False,
        )
        with pytest.raises(Refusal, match="read-only"):
            editor.undo(editor.latest.revision)


def test_the_preview_comes_before_the_check_and_an_old_check_is_dropped(dragon):
    async def watch():
        draft, seen = Draft(DeckFile(dragon), lambda loaded: None), []
        watching = asyncio.create_task(draft.watch())
        save(dragon, "set heat 5, discard", "set heat 5, discard pile, discard")
        await draft.run(draft.editor.refresh)
        async for state in draft.states():
            seen.append(state["findings"] and state["findings"]["verdict"])
            assert (
                state["deck"]["cards"][3]["faces"]["front"]["options"][0]["do"]["ways"][0][1]
                == "discard pile"
            )
            if not state["checking"]:
                break
        watching.cancel()
        return seen

    with asyncio.Runner(loop_factory=LoopOfWindows) as runner:
        assert runner.run(asyncio.wait_for(watch(), 60)) == [None, "fault"]


def test_a_cancelled_check_ends_its_process(monkeypatch):
    children, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1])
    snapshot = opened("crown").latest

    async def cancel():
        check = asyncio.create_task(check_findings(snapshot, snapshot.loaded.source))
        await asyncio.sleep(0)  # one turn of the loop, in which it starts
        check.cancel()
        await asyncio.wait([check])

    asyncio.run(cancel())
    assert [child.wait() for child in children] == [1 if WINDOWS else -signal.SIGKILL]
