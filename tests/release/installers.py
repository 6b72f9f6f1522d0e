"""uvx and pipx run Taledeck from a git URL. Too slow for CI: run `./test tests/release/installers.py`."""

import shutil
import sys

from uv import find_uv_bin

from tests.release.test_install import assert_it_plays, clone, pytestmark, quick_pip, run  # noqa: F401


def test_uvx(clone, tmp_path):  # noqa: F811
    for program in ("git", "basename", "dirname", "realpath", "sed", "uname"):  # the folder is all of PATH
        (tmp_path / program).symlink_to(shutil.which(program))
    uvx = [find_uv_bin(), "tool", "run", "--quiet", "--python", sys.executable]
    assert_it_plays([*uvx, "--from", f"git+{clone.as_uri()}", "taledeck"], tmp_path)


def test_pipx(clone, tmp_path, monkeypatch):  # noqa: F811
    for name in ("PIPX_HOME", "PIPX_BIN_DIR", "PIPX_MAN_DIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    run(sys.executable, "-m", "pipx", "install", f"git+{clone.as_uri()}")
    assert_it_plays([tmp_path / "PIPX_BIN_DIR" / "taledeck"], tmp_path)
