"""A SQLite file with damaged pages: how it is reported, and the remedy that the report gives."""

import shlex
import subprocess
import sys

import pytest

from taledeck.tables import repair
from tests.kit import sql
from tests.kit.server import Server
from tests.kit.systems import WINDOWS

PAGE = 4096


def taledeck(*arguments, **options):
    command = [sys.executable, "-m", "taledeck", *map(str, arguments)]
    done = subprocess.run(command, input="q\n", capture_output=True, text=True, timeout=120, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode, done.stderr


def follow_advice(report):
    program, *arguments = shlex.split(report.split("and run: ")[1].splitlines()[0])
    status, told = taledeck(*arguments)
    assert (program, status) == ("taledeck", 0), told
    return told


def overwrite(file, *, holding=None, root_of=None):
    """The pages that hold some text, or the first page of a table or an index."""
    sql.run(file, "PRAGMA wal_checkpoint(TRUNCATE)")  # on Windows, ending a server kills it
    data = bytearray(file.read_bytes())
    if holding:
        pages = [at for at in range(0, len(data), PAGE) if holding.encode() in data[at : at + PAGE]]
    else:
        [(root,)] = sql.run(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{root_of}'")
        pages = [(root - 1) * PAGE]
    assert pages
    for at in pages:
        data[at : at + PAGE] = b"\xa5" * PAGE
    file.write_bytes(data)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("TALEDECK_HOME", str(tmp_path / "Zoë's saves"))
    return tmp_path / "Zoë's saves" / "taledeck.sqlite3"


def test_damage_met_in_play_is_reported_and_repair_keeps_all_that_can_be_read(file, shelf):
    with Server(*shelf) as server:
        (whole,), talker = server.table("pair"), server.create("errand")
        for number in range(90):
            talker.act("say", text=f"Line {number}. {'x' * 150}")
        view, picture = whole.view, whole.request("GET", f"/pictures/{whole.hand[0]}").text
    overwrite(file, holding="Line 45.")
    with Server(*shelf) as server:
        reply = talker.via(server).request("GET")
        assert (reply.status_code, reply.json()["code"]) == (503, "store")
        assert "taledeck.sqlite3" in reply.text and "taledeck repair" in reply.text
        assert str(file.parent.parent) not in reply.text
        assert taledeck("repair") == (
            1,
            f"{file} is in use. Stop every Taledeck that has it open, then try again.\n",
        )
        report = server.log
    assert f"{file}: these saves are damaged" in report

    overwrite(file, holding=picture[picture.index('class="p') :][:14])
    damaged = file.read_bytes()
    assert "2 games were rescued" in follow_advice(report)
    assert {kept.name for kept in file.parent.iterdir()} == {file.name, f"{file.name}.damaged"}
    assert file.with_name(f"{file.name}.damaged").read_bytes() == damaged
    assert WINDOWS or file.stat().st_mode & 0o777 == 0o600
    assert sql.run(file, "PRAGMA integrity_check") == [("ok",)]
    with Server(*shelf) as server:
        whole, talker = whole.via(server), talker.via(server)
        assert whole.view == view
        assert whole.request("GET", f"/pictures/{whole.hand[0]}").text == picture
        assert 2 < talker.act("say", text="On we go.")["version"] <= 47


def test_damage_met_at_the_start_or_in_the_terminal_is_reported_with_the_same_remedy(file, shelf):
    assert taledeck("play", shelf[1])[0] == 0
    overwrite(file, root_of="sqlite_autoindex_decks_1")
    status, report = taledeck("play", shelf[1])
    assert (status, report.startswith(f"{file}: these saves are damaged")) == (1, True)
    assert taledeck("serve", "--port", 0) == (1, report)
    assert "1 game was rescued" in follow_advice(report)
    assert taledeck("play", shelf[1]) == (0, "")


def test_repair_keeps_what_a_killed_server_left_in_its_log(file, shelf):
    with Server(*shelf) as server:
        reader = server.create("errand")
        view = reader.act("choose", option=0)
        with server.killed():
            assert file.with_name(f"{file.name}-wal").stat().st_size
            assert taledeck("repair")[0] == 0
        assert reader.view == view


def test_a_file_that_cannot_be_repaired_is_left_as_it_is(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Not a database. " * 20)
    sql.run(other := tmp_path / "other.db", "CREATE TABLE recipes (name TEXT)")
    sql.run(newer := tmp_path / "newer.db", "CREATE TABLE taledeck_format AS SELECT 99 AS version")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for file, words in (
        (notes, "no saves can be read"),
        (other, "cannot be repaired"),
        (newer, "newer Taledeck"),
        (tmp_path / "missing", "missing"),
    ):
        status, told = taledeck("repair", file)
        assert (status, words in told) == (1, True), told
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_repair_needs_room_for_one_copy_and_is_not_upset_by_a_second(file, shelf, monkeypatch):
    assert taledeck("play", shelf[1])[0] == 0
    copy = repair._copy

    def watched(old, new):
        games = copy(old, new)
        assert [path.name for path in file.parent.glob("*.repairing*")] == [f"{file.name}.repairing"]
        assert "is in use" in taledeck("repair")[1]
        return games

    monkeypatch.setattr(repair, "_copy", watched)
    assert repair.repair(file).games == 1


def test_a_repair_on_a_full_disk_leaves_the_file_as_it_is(file, shelf):
    resource = pytest.importorskip("resource", reason="Windows has no limit on file size.")

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) // 2,) * 2)

    assert taledeck("play", shelf[1])[0] == 0
    before = file.read_bytes()
    status, told = taledeck("repair", preexec_fn=fill_disk)
    assert (status, "It is left as it was." in told) == (1, True)
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == {file: before}
