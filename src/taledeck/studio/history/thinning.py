"""Which versions a history keeps. Each rule has a quota of its own, so much typing cannot push out a day."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

LATEST = 100
MILESTONES = 100
# The last version of each of so many minutes, hours and days. Only those in which one was made count.
PERIODS = {60: 60, 3_600: 48, 86_400: 190}
MOST_VERSIONS = LATEST + MILESTONES + sum(PERIODS.values()) + 2  # with the first, and one overwritten

Origin = Literal["opened", "maker", "outside", "restored"]


class Version(NamedTuple):
    id: int  # grows, whatever the clock does
    time: int  # in seconds since 1970
    origin: Origin
    milestone: bool = False  # the next took much away, or came from elsewhere
    overwritten: bool = False  # by a save from an older copy, and the author has not answered yet


def kept(versions: Sequence[Version]) -> set[int]:
    """The IDs to keep, of versions that come oldest first."""
    keep = [*versions[:1], *versions[-LATEST:]]
    keep += [version for version in versions if version.milestone][-MILESTONES:]
    keep += [version for version in versions if version.overwritten][-1:]
    for seconds, count in PERIODS.items():
        keep += [*{version.time // seconds: version for version in versions}.values()][-count:]
    return {version.id for version in keep}
