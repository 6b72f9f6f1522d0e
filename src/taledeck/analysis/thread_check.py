"""Checks that a thread deck's tracks allow its true order, and no other.

A picture comes before another if it shows an earlier state of some track. If the true order keeps to all of
that, a chain of such steps from a picture to its neighbour has no room to go through a third. So one order
alone fits exactly when one track orders each pair of neighbours, and any other pair could be swapped.
"""

from collections.abc import Iterator
from itertools import pairwise

from ..decks.problems import Problem, quoted
from ..rules.thread.deck import Chapter, Picture, ThreadDeck
from .descriptions import description_notes
from .findings import Checked, Note, Verdict, gathered
from .thread_names import chapter_name, picture_name


def check_thread(deck: ThreadDeck, file: str) -> Checked:
    chapters = list(enumerate(deck.chapters, 1))
    errors = [Problem(file, *note) for n, chapter in chapters for note in _contradictions(chapter, n)]
    swaps = [note for n, chapter in chapters for note in _swaps(chapter, n)]
    notes = [note for n, chapter in chapters for note in description_notes(chapter, n, deck.about.language)]
    verdict: Verdict
    if errors:
        verdict, summary = "fault", "A fault: the tracks contradict the order of the pictures."
    elif swaps:
        verdict, summary = "undecided", "Not proved: the tracks allow more than one order."
    else:
        verdict, summary = "proved", "Proved: in each chapter, the tracks allow one order alone."
    return Checked(verdict, summary, gathered(file, errors, swaps + notes))


def _contradictions(chapter: Chapter, number: int) -> Iterator[Note]:
    for track, states in chapter.tracks.items():
        for earlier, later in pairwise(picture for picture in chapter.pictures if track in picture.shows):
            if states.index(later.shows[track]) < states.index(earlier.shows[track]):
                message = (
                    f"{quoted(track)} runs backwards, from {quoted(earlier.shows[track])} in "
                    f"{_name(chapter, number, earlier)} to {quoted(later.shows[track])} in "
                    f"{_name(chapter, number, later)}; "
                    "mend 'shows', the track, or the order of the cards"
                )
                yield Note(later.line, "contradiction", message)


def _swaps(chapter: Chapter, number: int) -> Iterator[Note]:
    if not any(picture.shows for picture in chapter.pictures):
        message = (
            f"no track orders the pictures of {chapter_name(chapter, number)}, "
            "so any neighbours could be swapped; "
            "list what changes under 'tracks', and say what each card 'shows'"
        )
        yield Note(chapter.line, "ambiguous-order", message)
        return
    for first, second in pairwise(chapter.pictures):
        shared = [track for track in first.shows if track in second.shows]
        if all(first.shows[track] == second.shows[track] for track in shared):
            message = (
                f"{_name(chapter, number, first)} and {_name(chapter, number, second)} could be "
                f"swapped: {_why(first, shared)}; let both show one track, in different states"
            )
            yield Note(second.line, "ambiguous-order", message)


def _name(chapter: Chapter, number: int, picture: Picture) -> str:
    return picture_name(chapter.pictures.index(picture) + 1, number, picture.id)


def _why(picture: Picture, shared: list[str]) -> str:
    if not shared:
        return "they show no track in common"
    return f"{quoted(shared[0])} is {quoted(picture.shows[shared[0]])} in both, and no other track differs"
