"""Judges what is new to a class, and completes it as an entry. None of this bears on a replay."""

from collections.abc import Callable, Collection
from random import SystemRandom
from typing import NamedTuple

from ..rules.actions import Action, Json, Refusal
from ..tables.kinds import kind_of as table_kind_of
from ..tables.roster import distinct_name
from ..words import Message
from .grouping import Groups, for_latecomer, planned
from .kinds import kind_of
from .state import MAX_PUPILS, Class, Pupil

MAX_ENTRIES = 10_000


class Newcomer(NamedTuple):
    name: str
    token_hash: str
    address: str  # its hash
    beside: str | None  # the token hash of a pupil at the same device
    reclaim: int | None


def plan(state: Class) -> Groups:
    """The groups that a start would make now."""
    return planned(state.pupils.values(), state.group_size, state.largest_group)


def arrival(state: Class, newcomer: Newcomer, finished: Collection[int]) -> Json | None:
    """None for a repeat. `finished` are the groups with nothing left to play."""
    if (holder := state.holder(newcomer.token_hash)) is not None:
        if holder in state.pupils:
            return None
        raise Refusal("not-now", Message("table.member.token-taken"))
    _require_not_ended(state)
    _require_log_room(state)
    mate = next((pupil for pupil in state.pupils.values() if pupil.token_hash == newcomer.beside), None)
    device = mate.device if mate else state.version + 1
    entry = {"do": "join", "token_hash": newcomer.token_hash, "address": newcomer.address, "device": device}
    if place := _released_place(state, newcomer):
        return entry | {"pupil": place.id, "name": place.name, "group": place.group}
    if state.locked:
        raise Refusal("class-locked", Message("class.locked"))
    if len(state.pupils) >= MAX_PUPILS:
        raise Refusal("class-full", Message("class.full", most=MAX_PUPILS))
    group = None
    if state.phase == "running":
        playing = {n: pupils for n, pupils in state.groups.items() if state.together or n not in finished}
        group = for_latecomer(playing, device, state.group_size, state.largest_group) or state.last_group + 1
    name = distinct_name(newcomer.name, (pupil.name for pupil in state.pupils.values()))
    return entry | {"name": name, "group": group}


def _released_place(state: Class, newcomer: Newcomer) -> Pupil | None:
    released = [pupil for pupil in state.pupils.values() if pupil.is_released]
    if newcomer.reclaim is None:
        return next((pupil for pupil in released if pupil.name.casefold() == newcomer.name.casefold()), None)
    if place := next((pupil for pupil in released if pupil.id == newcomer.reclaim), None):
        return place
    raise Refusal("not-released", Message("class.not-released"))


def admitted(state: Class, action: Action, address: str) -> Json:
    """A teacher's action, whose shape has been checked."""
    entry = {field: value for field, value in action.items() if value is not None}
    if entry["do"] != "end":
        _require_log_room(state)
    if entry["do"] in ("start", "regroup", "move", "pause", "resume", "end", "release"):
        _require_not_ended(state)
    if entry["do"] == "start":
        entry["address"] = address
    return entry | _COMPLETIONS[entry["do"]](state, entry) if entry["do"] in _COMPLETIONS else entry


def _require_not_ended(state: Class) -> None:
    if state.phase == "ended":
        raise Refusal("class-ended", Message("table.class.ended"))


def _require_log_room(state: Class) -> None:
    if state.version >= MAX_ENTRIES:
        raise Refusal("class-spent", Message("class.spent"))


def _require_lobby(state: Class) -> None:
    if state.phase != "lobby":
        raise Refusal("not-now", Message("class.started"))


def _require_started(state: Class, entry: Json) -> Json:
    if not state.last_group:
        raise Refusal("not-now", Message("class.not-started"))
    return {}


def _stored(groups: Groups) -> Json:
    return {"groups": [[pupil.id for pupil in group] for group in groups if group]}


def _start(state: Class, entry: Json) -> Json:
    _require_lobby(state)
    if not state.pupils:
        raise Refusal("no-pupils", Message("class.no-pupils"))
    return _stored(plan(state))


def _regroup(state: Class, entry: Json) -> Json:
    _require_lobby(state)
    _require_groups(state)
    size = min(entry.get("group_size", state.group_size), state.largest_group)
    pupils = [pupil._replace(group=None) for pupil in state.pupils.values()]
    SystemRandom().shuffle(pupils)
    return _stored(planned(pupils, size, state.largest_group)) | {"group_size": size}


def _require_groups(state: Class) -> None:
    if state.together or state.largest_group == 1:
        raise Refusal("no-group", Message("class.no-groups"))


def _move(state: Class, entry: Json) -> Json:
    _require_groups(state)
    pupil, number = state.pupil(entry["pupil"]), entry.get("group")
    groups = state.groups or dict(enumerate(plan(state), 1))
    if number is not None and number not in groups:
        raise Refusal("no-group", Message("class.no-group"))
    groups = {n: [other for other in group if other is not pupil] for n, group in groups.items()}
    number = number or max(state.last_group, *groups) + 1
    if len(group := groups.setdefault(number, [])) >= state.largest_group:
        raise Refusal("group-full", Message("class.group-full", most=state.largest_group))
    group.append(pupil)
    # Before the start the whole plan is stored, so that nobody else changes group on the teacher's screen.
    return {"group": number} if state.last_group else _stored([*groups.values()])


def _rename(state: Class, entry: Json) -> Json:
    renamed = state.pupil(entry["pupil"])
    return {"name": distinct_name(entry["name"], (p.name for p in state.pupils.values() if p is not renamed))}


def _show(state: Class, entry: Json) -> Json:
    if "chapter" not in entry:
        return {}
    _require_started(state, entry)
    deck = table_kind_of(state.deck).excerpt(state.deck, state.house_rules.chapters)
    return {"step": kind_of(deck).solution(deck, entry["chapter"], entry.get("step", 0))["step"]}


_COMPLETIONS: dict[str, Callable[[Class, Json], Json]] = {
    "start": _start,
    "regroup": _regroup,
    "move": _move,
    "rename": _rename,
    "show": _show,
    "pause": _require_started,
    "resume": _require_started,
}
