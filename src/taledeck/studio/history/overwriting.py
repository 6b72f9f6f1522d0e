"""Tells when a save from outside was made from an older copy, as from a text editor that was left open."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise

from .thinning import Version

Lines = Counter[tuple[bytes, bytes]]


def lines_of(texts: Iterable[bytes]) -> Lines:
    """Each line with the next, so that a move counts as a change. A formatter's new indents do not."""
    stripped = ([b"", *map(bytes.strip, text.splitlines()), b""] for text in texts)
    return Counter(pair for lines in stripped for pair in pairwise(lines))


def source_of(saved: Lines, earlier: Iterable[tuple[Version, Lines]]) -> Version | None:
    """The version that a save is most like. They come newest first, and of equals the newest wins."""

    def distance(candidate: tuple[Version, Lines]) -> int:
        return (saved - candidate[1]).total() + (candidate[1] - saved).total()

    nearest = min(earlier, key=distance, default=None)
    return nearest[0] if nearest else None


def is_ours(version: Version) -> bool:
    return version.origin in ("maker", "restored")


def last_edit_after(source: Version, versions: Sequence[Version]) -> Version | None:
    return next((v for v in reversed(versions) if v.id > source.id and is_ours(v)), None)
