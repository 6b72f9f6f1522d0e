import errno
import os

import pytest

from taledeck.decks.output import WriteError, write_file, write_folder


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
