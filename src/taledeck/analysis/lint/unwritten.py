"""Finds the texts that the editor has made, and that their author has yet to write."""

from collections.abc import Iterator

from ...decks.flip_cards import UNWRITTEN
from ...decks.translations.translation import texts_of
from ...rules.flip.deck import FlipDeck
from ...words import Message
from ..findings import Note


def unwritten_lines(deck: FlipDeck) -> list[int]:
    return [text.line for text in texts_of(deck) if text.words == UNWRITTEN and text.line]


def unwritten(deck: FlipDeck) -> Iterator[Note]:
    """One warning for them all, since a story that is being written has many."""
    if lines := unwritten_lines(deck):
        what = Message("check.lint.unwritten", count=len(lines))
        yield Note(lines[0], "unwritten", what, Message("check.fix.write-it", count=len(lines)))
