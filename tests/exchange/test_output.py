import errno
import os
import signal
import subprocess
import sys
from contextlib import nullcontext

import pytest

from taledeck.decks.output import WriteError, replace_file, write_file, write_folder
from tests.kit.systems import needs_signals

# Writes a deck over an older one, and sends itself a signal at the nth call of a function of `os`.
STOPPED = """
import os, signal, sys
from pathlib import Path
from taledeck.decks.output import write_folder

folder, number, function, nth, named = sys.argv[1:]
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
if named:
    vars(os).pop("O_TMPFILE", None)
real, calls = getattr(os, function), []

def stopping(*args):
    calls.append(real(*args))
    if len(calls) == int(nth):
        os.kill(os.getpid(), int(number))

setattr(os, function, stopping)
write_folder(Path(folder), {"art/a": b"new", "art/b": b"new", "deck.yaml": b"new", "z": b"new"}, force=True)
"""


@pytest.fixture(params=["", "named"], autouse=True)
def named(request, monkeypatch):
    """Each test runs as on Linux, and as on systems whose temporary files need names."""
    if request.param:
        monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    return request.param


def contents(folder):
    return {f.relative_to(folder).as_posix(): f.is_file() and f.read_bytes() for f in folder.rglob("*")}


def stopped(folder, number, function, nth, named):
    write_folder(folder, {"deck.yaml": b"old", "z": b"old"})
    command = [sys.executable, "-c", STOPPED, folder, str(int(number)), function, str(nth), named]
    assert subprocess.run(command, capture_output=True).returncode == -number
    return contents(folder)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@needs_signals
def test_a_signal_leaves_all_as_it_was(tmp_path, named, name):
    assert stopped(tmp_path, signal.Signals[name], "fsync", 3, named) == {"deck.yaml": b"old", "z": b"old"}


@needs_signals
def test_a_signal_among_the_last_renames_lets_them_finish(tmp_path, named):
    assert set(stopped(tmp_path, signal.SIGTERM, "replace", 1, named).values()) == {False, b"new"}


@needs_signals
def test_what_a_kill_leaves_is_gone_after_the_next_write(tmp_path, named):
    left = stopped(tmp_path, signal.SIGKILL, "fsync", 3, named)
    assert any(".taledeck-" in path for path in left) == bool(named or sys.platform != "linux")
    replace_file(tmp_path / "deck.yaml", b"edited", lambda: None)
    assert {path: data for path, data in contents(tmp_path).items() if data} == {
        "deck.yaml": b"edited",
        "z": b"old",
    }


def test_only_abandoned_files_are_tidied(tmp_path):
    kept = [f".taledeck-{os.getpid()}-0123456789ab", ".taledeck-0123456789ab", ".taledeck-notes"]
    for name in [*kept, ".taledeck-ba9876543210"]:
        (tmp_path / name).touch()
    for name in (".taledeck-notes", ".taledeck-ba9876543210"):
        os.utime(tmp_path / name, (0, 0))
    write_file(tmp_path / "a", b"")
    assert set(contents(tmp_path)) == {"a", *kept}


def test_more_files_are_written_than_may_be_open(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sysconf", lambda _: 4, raising=False)
    write_folder(tmp_path, {f"art/{number}": b"x" for number in range(5)})
    assert contents(tmp_path / "art") == dict.fromkeys("01234", b"x")


def test_one_file_in_the_way_stops_them_all(tmp_path):
    (tmp_path / "b").write_bytes(b"mine")
    with pytest.raises(WriteError, match=r"b: this is already there; .* --force"):
        write_folder(tmp_path, {"a": b"1", "b": b"2"})
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"b": b"mine"}


def test_force_replaces_only_the_named_files(tmp_path):
    write_folder(tmp_path, {"a": b"old", "notes": b"mine"})
    write_folder(tmp_path, {"a": b"new"}, force=True)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a": b"new", "notes": b"mine"}


@pytest.mark.parametrize("stop", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_write_that_stops_leaves_all_as_it_was(tmp_path, monkeypatch, stop):
    write_file(tmp_path / "a", b"old")

    def stop_at_the_last(descriptor):
        if os.fstat(descriptor).st_size == len(b"last"):
            raise stop

    monkeypatch.setattr(os, "fsync", stop_at_the_last)
    with pytest.raises(type(stop)):
        write_folder(tmp_path, {"a": b"new", "art/deep/b": b"2", "c": b"last"}, force=True)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"a": b"old"}


def test_a_folder_is_never_replaced_by_a_file(tmp_path):
    with pytest.raises(WriteError, match="this is a folder"):
        write_file(tmp_path, b"", force=True)


def test_a_replaced_file_stays_as_private_as_it_was(tmp_path):
    (file := tmp_path / "a").touch(0o600)
    mode = file.stat().st_mode
    write_file(file, b"new", force=True)
    assert (file.read_bytes(), file.stat().st_mode) == (b"new", mode)


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_disk_with_no_links_is_written_to(tmp_path, monkeypatch):
    (tmp_path / "a").touch(0o600)
    mode = (tmp_path / "a").stat().st_mode
    monkeypatch.setattr(os, "link", failing(errno.EPERM))
    write_folder(tmp_path, {"a": b"1", "art/b": b"2"}, force=True)
    assert contents(tmp_path) == {"a": b"1", "art": False, "art/b": b"2"}
    assert (tmp_path / "a").stat().st_mode == mode


@pytest.mark.skipif(sys.platform != "linux", reason="only there are files named late")
def test_a_disk_with_no_room_for_a_name_leaves_all_as_it_was(tmp_path, monkeypatch, named):
    write_folder(tmp_path, old := {"a": b"old", "b": b"old"})
    link = os.link

    def last_link(*args, **more):
        link(*args, **more)
        monkeypatch.setattr(os, "link", failing(errno.ENOSPC))

    monkeypatch.setattr(os, "link", last_link)
    with nullcontext() if named else pytest.raises(WriteError):
        write_folder(tmp_path, dict.fromkeys(old, b"new"), force=True)
    assert contents(tmp_path) == (dict.fromkeys(old, b"new") if named else old)


def test_a_failed_write_does_not_remove_what_another_wrote(tmp_path, monkeypatch):
    def forestalled(*_, **__):
        (tmp_path / "a").write_bytes(b"theirs")
        failing(errno.EEXIST)()

    monkeypatch.setattr(os, "link", forestalled)
    monkeypatch.setattr(os, "replace", forestalled)
    with pytest.raises(WriteError):
        write_file(tmp_path / "a", b"ours")
    assert contents(tmp_path) == {"a": b"theirs"}


@pytest.mark.skipif(os.name != "posix", reason="Windows goes by a file's age")
def test_the_files_of_a_command_that_was_long_paused_are_kept(tmp_path):
    (waiting := tmp_path / f".taledeck-{os.getpid()}-0123456789ab").touch()
    os.utime(waiting, (0, 0))
    write_file(tmp_path / "a", b"")
    assert waiting.exists()
