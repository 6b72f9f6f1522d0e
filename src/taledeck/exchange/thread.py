"""A thread deck from photos, and as a sheet with a row for each chapter, track, card and further clue."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from ..decks.nodes import read_yaml
from ..decks.problems import DeckError, Report, quoted
from ..decks.schema import THREAD
from ..decks.shapes import Fraction, ListOf, Name, Named
from ..rules.thread.deck import MAX_PICTURES, MIN_PICTURES
from ..words import Message
from .files import STARTERS
from .kind import Photo
from .sheets.layout import NO, YES, Cells, Fields, Layout, columns
from .sheets.parts import Keys, Part
from .sheets.rows import Row
from .yaml_writer import as_comment, in_one_line

T = TypeVar("T")

STARTER = STARTERS / "thread"
MIN_PHOTOS = MIN_PICTURES

CHAPTER = Fields(THREAD, "chapters", leave="start")
PICTURE = Fields(THREAD, "chapters cards", describe="text", text="card_text")
CLUE = Fields(THREAD, "chapters cards clues", why="clue", words="underline")
VERDICT = Fields(THREAD, "debrief")

LAYOUT = Layout(
    columns(
        "chapter title image card_text start text story clue underline across down size"
        " shows track states solutions",
        (CHAPTER, PICTURE, CLUE, VERDICT),
        chapter=Message("exchange.column.chapter"),
        title=Message("exchange.column.title"),
        start=Message("exchange.column.start"),
        across=Message("exchange.column.across"),
        down=Message("exchange.column.down"),
        shows=Message("exchange.column.shows"),
        track=Message("exchange.column.track"),
        states=Message("exchange.column.states"),
        solutions=Message("exchange.column.solutions"),
    ),
    key_columns=("image", "card_text"),
    needs=Message("exchange.header.thread"),
    grouped_by="chapter",
    aliases={"describe": "text", "description": "text", "picture": "image", "photo": "image", "why": "clue"},
    widths={"text": 60}
    | dict.fromkeys(("card_text", "story", "clue", "states", "closing"), 36)
    | dict.fromkeys(("title", "image", "underline", "shows"), 20),
    numbers=("across", "down", "size", "up_to"),
    about_rows=("words",),
    since=dict.fromkeys(("card_text", "underline"), 2),
    words_column="card_text",
)

_CENTRE = ("across", "down")
_YES, _NO = (*YES, "start"), (*NO, "")


def in_chapters(cards: Sequence[T]) -> list[Sequence[T]]:
    """As few as will hold them, of near-equal sizes."""
    count = math.ceil(len(cards) / MAX_PICTURES)
    size, larger = divmod(len(cards), count)
    starts = [index * size + min(index, larger) for index in range(count + 1)]
    return [cards[start:end] for start, end in pairwise(starts)]


def from_photos(photos: Sequence[Photo]) -> str:
    text = f"\n{as_comment(Message('exchange.thread.comment'))}\nchapters:\n"
    for index, chapter in enumerate(in_chapters(photos)):
        start = len(chapter) // 2
        if index == 0:  # the first Starting card is the one photo that gives nothing away
            text = f"cover: {chapter[start].path}\n{text}"
        text += f"  - start: {start + 1}  {as_comment(Message('exchange.thread.start'))}\n    cards:\n"
        for photo in chapter:
            text += f"      - image: {photo.path}\n        describe:\n        story:\n"
    return text


def write_rows(deck: Mapping[str, Any]) -> Iterator[Cells]:
    for thing, names in deck.get("words", {}).items():
        yield {"about": "words", "title": thing, "text": in_one_line(names)}
    for number, chapter in enumerate(deck["chapters"], 1):
        for cells in _chapter_rows(chapter):
            yield {"chapter": number} | cells
    yield from map(VERDICT.cells, deck.get("debrief", ()))


def _chapter_rows(chapter: Mapping[str, Any]) -> Iterator[Cells]:
    yield CHAPTER.cells(chapter) | {"solutions": " + ".join(map(str, chapter.get("solutions", ())))}
    for name, states in chapter.get("tracks", {}).items():
        yield {"track": name, "states": in_one_line(states)}
    for place, card in enumerate(chapter["cards"], 1):
        clues = [
            CLUE.cells(c) | dict(zip(_CENTRE, c.get("at", ()), strict=False)) for c in card.get("clues", ())
        ]
        marks = {
            "start": "x" if place == chapter["start"] else "",
            "shows": in_one_line(card.get("shows", {})),
        }
        yield PICTURE.cells(card) | marks | (clues[0] if clues else {})
        yield from clues[1:]


def row_reader(deck: Part) -> "_RowReader":
    return _RowReader(deck)


class _RowReader:
    """Adds rows to a deck. A row that names no chapter or picture goes on with the one above."""

    def __init__(self, deck: Part) -> None:
        self.deck = deck
        self.chapters: dict[str, tuple[Part, Row]] = {}  # each with its first row
        self.key = "1"
        self.card_count = 0
        self.is_list = True  # whether no row has had more than a card's words

    def add_about(self, name: str, row: Row) -> None:
        thing, words = row.read("title", Name()), self.deck.setdefault("words", Keys(), row, "about")
        names = _listed(row, "text", "[]", Message("exchange.example.names")) if row.has("text") else []
        words.put(thing or "", names, row, "text")

    def add(self, row: Row) -> None:
        self.is_list &= row.cells.keys() == {"card_text"}
        if row.has("up_to"):
            self.deck.setdefault("debrief", [], row, "up_to").append(Part(VERDICT).fill(row))
            return
        chapter = self._chapter(row).fill(row)
        if row.has("solutions"):
            _set_solutions(chapter, row)
        if row.has("track", "states"):
            _add_track(chapter, row)
        if row.has("shows", *_CENTRE, *PICTURE.columns.values(), *CLUE.columns.values()):
            self.card_count += _add_to_picture(chapter, row)
        _set_start(chapter, row)

    def finish(self) -> None:
        if self.is_list and self.chapters:
            self._split()
        for key, (chapter, row) in self.chapters.items():
            cards = chapter.setdefault("cards", [], row, "image")
            chapter.setdefault("start", len(cards) // 2 + 1, row, "start")
            if not key.isdecimal():
                chapter.setdefault("title", key, row, "chapter")

    def _split(self) -> None:
        whole, row = self.chapters[self.key]
        for number, cards in enumerate(in_chapters(whole["cards"]), 1):
            self.key = str(number)
            self._chapter(row).data["cards"] = cards

    def _chapter(self, row: Row) -> Part:
        self.key = re.sub(r"^0*([0-9]+)[.,]0+$", r"\1", row.take("chapter")) or self.key
        if self.key not in self.chapters:
            self.chapters[self.key] = Part(CHAPTER), row
            self.deck.setdefault("chapters", [], row, "chapter").append(self.chapters[self.key][0])
        return self.chapters[self.key][0]


def _set_solutions(chapter: Part, row: Row) -> None:
    if re.fullmatch(r"[0-9]{1,2}([\s+,;/]+[0-9]{1,2}){2}", text := row.take("solutions").strip("[]")):
        chapter.put("solutions", [int(size) for size in re.findall("[0-9]+", text)], row, "solutions")
    else:
        row.fault("solutions", Message("exchange.cell.solutions", found=quoted(text)))


def _set_start(chapter: Part, row: Row) -> None:
    mark = row.cells.get("start", "").casefold()
    if mark in _YES or mark in _NO:
        row.take("start")
        if mark in _YES:
            chapter.put("start", len(chapter.get("cards", ())) or 1, row, "start")
    elif mark[0].isdecimal():
        chapter.put("start", row.read("start", CHAPTER.record.keys["start"].shape), row, "start")
    else:
        row.fault("start", Message("exchange.cell.start", found=quoted(row.take("start"))))


def _add_track(chapter: Part, row: Row) -> None:
    name, tracks = row.read("track", Name()), chapter.setdefault("tracks", Keys(), row, "track")
    tracks.put(name or "", _listed(row, "states", "[]", Message("exchange.example.states")), row, "states")


def _add_to_picture(chapter: Part, row: Row) -> bool:
    """Tells whether the row starts a card. That of a further clue may name its card again."""
    cards = chapter.setdefault("cards", [], row, "image")
    has_clue = row.has(*_CENTRE, *CLUE.columns.values())
    image, text = (cards[-1].get(key) if cards else None for key in ("image", "text"))
    is_same = (row.cells.get("image"), row.cells.get("card_text")) in (
        (None, None),
        (image, None),
        (image, text),
    )
    if is_new := not (cards and has_clue and is_same):
        cards.append(Part(PICTURE))
    card = cards[-1].fill(row, optional="image" if row.has("card_text") or "text" in cards[-1] else "")
    if row.has("shows"):
        card.put("shows", _listed(row, "shows", "{}", Message("exchange.example.shows")), row, "shows")
    if has_clue:
        clue = Part(CLUE).fill(row)
        if row.has(*_CENTRE) or "words" not in clue:
            clue.put("at", [row.read(column, Fraction(0, 1)) for column in _CENTRE], row, "across")
        card.setdefault("clues", [], row, "clue").append(clue)
    return is_new


def _listed(row: Row, column: str, brackets: str, example: Message) -> Any:
    """Names split by commas or line breaks. It is YAML less its brackets, so quotes let in any name."""
    lines = [line.strip().rstrip(",") for line in row.take(column).split("\n")]
    text, report = ", ".join(filter(None, lines)), Report("")
    shape = ListOf(Name()) if brackets == "[]" else Named(Name())
    try:
        value = shape.read(read_yaml(text.join(brackets), report), column, report)
    except DeckError:
        value = None
    if report.problems or not value:
        row.fault(column, Message("exchange.cell.list", example=example))
    return value
