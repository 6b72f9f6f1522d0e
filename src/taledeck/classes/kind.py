"""What a kind of game gives to a class. Pupils, groups, the board and the files then come with it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from ..exchange.sheets.cells import Value
from ..rules.actions import Json, Refusal
from ..rules.kind import Deck
from ..tables.house_rules import HouseRules
from ..tables.store import Header
from ..words import Message
from .shapes import ChapterOutline, ClassReport, GroupProgress, ShownSolution

D = TypeVar("D", bound=Deck)
S = TypeVar("S", contravariant=True)

Row = Sequence[Value | Message]


class Standing(NamedTuple):
    phase: str
    progress: GroupProgress | None
    is_finished: bool = False
    errors: int = 0
    is_stuck: bool = False  # by the rules, whatever the clock says


class Kind(Protocol[D, S]):
    """`D` is its deck as `for_class` gives it, in the reader's language. `S` is a `Table.state`.

    `public` is for a projector, which the whole class sees.
    """

    opening: Sequence[str] = ()  # the actions that get a new table going
    shares_seed: bool = False  # among the class's tables
    reads_together: bool = False  # if the teacher wants

    def for_class(self, deck: D, header: Header, house_rules: HouseRules) -> D:
        return deck

    def largest_group(self, deck: D) -> int: ...

    def outline(self, deck: D) -> list[ChapterOutline]:
        return []

    def standing(self, deck: D, state: S, *, public: bool) -> Standing: ...

    def report(self, deck: D, states: Sequence[S], *, together: bool, public: bool) -> ClassReport: ...

    def solution(self, deck: D, chapter: int, step: int) -> ShownSolution:
        raise Refusal("no-chapter", Message("table.chapters.none"))

    def image(self, deck: D, view: Json, card: str) -> str | None:
        """The file of a card that is in this view's `showing` or `report`."""
        return None

    def headings(self, deck: D, house_rules: HouseRules, *, together: bool) -> Row:
        """Of the results' columns after a pupil's name."""

    def result(self, deck: D, state: S, group: int, member: int, *, together: bool) -> Row: ...

    def report_rows(self, report: ClassReport, house_rules: HouseRules) -> list[Row]:
        """The report as a sheet, with its headings."""
