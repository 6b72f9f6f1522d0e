"""Saves a report whole or not at all, and over nothing but an earlier report."""

import errno
import os
from pathlib import Path

# How a report starts, and so how an earlier one is known.
OPENING = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="taledeck simulate">"""


def check_place(path: Path, force: bool) -> None:
    """Raises `OSError` unless a report may go there. Worth asking before the games are played."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "this is a folder; name a file, such as report.html", str(path))
    if not path.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, "there is no such folder; make it first", str(path.parent))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "this is not an ordinary file; name one, such as report.html", str(path))
    if path.exists() and not force and not _is_blank_or_report(path):
        message = "this file is not an earlier report; name another, or add --force to replace it"
        raise FileExistsError(errno.EEXIST, message, str(path))


def save(page: str, path: Path, force: bool) -> None:
    check_place(path, force)
    target = path.resolve()
    draft = target.with_name(f".taledeck-report-{os.getpid()}.tmp")
    try:
        draft.write_bytes(page.encode())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def _is_blank_or_report(path: Path) -> bool:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(len(OPENING)) in ("", OPENING)
