"""Every key of `deck.yaml`, and what it holds."""

from collections.abc import Collection

from ..rules.flip.deck import ICONS, SCALE_MAX, SCALE_MIN
from ..rules.thread.deck import MAX_PICTURES
from ..words import Message, or_list
from .shapes import Choice, Fraction, Key, Line, ListOf, Name, Named, Record, Text, Whole

FORMAT = 1
MAX_CARD_NUMBER = 999_999
MAX_CARDS = 5_000
TOO_MANY_CARDS = Message("deck.limit.cards", most=MAX_CARDS)

VERSION = Whole(1, 999)
_TEXT, _NAME, _LINE = Text(), Name(), Line()


def common_keys(games: Collection[str]) -> dict[str, Key]:
    """The keys of every deck. Each kind of game adds its own, as `FLIP` and `THREAD` do."""
    return {
        "format": Key(VERSION, Message("deck.key.deck.format", version=FORMAT), required=True),
        "game": Key(Choice(tuple(games)), Message("deck.key.deck.game", games=or_list(games)), required=True),
        "title": Key(_TEXT, Message("deck.key.deck.title"), required=True),
        "blurb": Key(_TEXT, Message("deck.key.deck.blurb")),
        "cover": Key(_NAME, Message("deck.key.deck.cover")),
        "authors": Key(ListOf(_TEXT, bare=True), Message("deck.key.deck.authors")),
        "language": Key(_TEXT, Message("deck.key.deck.language")),
        "license": Key(_TEXT, Message("deck.key.deck.license")),
        "font": Key(_NAME, Message("deck.key.deck.font")),
    }


_OPTION = Record(
    Message("deck.noun.option"),
    {
        "text": Key(_TEXT, Message("deck.key.option.text"), required=True),
        "if": Key(_LINE, Message("deck.key.option.if")),
        "first": Key(_LINE, Message("deck.key.option.first")),
        "do": Key(_LINE, Message("deck.key.option.do")),
    },
)

_FACE = Record(
    Message("deck.noun.face"),
    {
        "text": Key(_TEXT, Message("deck.key.face.text"), required=True),
        "on_read": Key(_LINE, Message("deck.key.face.on-read")),
        "options": Key(ListOf(_OPTION), Message("deck.key.face.options")),
    },
)

_SCALE = Record(
    Message("deck.noun.scale"),
    {
        "name": Key(_TEXT, Message("deck.key.scale.name")),
        "start": Key(Whole(SCALE_MIN, SCALE_MAX), Message("deck.key.scale.start"), required=True),
        "at_min": Key(_LINE, Message("deck.key.scale.at-min")),
        "at_max": Key(_LINE, Message("deck.key.scale.at-max")),
    },
)

_CARD = Record(
    Message("deck.noun.card"),
    {
        "number": Key(Whole(1, MAX_CARD_NUMBER), Message("deck.key.card.number"), required=True),
        "title": Key(_TEXT, Message("deck.key.card.title")),
        "icon": Key(Choice(ICONS), Message("deck.key.card.icon")),
        "image": Key(_NAME, Message("deck.key.card.image")),
        "front": Key(_FACE, Message("deck.key.card.front")),
        "long": Key(_FACE, Message("deck.key.card.long")),
        "short": Key(_FACE, Message("deck.key.card.short")),
        "both": Key(_FACE, Message("deck.key.card.both")),
        "counter": Key(Named(_SCALE), Message("deck.key.card.counter")),
        "chapter": Key(_TEXT, Message("deck.key.card.chapter")),
    },
)

_ENDING = Record(
    Message("deck.noun.ending"),
    {
        "title": Key(_TEXT, Message("deck.key.ending.title"), required=True),
        "text": Key(_TEXT, Message("deck.key.ending.text")),
        "hint": Key(_TEXT, Message("deck.key.ending.hint")),
    },
)

FLIP = Record(
    Message("deck.noun.flip"),
    {
        "endings": Key(Named(_ENDING), Message("deck.key.flip.endings")),
        "cards": Key(ListOf(_CARD), Message("deck.key.flip.cards"), required=True),
    },
)

_CLUE = Record(
    Message("deck.noun.clue"),
    {
        "at": Key(ListOf(Fraction(0, 1)), Message("deck.key.clue.at"), required=True),
        "size": Key(Fraction(0, 2), Message("deck.key.clue.size")),
        "why": Key(_TEXT, Message("deck.key.clue.why")),
    },
)

_PICTURE = Record(
    Message("deck.noun.picture"),
    {
        "image": Key(_NAME, Message("deck.key.picture.image"), required=True),
        "describe": Key(_TEXT, Message("deck.key.picture.describe")),
        "story": Key(_TEXT, Message("deck.key.picture.story")),
        "shows": Key(Named(_NAME), Message("deck.key.picture.shows")),
        "clues": Key(ListOf(_CLUE), Message("deck.key.picture.clues")),
    },
)

_CHAPTER = Record(
    Message("deck.noun.chapter"),
    {
        "title": Key(_TEXT, Message("deck.key.chapter.title")),
        "start": Key(Whole(1, MAX_PICTURES), Message("deck.key.chapter.start"), required=True),
        "solutions": Key(ListOf(Whole(1, MAX_PICTURES)), Message("deck.key.chapter.solutions")),
        "tracks": Key(Named(ListOf(_NAME)), Message("deck.key.chapter.tracks")),
        "cards": Key(ListOf(_PICTURE), Message("deck.key.chapter.cards"), required=True),
        "closing": Key(_TEXT, Message("deck.key.chapter.closing")),
    },
)

_VERDICT = Record(
    Message("deck.noun.debrief"),
    {
        "up_to": Key(Whole(0, 999_999_999), Message("deck.key.debrief.up-to"), required=True),
        "text": Key(_TEXT, Message("deck.key.debrief.text"), required=True),
    },
)

THREAD = Record(
    Message("deck.noun.thread"),
    {
        "chapters": Key(ListOf(_CHAPTER), Message("deck.key.thread.chapters"), required=True),
        "debrief": Key(ListOf(_VERDICT), Message("deck.key.thread.debrief")),
    },
)
