"""Windows on ARM has no typst."""

import io
import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat

from taledeck.decks.load import open_deck
from taledeck.exchange.files import STARTERS, write_deck
from taledeck.publishing.icons import APPLE_ICON_PIXELS, ICON_PIXELS, icon
from tests.studio.running import Studio

WHY = "Printing needs typst"


@pytest.fixture(autouse=True)
def story(tmp_path, monkeypatch):
    (tmp_path / "typst.py").write_text("raise ModuleNotFoundError('typst')")
    paths = [str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(paths))
    monkeypatch.chdir(tmp_path)
    write_deck(open_deck(STARTERS / "flip"), tmp_path / "story", force=False)


@pytest.mark.parametrize(
    ("command", "status", "told"),
    [
        ("check story", 0, "printed cards was not checked"),
        ("site story -o site", 0, "site"),
        ("print story", 1, WHY),
        ("export story --to tts", 1, WHY),
    ],
)
def test_a_command_works_or_says_why_it_cannot(command, status, told):
    done = subprocess.run([sys.executable, "-m", "taledeck", *command.split()], capture_output=True)
    assert done.returncode == status and told.encode() in done.stderr and b"Traceback" not in done.stderr


def test_the_studio_checks_and_publishes_and_says_why_it_cannot_print():
    with Studio("story") as studio:
        assert studio.state(lambda state: state["findings"])["findings"]["verdict"] == "proved"
        assert studio.http.get("/api/studio/publish").status_code == 200
        assert WHY in studio.http.get("/api/studio/print").json()["error"]


@pytest.mark.parametrize("pixels", [*ICON_PIXELS, APPLE_ICON_PIXELS])
def test_a_site_s_stored_icons_are_today_s_drawing(pixels):
    pytest.importorskip("typst")
    from scripts.icons import draw

    stored, drawn = (Image.open(io.BytesIO(png)).convert("RGB") for png in (icon(pixels), draw(pixels)))
    assert stored.size == drawn.size and max(ImageStat.Stat(ImageChops.difference(stored, drawn)).mean) < 0.1
