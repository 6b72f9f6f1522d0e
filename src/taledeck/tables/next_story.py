"""A table goes on to another story: a new table, at which everyone has the token that they had. Pure.

The old table's `go-on` and the new one's first entries are written in one transaction.
"""

from collections.abc import Collection
from itertools import count
from typing import Any

from ..rules.actions import Json
from ..rules.kind import Deck
from ..rules.thread.deck import MAX_PLAYERS
from .acts import Attempt, host_or_stand_in
from .common_acts import outside_class
from .kinds import kind_of
from .party.deck import PartyDeck
from .roster import Member, Roster
from .shapes import LastChange
from .table import S, Table


def require_may_go_on(table: Table[S], member: Member, present: Collection[int]) -> None:
    outside_class(table, {})
    host_or_stand_in(Attempt(table.roster, member, {}, present))


def first_entries(table: Table[Any], deck_name: str, deck: Deck) -> list[Json]:
    """Of the new table. Each member's number there is the version of their entry, as after a join."""
    roster, kind = table.roster, kind_of(deck)
    others = (member for member in roster.members.values() if member.id != roster.host)
    everyone = [roster.members[roster.host], *others, *roster.idle_companions]
    seats = _seats(everyone)
    has_companions = kind.seats_companions(deck)
    numbers: dict[int, int] = {}  # of the players, from old to new
    entries: list[Json] = []
    idle = []
    for member, seat in zip(everyone, seats, strict=True):
        if member.is_companion and (seat or 0) >= MAX_PLAYERS:
            continue  # people have filled the table while it was idle
        if member.is_companion and not has_companions:
            idle.append({"name": member.name, "seat": seat})
        elif member.claims is None or member.claims in numbers:
            entries.append(_arrival(member, seat) | {"claims": numbers.get(member.claims or 0)})
            if kind.seats == 1:
                entries[-1] |= {"seat": 0 if member.id == roster.host else None, "kept_seat": seat}
            if entries[-1]["seat"] is not None:
                numbers[member.id] = len(entries)
    opening = {
        "do": "open",
        "deck": deck_name,
        "private": roster.access == "private",
        "locked": roster.access == "locked",
        "house_rules": table.house_rules._replace(chapters=None).stored(),
        "idle_companions": idle,
    }
    if isinstance(deck, PartyDeck):
        opening["party"] = True
    return [entries[0] | opening, *entries[1:]]


def _seats(members: list[Member]) -> list[int | None]:
    """Each one's own, or else the first free. In a clash a person wins, and then a kept seat."""
    own = [member.seat if member.kept_seat is None else member.kept_seat for member in members]
    ranks = sorted((m.is_companion, m.kept_seat is None, place) for place, m in enumerate(members))
    free = (seat for seat in count() if seat not in own)
    seats: dict[int, int] = {}
    for *_, place in ranks:
        if (seat := own[place]) is not None:
            seats[place] = next(free) if seat in seats.values() else seat
    return [seats.get(place) for place in range(len(members))]


def _arrival(member: Member, seat: int | None) -> Json:
    return {
        "do": "carry",
        "name": member.name,
        "token_hash": member.token_hash,
        "spare_hashes": list(member.spare_hashes),
        "at_home": member.at_home,
        "seat": seat,
    }


def _member(id: int, entry: Json) -> Member:
    return Member(
        id,
        entry["name"],
        entry["token_hash"],
        entry["seat"],
        entry["claims"],
        entry["at_home"],
        tuple(entry["spare_hashes"]),
        kept_seat=entry.get("kept_seat"),
    )


def carried_roster(opening: Json) -> Roster:
    idle = (Member(0, each["name"], None, kept_seat=each["seat"]) for each in opening["idle_companions"])
    roster = Roster({1: _member(1, opening)}, 1, "open", idle_companions=tuple(idle))
    return roster._replace(
        access="private" if opening["private"] else "locked" if opening["locked"] else "open"
    )


def _carry(table: Table[S], entry: Json) -> Table[S]:
    member, roster = _member(table.version + 1, entry), table.roster
    return table._replace(
        roster=roster._replace(members={**roster.members, member.id: member}), version=member.id
    )


def _go_on(table: Table[S], entry: Json) -> Table[S]:
    member = table.roster.member(entry["by"])
    last = LastChange(by=member.id, name=member.name, do="go-on")
    return table._replace(version=table.version + 1, next_table=entry["to"], last=last)


NEXT_STORY = {"carry": _carry, "go-on": _go_on}
