"""A class as it stands after some entries of its log. Pure."""

from collections.abc import Mapping
from hashlib import blake2s
from typing import NamedTuple

from ..rules.actions import Refusal
from ..rules.kind import Deck
from ..tables.house_rules import HouseRules
from ..tables.live_table import hash_token
from ..tables.store import Header
from ..words import Message
from .errors import NotInClass
from .shapes import ClassPhase

MAX_PUPILS = 200
TEACHER, PROJECTOR = 0, -1  # members, like pupils, whose numbers are the versions at which they came


class Pupil(NamedTuple):
    id: int
    name: str
    token_hash: str
    device: int  # the same for pupils who share one
    address: str  # its hash
    group: int | None = None  # before the start, only if the teacher has arranged the groups
    is_released: bool = False  # their place may be taken from another device


class Class(NamedTuple):
    header: Header
    deck_name: str
    deck: Deck
    token_hash: str  # the teacher's
    house_rules: HouseRules
    group_size: int
    largest_group: int
    together: bool  # all are at one table, where the teacher reads
    reserves_for_all: bool  # or else only for its own addresses
    exclusive: bool
    language: str  # the teacher's
    teachers_addresses: frozenset[str]  # hashes, here and below
    pupils_addresses: frozenset[str] = frozenset()
    story_language: str | None = None  # for everyone, or else each reads in their own
    by_owner: bool = False  # made under the owner's secret
    pupils: Mapping[int, Pupil] = {}
    version: int = 1
    phase: ClassPhase = "lobby"
    last_group: int = 0  # after the start no number is used twice, since it names a table
    paused: bool = False
    resumed_at: int = 0  # microseconds since 1970
    locked: bool = False
    names_hidden: bool = False
    report_shared: bool = False
    showing: tuple[int, int] | None = None  # a chapter, and how many of its Solution's steps

    @property
    def groups(self) -> dict[int, list[Pupil]]:
        """Those that have a table, by number."""
        if not self.last_group:
            return {}
        groups: dict[int, list[Pupil]] = {1: []} if self.together else {}
        for pupil in self.pupils.values():
            if pupil.group:
                groups.setdefault(pupil.group, []).append(pupil)
        return dict(sorted(groups.items()))

    @property
    def projector_token(self) -> str:
        """Worked out and not stored, so that the teacher can be given it at any time."""
        return blake2s(b"projector", key=self.header.secret.encode(), digest_size=16).hexdigest()

    def table_id(self, group: int) -> str:
        return f"class-{self.header.id.lower()}-{group}"

    def holder(self, token_hash: str) -> int | None:
        if token_hash == self.token_hash:
            return TEACHER
        for pupil in self.pupils.values():
            if pupil.token_hash == token_hash:
                return pupil.id
        return PROJECTOR if token_hash == hash_token(self.projector_token) else None

    def member(self, token: str) -> int:
        if (member := self.holder(hash_token(token))) is None:
            raise NotInClass
        return member

    def pupil(self, id: int) -> Pupil:
        if id not in self.pupils:
            raise Refusal("no-pupil", Message("class.no-pupil"))
        return self.pupils[id]

    def with_pupil(self, pupil: Pupil) -> "Class":
        return self._replace(pupils={**self.pupils, pupil.id: pupil})
