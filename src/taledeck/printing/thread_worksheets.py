"""A thread chapter as one page to cut out or to number, and its answer as another."""

from collections.abc import Sequence
from string import ascii_uppercase

from ..rules.about import About
from ..rules.actions import Json
from ..rules.styled import joined
from ..rules.thread.deck import Chapter
from ..words import Message
from .kind import Location, Worksheet, deck_title, picture
from .thread_solutions import location, loop_reasons, loops, underline_reasons

_LETTERS = ascii_uppercase.replace("I", "")  # which would read as a 1


def worksheet(about: About, chapter: Chapter, number: int, order: Sequence[int]) -> Worksheet:
    """`order` has the cards' true places, as the page shows them."""
    letters = dict(zip(order, _LETTERS, strict=False))

    def unsolved(place: int) -> Json:
        card = chapter.pictures[place]
        return {
            "location": location(chapter, number, place),
            "letter": letters[place],
            "picture": picture(card.image or None, 1),
            "text": card.text,
            "place": "",
            "clues": [],
            "notes": "",
        }

    def solved(place: int) -> Json:
        card = chapter.pictures[place]
        notes = [card.story] if card.story else [*loop_reasons(card), *underline_reasons(card)]
        return unsolved(place) | {
            "text": card.solved_text,
            "place": str(place + 1),
            "clues": loops(card),
            "notes": joined(filter(None, notes), "\n"),
        }

    page: Json = {
        "draw": "worksheet",
        "location": Location(Message("print.where.chapter", chapter=number), chapter.line),
        "title": deck_title(about),
        "chapter": chapter.title or Message("paper.thread.chapter", number=number),
    }
    places = sorted(order)
    task: Json = {
        "is_answer": False,
        "label": Message("paper.worksheet.name"),
        "lead": Message("paper.worksheet.task", last=len(order)),
        "cards": [*map(unsolved, order)],
    }
    answer: Json = {
        "is_answer": True,
        "label": Message("paper.worksheet.answer"),
        "lead": Message("paper.worksheet.order", letters=" ".join(letters[place] for place in places)),
        "cards": [*map(solved, places)],
    }
    return Worksheet(page | task, page | answer)
