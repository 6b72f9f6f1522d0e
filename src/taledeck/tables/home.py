"""Where saves are kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("TALEDECK_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("taledeck", appauthor=False)


def default_database() -> str:
    return str(home() / "taledeck.sqlite3")
