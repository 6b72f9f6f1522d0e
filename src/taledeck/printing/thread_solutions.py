"""The fronts of a thread chapter's Solution cards."""

import unicodedata
from collections.abc import Iterator
from math import ceil, sqrt

from ..rules.actions import Json
from ..rules.styled import joined, on_one_line, underlined
from ..rules.thread import deck as thread
from ..words import Message
from .kind import Location, Picture, picture
from .options import Size

# In millimetres, for text of 8 pt. The template measures, and may go from 11 pt down to 6.
_LETTER, _LINE, _GAP = 1.4, 3.3, 2.5
_AROUND = Size(15, 16)  # what the margins, the thread and the heading take
_THUMBNAIL = 0.34  # of a card's shorter side


def location(chapter: thread.Chapter, number: int, place: int) -> Location:
    where = Message("print.where.picture", chapter=number, picture=place + 1)
    if not chapter.pictures[place].image:
        where = Message("print.where.words", chapter=number, card=place + 1)
    return Location(where, chapter.pictures[place].line)


def fronts(chapter: thread.Chapter, number: int, places: range, card: Size) -> Iterator[Json]:
    """Pictures alone share one card. Words need lines of their own, so they may go on to further cards."""
    if not any(chapter.pictures[place].text for place in places):
        scale = 1 / sqrt(len(places))
        shown = [
            _shown(chapter, number, place) | {"picture": Picture(chapter.pictures[place].image, scale)}
            for place in places
        ]
        yield {"draw": "solution", "pictures": shown}
        return
    heights = {place: _height(chapter.pictures[place], card) for place in places}
    for part in _parts(heights, card):
        rows = [_shown(chapter, number, place) | _row(chapter.pictures[place]) for place in part]
        tallest = location(chapter, number, max(part, key=heights.__getitem__))
        yield {
            "draw": "solution-list",
            "location": tallest,
            "rows": rows,
            "thumbnail": _THUMBNAIL * min(card),
        }


def loops(card: thread.Picture) -> list[Json]:
    return [{"at": clue.at, "size": clue.size} for clue in card.clues]


def loop_reasons(card: thread.Picture) -> list[str]:
    return [on_one_line(clue.why) for clue in card.clues]


def underline_reasons(card: thread.Picture, named: bool = True) -> list[str]:
    """Each after the words that it explains, if `named`."""
    reasons = []
    for clue in card.underlines:
        words = underlined(clue.words, [range(len(clue.words))])
        if clue.why:
            reasons.append(on_one_line(joined((words, clue.why), " – ") if named else clue.why))
    return reasons


def _shown(chapter: thread.Chapter, number: int, place: int) -> Json:
    clues = loops(chapter.pictures[place])
    return {"location": location(chapter, number, place), "place": place + 1, "clues": clues}


def _row(card: thread.Picture) -> Json:
    return {"picture": picture(card.image or None, _THUMBNAIL), "text": card.solved_text, "why": _why(card)}


def _why(card: thread.Picture) -> list[str]:
    is_one_of_many = len(card.underlines) + len(card.clues) > 1
    return [*filter(None, loop_reasons(card)), *underline_reasons(card, is_one_of_many)]


def _height(shown: thread.Picture, card: Size) -> float:
    """An estimate of its row's."""
    thumbnail = _THUMBNAIL * min(card) if shown.image else 0
    width = card.width - _AROUND.width - thumbnail
    lines = [*shown.text.splitlines(), *_why(shown)]
    letters = (sum(1 + (unicodedata.east_asian_width(one) == "W") for one in line) for line in lines)
    return _GAP + max(thumbnail, _LINE * sum(ceil(count * _LETTER / width) for count in letters))


def _parts(heights: dict[int, float], card: Size) -> list[list[int]]:
    """The places on each card: as few cards as hold them, filled as evenly as they can be."""

    def packed(room: float) -> list[list[int]]:
        parts: list[list[int]] = []
        for place, height in heights.items():
            if not parts or sum(heights[other] for other in parts[-1]) + height > room:
                parts.append([])
            parts[-1].append(place)
        return parts

    return min(map(packed, range(int(card.height - _AROUND.height) + 1)), key=len)
