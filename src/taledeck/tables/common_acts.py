"""What can be done at a table of any kind: chat, and changing who is there."""

from typing import Any

from ..rules.actions import Json, Refusal, whole_field
from ..words import Message
from . import acts, shapes
from .acts import Act, Attempt, filled_text, yes_field
from .kinds import kind_of
from .roster import Member
from .table import S, Table

CHAT_KEPT = 100
MAX_CHAT_LINE = 1000


def _require_trust(attempt: Attempt) -> None:
    """A latecomer may be anyone, so is the last resort. A stranger could help themselves to a hand."""
    member, trusted = attempt.member, attempt.roster.trusted
    if member.id not in trusted and (member.is_stranger or not trusted.isdisjoint(attempt.present)):
        raise Refusal("not-host", Message("table.may.late"))


def _may_stand_in(attempt: Attempt) -> None:
    acts.player(attempt)
    _require_trust(attempt)
    acts.require_away(attempt, attempt.roster.host)
    if (stand_in := attempt.roster.stand_in) and stand_in != attempt.member.id:
        acts.require_away(attempt, stand_in)


def _may_call(attempt: Attempt) -> None:
    acts.player(attempt)
    if attempt.member.is_stranger and attempt.member.id != attempt.roster.host:
        raise Refusal("not-host", Message("table.may.late"))


def _may_remove(attempt: Attempt) -> None:
    named = attempt.named
    if named and named.claims == attempt.roster.host and attempt.member.seat is not None:
        return  # a host who has lost their seat cannot answer their own claim
    acts.host_or_stand_in(attempt)
    if named and named.seat is not None:
        _spare_seat_in_use(attempt, named.id)


def _may_grant(attempt: Attempt) -> None:
    if attempt.member.id != attempt.roster.host and not attempt.host_is_away:
        raise Refusal("not-host", Message("table.may.host-is-here"))
    _may_remove(attempt)
    if attempt.named and attempt.named.claims is not None:
        _spare_seat_in_use(attempt, attempt.named.claims)
        if attempt.named.claims == attempt.roster.host:
            _require_trust(attempt)


def _spare_seat_in_use(attempt: Attempt, owner: int) -> None:
    """Only the host can take a seat from someone who is there."""
    if attempt.member.id != attempt.roster.host:
        acts.require_away(attempt, owner)


def _require_chat(table: Table[S], entry: Json) -> Json:
    if not table.house_rules.chat:
        raise Refusal("house-rule", Message("table.house-rule.no-chat"))
    return {}


def outside_class(table: Table[S], entry: Json) -> Json:
    """Who is at a group's table is for the teacher to say."""
    if table.header.parent:
        raise Refusal("not-teacher", Message("table.class.teacher-only"))
    return {}


def _companion_or_outside_class(table: Table[S], entry: Json) -> Json:
    is_companion = table.roster.member(whole_field(entry, "member")).is_companion
    return {} if is_companion else outside_class(table, entry)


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
    return table._replace(roster=table.roster._replace(host=heir.id, stand_in=None))


def _stand_in(table: Table[S], member: Member, entry: Json) -> Table[S]:
    return table._replace(roster=table.roster._replace(stand_in=member.id))


def _call(table: Table[S], member: Member, entry: Json) -> Table[S]:
    """A page whose player does not answer disconnects, and they are then away like anyone else."""
    return table._replace(roster=table.roster.with_called(whole_field(entry, "member"), True))


def _answer(table: Table[S], member: Member, entry: Json) -> Table[S]:
    return table._replace(roster=table.roster.with_called(member.id, False))


def _grant(table: Table[S], member: Member, entry: Json) -> Table[S]:
    claimant = table.roster.member(whole_field(entry, "member"))
    if claimant.claims is None:
        raise Refusal("no-claim", Message("table.member.no-claim", name=claimant.name))
    owner = table.roster.member(claimant.claims)
    table = table._replace(roster=table.roster.with_seat_passed(owner, claimant))
    return table._replace(state=kind_of(table.deck).departed(table, owner, claimant.id))


def _remove(table: Table[S], member: Member, entry: Json) -> Table[S]:
    heir = whole_field(entry, "to") if "to" in entry else None
    return without(table, table.roster.member(whole_field(entry, "member")), heir)


def _leave(table: Table[S], member: Member, entry: Json) -> Table[S]:
    return without(table, member, None)


def without(table: Table[S], leaver: Member, heir: int | None) -> Table[S]:
    if leaver.id == table.roster.host:
        raise Refusal("host-stays", Message("table.may.host-stays"))
    table = table._replace(roster=table.roster.without(leaver.id))
    return table._replace(state=kind_of(table.deck).departed(table, leaver, heir))


ACTS: dict[str, Act[Any]] = {
    "say": Act(
        shapes.SayAction,
        acts.admitted_member,
        _say,
        admit=_require_chat,
        longest=("text", MAX_CHAT_LINE),
        is_talk=True,
    ),
    "lock": Act(shapes.LockAction, acts.host_or_stand_in, _lock, admit=outside_class),
    "hide": Act(shapes.HideAction, acts.host, _hide, admit=outside_class),
    "hand-over": Act(shapes.HandOverAction, acts.host, _hand_over, admit=outside_class),
    "grant": Act(shapes.GrantAction, _may_grant, _grant),
    "remove": Act(shapes.RemoveAction, _may_remove, _remove, admit=_companion_or_outside_class),
    "leave": Act(shapes.LeaveAction, acts.anyone, _leave, admit=outside_class),
    "stand-in": Act(shapes.StandInAction, _may_stand_in, _stand_in),
    "call": Act(shapes.CallAction, _may_call, _call, is_talk=True),
    "answer": Act(shapes.AnswerAction, acts.player, _answer),
}
