"""A thread table's views and actions, as JSON."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...rules.thread.shapes import Card, End, Solution, ThreadBoard, ThreadEvent
from ..shapes import TableView


class Pointer(TypedDict):
    version: int
    name: str
    card: str
    at: tuple[float, float]


class Reply(TypedDict):
    """`answers` has the lines said of each card that answered, and `ranked` those cards, best first.

    An `open` question asks about nothing in particular. Of its words, the companions do not know the
    `unknown`, took typing errors for the `corrected`, and do not find the `missing` on their best card.
    """

    answers: dict[str, list[str]]
    ranked: list[str]
    open: bool
    unknown: list[str]
    corrected: list[str]
    missing: list[str]


class Question(Reply):
    """The last one put to the companions."""

    version: int
    text: str


class PassedHand(TypedDict):
    """`giver` may have left the table, so their `name` is here too."""

    version: int
    giver: int
    name: str
    taker: int
    cards: int


class CompanionCard(TypedDict):
    id: str
    heard: Sequence[str]


class CompanionHand(TypedDict):
    member: int
    cards: list[CompanionCard]


class Companions(TypedDict):
    hands: list[CompanionHand]
    topics: list[str]
    asked: Question | None


class TableSolution(Solution):
    """`laid` is the whole timeline, by card ID, as it lay just before this card was revealed."""

    laid: list[str]


class Clock(TypedDict):
    """When this chapter was dealt, in milliseconds since 1970, until it is closed; and how long each took."""

    started: int | None
    seconds: list[int]


class LobbyBoard(TypedDict):
    game: Literal["thread"]
    phase: Literal["lobby"]
    chapter: int
    timeline: list[Card]
    tokens: int
    revealed: int
    errors: int


class ThreadTableFacts(TypedDict):
    """What a table adds to the rules' view. `things` are what the group uses as its tokens."""

    events: Sequence[ThreadEvent]
    described: bool
    things: Sequence[str]
    played_by: Mapping[str, str]
    solutions: Sequence[TableSolution]
    reciter: int | None
    agreed: Sequence[int]
    pointer: Pointer | None
    passed: Sequence[PassedHand]
    companions: Companions | None
    clock: Clock | None
    story_chapters: int


class OwnHand(TypedDict):
    hand: list[Card]


class LobbyView(TableView, LobbyBoard, ThreadTableFacts, OwnHand):
    pass


class ThreadView(TableView, ThreadBoard, ThreadTableFacts, OwnHand):
    pass


class ChooseThingsAction(TypedDict):
    do: Literal["things"]
    things: list[str]


class HouseRulesAction(TypedDict):
    do: Literal["house-rules"]
    first_chapter: NotRequired[int | None]
    tokens: NotRequired[int | None]
    minutes: NotRequired[int | None]
    chat: NotRequired[bool | None]
    unanimous: NotRequired[bool | None]


class StartAction(TypedDict):
    do: Literal["start"]


class PlayOwnAction(TypedDict):
    do: Literal["play"]
    card: str
    end: End


class TellAction(TypedDict):
    do: Literal["tell"]
    member: int
    card: str
    end: End


class PointAction(TypedDict):
    do: Literal["point"]
    card: str
    at: tuple[float, float]


class AskAction(TypedDict):
    do: Literal["ask"]
    text: str


class ReciteAction(TypedDict):
    do: Literal["recite"]
    member: int


class AgreeAction(TypedDict):
    do: Literal["agree"]
    yes: NotRequired[bool | None]


class PassHandAction(TypedDict):
    do: Literal["pass-hand"]
    member: int
    to: int


class AddCompanionAction(TypedDict):
    do: Literal["add-companion"]
