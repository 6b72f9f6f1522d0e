"""A thread deck for the runtime."""

from typing import Literal

from typing_extensions import TypedDict

from ..rules.styled import HasStyles, with_styles
from ..rules.thread import shapes
from ..rules.thread.deck import Chapter, Picture, ThreadDeck
from ..rules.thread.view import card_view, told_card
from ..words.lexicon import lexicon_tag


class CompiledPicture(TypedDict):
    """`dealt` is `card` without its solution. `shows` has each track with its state."""

    dealt: shapes.Card
    card: shapes.ToldCard
    image: str | None
    shows: list[tuple[str, str]]


class CompiledChapter(HasStyles):
    """The pictures are in their true order, and `start` is the Starting card's place in it."""

    title: str
    pictures: list[CompiledPicture]
    start: int
    solutions: list[int]
    closing: str


class CompiledVerdict(HasStyles):
    up_to: int
    text: str


class CompiledThread(TypedDict):
    game: Literal["thread"]
    shape: shapes.Shape
    chapters: list[CompiledChapter]
    debrief: list[CompiledVerdict]
    words: list[list[str]]  # all the names of each thing, for the companions


SHAPES = (
    CompiledThread,
    shapes.ThreadAction,
    shapes.ThreadEvent,
    shapes.ThreadGameView,
    shapes.ThreadRefereeView,
)


def with_page_ids(deck: ThreadDeck) -> ThreadDeck:
    """A card of words goes by its alphabetical rank, which outlasts a move, and most mended words.

    Readers' saves and the codes for hidden hands hold these IDs, so they may never be worked out another way.
    """
    ranked = [
        sorted((card.id for card in chapter.pictures if not card.image), key=str.casefold)
        for chapter in deck.chapters
    ]
    return deck.relabelled(
        lambda chapter, card: card.id if card.image else f"#{ranked[chapter].index(card.id):02}"
    )


def compile_deck(deck: ThreadDeck) -> CompiledThread:
    return {
        "game": deck.game,
        "shape": deck.shape,
        "chapters": [*map(_chapter, with_page_ids(deck).chapters)],
        "debrief": [with_styles(CompiledVerdict(up_to=each.up_to, text=each.text)) for each in deck.debrief],
        "words": [[thing, *names] for thing, names in deck.words.items()],
    }


def scripts(deck: ThreadDeck) -> list[str]:
    """Its companions' lexicon and stemmer."""
    tag = lexicon_tag(deck.about.language)
    return [f"lexicon-{tag}"] if tag and deck.described else []


def _chapter(chapter: Chapter) -> CompiledChapter:
    compiled: CompiledChapter = {
        "title": chapter.title,
        "pictures": [*map(_picture, chapter.pictures)],
        "start": chapter.start,
        "solutions": list(chapter.solutions),
        "closing": chapter.closing,
    }
    return with_styles(compiled)


def _picture(picture: Picture) -> CompiledPicture:
    return {
        "dealt": card_view(picture),
        "card": told_card(picture),
        "image": picture.image or None,
        "shows": list(picture.shows.items()),
    }
