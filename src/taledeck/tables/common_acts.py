"""What can be done at a table of any kind: chat, and changing who is there."""

from typing import Any

from ..rules.actions import Json, Refusal, whole_field
from ..words import Message
from . import acts, shapes
from .acts import Act, filled_text, yes_field
from .kinds import kind_of
from .roster import Member
from .table import S, Table

CHAT_KEPT = 100
MAX_CHAT_LINE = 1000


def _admit_line(table: Table[S], entry: Json) -> Json:
    filled_text(entry, "text", MAX_CHAT_LINE)
    return {}


def _say(table: Table[S], member: Member, entry: Json) -> Table[S]:
    line = shapes.ChatLine(
        version=table.version, by=member.id, name=member.name, text=filled_text(entry, "text")
    )
    return table._replace(chat=[*table.chat[1 - CHAT_KEPT :], line])


def _lock(table: Table[S], member: Member, entry: Json) -> Table[S]:
    return table._replace(roster=table.roster._replace(access="locked" if yes_field(entry) else "open"))


def _hide(table: Table[S], member: Member, entry: Json) -> Table[S]:
    return table._replace(roster=table.roster._replace(access="private"))


def _hand_over(table: Table[S], member: Member, entry: Json) -> Table[S]:
    heir = table.roster.person(whole_field(entry, "member"))
    return table._replace(roster=table.roster._replace(host=heir.id))


def _grant(table: Table[S], member: Member, entry: Json) -> Table[S]:
    claimant = table.roster.member(whole_field(entry, "member"))
    if claimant.claims is None:
        raise Refusal("no-claim", Message("table.member.no-claim", name=claimant.name))
    owner = table.roster.member(claimant.claims)
    table = table._replace(roster=table.roster.with_seat_passed(owner, claimant))
    return table._replace(state=kind_of(table.deck).departed(table, owner, claimant.id))


def _remove(table: Table[S], member: Member, entry: Json) -> Table[S]:
    heir = whole_field(entry, "to") if "to" in entry else None
    return _without(table, table.roster.member(whole_field(entry, "member")), heir)


def _leave(table: Table[S], member: Member, entry: Json) -> Table[S]:
    return _without(table, member, None)


def _without(table: Table[S], leaver: Member, heir: int | None) -> Table[S]:
    if leaver.id == table.roster.host:
        raise Refusal("host-stays", Message("table.may.host-stays"))
    table = table._replace(roster=table.roster.without(leaver.id))
    return table._replace(state=kind_of(table.deck).departed(table, leaver, heir))


ACTS: dict[str, Act[Any]] = {
    "say": Act(shapes.SayAction, acts.admitted_member, _say, admit=_admit_line, is_talk=True),
    "lock": Act(shapes.LockAction, acts.host, _lock),
    "hide": Act(shapes.HideAction, acts.host, _hide),
    "hand-over": Act(shapes.HandOverAction, acts.host, _hand_over),
    "grant": Act(shapes.GrantAction, acts.host_or_stand_in_while_away, _grant),
    "remove": Act(shapes.RemoveAction, acts.host_or_stand_in, _remove),
    "leave": Act(shapes.LeaveAction, acts.anyone, _leave),
}
