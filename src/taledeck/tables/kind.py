"""What a kind of game gives to a shared table. Seats, chat, storage and sockets then come with it."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from ..rules.actions import Refusal
from ..rules.kind import Deck, Game
from ..words import Message
from .acts import Act
from .house_rules import HouseRules
from .roster import Member
from .shapes import EndingHint
from .store import Header
from .table import S, Table

D = TypeVar("D", bound=Deck)


class Kind(Protocol[D, S]):
    """`D` is its deck, and `S` its `Table.state`. Inherit from this to get the optional parts."""

    seats: int  # with one, everyone who joins watches
    acts: Mapping[str, Act[S]]  # besides those that every table has
    views: Sequence[type]  # each TypedDict that a whole view can be
    growing: Sequence[str] = ()  # the view's lists that grow, and so are sent as splices

    def excerpt(self, deck: D, chapters: Sequence[int] | None) -> D:
        """The deck with only these chapters."""
        if chapters is not None:
            raise Refusal("no-chapter", Message("table.chapters.none"))
        return deck

    def under(self, deck: D, house_rules: HouseRules) -> D:
        """The deck as it is played under these rules. It is what `open` is given."""
        return self.excerpt(deck, house_rules.chapters)

    def seats_companions(self, deck: D) -> bool:
        return False

    def open(self, deck: D, header: Header) -> S:
        """The state of a new table."""

    def translated(self, state: S, earlier: S) -> S:
        """The same state in a translation's words. `earlier` is one of this table's, in those words."""
        return state

    def game(self, state: S) -> Game | None:
        """None until it starts."""

    def shared_view(self, table: Table[S]) -> Mapping[str, Any]:
        """The keys that every member sees alike."""

    def own_view(self, state: S, seat: int | None) -> Mapping[str, Any]:
        """The keys that differ from seat to seat."""
        return {}

    def same_own_view(self, before: S, after: S, seat: int | None) -> bool:
        """Asked for each subscriber at each move, so a kind may know a quicker way."""
        return self.own_view(before, seat) == self.own_view(after, seat)

    def seed(self, shuffle: str | None) -> int:
        """Whoever chose the seed would know every hand, so by default nobody can."""
        if shuffle is not None:
            raise Refusal("fresh-deal", Message("table.shuffle.fresh-deal"))
        return secrets.randbits(64)

    def will_deal(self, state: S) -> bool:
        """Whether someone who sits down now will be dealt in."""
        return self.game(state) is None

    def departed(self, table: Table[S], leaver: Member, heir: int | None) -> S:
        """The state once a member is off the roster. `heir` is who the host says should have their cards."""
        return table.state

    def dealt_in(self, state: S, member: Member) -> S:
        """The state once a class's newcomer has a share of what is being played."""
        return state

    def renamed(self, state: S, old: str, new: str) -> S:
        return state

    def journal(self, state: S) -> Sequence[Mapping[str, Any]] | None:
        return None

    def endings(self, deck: D) -> list[EndingHint]:
        return []
