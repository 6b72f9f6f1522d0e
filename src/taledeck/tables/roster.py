"""Who is at a table. Pure: each change gives a new roster, or a refusal."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from ..rules.actions import Refusal
from ..words import Message
from .shapes import Access

MAX_NAME = 40
_SPARE_TOKENS = 8


class Member(NamedTuple):
    id: int
    name: str
    token_hash: str | None  # a companion has no token
    seat: int | None = None  # None for a watcher, and while a claim waits
    claims: int | None = None  # the member whose lost seat this one asks for
    at_home: bool = False  # came from the machine of a personal server
    spare_hashes: tuple[str, ...] = ()  # of tokens given since, to that machine's other browsers
    is_late: bool = False  # took a seat since the last deal
    is_stranger: bool = False  # and no trusted player was there to see it
    is_called: bool = False  # has been asked whether they are still there, and has not answered
    pupil: int | None = None  # their number in the class that the table belongs to
    kept_seat: int | None = None  # theirs again when the table goes on to a story with seats for all

    @property
    def is_companion(self) -> bool:
        return self.token_hash is None

    @property
    def is_watcher(self) -> bool:
        return self.seat is None and self.claims is None


class Roster(NamedTuple):
    members: Mapping[int, Member]
    host: int
    access: Access  # a locked table takes no newcomers, and a private one does not even answer to its name
    stand_in: int | None = None  # the player who runs the table whenever the host is away
    idle_companions: tuple[Member, ...] = ()  # those that wait for a story which they can play

    @property
    def players(self) -> list[Member]:
        seated = (member for member in self.members.values() if member.seat is not None)
        return sorted(seated, key=lambda member: member.seat or 0)

    @property
    def people(self) -> list[Member]:
        return [player for player in self.players if not player.is_companion]

    @property
    def trusted(self) -> set[int]:
        """The host, and the people who were there at the last deal."""
        return {self.host, *(person.id for person in self.people if not person.is_late)}

    @property
    def companions(self) -> list[Member]:
        return [member for member in self.members.values() if member.is_companion]

    @property
    def seats(self) -> list[int]:
        return sorted(member.seat for member in self.members.values() if member.seat is not None)

    def holder(self, token_hash: str) -> Member | None:
        for member in self.members.values():
            if member.token_hash == token_hash or token_hash in member.spare_hashes:
                return member
        return None

    def member(self, id: int) -> Member:
        if id not in self.members:
            raise Refusal("no-member", Message("table.member.missing"))
        return self.members[id]

    def player(self, id: int) -> Member:
        if (member := self.member(id)).seat is None:
            raise Refusal("no-seat", Message("table.member.no-seat", name=member.name))
        return member

    def person(self, id: int) -> Member:
        if (member := self.player(id)).is_companion:
            raise Refusal("companion", Message("table.member.companion", name=member.name))
        return member

    def with_player(self, newcomer: Member, seats: int) -> "Roster":
        free = next((seat for seat in range(seats) if seat not in self.seats), None)
        if free is None:
            raise Refusal("seats-full", Message("table.full.seats"))
        return self._with(newcomer._replace(seat=free, name=self._distinct(newcomer.name)))

    def with_watcher(self, newcomer: Member) -> "Roster":
        return self._with(newcomer._replace(name=self._distinct(newcomer.name)))

    def with_claim(self, newcomer: Member, claimed: int) -> "Roster":
        owner = self.person(claimed)
        return self._with(newcomer._replace(name=owner.name, claims=owner.id))

    def with_seat_passed(self, owner: Member, claimant: Member) -> "Roster":
        """The seat's old tokens stop working."""
        seated = claimant._replace(
            seat=owner.seat, claims=None, is_late=owner.is_late, kept_seat=owner.kept_seat
        )
        roster = self.without(owner.id)._with(seated)
        return roster._replace(host=claimant.id) if owner.id == self.host else roster

    def with_spare_token(self, id: int, token_hash: str) -> "Roster":
        member = self.member(id)
        return self._with(member._replace(spare_hashes=(token_hash, *member.spare_hashes)[:_SPARE_TOKENS]))

    def with_amended(self, id: int, name: str, token_hash: str) -> "Roster":
        member = self.member(id)
        return self._with(member._replace(name=self.without(id)._distinct(name), token_hash=token_hash))

    def with_called(self, id: int, is_called: bool) -> "Roster":
        return self._with(self.person(id)._replace(is_called=is_called))

    def with_all_dealt_in(self) -> "Roster":
        members = {id: m._replace(is_late=False, is_stranger=False) for id, m in self.members.items()}
        return self._replace(members=members)

    def without(self, id: int) -> "Roster":
        members = {m.id: m for m in self.members.values() if id not in (m.id, m.claims)}
        return self._replace(members=members, stand_in=None if self.stand_in == id else self.stand_in)

    def _with(self, member: Member) -> "Roster":
        return self._replace(members={**self.members, member.id: member})

    def _distinct(self, name: str) -> str:
        return distinct_name(name, (member.name for member in self.members.values()))


def distinct_name(name: str, others: Iterable[str]) -> str:
    taken = {other.casefold() for other in others}
    spellings = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(spelling for spelling in spellings if spelling.casefold() not in taken)
