"""`taledeck backup`, and restoring what it wrote."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from taledeck.tables.backup import back_up
from taledeck.tables.errors import DamagedStore, StoreError
from tests.kit import sql
from tests.kit.server import Server
from tests.server.test_repair import overwrite, taledeck

RELEASED = next((Path(__file__).parents[1] / "samples" / "database-1").glob("*.sqlite3"))


def test_a_running_servers_games_come_back_from_its_backup(database, store_kind, shelf, tmp_path, request):
    with Server(*shelf, "--db", database) as server:
        ana, _ = server.table("pair", "Bo")
        status, told = taledeck("backup", tmp_path / "copy", "--db", database)
        view = ana.view
        ana.play_out()
    assert status == 0 and "It holds 1 game." in told
    assert [file.name for file in tmp_path.iterdir()] == ["copy"]
    assert os.name == "nt" or (tmp_path / "copy").stat().st_mode & 0o077 == 0
    restored = tmp_path / "copy"
    if store_kind == "postgresql":
        restored = request.getfixturevalue("postgres").new_database()
        subprocess.run(["pg_restore", "--no-owner", "--dbname", restored, tmp_path / "copy"], check=True)
    with Server(*shelf, "--db", restored) as server:
        assert ana.via(server).view == view


def test_a_database_that_is_not_ours_leaves_the_last_backup_alone(database, tmp_path):
    sql.run(database, "CREATE TABLE other (x INTEGER)")
    (last := tmp_path / "copy").write_text("Last night's.")
    with pytest.raises(StoreError, match="none of Taledeck's tables"):
        back_up(database, last, force=True)
    assert [*tmp_path.iterdir()] == [last] and last.read_text() == "Last night's."


def test_in_the_wrong_folder_it_fails_and_writes_nothing(tmp_path):
    status, told = taledeck("backup", "--db", "taledeck.sqlite3", cwd=tmp_path)
    assert (status, [*tmp_path.iterdir()]) == (1, []) and "There are no saves at" in told


def test_it_does_not_migrate_overwrite_or_copy_damage(tmp_path):
    old = Path(shutil.copy(RELEASED, tmp_path / "old"))
    assert back_up(str(old), tmp_path / "copy", force=False) > 0
    for file in (old, tmp_path / "copy"):
        assert sql.run(file, "SELECT version FROM taledeck_format") == [(1,)]
    with pytest.raises(OSError, match="already there"):
        back_up(str(old), tmp_path / "copy", force=False)
    with pytest.raises(StoreError, match="the database itself"):
        back_up(str(old), old, force=True)
    overwrite(old, root_of="actions")
    with pytest.raises(DamagedStore):
        back_up(str(old), tmp_path / "second", force=False)
    assert not (tmp_path / "second").exists()
