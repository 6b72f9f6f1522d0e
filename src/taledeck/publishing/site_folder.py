"""Writes a site into a folder that may hold an earlier one, and other people's files too."""

import errno
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..decks import busy_files
from ..decks.output import WriteError, check_free, not_yet_in, write_folder
from ..words import Message

SITE_FORMAT = 1
FILES = "files"  # the folder of those that are named by their digest
RECORD = "taledeck-site.json"
MANIFEST, WORKER, INDEX = "manifest.webmanifest", "worker.js", "index.html"
GENERATOR = "Taledeck site"  # in the index, with the version
MAX_RECORD_BYTES = 1_000_000
MAX_FILE_BYTES = 200_000_000  # well over a pack's, the largest that a site holds

_FIXED = (RECORD, MANIFEST, WORKER, INDEX)  # in the order of writing: the index puts a version into use
_BY_DIGEST = re.compile(rf"{FILES}/[a-z0-9-]+-([0-9a-f]{{16}})\.[a-z0-9]+")


def digest(data: bytes) -> str:
    """`published/worker.ts` checks it."""
    return sha256(data).hexdigest()[:16]


def record(version: str, paths: list[str]) -> bytes:
    """Tells a later `taledeck site` which files are its own, and an open page which version is the latest."""
    return (json.dumps({"format": SITE_FORMAT, "version": version, "files": paths}, indent=1) + "\n").encode()


class SiteFolder:
    def __init__(self, folder: Path, *, force: bool = False) -> None:
        """Raises `WriteError` if a site may not be written there. `force` replaces an earlier site alone."""
        self._folder = folder
        for name in _FIXED:
            check_free(folder / name, force=True)
        self._earlier = _listed_in(folder / RECORD)
        for name in reversed(_FIXED):
            if _is_too_large(folder / name):
                reason = Message("site.folder.too-large", megabytes=MAX_FILE_BYTES // 10**6)
                raise WriteError(errno.EFBIG, reason, folder / name)
            if os.path.lexists(folder / name) and not self._is_ours(name):
                raise WriteError(errno.EEXIST, Message("site.folder.not-ours"), folder / name)
        if self._earlier is not None and not force:
            raise WriteError(errno.EEXIST, Message("site.folder.has-site"), folder)

    def _is_ours(self, name: str) -> bool:
        if self._earlier is None:
            return False
        return name != INDEX or GENERATOR.encode() in (self._folder / name).read_bytes()

    def write(self, files: Mapping[str, bytes]) -> None:
        """All of the site, or none of it. Stale files go only once it is whole."""
        folder = self._folder
        changed = not_yet_in(folder, files)
        ordered = sorted(changed, key=lambda path: _FIXED.index(path) if path in _FIXED else -1)
        before = {name: (folder / name).read_bytes() for name in _FIXED if (folder / name).is_file()}
        try:
            write_folder(folder, {path: changed[path] for path in ordered}, force=True)
        except OSError:
            with suppress(OSError):  # new files have been taken back, but not those that were replaced
                write_folder(folder, not_yet_in(folder, before), force=True)
            raise
        for path in set(self._earlier or ()) - set(files):
            with suppress(OSError):
                if (name := _BY_DIGEST.fullmatch(path)) and _has_digest(folder / path, name[1]):
                    busy_files.remove(folder / path)


def _is_too_large(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > MAX_FILE_BYTES


def _has_digest(file: Path, expected: str) -> bool:
    """A file that someone has changed is theirs."""
    return file.is_file() and not _is_too_large(file) and digest(file.read_bytes()) == expected


def _listed_in(file: Path) -> list[str] | None:
    if not file.is_file():
        return None
    with suppress(ValueError, RecursionError), file.open("rb") as stream:
        match json.loads(stream.read(MAX_RECORD_BYTES)):
            case {"format": int(version)} if version > SITE_FORMAT:
                raise WriteError(errno.EINVAL, Message("site.folder.newer"), file)
            case {"format": int(), "files": list(paths)}:
                return [path for path in paths if isinstance(path, str)]
    raise WriteError(errno.EINVAL, Message("site.folder.damaged"), file)
