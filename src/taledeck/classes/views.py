"""What the teacher, the projector and each pupil see of a class."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, cast

from ..rules.kind import Deck
from ..rules.styled import has_styles, runs
from ..tables.flip import FlipShared
from ..tables.kinds import kind_of as table_kind_of
from ..tables.live_table import LiveTable
from ..tables.reading import Reading
from . import shapes
from .admission import plan
from .kind import Standing
from .kinds import kind_of
from .state import Class, Pupil

STUCK_MINUTES = 3

Tables = Mapping[int, LiveTable]  # by group


class Edition(NamedTuple):
    """A class's story in one language."""

    deck: Deck  # as its kind's `for_class` gives it
    outline: list[shapes.ChapterOutline]
    languages: Sequence[str]
    reading: Reading


def door_view(state: Class, edition: Edition) -> shapes.ClassDoor:
    released = [pupil for pupil in state.pupils.values() if pupil.is_released and state.phase != "ended"]
    return {**_label(state, edition), "released": [{"id": p.id, "name": p.name} for p in released]}


def pupil_view(state: Class, edition: Edition, pupil: Pupil) -> shapes.PupilView:
    group = pupil.group if state.last_group else None
    return {
        **_common(state, edition),
        "role": "pupil",
        "you": pupil.id,
        "name": pupil.name,
        "group": group,
        "game": state.table_id(group) if group else None,
    }


def projector_view(state: Class, edition: Edition, tables: Tables) -> shapes.ProjectorView:
    return {
        **_board(state, edition, tables),
        "role": "projector",
        "size": len(state.pupils),
        "names": [] if state.names_hidden else [pupil.name for pupil in state.pupils.values()],
        "groups": [
            _group(
                number, pupils, standing(edition.deck, tables.get(number), public=True), state.names_hidden
            )
            for number, pupils in state.groups.items()
        ],
        "report": report(state, edition, tables, public=True) if state.report_shared else None,
    }


def teacher_view(
    state: Class, edition: Edition, tables: Tables, present: Collection[int], other_classes: int
) -> shapes.TeacherView:
    groups = state.groups
    numbers = {p.id: n for n, pupils in (groups or dict(enumerate(plan(state), 1))).items() for p in pupils}
    here = {*present, *(pupil for live in tables.values() for pupil in _present_at(live))}
    return {
        **_board(state, edition, tables),
        "role": "teacher",
        "projector": state.projector_token,
        "game": state.table_id(1) if state.together and groups else None,
        "group_size": state.group_size,
        "largest_group": state.largest_group,
        "exclusive": state.exclusive,
        "other_classes": other_classes,
        "report_shared": state.report_shared,
        "pupils": [
            {
                "id": pupil.id,
                "name": pupil.name,
                "group": numbers[pupil.id],
                "device": pupil.device,
                "away": pupil.id not in here,
                "released": pupil.is_released,
            }
            for pupil in state.pupils.values()
        ],
        "groups": [_board_group(state, edition, n, pupils, tables.get(n)) for n, pupils in groups.items()],
        "report": report(state, edition, tables, public=False),
    }


def report(state: Class, edition: Edition, tables: Tables, *, public: bool) -> shapes.ClassReport:
    states = [live.table.state for live in tables.values()]
    return kind_of(state.deck).report(edition.deck, states, together=state.together, public=public)


def standing(deck: Deck, live: LiveTable | None, *, public: bool = False) -> Standing:
    return kind_of(deck).standing(deck, live.table.state, public=public) if live else Standing("lost", None)


def _present_at(live: LiveTable) -> list[int | None]:
    members = live.table.roster.members
    return [members[id].pupil for id in live.presence.members if id in members]


def _label(state: Class, edition: Edition) -> shapes.ClassLabel:
    about = edition.deck.about
    label: shapes.ClassLabel = {
        "id": state.header.id,
        "version": state.version,
        "deck": state.deck_name,
        "kind": state.deck.game,
        "title": about.title,
        "language": about.language,
        "has_cover": about.cover is not None,
        "phase": state.phase,
        "together": state.together,
        "locked": state.locked,
    }
    if has_styles(about.title):
        label["title_runs"] = runs(about.title)
    if edition.languages:
        label["languages"] = edition.languages
    return label


def _common(state: Class, edition: Edition) -> shapes.ClassView:
    showing = kind_of(state.deck).solution(edition.deck, *state.showing) if state.showing else None
    rules = state.house_rules.view()
    return {**_label(state, edition), "house_rules": rules, "paused": state.paused, "showing": showing}


def _board(state: Class, edition: Edition, tables: Tables) -> shapes.BoardView:
    reading = None
    if state.together and (live := tables.get(1)):
        reading = cast(FlipShared, table_kind_of(state.deck).shared_view(edition.reading.of(live.table)))
    return {
        **_common(state, edition),
        "chapters": edition.outline,
        "names_hidden": state.names_hidden,
        "reading": reading,
    }


def _group(number: int, pupils: Sequence[Pupil], now: Standing, nameless: bool) -> shapes.ProjectedGroup:
    return {
        "number": number,
        "names": [] if nameless else [pupil.name for pupil in pupils],
        "size": len(pupils),
        "phase": now.phase,
        "finished": now.is_finished,
        "progress": now.progress,
    }


def _board_group(
    state: Class, edition: Edition, number: int, pupils: Sequence[Pupil], live: LiveTable | None
) -> shapes.BoardGroup:
    now, idle = standing(edition.deck, live), 0
    if live and state.phase == "running" and not (state.paused or now.is_finished):
        idle = max(0, int(time.time() - max(live.moved_at, state.resumed_at) / 1e6) // 60)
    return {
        **_group(number, pupils, now, nameless=False),
        "game": state.table_id(number),
        "pupils": [pupil.id for pupil in pupils],
        "errors": now.errors,
        "stuck": now.is_stuck or idle >= STUCK_MINUTES,
        "idle_minutes": idle,
    }
