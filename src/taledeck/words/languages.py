"""Which languages have a catalogue, and which one the person at the terminal reads."""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH = "en"

_chosen: str | None = None


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in CATALOGUES.iterdir() if folder.is_dir()))


def find_language(tag: str) -> str | None:
    """The catalogue for a tag or a locale, such as `fr-CA` or `fr_FR.UTF-8`, if there is one."""
    language = re.split("[-_.@]", tag.strip().lower())[0]
    return language if language in languages() else None


def best_language(tags: Iterable[str]) -> str:
    """The catalogue for the first that has one, or else English."""
    return next(filter(None, map(find_language, tags)), ENGLISH)


def set_language(language: str | None) -> None:
    """Overrides the environment for the rest of this process, as `--language` does."""
    global _chosen
    _chosen = language


def current_language() -> str:
    """The terminal's language, from the variables that gettext reads. A server's replies never use it."""
    if _chosen:
        return _chosen
    variables = ("TALEDECK_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next(filter(None, map(os.environ.get, variables)), "") or _windows_language()
    return best_language(wanted.split(":"))


@cache
def _windows_language() -> str:
    """That of its menus, since Windows sets none of those variables."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
