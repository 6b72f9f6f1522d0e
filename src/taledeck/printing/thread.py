"""A thread deck as picture cards, Solution cards, a Debrief and a booklet that tells the story."""

from collections.abc import Iterator
from hashlib import sha256

from ..rules.actions import Json
from ..rules.chance import Chance
from ..rules.thread.deck import LETTERS, Chapter, ThreadDeck
from . import wording
from .pieces import Art, Kit, Piece, Spot, title_of

_CHAPTERS_TO_A_DEBRIEF = 8


def thread_kit(deck: ThreadDeck) -> Kit:
    pictures: list[Piece] = []
    solutions: list[Piece] = []
    chapters = []
    for number, chapter in enumerate(deck.chapters, 1):
        heading = {"spot": Spot(f"chapter {number}", chapter.line), "number": number, "title": chapter.title}
        back = {"kind": "back", "title": title_of(deck.about), "chapter": heading}
        parts = [_part(chapter, number, index) for index in range(len(chapter.solutions))]
        pictures += _picture_cards(chapter, number, back)
        solutions += (_solution_card(part, heading, back) for part in parts)
        chapters.append(heading | {"parts": parts, "closing": chapter.closing})
    verdicts = list(_verdicts(deck))
    booklet = {"kind": "telling", "chapters": chapters, "verdicts": verdicts, **wording.TELLING}
    return Kit(pictures, wording.THREAD_RULES, booklet, [*solutions, *_debriefs(deck, verdicts)])


def printed_order(chapter: Chapter) -> list[int]:
    """The Starting card, then the rest shuffled: the same way each time, and with no three in a true run."""
    paths = "\n".join(picture.image for picture in chapter.pictures)
    chance = Chance(int.from_bytes(sha256(paths.encode()).digest()))
    others = [place for place in range(len(chapter.pictures)) if place != chapter.start]
    while True:
        chance.shuffle(others)
        order = [chapter.start, *others]
        has_run = any(
            abs(a - c) == 2 and a + c == 2 * b for a, b, c in zip(order, order[1:], order[2:], strict=False)
        )
        if not has_run and sorted(others) not in (others, others[::-1]):
            return order


def _picture_cards(chapter: Chapter, number: int, back: Json) -> Iterator[Piece]:
    for place in printed_order(chapter):
        front = {"kind": "picture", **_picture(chapter, number, place)}
        if place == chapter.start:
            yield Piece(front, back | {"mark": "yarn"}, "Starting card", f"Chapter {number}")
        else:
            yield Piece(front, back | {"mark": None}, "", f"Chapter {number}")


def _picture(chapter: Chapter, number: int, place: int) -> Json:
    picture = chapter.pictures[place]
    return {"spot": Spot(f"chapter {number}, picture {place + 1}", picture.line), "art": Art(picture.image)}


def _part(chapter: Chapter, number: int, index: int) -> Json:
    """What one Solution card reveals."""
    pictures = [
        _picture(chapter, number, place)
        | {"place": place + 1, "story": chapter.pictures[place].story}
        | {"clues": [{"at": c.at, "size": c.size, "why": c.why} for c in chapter.pictures[place].clues]}
        for place in chapter.places(index)
    ]
    return {"letter": LETTERS[index], "pictures": pictures}


def _solution_card(part: Json, heading: Json, back: Json) -> Piece:
    front = {"kind": "solution", "chapter": heading, **part}
    name, stack = f"Solution {part['letter']}", f"Chapter {heading['number']} solutions"
    return Piece(front, back | {"mark": part["letter"]}, name, stack)


def _verdicts(deck: ThreadDeck) -> Iterator[Json]:
    """T15: each entry with the totals that it is the first to cover."""
    least, most = 0, sum(len(chapter.solutions) for chapter in deck.chapters)
    for verdict in deck.debrief:
        if least <= (up_to := min(verdict.up_to, most)):
            errors = str(least) if least == up_to else f"{least}–{up_to}"
            yield {"spot": Spot(f"the debrief up to {verdict.up_to}"), "errors": errors, "text": verdict.text}
            least = up_to + 1


def _debriefs(deck: ThreadDeck, verdicts: list[Json]) -> Iterator[Piece]:
    rows = [{"number": n, "boxes": len(chapter.solutions)} for n, chapter in enumerate(deck.chapters, 1)]
    side = {"spot": Spot("the Debrief card"), "title": title_of(deck.about)}
    for at in range(0, len(rows), _CHAPTERS_TO_A_DEBRIEF):
        table = {"letters": list(LETTERS), "rows": rows[at : at + _CHAPTERS_TO_A_DEBRIEF]}
        debrief = side | {"kind": "debrief", "verdicts": verdicts, **table}
        yield Piece(side | {"kind": "aid", "steps": wording.AID}, debrief, "Player aid and Debrief", "Aid")
