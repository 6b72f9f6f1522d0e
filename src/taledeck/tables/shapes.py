"""What tables of every kind send and take, as JSON. Each kind adds its own keys and actions."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ..rules.styled import HasStyles, Run

Access = Literal["open", "locked", "private"]


class HouseRulesView(TypedDict):
    """`chapters` are those of the story that are played, from 0, or null for all.

    A chapter has `tokens`, and `minutes` on its clock, or 0 for none.
    If `unanimous`, all must agree to close it.
    """

    chapters: list[int] | None
    chat: bool
    companions: bool
    tokens: int
    minutes: int
    unanimous: bool


class TableLabel(TypedDict):
    """`version` rises by one with every change.

    Whoever asks for a language is told the story's `languages`, if it has several. The source's is first.
    A title with italics or bold has `title_runs`, since `styled` is the game's.
    Only a table with any has `house_rules`, and only a group's table has `class_id`.
    One whose people have gone on to another story has `next_table`.
    """

    id: str
    version: int
    deck: str
    title: str
    title_runs: NotRequired[list[Run]]
    language: str
    languages: NotRequired[Sequence[str]]
    has_cover: bool
    house_rules: NotRequired[HouseRulesView]
    class_id: NotRequired[str]
    next_table: NotRequired[str]


class Person(TypedDict):
    id: int
    name: str


class TableMember(Person):
    """`claims` is the member whose lost seat this one asks for."""

    seat: int | None
    claims: int | None
    companion: bool


class RosterView(TypedDict):
    """`stand_in` is the player who runs the table whenever the host is away.

    `latecomers` took a seat since the last deal. `strangers` did so with no earlier player there.
    """

    members: list[TableMember]
    host: int
    stand_in: int | None
    latecomers: list[int]
    strangers: list[int]
    called: list[int]
    access: Access


class ChatLine(TypedDict):
    version: int
    by: int
    name: str
    text: str


class LastChange(TypedDict):
    by: int
    name: str
    do: str


class Activity(TypedDict):
    """Only a group's table has `paused`, which is true too once its class has ended."""

    chat: Sequence[ChatLine]
    last: LastChange | None
    cards_version: int
    paused: NotRequired[bool]


class TableView(TableLabel, RosterView, Activity):
    """What the views of every kind of game begin with. A player's `screen_code` lets a screen in."""

    you: int
    seat: int | None
    waiting: Literal[False]
    present: list[int]
    screen_code: str | None


class EndingHint(HasStyles):
    name: str
    hint: str


class SayAction(TypedDict):
    do: Literal["say"]
    text: str


class LockAction(TypedDict):
    do: Literal["lock"]
    yes: NotRequired[bool | None]


class HideAction(TypedDict):
    do: Literal["hide"]


class HandOverAction(TypedDict):
    do: Literal["hand-over"]
    member: int


class StandInAction(TypedDict):
    do: Literal["stand-in"]


class CallAction(TypedDict):
    do: Literal["call"]
    member: int


class AnswerAction(TypedDict):
    do: Literal["answer"]


class GrantAction(TypedDict):
    do: Literal["grant"]
    member: int


class RemoveAction(TypedDict):
    do: Literal["remove"]
    member: int
    to: NotRequired[int | None]


class LeaveAction(TypedDict):
    do: Literal["leave"]
