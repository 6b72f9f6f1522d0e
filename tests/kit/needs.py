"""Programs that some tests need. Without one they are skipped, except in CI, where that fails."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from scripts.chromium import find_chromium

from .manual import ROOT


def missing(what, how):
    message = f"{what} was not found. {how}"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def chromium():
    how = "Install it (apt install chromium), or set CHROMIUM to its path."
    return find_chromium() or missing("Chromium", how)


def node():
    """With the pages' packages beside it."""
    if not shutil.which("node") or not (ROOT / "frontend/node_modules/vite").exists():
        missing("Vite", "Install Node, and run 'npm ci' in frontend/.")
    return "node"


def postgres_programs():
    """The folder that holds initdb and pg_ctl."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).parent if found else missing("PostgreSQL", "Install it (apt install postgresql).")


def firefox():
    screen()
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    return found or missing("Firefox", "Install it (apt install firefox-esr).")


def webkit():
    """Its WebDriver, and the browser that this drives."""
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    programs = shutil.which("WebKitWebDriver"), browser
    return programs if all(programs) else missing("WebKit", "Install it (apt install webkit2gtk-driver).")


def screen():
    """An X server with no monitor. xdotool moves its pointer."""
    found = sys.platform == "linux" and shutil.which("xdotool") and shutil.which("Xvfb")
    return found or missing("Xvfb, or xdotool,", "On Linux, install them (apt install xvfb xdotool).")
