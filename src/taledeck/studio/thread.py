"""A thread deck as the editor shows it. It need not be playable yet: a new chapter has no pictures."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from ..decks.load import read_keys
from ..decks.problems import DeckError, Report, find_name
from ..decks.shapes import Entry
from ..decks.sources import tidy
from ..decks.thread import DEFAULT_LOOP
from ..rules.styled import HasStyles, underlined, with_styles
from ..rules.thread.deck import ThreadDeck, Underline
from ..rules.thread.shapes import Shape
from ..words import Message
from .kind import DeckPart


class LoopPreview(TypedDict):
    at: tuple[float, float]
    size: float
    why: str


class UnderlinePreview(TypedDict):
    words: str
    why: str


class WordsPreview(HasStyles):
    """A card's text as a Solution card shows it. Every other text of a preview is as it is written."""

    text: str


class PicturePreview(TypedDict):
    id: str  # as `card_id` gives it
    image: str
    text: str
    words: WordsPreview
    describe: str
    story: str
    line: int
    shows: list[str | None]  # a state, or none, for each of the chapter's tracks
    clues: list[LoopPreview]
    underlines: list[UnderlinePreview]


class TrackPreview(TypedDict):
    name: str
    states: list[str]


class ChapterPreview(TypedDict):
    title: str
    closing: str
    line: int
    start: int  # the Starting card's index
    tracks: list[TrackPreview]
    cards: list[PicturePreview]
    solutions: list[int]  # none for even parts


class DebriefPreview(TypedDict):
    up_to: int
    text: str


class OtherNamesPreview(TypedDict):
    thing: str
    names: list[str]


class ThreadPreview(TypedDict):
    game: Literal["thread"]
    format: int
    shape: Shape
    title: str
    blurb: str
    language: str
    chapters: list[ChapterPreview]
    debrief: list[DebriefPreview]
    other_names: list[OtherNamesPreview]  # the deck's `words`


def card_id(image: str | None, place: int) -> str:
    """Its `image`, as the deck spells it; or else its place, since a text changes as it is typed."""
    return image or f"#{place}"


def preview(text: str, deck: ThreadDeck | None) -> ThreadPreview | None:
    try:
        return read_outline(text)
    except DeckError:
        return None


def part_at(preview: ThreadPreview, line: int) -> DeckPart:
    if (chapter := _last_begun(preview["chapters"], line)) is None:
        return {"chapter": None, "card": None}
    cards = preview["chapters"][chapter]["cards"]
    place = _last_begun(cards, line)
    return {"chapter": chapter, "card": None if place is None else cards[place]["id"]}


def in_writers_words(preview: ThreadPreview, message: Message) -> Message:
    """Names each picture by its place alone: the editor shows the chapter, and no file names."""
    if message.code == "check.name.picture":
        return Message("studio.check.picture", place=message.values["place"])
    if message.code == "check.name.words":
        return Message("studio.check.card", place=message.values["place"])
    values = {k: in_writers_words(preview, v) for k, v in message.values.items() if isinstance(v, Message)}
    return Message(message.code, **{**message.values, **values})


def read_outline(text: str) -> ThreadPreview:
    """Raises `DeckError` unless every key is one of a thread deck, and has a value of the right type."""
    report = Report("")
    game, root = read_keys(text, report)
    if report.problems or game != "thread":
        raise DeckError(report.problems)
    return {
        "game": "thread",
        "format": root.format,
        "shape": root.get("shape", "portrait"),
        "title": root.get("title", ""),
        "blurb": root.get("blurb", ""),
        "language": root.get("language", ""),
        "chapters": [_chapter(chapter) for chapter in root["chapters"]],
        "debrief": [{"up_to": line["up_to"], "text": line["text"]} for line in root.entries("debrief")],
        "other_names": [{"thing": thing, "names": names} for thing, names in root.get("words", {}).items()],
    }


def _last_begun(parts: Sequence[ChapterPreview | PicturePreview], line: int) -> int | None:
    return max((index for index, part in enumerate(parts) if part["line"] <= line), default=None)


def _chapter(entry: Entry) -> ChapterPreview:
    tracks = entry.get("tracks", {})
    return {
        "title": entry.get("title", ""),
        "closing": entry.get("closing", ""),
        "line": entry.line,
        "start": entry["start"] - 1,
        "tracks": [{"name": name, "states": states} for name, states in tracks.items()],
        "cards": [_card(card, place, tracks) for place, card in enumerate(entry["cards"])],
        "solutions": entry.get("solutions", []),
    }


def _card(entry: Entry, place: int, tracks: Entry) -> PicturePreview:
    shows = {find_name(track, tracks): state for track, state in entry.get("shows", {}).items()}
    text, clues = entry.prose("text"), entry.entries("clues")
    underlines = [clue for clue in clues if "words" in clue]
    places = [Underline(clue.prose("words")).place(text) for clue in underlines]
    return {
        "id": card_id(entry.get("image"), place),
        "image": tidy(entry["image"]) if "image" in entry else "",
        "text": entry.get("text", ""),
        "words": with_styles(WordsPreview(text=underlined(text, filter(None, places)))),
        "describe": entry.get("describe", ""),
        "story": entry.get("story", ""),
        "line": entry.line,
        "shows": [find_name(shows.get(track, ""), states) for track, states in tracks.items()],
        "clues": [_loop(clue) for clue in clues if "at" in clue],
        "underlines": [{"words": clue["words"], "why": clue.get("why", "")} for clue in underlines],
    }


def _loop(entry: Entry) -> LoopPreview:
    across, down = [*entry["at"], 0, 0][:2]  # it may be too short, in a deck with errors
    return {"at": (across, down), "size": entry.get("size", DEFAULT_LOOP), "why": entry.get("why", "")}
