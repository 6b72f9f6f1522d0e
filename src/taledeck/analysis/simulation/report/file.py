"""Saves a report whole or not at all, and over nothing but an earlier report."""

from pathlib import Path

from ....decks.output import check_free, write_file

# How a report starts, and so how an earlier one is known.
OPENING = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="taledeck simulate">"""


def check_place(path: Path, force: bool) -> None:
    """Raises `OSError` unless a report may go there. Worth asking before the games are played."""
    check_free(path, force=force or _is_blank_or_report(path))


def save(page: str, path: Path, force: bool) -> None:
    write_file(path, page.encode(), force=force or _is_blank_or_report(path))


def _is_blank_or_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(len(OPENING)) in ("", OPENING)
