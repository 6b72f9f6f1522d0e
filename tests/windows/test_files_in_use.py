"""Windows will not replace, rename or delete a file that is open. Elsewhere, that is stood in for."""

import errno
import os
import sqlite3
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from taledeck import Refusal
from taledeck.decks import busy_files
from taledeck.decks.output import WriteError, replace_file, write_file, write_folder
from taledeck.studio.deck_file import DeckFile
from taledeck.studio.drafts import making
from taledeck.studio.drafts.folder import DraftsFolder
from taledeck.studio.folder_lock import locked
from taledeck.tables.backup import back_up
from taledeck.tables.errors import StoreError
from taledeck.tables.repair import repair
from taledeck.tables.sqlite import connect, prepare
from tests.kit.systems import WINDOWS


@pytest.fixture
def opened(as_if_opened):
    return (lambda file: file.open("rb")) if WINDOWS else as_if_opened


@pytest.fixture
def as_if_opened(monkeypatch):
    monkeypatch.setattr(busy_files, "SECONDS_TO_WAIT", 0.1)
    held = set()

    def refusing(change):
        def guarded(*paths, **more):
            if any(file.is_relative_to(path) for file in held for path in paths):
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = 5
                raise error
            return change(*paths, **more)

        return guarded

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))

    @contextmanager
    def hold(file):
        held.add(file)
        yield
        held.remove(file)

    return hold


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def letting_go(monkeypatch, hold, then=lambda: None):
    """At the first pause."""
    hold.__enter__()
    monkeypatch.setattr(busy_files, "SECONDS_TO_WAIT", 60)
    monkeypatch.setattr(busy_files.time, "sleep", lambda _: (hold.__exit__(None, None, None), then()))


def test_a_file_that_is_soon_closed_is_replaced(tmp_path, opened, monkeypatch):
    write_file(file := tmp_path / "a", b"old")
    letting_go(monkeypatch, opened(file))
    write_file(file, b"new", force=True)
    assert contents(tmp_path) == {"a": b"new"}


def test_what_an_editor_saves_during_the_wait_is_kept(tmp_path, opened, monkeypatch):
    write_file(file := tmp_path / "deck.yaml", b"old")
    letting_go(monkeypatch, opened(file), then=lambda: file.write_bytes(b"theirs"))
    with pytest.raises(Refusal) as refused:
        DeckFile(file).swap(b"old", b"ours")
    assert (refused.value.code, contents(tmp_path)) == ("changed", {"deck.yaml": b"theirs"})


def test_one_that_stays_open_is_named_and_no_other_is_changed(tmp_path, opened):
    write_folder(tmp_path, old := {"a": b"old", "deck.yaml": b"old", "z.xlsx": b"old"})
    with opened(tmp_path / "z.xlsx"):
        with pytest.raises(WriteError, match=r"'z\.xlsx' is open in another program"):
            write_folder(tmp_path, dict.fromkeys(["new", *old], b"new"), force=True)
        with pytest.raises(WriteError, match=r"'z\.xlsx' is open in another program"):
            replace_file(tmp_path / "z.xlsx", b"new", lambda: None)
        with pytest.raises(OSError, match=r"z\.xlsx"):
            DeckFile(tmp_path / "deck.yaml").swap(b"old", b"new", {"z.xlsx": None})
    assert contents(tmp_path) == old


def test_a_draft_is_not_deleted_while_a_file_in_it_is_open(tmp_path, as_if_opened):
    """Wine, unlike Windows, would rename the folder."""
    drafts = DraftsFolder(tmp_path)
    name = making.blank(drafts, "thread", "Tale", "en")
    with (
        as_if_opened(drafts.find(name)),
        pytest.raises(Refusal, match=r"'deck\.yaml' is open in another program"),
    ):
        drafts.delete(name)
    assert drafts.names() == [name]


def test_a_backup_and_a_repair_name_the_file_and_leave_it(tmp_path, opened):
    with closing(connect(saves := tmp_path / "saves")) as database:
        prepare(database)
    write_file(copy := tmp_path / "copy", b"old")
    with opened(copy), pytest.raises(StoreError, match="'copy' is open in another program"):
        back_up(str(saves), copy, force=True)
    with opened(saves), pytest.raises(StoreError, match="'saves' is open in another program"):
        repair(saves)
    assert sorted(contents(tmp_path)) == ["copy", "saves"] and copy.read_bytes() == b"old"


def test_a_repair_whose_new_file_is_held_puts_the_old_one_back(tmp_path, opened, monkeypatch):
    with closing(connect(saves := tmp_path / "saves")) as database:
        prepare(database)
    rename = busy_files.rename

    def scanned(source, target):
        with opened(Path(f"{saves}.repairing")):
            rename(source, target)

    monkeypatch.setattr(busy_files, "rename", scanned)
    with pytest.raises(StoreError, match="left as it was"):
        repair(saves)
    assert [*contents(tmp_path)] == ["saves"]
    with closing(sqlite3.connect(saves)) as database:
        assert database.execute("SELECT count(*) FROM games").fetchall() == [(0,)]


def test_an_edit_waits_for_another_taledeck_and_then_sees_what_it_wrote(tmp_path):
    write_file(file := tmp_path / "deck.yaml", b"old")
    refusals = []

    def edit():
        try:
            DeckFile(file).swap(b"old", b"ours")
        except Refusal as refusal:
            refusals.append(refusal.code)

    with locked(tmp_path):
        (second := threading.Thread(target=edit)).start()
        second.join(0.3)
        assert second.is_alive()
        file.write_bytes(b"theirs")
    second.join()
    assert (refusals, contents(tmp_path)) == (["changed"], {"deck.yaml": b"theirs"})
