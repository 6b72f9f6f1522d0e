"""The replies that belong to HTTP, and how a route declares its replies for /openapi.json."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from ..decks.kind import DeckFacts
from ..rules.styled import HasStyles
from ..tables.views import GameName
from ..words import MessageJson


class Failure(TypedDict):
    """`error` is English. `code` keeps its meaning from release to release; the one in `reason` need not."""

    error: str
    code: str
    reason: MessageJson


class Health(TypedDict):
    server: Literal["taledeck"]


class Powers(TypedDict):
    """What the caller may do. `saves` is whether POST /api/saves is open to them."""

    uploads: bool
    printing: bool
    saves: bool
    studio: bool
    drafts: bool


class Network(TypedDict):
    urls: list[str]
    can_open: bool


class ShelvedDeck(DeckFacts, HasStyles):
    name: str
    game: GameName
    title: str
    blurb: str
    authors: list[str]
    language: str
    languages: NotRequired[list[str]]
    minutes: int | None
    age: int | None
    has_cover: bool
    removable: bool


class Added(TypedDict):
    name: str


class NextTable(TypedDict):
    id: str


class Time(TypedDict):
    """In milliseconds since 1970."""

    now: int


class Created(TypedDict):
    id: str
    token: str


class Joined(Created):
    seat: int | None


class Recovered(TypedDict):
    """A token for each seat taken at this machine, the host's first."""

    id: str
    tokens: list[str]


class Left(TypedDict):
    """The answer to `leave`."""

    version: int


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
AT_DOOR = (404, 409, 410)
AT_SEAT = (401, *AT_DOOR)

Answers = dict[int | str, dict[str, Any]]


def failures(*statuses: int) -> Answers:
    return {status: {"model": Failure, "description": _MEANINGS[status]} for status in statuses}


def answers(shape: object, *statuses: int, status: int = 200) -> Answers:
    """`statuses` are the failures that a route has beyond those of `ANYWHERE`."""
    return failures(*statuses) | {status: {"model": shape}}


FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def pictures(*statuses: int) -> Answers:
    return failures(*statuses) | {200: {"description": "A picture.", "content": {"image/*": {}}}}
