"""What a stored entry does to a class. Pure. `admission` judges new ones."""

from collections.abc import Callable

from ..rules.actions import Json
from ..rules.kind import Deck
from ..tables.errors import DamagedSave, NewerSave
from ..tables.house_rules import HouseRules
from ..tables.store import Header, Logged
from .state import Class, Pupil

_SWITCHES = {
    "lock": "locked",
    "hide-names": "names_hidden",
    "share-report": "report_shared",
    "exclusive": "exclusive",
}


def opened(header: Header, deck: Deck, entry: Json) -> Class:
    return Class(
        header,
        entry["deck"],
        deck,
        entry["token_hash"],
        HouseRules.read(entry["house_rules"]),
        entry["group_size"],
        entry["largest_group"],
        entry["together"],
        entry["reserves_for_all"],
        entry["exclusive"],
        entry["language"],
        frozenset([entry["address"]]),
        story_language=entry.get("story_language"),
        by_owner=entry.get("owner_nonce") is not None,
    )


def replayed(state: Class, logged: Logged) -> Class:
    if (do := logged.entry["do"]) not in _EFFECTS:
        raise NewerSave if isinstance(do, str) else DamagedSave
    after = _EFFECTS[do](state._replace(version=logged.version), logged.entry)
    return after._replace(resumed_at=logged.at) if do == "resume" else after


def _join(state: Class, entry: Json) -> Class:
    """With `pupil`, it takes that one's released place."""
    id = entry.get("pupil", state.version)
    pupil = Pupil(id, entry["name"], entry["token_hash"], entry["device"], entry["address"], entry["group"])
    return _placed(state._replace(pupils_addresses=state.pupils_addresses | {pupil.address}), pupil)


def _placed(state: Class, pupil: Pupil) -> Class:
    last = max(state.last_group, pupil.group or 0) if state.last_group else 0
    return state.with_pupil(pupil)._replace(last_group=last)


def _arrange(state: Class, entry: Json) -> Class:
    numbers = {id: number for number, group in enumerate(entry["groups"], 1) for id in group}
    pupils = {id: pupil._replace(group=numbers.get(id)) for id, pupil in state.pupils.items()}
    return state._replace(pupils=pupils, group_size=entry.get("group_size", state.group_size))


def _start(state: Class, entry: Json) -> Class:
    addresses = state.teachers_addresses | {entry["address"]}
    state = _arrange(state, entry)
    return state._replace(phase="running", last_group=len(entry["groups"]), teachers_addresses=addresses)


def _move(state: Class, entry: Json) -> Class:
    if "groups" in entry:
        return _arrange(state, entry)
    return _placed(state, state.pupil(entry["pupil"])._replace(group=entry["group"]))


def _rename(state: Class, entry: Json) -> Class:
    return state.with_pupil(state.pupil(entry["pupil"])._replace(name=entry["name"]))


def _release(state: Class, entry: Json) -> Class:
    return state.with_pupil(state.pupil(entry["pupil"])._replace(is_released=entry.get("yes", True)))


def _remove(state: Class, entry: Json) -> Class:
    leaver = state.pupil(entry["pupil"])
    return state._replace(pupils={id: pupil for id, pupil in state.pupils.items() if pupil is not leaver})


def _switch(state: Class, entry: Json) -> Class:
    return state._replace(**{_SWITCHES[entry["do"]]: entry.get("yes", True)})


def _show(state: Class, entry: Json) -> Class:
    return state._replace(showing=(entry["chapter"], entry["step"]) if "chapter" in entry else None)


_EFFECTS: dict[str, Callable[[Class, Json], Class]] = {
    "join": _join,
    "regroup": _arrange,
    "start": _start,
    "move": _move,
    "rename": _rename,
    "release": _release,
    "remove": _remove,
    "show": _show,
    "pause": lambda state, entry: state._replace(paused=True),
    "resume": lambda state, entry: state._replace(paused=False),
    "end": lambda state, entry: state._replace(phase="ended", paused=False),
    **dict.fromkeys(_SWITCHES, _switch),
}
