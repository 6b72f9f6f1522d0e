"""Programs that some tests need. Without one they are skipped, except in CI, where that fails."""

import os
import shutil
from pathlib import Path

import pytest


def missing(what, how):
    message = f"{what} was not found. {how}"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def chromium():
    """The headless shell comes first: it is the same engine, without the browser's windows and services."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    found = next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *names))), None)
    return found or missing("Chromium", "Install it (apt install chromium), or set CHROMIUM to its path.")


def postgres_programs():
    """The folder that holds initdb and pg_ctl."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).parent if found else missing("PostgreSQL", "Install it (apt install postgresql).")
