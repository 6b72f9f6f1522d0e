"""What `./run` and the double-click starter do on a computer with no suitable Python."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from scripts import environment
from tests.kit.manual import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="It uses the paths of a POSIX environment.")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """All of PATH. This Python passes for one that is too old, and only uv is told of another."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("UV_PYTHON_SEARCH_PATH", str(Path(sys.executable).resolve().parent))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setattr(environment.sys, "version_info", (3, 9, 6))
    monkeypatch.setattr(environment, "_ENVIRONMENT", tmp_path / "venv")
    return folder


def test_an_old_python_says_in_two_lines_how_to_get_going(programs):
    with pytest.raises(SystemExit) as stopped:
        environment._make_environment()
    needed, how = stopped.value.code.splitlines()
    assert "3.11" in needed and "python.org" in how and not environment._ENVIRONMENT.exists()


def test_an_old_python_has_uv_make_the_environment(programs):
    (programs / "uv").symlink_to(find_uv_bin())
    environment._make_environment()
    check = "import pip, sys; assert sys.version_info >= (3, 11)"
    subprocess.run([environment._ENVIRONMENT / "bin" / "python", "-c", check], check=True)


def test_the_starter_passes_its_arguments_to_run_from_any_folder(tmp_path):
    (folder := tmp_path / "Zoë's games").mkdir()
    (folder / "run").write_text("import sys; print(sys.argv[1:])")
    starter = shutil.copy(ROOT / "Taledeck.command", folder)
    assert subprocess.check_output([starter, "two words"], cwd="/", text=True) == "['two words']\n"
