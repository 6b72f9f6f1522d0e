"""What must be written to a class's tables for them to agree with it.

It goes in one transaction with the class's own entry, so a crash leaves no start or move half done.
It is found by comparing the two, so any action also mends a table that a repair has cut short.
"""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..rules.actions import Json
from ..tables.database import Statement
from ..tables.entries import opened
from ..tables.kinds import kind_of as table_kind_of
from ..tables.live_table import LiveTable, additions
from ..tables.roster import distinct_name
from ..tables.store import Header, Logged, creation, deletion
from ..tables.table import Halt, Table
from ..words import Message
from .kinds import kind_of
from .state import TEACHER, Class, Pupil


def changes(state: Class, tables: Mapping[int, LiveTable]) -> list[Statement]:
    groups = state.groups
    statements = [deletion(state.table_id(number)) for number in tables if number not in groups]
    for number, pupils in groups.items():
        seated = {pupil.id: _seat(pupil) for pupil in pupils}
        if state.together:
            name = Message("class.teacher").text(state.language)
            seated = {TEACHER: {"pupil": TEACHER, "name": name, "token_hash": state.token_hash}} | seated
        live = tables.get(number)
        if live and any(member.pupil in seated for member in live.table.roster.members.values()):
            statements += live.additions(_directions(state, live.table, seated))
        else:
            statements += _new_table(state, number, [*seated.values()])
    return statements


def _seat(pupil: Pupil) -> Json:
    return {"pupil": pupil.id, "name": pupil.name, "token_hash": pupil.token_hash}


def _halt(state: Class) -> Halt | None:
    return "ended" if state.phase == "ended" else "paused" if state.paused else None


def _new_table(state: Class, number: int, seats: Sequence[Json]) -> list[Statement]:
    kind, own = kind_of(state.deck), state.header
    seed = own.seed if kind.shares_seed else table_kind_of(state.deck).seed(None)
    header = Header(state.table_id(number), "table", own.deck, seed, secrets.token_hex(16), parent=own.id)
    rules = state.house_rules.stored()
    opening = {"do": "open", "deck": state.deck_name, "private": True, "house_rules": rules}
    first = Logged.now(1, opening | {"story_language": state.story_language} | seats[0])
    table = opened(header, state.deck, first.entry)
    entries: list[Json] = [{"do": "seat", **seat} for seat in seats[1:]]
    entries += [{"do": do, "by": table.roster.host} for do in kind.opening]
    if halt := _halt(state):
        entries.append({"do": "halt", "halt": halt})
    return [deletion(header.id), *creation(header, first), *additions(table, entries, first.at)]


def _directions(state: Class, table: Table[Any], seated: Mapping[int, Json]) -> Iterator[Json]:
    roster = table.roster
    members = {member.pupil: member for member in roster.members.values() if not member.is_companion}
    leavers = [member for pupil, member in members.items() if pupil not in seated]
    leavers += roster.companions[max(0, state.largest_group - len(seated)) :]  # a pupil comes first
    for leaver in leavers:
        yield {"do": "unseat", "member": leaver.id}
    for pupil, seat in seated.items():
        if (member := members.get(pupil)) is None:
            yield {"do": "seat", **seat}
            continue
        others = (other.name for other in roster.members.values() if other is not member)  # companions too
        if (member.name, member.token_hash) != (distinct_name(seat["name"], others), seat["token_hash"]):
            yield {"do": "amend", "member": member.id, **seat}
    if table.halt != _halt(state):
        yield {"do": "halt", "halt": _halt(state)}
