"""Every key of `deck.yaml`, and what it holds."""

from ..rules.flip.deck import ICONS, SCALE_MAX, SCALE_MIN
from ..rules.thread.deck import MAX_PICTURES
from .shapes import Choice, Fraction, Key, Line, ListOf, Name, Named, Record, Text, Whole

FORMAT = 1
MAX_CARD_NUMBER = 999_999
GAMES = ("flip", "thread")

VERSION = Whole(1, 999)
_TEXT, _NAME, _LINE = Text(), Name(), Line()

_COMMON = {
    "format": Key(VERSION, f"the version of the deck format, {FORMAT}", required=True),
    "game": Key(Choice(GAMES), "flip or thread", required=True),
    "title": Key(_TEXT, "the story's name", required=True),
    "blurb": Key(_TEXT, "a sentence or two for the shelf"),
    "cover": Key(_NAME, "a picture for the shelf"),
    "authors": Key(ListOf(_TEXT, bare=True), "who made it"),
    "language": Key(_TEXT, "a language tag, such as en or fr-CA"),
    "license": Key(_TEXT, "the terms on which it is shared"),
    "font": Key(_NAME, "a TTF, OTF or TTC file to print with"),
}

_OPTION = Record(
    "an option",
    {
        "text": Key(_TEXT, "what the player chooses", required=True),
        "if": Key(_LINE, "a condition, such as 'has 60 and people >= 3'"),
        "first": Key(_LINE, "the highlighted instruction: effects carried out before 'do'"),
        "do": Key(_LINE, "effects, split by commas, such as 'people +1, flip long, back'"),
    },
)

_FACE = Record(
    "a face",
    {
        "text": Key(_TEXT, "what the player reads", required=True),
        "on_read": Key(_LINE, "scale changes that apply each time the face comes up"),
        "options": Key(ListOf(_OPTION), "what the player may choose"),
    },
)

_SCALE = Record(
    "a scale",
    {
        "name": Key(_TEXT, "what players call it"),
        "start": Key(Whole(SCALE_MIN, SCALE_MAX), "where the marker starts, 0 to 7", required=True),
        "at_min": Key(_LINE, "'draw ICON' or 'take N', when the marker reaches 0"),
        "at_max": Key(_LINE, "'draw ICON' or 'take N', when the marker reaches 7"),
    },
)

_CARD = Record(
    "a card",
    {
        "number": Key(Whole(1, MAX_CARD_NUMBER), "a number that no other card has", required=True),
        "title": Key(_TEXT, "shown on every face"),
        "icon": Key(Choice(ICONS), "its category; 'hand' makes it an item"),
        "image": Key(_NAME, "a small picture, shown on every face"),
        "front": Key(_FACE, "the face that is up when the card comes from a deck"),
        "long": Key(_FACE, "the face after a flip over the long edge"),
        "short": Key(_FACE, "the face after a flip over the short edge"),
        "both": Key(_FACE, "the face after both flips"),
        "counter": Key(Named(_SCALE), "scales, in place of faces"),
        "chapter": Key(_TEXT, "on a COUNTER, the title of the chapter that it opens"),
    },
)

_ENDING = Record(
    "an ending",
    {
        "title": Key(_TEXT, "the ending's name", required=True),
        "text": Key(_TEXT, "how the story closes"),
        "hint": Key(_TEXT, "a nudge for a player who has not found it"),
    },
)

FLIP = Record(
    "a flip deck",
    _COMMON
    | {
        "endings": Key(Named(_ENDING), "the endings, by the names that 'end' uses"),
        "cards": Key(ListOf(_CARD), "the cards; the game starts with number 1", required=True),
    },
)

_CLUE = Record(
    "a clue",
    {
        "at": Key(ListOf(Fraction(0, 1)), "the loop's centre as [across, down], each 0 to 1", required=True),
        "size": Key(Fraction(0, 2), "the loop's diameter, as a fraction of the picture's width"),
        "why": Key(_TEXT, "what the detail gives away"),
    },
)

_PICTURE = Record(
    "a picture card",
    {
        "image": Key(_NAME, "the path of an SVG, PNG, JPEG or WebP file", required=True),
        "describe": Key(_TEXT, "all that can be seen, and nothing else"),
        "story": Key(_TEXT, "a line told at the reveal"),
        "shows": Key(Named(_NAME), "the state of each track that can be seen here"),
        "clues": Key(ListOf(_CLUE), "the red loops"),
    },
)

_CHAPTER = Record(
    "a chapter",
    {
        "title": Key(_TEXT, "the chapter's name"),
        "start": Key(Whole(1, MAX_PICTURES), "the Starting card's true place, from 1", required=True),
        "solutions": Key(ListOf(Whole(1, MAX_PICTURES)), "how many pictures Solution cards A, B and C show"),
        "tracks": Key(Named(ListOf(_NAME)), "things that change one way only, each with its states in order"),
        "cards": Key(ListOf(_PICTURE), "the pictures, in true order", required=True),
        "closing": Key(_TEXT, "a line shown once the chapter is solved"),
    },
)

_VERDICT = Record(
    "a debrief entry",
    {
        "up_to": Key(Whole(0, 999_999_999), "the most errors that it covers", required=True),
        "text": Key(_TEXT, "the closing words", required=True),
    },
)

THREAD = Record(
    "a thread deck",
    _COMMON
    | {
        "chapters": Key(ListOf(_CHAPTER), "the chapters, in order", required=True),
        "debrief": Key(ListOf(_VERDICT), "closing words; the first entry that covers the errors is shown"),
    },
)
