"""The parts of which a table's actions are made: who may do one, and what it does. Pure."""

from collections.abc import Callable, Collection
from typing import Generic, NamedTuple

from ..rules.actions import Json, Refusal, text_field
from ..words import Message
from .roster import Member, Roster
from .table import S, Table


class Attempt(NamedTuple):
    """A new action, as a permission sees it."""

    roster: Roster
    member: Member
    entry: Json
    present: Collection[int]

    @property
    def named(self) -> Member | None:
        """The member whom it is about. The action itself refuses one who is not at the table."""
        id = self.entry.get("member")
        return self.roster.members.get(id) if type(id) is int else None

    @property
    def host_is_away(self) -> bool:
        return self.roster.host not in self.present


class Act(NamedTuple, Generic[S]):
    shape: type  # a TypedDict, which gives the fields that are stored, and their schema
    permission: Callable[[Attempt], None]
    apply: Callable[[Table[S], Member, Json], Table[S]]
    # If it changes the cards: the code of what those who acted on an earlier view are told.
    stale: str | None = None
    # Runs on a new entry and never in a replay, so word lists can change. Gives fields to store.
    # Its table is in the language that the member reads.
    admit: Callable[[Table[S], Json], Json] | None = None
    # Like `permission`, for what depends on both the game and who is present.
    condition: Callable[[Table[S], Attempt], None] | None = None
    longest: tuple[str, int] | None = None  # a field, and the most characters in a new entry's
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
    if attempt.member.id != attempt.roster.host:
        raise Refusal("not-host", Message("table.may.not-host"))


def host_or_stand_in(attempt: Attempt) -> None:
    if not (attempt.member.id == attempt.roster.stand_in and attempt.host_is_away):
        host(attempt)


def require_away(attempt: Attempt, id: int) -> None:
    if id in attempt.present:
        raise Refusal("present", Message("table.member.present", name=attempt.roster.member(id).name))


def yes_field(entry: Json, key: str = "yes") -> bool:
    if not isinstance(yes := entry.get(key, True), bool):
        raise Refusal("malformed", Message("table.field.not-boolean", key=key))
    return yes


def filled_text(entry: Json, key: str) -> str:
    if not (text := text_field(entry, key).strip()):
        raise Refusal("malformed", Message("table.field.empty", key=key))
    return text
