"""The parts of a thread deck, as `check` names them. A picture's file is named so as to tell nothing."""

from ..decks.problems import quoted
from ..rules.thread.deck import Chapter


def chapter_name(chapter: Chapter, number: int) -> str:
    return quoted(chapter.title) if chapter.title else f"chapter {number}"


def picture_name(place: int, chapter: int, image: str) -> str:
    return f"picture {place} of chapter {chapter} ({quoted(image)})"
