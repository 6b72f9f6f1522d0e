"""Finds Chromium, for the tests, the benchmarks and the README's pictures."""

import os
import shutil

# The headless shell comes first: it is the same engine, without the browser's windows and services.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *_NAMES))), None)
