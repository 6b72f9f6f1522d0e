"""Who plays with whom. Pure. Its choices are stored, so a change here leaves old classes as they were."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import ceil

from .state import Pupil

Groups = list[list[Pupil]]


def planned(pupils: Collection[Pupil], size: int, largest: int) -> Groups:
    """As few groups as `size` allows, as even as shared devices and the teacher's own placings allow."""
    numbers = sorted({pupil.group for pupil in pupils if pupil.group})
    placed = [[pupil for pupil in pupils if pupil.group == number] for number in numbers]
    free = [pupil for pupil in pupils if not pupil.group]
    room = sum(max(0, size - len(group)) for group in placed)
    added = ceil(max(0, len(free) - room) / size)
    groups = _filled(placed, added, free, largest)
    is_anyone_alone = size > 1 and any(len(group) == 1 for group in groups[len(placed) :])
    if is_anyone_alone and (len(placed) + added - 1) * largest >= len(pupils):
        return _filled(placed, added - 1, free, largest)
    return groups


def _filled(placed: Groups, added: int, free: Iterable[Pupil], largest: int) -> Groups:
    groups = [[*group] for group in placed] + [[] for _ in range(added)]
    devices: dict[int, list[Pupil]] = {}
    for pupil in free:
        devices.setdefault(pupil.device, []).append(pupil)
    for sharers in sorted(devices.values(), key=len, reverse=True):
        for pupil in sharers:
            beside = (group for group in groups if _has_room_beside(group, pupil.device, largest))
            next(beside, min(groups, key=len)).append(pupil)
    return [group for group in groups if group]


def for_latecomer(groups: Mapping[int, Sequence[Pupil]], device: int, size: int, largest: int) -> int | None:
    """Of those still playing, the one at their device or else the smallest. None is a new group."""
    for number, group in groups.items():
        if _has_room_beside(group, device, largest):
            return number
    most = min(size + (size > 1), largest)  # one too many is better than playing alone
    return min((n for n in groups if len(groups[n]) < most), key=lambda n: len(groups[n]), default=None)


def _has_room_beside(group: Sequence[Pupil], device: int, largest: int) -> bool:
    return len(group) < largest and any(pupil.device == device for pupil in group)
