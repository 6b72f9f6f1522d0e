"""A thread deck as rows, and back: one for each chapter, track, picture, further clue and debrief entry."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...decks.nodes import read_yaml
from ...decks.problems import DeckError, Report, quoted
from ...decks.shapes import Fraction, ListOf, Name, Named
from ..yaml_writer import in_one_line
from .layout import CHAPTER, CLUE, PICTURE, VERDICT, Cells
from .parts import Keys, Part
from .rows import Row

_CENTRE = ("across", "down")
_YES, _NO = ("x", "yes", "y", "true", "1", "start", "✓", "✔"), ("no", "n", "false", "0", "-", "")


def thread_rows(deck: Mapping[str, Any]) -> Iterator[Cells]:
    for number, chapter in enumerate(deck["chapters"], 1):
        for cells in _chapter_rows(chapter):
            yield {"chapter": number} | cells
    yield from map(VERDICT.cells, deck.get("debrief", ()))


def _chapter_rows(chapter: Mapping[str, Any]) -> Iterator[Cells]:
    yield CHAPTER.cells(chapter) | {"solutions": " + ".join(map(str, chapter.get("solutions", ())))}
    for name, states in chapter.get("tracks", {}).items():
        yield {"track": name, "states": in_one_line(states)}
    for place, card in enumerate(chapter["cards"], 1):
        clues = [CLUE.cells(c) | dict(zip(_CENTRE, c["at"], strict=True)) for c in card.get("clues", ())]
        marks = {
            "start": "x" if place == chapter["start"] else "",
            "shows": in_one_line(card.get("shows", {})),
        }
        yield PICTURE.cells(card) | marks | (clues[0] if clues else {})
        yield from clues[1:]


class ThreadRows:
    """Adds rows to a deck. A row that names no chapter or picture goes on with the one above."""

    def __init__(self, deck: Part) -> None:
        self.deck = deck
        self.chapters: dict[str, tuple[Part, Row]] = {}  # each with its first row
        self.key = "1"
        self.card_count = 0

    def add(self, row: Row) -> None:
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
        for key, (chapter, row) in self.chapters.items():
            cards = chapter.setdefault("cards", [], row, "image")
            chapter.setdefault("start", len(cards) // 2 + 1, row, "start")
            if not key.isdecimal():
                chapter.setdefault("title", key, row, "chapter")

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
        row.fault("solutions", f"this cannot be {quoted(text)}; write three sizes, such as 5 + 4 + 4")


def _set_start(chapter: Part, row: Row) -> None:
    mark = row.cells.get("start", "").casefold()
    if mark in _YES or mark in _NO:
        row.take("start")
        if mark in _YES:
            chapter.put("start", len(chapter.get("cards", ())) or 1, row, "start")
    elif mark[0].isdecimal():
        chapter.put("start", row.read("start", CHAPTER.record.keys["start"].shape), row, "start")
    else:
        row.fault("start", f"this cannot be {quoted(row.take('start'))}; put an x in the Starting card's row")


def _add_track(chapter: Part, row: Row) -> None:
    name, tracks = row.read("track", Name()), chapter.setdefault("tracks", Keys(), row, "track")
    tracks.put(name or "", _listed(row, "states", "[]", "wound, taut, snapped"), row, "states")


def _add_to_picture(chapter: Part, row: Row) -> bool:
    """Tells whether the row starts a picture."""
    cards = chapter.setdefault("cards", [], row, "image")
    has_clue = row.has(*_CENTRE, *CLUE.columns.values())
    image = row.cells.get("image")
    if is_new := not (cards and has_clue and image in (None, cards[-1]["image"])):
        cards.append(Part(PICTURE))
    card = cards[-1].fill(row)
    if row.has("shows"):
        card.put("shows", _listed(row, "shows", "{}", "string: taut, kite: torn"), row, "shows")
    if has_clue:
        clue = Part(CLUE).fill(row)
        clue.put("at", [row.read(column, Fraction(0, 1)) for column in _CENTRE], row, "across")
        card.setdefault("clues", [], row, "clue").append(clue)
    return is_new


def _listed(row: Row, column: str, brackets: str, example: str) -> Any:
    """Names split by commas or line breaks. It is YAML less its brackets, so quotes let in any name."""
    lines = [line.strip().rstrip(",") for line in row.take(column).split("\n")]
    text, report = ", ".join(filter(None, lines)), Report("")
    shape = ListOf(Name()) if brackets == "[]" else Named(Name())
    try:
        value = shape.read(read_yaml(text.join(brackets), report), column, report)
    except DeckError:
        value = None
    if report.problems or not value:
        row.fault(
            column, f"write this like '{example}', with quotes round a name that holds , : # or brackets"
        )
    return value
