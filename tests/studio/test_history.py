"""Every version is kept, within bounds, and can be brought back."""

import json
import random
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest

from taledeck.decks.load import load_deck, open_deck
from taledeck.exchange.files import write_deck
from taledeck.rules.actions import Refusal
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.drafts.folder import DraftsFolder
from taledeck.studio.editor import DeckEditor
from taledeck.studio.history import store
from taledeck.studio.history.thinning import MOST_VERSIONS, Version, kept
from taledeck.studio.history.views import list_versions, version_content
from tests.kit.needs import missing
from tests.release.samples import SAMPLES
from tests.studio.running import save
from tests.studio.test_edits import do

HISTORY = ".taledeck/deck.yaml.history"
SNIFF = {"chapter": 0, "card": "art/sniff.svg"}


def opened(file):
    editor = DeckEditor(DeckFile.find(str(file)))
    editor.refresh()
    return editor


def origins(editor):
    return [version.origin for version in editor.history.versions()]


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and ".taledeck" not in file.parts)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.mark.parametrize("story", ["rabbit", "dragon"])
@pytest.mark.parametrize("mishap", ["broken", "gone", "empty", "not text"])
def test_a_version_outlasts_a_restart_and_comes_back_whatever_became_of_the_file(request, story, mishap):
    file = request.getfixturevalue(story)
    do(opened(file), "set-about", title="Mine")
    mine = file.read_bytes()
    spoilt = {"broken": b"title: [", "empty": b"", "not text": b"\xff\xfe\0\xd8"}.get(mishap)
    file.unlink() if spoilt is None else file.write_bytes(spoilt)

    editor = opened(file.parent)
    assert editor.latest.loaded is None
    editor.restore(2)
    assert (file.read_bytes(), editor.playable().deck.about.title) == (mine, "Mine")
    assert origins(editor) == ["opened", "maker", *["outside", "restored"] * bool(spoilt)]
    assert not spoilt or version_content(editor.history, 3)["keys"] is None


def test_a_draft_whose_file_is_gone_stays_listed(rabbit):
    opened(rabbit)
    rabbit.unlink()
    assert DraftsFolder(rabbit.parent.parent).names() == ["rabbit"]


def test_pictures_and_translations_come_back_and_so_does_what_a_restore_replaced(rabbit):
    folder = rabbit.parent
    (folder / "translations").mkdir(exist_ok=True)
    (french := folder / "translations/fr.po").write_text("# premier\n")
    editor, first = opened(rabbit), files_in(folder)
    do(editor, "remove-card", **SNIFF)
    do(editor, "remove-card", chapter=0, card="art/hop.svg")  # so that it does not play
    (folder / "art/sniff.svg").unlink()
    (folder / "art/nap.svg").write_text("<svg>redrawn</svg>")
    french.write_text("# second\n")
    second = files_in(folder)

    editor.restore(1)
    assert files_in(folder) == first
    assert origins(editor) == ["opened", "maker", "maker", "outside", "restored"]
    editor.undo(editor.latest.revision)
    assert files_in(folder) == second
    editor.restore(5)
    editor.restore(4)
    assert files_in(folder) == second | {"art/sniff.svg": first["art/sniff.svg"]}


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("write", SNIFF | {"key": "story", "text": "Mine."}),
        ("move-card", SNIFF | {"to_chapter": 0, "to": 1}),
        ("remove-card", SNIFF),
        ("add-words", {"chapter": 0, "texts": ["The end."]}),
    ],
)
def test_a_save_from_an_older_buffer_is_noticed_until_the_author_answers(rabbit, verb, fields):
    editor, buffer = opened(rabbit), rabbit.read_text("utf-8")
    do(editor, verb, **fields)
    mine = rabbit.read_bytes()
    for again in ("# theirs\n", "# theirs, again\n"):
        rabbit.write_text(buffer + again, "utf-8")
        editor.refresh()
        assert editor.history.overwritten == 2

    editor = opened(rabbit)
    editor.restore(editor.history.overwritten)
    assert (rabbit.read_bytes(), editor.history.overwritten) == (mine, None)
    assert version_content(editor.history, 4)["text"].endswith("# theirs, again\n")


def test_a_save_that_builds_on_the_edits_is_not_taken_for_an_older_one(rabbit):
    editor, buffer = opened(rabbit), rabbit.read_text("utf-8")
    do(editor, "write", **SNIFF, key="story", text="Mine.")
    for old, new in [("Mine.", "Mine, polished."), ("The Nose", "Noses"), ("Noses", "The Nose")]:
        save(rabbit, old, new)
        editor.refresh()
        assert editor.history.overwritten is None
    rabbit.write_text(buffer, "utf-8")
    editor.restore(None)  # it is noticed, and the author keeps it
    assert (rabbit.read_text("utf-8"), opened(rabbit).history.overwritten) == (buffer, None)


def test_a_formatters_new_indents_are_not_taken_for_an_older_save(rabbit):
    editor = opened(rabbit)
    do(editor, "add-words", chapter=0, texts=["One more.", "And another."])
    rabbit.write_text(rabbit.read_text("utf-8").replace("\n ", "\n   "), "utf-8")
    editor.refresh()
    assert editor.history.overwritten is None


def test_much_typing_pushes_out_no_day_and_no_milestone():
    day, versions = 86_400, []
    times = [d * day + second for d in range(400) for second in (0, 100, 4_000)]
    times += range(400 * day, 400 * day + 3 * 3_600, 2)  # three hours without a pause
    for id, time in enumerate(times):
        versions.append(Version(id, time, "maker", milestone=id % 7 == 0 and id < 1_300))
        if id % 50 == 0 or id == len(times) - 1:
            keep = kept(versions)
            versions = [version for version in versions if version.id in keep]
            assert len(versions) <= MOST_VERSIONS
    left = {version.time for version in versions}
    assert {0, 399 * day + 100, *(d * day + 4_000 for d in range(211, 400)), *times[-100:]} <= left
    assert {time // 60 for time in times[-1_800:]} <= {time // 60 for time in left}
    assert {*range(7 * 90, 1_300, 7)} <= {version.id for version in versions}


def test_the_store_thins_and_drops_the_oldest_pictures_for_room(rabbit, monkeypatch):
    monkeypatch.setattr("taledeck.studio.history.thinning.LATEST", 2)
    monkeypatch.setattr("time.time", lambda: 1_800_000_000)
    monkeypatch.setattr(store, "MAX_OLD_PICTURE_BYTES", 30)
    editor = opened(rabbit)
    for title in "ABCD":
        do(editor, "set-about", title=title)
    assert [version.id for version in editor.history.versions()] == [1, 4, 5]
    with pytest.raises(Refusal, match="no longer has"):
        editor.restore(2)
    for number in range(4):
        (rabbit.parent / "art/nap.svg").write_text(f"<svg>{number}</svg>")
        editor.refresh()
    pictures = [editor.history.read(id, "art/nap.svg").get("art/nap.svg") for id in range(6, 10)]
    assert pictures == [None, b"<svg>1</svg>", b"<svg>2</svg>", b"<svg>3</svg>"]
    with closing(sqlite3.connect(rabbit.parent / HISTORY)) as database:
        assert database.execute("SELECT count(*) FROM contents WHERE is_text").fetchone() == (2,)


def test_git_and_packs_leave_the_history_out(rabbit, tmp_path):
    do(editor := opened(rabbit), "write", **SNIFF, key="story", text="Unsaid.")
    editor.restore(1)
    write_deck(open_deck(rabbit), tmp_path / "copy", force=False)
    assert not [*(tmp_path / "copy").rglob(".*")]
    if not shutil.which("git"):
        missing("git", "Install it.")
    subprocess.run(["git", "init", "-q"], cwd=rabbit.parent, check=True)
    status = subprocess.check_output(["git", "status", "--short", "-uall"], cwd=rabbit.parent, text=True)
    assert "deck.yaml" in status
    assert ".taledeck" not in status


@pytest.mark.parametrize("fault", ["newer", "damaged", "a file"])
def test_editing_goes_on_and_says_so_when_the_history_cannot_be_kept(rabbit, fault):
    editor, file = opened(rabbit), rabbit.parent / HISTORY
    if fault == "newer":
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA user_version = 2")
    elif fault == "damaged":
        file.write_bytes(b"noise" * 1_000)
    else:
        shutil.rmtree(file.parent)
        (file := file.parent).write_text("in the way")
    before = file.read_bytes()
    do(editor, "set-about", title="Still saved")
    assert load_deck(rabbit).about.title == "Still saved"
    assert {"a file": "exists"}.get(fault, fault) in str(editor.history.fault)
    assert (file.with_suffix(".damaged") if fault == "damaged" else file).read_bytes() == before
    editor.refresh()
    assert (editor.history.fault is None) == (fault == "damaged")


def test_no_damage_to_the_history_stops_an_edit(rabbit):
    editor, chance = opened(rabbit), random.Random(1)
    whole = (SAMPLES / "history-1" / "deck.yaml.history").read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for trial in range(25):
        damaged = bytearray(whole)
        for place in chance.sample(used, 6):
            damaged[place] = chance.randrange(256)
        (rabbit.parent / HISTORY).write_bytes(damaged)
        assert f"title: Take {trial}" in do(editor, "set-about", title=f"Take {trial}")
        with suppress(Refusal):
            json.dumps([list_versions(editor.history), version_content(editor.history, 1)])


def test_a_history_from_elsewhere_restores_only_a_decks_own_files(rabbit):
    editor, first = opened(rabbit), files_in(rabbit.parent.parent)
    do(editor, "set-about", title="Mine")
    with store.opened(rabbit.parent / HISTORY) as history:
        files, stray = history.files(1), history.put(b"stray", is_text=False)
        history.add(0, "maker", files | {"notes.txt": stray})
        history.add(0, "maker", files | {"../outside.svg": stray})
    with pytest.raises(Refusal, match="not saved"):
        editor.restore(4)
    editor.restore(3)
    assert files_in(rabbit.parent.parent) == first


def test_the_first_format_opens_whole(tmp_path):
    (tmp_path / ".taledeck").mkdir()
    shutil.copy(SAMPLES / "history-1" / "deck.yaml.history", tmp_path / HISTORY)
    expected = json.loads((SAMPLES / "history-1" / "expected.json").read_text("utf-8"))
    editor = opened(tmp_path)
    assert list_versions(editor.history) == expected["versions"]
    for version, files in expected["files"].items():
        editor.restore(int(version))
        assert files_in(tmp_path).items() >= {path: text.encode() for path, text in files.items()}.items()
