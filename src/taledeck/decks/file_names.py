"""Names of files that do not mean the same on every system."""

import os
import re
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

# A name that Windows refuses, changes, or takes for a device.
_UNPORTABLE = re.compile(
    r'^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)|[<>:"|?*\\\0-\x1f]|[. ]$', re.I
)


def is_portable(name: str) -> bool:
    """Of one step in a path."""
    return not _UNPORTABLE.search(name)


def folded(path: str) -> str:
    """The same for any two that Windows or macOS may take for one."""
    return unicodedata.normalize("NFD", path).casefold()


def differ_in_case(one: str, other: str) -> bool:
    """And in nothing else, but for how an accent is encoded."""
    is_same = unicodedata.normalize("NFC", one) == unicodedata.normalize("NFC", other)
    return not is_same and folded(one) == folded(other)


def alike_pairs(paths: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each path that folds as an earlier one does, after the first of those."""
    first: dict[str, str] = {}
    for path in paths:
        if (other := first.setdefault(folded(path), path)) != path:
            yield other, path


def ignores_case(folder: Path) -> bool:
    """Whether the disk does, on which this folder is or would be."""
    nearest = next(filter(Path.is_dir, (folder.absolute(), *folder.absolute().parents)))
    with tempfile.NamedTemporaryFile(prefix=".taledeck-case-", dir=nearest) as probe:
        return os.path.lexists(nearest / Path(probe.name).name.upper())
