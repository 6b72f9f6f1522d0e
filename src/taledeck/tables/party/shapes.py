"""A party's views and actions, as JSON."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ..thread.shapes import LobbyView, ThreadView

Progress = Literal["writing", "ready", "no-story", "told"]


class PartyStory(TypedDict):
    """The `title` may be empty."""

    title: str
    lines: list[str]


class Telling(TypedDict):
    """A story that has been dealt. Its teller may have left, so their `name` is here."""

    name: str
    title: str


class ToldStory(Telling):
    lines: list[str]


class Writer(TypedDict):
    member: int
    progress: Progress


class PartyFacts(TypedDict):
    """`tellings` are this round's chapters so far, and `told` the latest stories to have been solved.

    The `bystanders` take no part in this chapter: its `teller`, and those who are still writing.
    """

    round: int
    writers: list[Writer]
    teller: int | None
    bystanders: list[int]
    tellings: Sequence[Telling]
    told: Sequence[ToldStory]


class OwnLine(TypedDict):
    id: str
    text: str


class OwnStories(TypedDict):
    """`story` waits to be dealt. `answer` is the teller's alone: the chapter's cards, in order."""

    story: PartyStory | None
    answer: list[OwnLine]


class PartyLobbyView(LobbyView, PartyFacts, OwnStories):
    game: Literal["party"]  # type: ignore[misc]


class PartyView(ThreadView, PartyFacts, OwnStories):
    game: Literal["party"]  # type: ignore[misc]


class WriteAction(TypedDict):
    do: Literal["write"]
    lines: list[str]
    title: NotRequired[str | None]


class TakeBackAction(TypedDict):
    do: Literal["take-back"]


class JustPlayAction(TypedDict):
    do: Literal["just-play"]


class NewRoundAction(TypedDict):
    do: Literal["new-round"]
