"""The replies as /openapi.json describes them. Routes write JSON directly; the tests hold it to these."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from ..rules.actions import Json
from ..tables.acts import ACTS, MAX_KEY_LENGTH

Access = Literal["open", "locked", "private"]


class Failure(BaseModel):
    error: str = Field(description="For a person, in English.")
    code: str = Field(description="For a program: it stays the same from release to release.")


class Health(BaseModel):
    server: Literal["taledeck"]


class Powers(BaseModel):
    uploads: bool
    printing: bool
    saves: bool = Field(description="Whether POST /api/saves is open to the caller.")
    studio: bool = Field(description="Whether the caller can edit a deck here.")


class Network(BaseModel):
    urls: list[str]
    can_open: bool


class Label(BaseModel):
    game: Literal["flip", "thread"]
    title: str
    language: str
    has_cover: bool


class ShelvedDeck(Label):
    name: str
    removable: bool
    blurb: str
    authors: list[str]
    cards: int
    chapters: int = Field(0, description="Thread only.")
    described: bool = Field(False, description="Thread only: whether companions can play it.")
    endings: int = Field(0, description="Flip only.")


class Added(BaseModel):
    name: str


class Hint(BaseModel):
    name: str
    hint: str


class Created(BaseModel):
    id: str
    token: str


class Joined(Created):
    seat: int | None


class Recovered(BaseModel):
    id: str
    tokens: list[str] = Field(description="One for each seat taken at this machine, the host's first.")


class Version(BaseModel):
    version: int = Field(description="Rises by one with every change.")


class TableLabel(Label, Version):
    id: str
    deck: str


class Person(BaseModel):
    id: int
    name: str


class Door(TableLabel):
    players: list[Person]
    host: int
    access: Access
    started: bool


class Member(Person):
    seat: int | None
    claims: int | None = Field(description="The member whose seat this one asks for.")
    companion: bool


class ChatLine(Version):
    by: int
    name: str
    text: str


class WaitingView(TableLabel):
    you: int
    seat: None
    waiting: Literal[True]


class TableView(TableLabel):
    you: int
    seat: int | None
    waiting: Literal[False]
    members: list[Member]
    present: list[int]
    host: int
    access: Access
    chat: list[ChatLine]
    last: Json | None
    cards_version: int
    events: list[Json]


class Option(BaseModel):
    text: str
    enabled: bool


class FlipView(TableView):
    game: Literal["flip"]
    status: Literal["playing", "ended", "stuck"]
    card: int | None
    face: Literal["front", "long", "short", "both"] | None
    heading: Json | None
    text: str
    on_read: list[Json]
    options: list[Option]
    counter: Json | None
    scales: dict[str, int]
    items: list[int]
    stored: list[Json]
    pile_size: int
    aside_size: int
    choices: int
    ending: str | None
    ending_title: str | None
    shuffle: str | None


class Card(BaseModel):
    id: str = Field(description="Opaque, and new for each game.")
    describe: str


class LobbyView(TableView):
    game: Literal["thread"]
    phase: Literal["lobby"]
    chapter: int
    timeline: list[Card]
    hand: list[Card]
    tokens: int
    things: list[str]
    revealed: int
    errors: int
    solutions: list[Json]
    played_by: dict[str, str]
    reciter: int | None
    agreed: list[int]
    pointer: Json | None
    companions: Json | None
    described: bool


class ThreadView(LobbyView):
    phase: Literal["playing", "reciting", "revealing", "solved", "debrief"]  # type: ignore[assignment]
    chapters: int
    chapter_title: str
    starting_card: str
    hand_sizes: list[int]
    locked: int
    move_cost: int | None
    onward: Literal["close", "reveal", "next"] | None
    solution_sizes: list[int]
    closing: str | None
    debrief: Json | None


class Left(Version, extra="forbid"):
    """The answer to `leave`."""


class JournalEntry(BaseModel):
    card: int
    title: str
    text: str
    choice: str
    counter: int | None
    chapter: str
    scales: list[Json]


View = FlipView | ThreadView | LobbyView | WaitingView

_MEANINGS = {
    400: "The Host is not this server's, or the request cannot be read.",
    401: "The token has no seat at this table.",
    403: "The Origin is another site's, or only the server's owner may do this.",
    404: "There is no such thing, or it is not for the caller to see.",
    408: "The body stopped arriving.",
    409: "Refused, and nothing changed.",
    410: "The saved game is damaged.",
    413: "The body is too large.",
    422: "The request is malformed.",
    429: "Too much was asked. Wait, and try again.",
    503: "The database cannot be used, or the game needs a newer server. Try again with the same key.",
}
ANYWHERE = (400, 403, 408, 413, 422, 429, 503)
AT_DOOR = (404, 410)
AT_SEAT = (401, *AT_DOOR)

Answers = dict[int | str, dict[str, Any]]


def failures(*statuses: int) -> Answers:
    return {status: {"model": Failure, "description": _MEANINGS[status]} for status in statuses}


def answers(shape: object, *statuses: int, status: int = 200) -> Answers:
    """`statuses` are the failures that a route has beyond those of `ANYWHERE`."""
    return failures(*statuses) | {status: {"model": shape}}


def pictures(*statuses: int) -> Answers:
    return failures(*statuses) | {200: {"description": "A picture.", "content": {"image/*": {}}}}


_TEXT, _WHOLE = {"type": "string"}, {"type": "integer"}
_FIELDS: Json = {
    "at": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
    "card": _TEXT,
    "end": {"enum": ["before", "after"]},
    "member": _WHOLE,
    "option": _WHOLE,
    "text": _TEXT,
    "things": {"type": "array", "items": _TEXT},
    "to": _WHOLE,
    "yes": {"type": "boolean"},
}

ACTION: Json = {
    "type": "object",
    "properties": {
        "key": {
            "type": ["string", "integer", "null"],
            "maxLength": MAX_KEY_LENGTH,
            "description": "Makes a retry safe: a repeat changes nothing.",
        },
        "seen": {
            "type": ["integer", "null"],
            "description": "Refuse this if the cards have changed since that version.",
        },
    },
    "oneOf": [
        {
            "title": do,
            "required": ["do", *act.needs],
            "properties": {
                "do": {"const": do},
                **{key: _FIELDS[key] for key in act.needs},
                **{key: {"anyOf": [_FIELDS[key], {"type": "null"}]} for key in act.takes},
            },
        }
        for do, act in ACTS.items()
    ],
}
