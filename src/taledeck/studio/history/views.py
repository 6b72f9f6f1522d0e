"""A history as the page browses it. The page compares two versions, and words what has changed."""

from typing import Any

from typing_extensions import TypedDict

from ...decks.encodings import decode
from ...decks.load import read_keys
from ...decks.problems import DeckError, Report
from ...decks.sources import DECK_FILE
from ...words import MessageJson
from .history import History
from .thinning import Origin


class HistoryState(TypedDict):
    origin: Origin  # of the present version
    overwritten: int | None  # the version whose edits a save from outside has undone
    fault: MessageJson | None  # why the present version is not kept


class VersionEntry(TypedDict):
    id: int
    time: int  # in seconds since 1970
    origin: Origin


class VersionContent(TypedDict):
    text: str
    keys: dict[str, Any] | None  # the deck's keys as written, if they can be read
    files: dict[str, str]  # the digest of each other file, by path


def history_state(history: History, origin: Origin) -> HistoryState:
    fault = history.fault.as_json() if history.fault else None
    return {"origin": origin, "overwritten": history.overwritten, "fault": fault}


def list_versions(history: History) -> list[VersionEntry]:
    """Newest first."""
    return [{"id": v.id, "time": v.time, "origin": v.origin} for v in reversed(history.versions())]


def version_content(history: History, version: int) -> VersionContent:
    files, data = history.digests(version), history.read(version, DECK_FILE)[DECK_FILE]
    del files[DECK_FILE]
    try:
        text = decode(data)
    except UnicodeError:
        return {"text": data.decode(errors="replace"), "keys": None, "files": files}
    try:
        return {"text": text, "keys": read_keys(text, Report(""))[1], "files": files}
    except DeckError:
        return {"text": text, "keys": None, "files": files}
