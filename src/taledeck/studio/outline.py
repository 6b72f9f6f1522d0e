"""A thread deck as the editor shows it. It need not be playable yet: a new chapter has no pictures."""

from ..decks.load import read_keys
from ..decks.problems import DeckError, Report, find_name
from ..decks.shapes import Entry
from ..decks.sources import tidy
from ..decks.thread import DEFAULT_LOOP
from ..rules.actions import Json


def read_outline(text: str) -> Json:
    """Raises `DeckError` unless every key is one of a thread deck, and holds what it should."""
    report = Report("")
    game, root = read_keys(text, report)
    if report.problems or game != "thread":
        raise DeckError(report.problems)
    return {
        "game": "thread",
        **_texts(root, "title", "blurb", "language"),
        "chapters": [_chapter(chapter) for chapter in root["chapters"]],
    }


def _texts(entry: Entry, *keys: str) -> Json:
    return {key: entry.get(key, "") for key in keys}


def _chapter(entry: Entry) -> Json:
    tracks = entry.get("tracks", {})
    return _texts(entry, "title", "closing") | {
        "line": entry.line,
        "start": entry["start"] - 1,
        "tracks": [{"name": name, "states": states} for name, states in tracks.items()],
        "cards": [_card(card, tracks) for card in entry["cards"]],
    }


def _card(entry: Entry, tracks: Entry) -> Json:
    shows = {find_name(track, tracks): state for track, state in entry.get("shows", {}).items()}
    return _texts(entry, "describe", "story") | {
        "id": entry["image"],
        "image": tidy(entry["image"]),
        "line": entry.line,
        "shows": [find_name(shows.get(track, ""), states) for track, states in tracks.items()],
        "clues": [
            {
                "at": [*clue["at"], 0, 0][:2],
                "size": clue.get("size", DEFAULT_LOOP),
                "why": clue.get("why", ""),
            }
            for clue in entry.get("clues", ())
        ],
    }
