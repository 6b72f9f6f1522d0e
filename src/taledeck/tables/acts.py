"""The parts of which a table's actions are made: who may do one, and what it does. Pure."""

from collections.abc import Callable, Collection
from typing import Any, Generic, NamedTuple

from ..rules.actions import Json, Refusal, text_field
from ..words import Message
from .roster import Member
from .table import S, Table


class Attempt(NamedTuple):
    """An action, as a permission sees it."""

    table: Table[Any]
    member: Member
    entry: Json
    present: Collection[int]  # empty in a replay, since who was connected is never stored


class Act(NamedTuple, Generic[S]):
    shape: type  # a TypedDict, which gives the fields that are stored, and their schema
    permission: Callable[[Attempt], None]
    apply: Callable[[Table[S], Member, Json], Table[S]]
    # If it changes the cards: the code of what those who acted on an earlier view are told.
    stale: str | None = None
    # Runs on a new entry and never in a replay, so limits and word lists can change. Gives fields to store.
    admit: Callable[[Table[S], Json], Json] | None = None
    is_talk: bool = False  # stops earlier than other actions as a log fills up
    code_elsewhere: str = "not-now"  # how a table of another kind refuses it; released codes must stay


def anyone(attempt: Attempt) -> None:
    pass


def admitted_member(attempt: Attempt) -> None:
    if attempt.member.claims is not None:
        raise Refusal("waiting", Message("table.may.waiting"))


def player(attempt: Attempt) -> None:
    if attempt.member.seat is None:
        raise Refusal("watching", Message("table.may.watching"))


def host(attempt: Attempt) -> None:
    if attempt.member.id != attempt.table.roster.host:
        raise Refusal("not-host", Message("table.may.not-host"))


def host_or_stand_in(attempt: Attempt) -> None:
    """A host who has lost their seat cannot answer their own claim, so any player may."""
    roster = attempt.table.roster
    claimants = [other.id for other in roster.members.values() if other.claims == roster.host]
    if attempt.member.seat is None or attempt.entry.get("member") not in claimants:
        host(attempt)


def host_or_stand_in_while_away(attempt: Attempt) -> None:
    """The same, but only while the host is away, so that nobody can give away a seat that is in use."""
    host_id = attempt.table.roster.host
    if attempt.member.id != host_id and host_id in attempt.present:
        raise Refusal("not-host", Message("table.may.host-is-here"))
    host_or_stand_in(attempt)


def yes_field(entry: Json) -> bool:
    if not isinstance(yes := entry.get("yes", True), bool):
        raise Refusal("malformed", Message("table.field.not-boolean", key="yes"))
    return yes


def filled_text(entry: Json, key: str, most: int | None = None) -> str:
    if not (text := text_field(entry, key).strip()):
        raise Refusal("malformed", Message("table.field.empty", key=key))
    if most is not None and len(text) > most:
        raise Refusal("malformed", Message("table.field.too-long", key=key, most=most))
    return text
