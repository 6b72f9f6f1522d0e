"""A flip deck as the editor shows it. Every text is as it is written, stars and all."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ..analysis.map_layout import target_of
from ..decks.flip_cards import UNWRITTEN
from ..decks.problems import DeckError, Problem, find_name
from ..decks.shapes import Entry
from ..decks.sources import tidy
from ..rules.flip.conditions import CLAUSES, Clause
from ..rules.flip.deck import FACES, Face, FlipDeck
from ..rules.flip.effects import EFFECTS, Effect, Roll
from ..rules.flip.notation import Glossary, Phrase
from ..rules.flip.pictures import every_picture
from ..words import MessageJson
from .flip_faults import in_writers_words as in_writers_words
from .flip_faults import part_at as part_at
from .flip_links import face_after, link_of
from .flip_names import mentions, sort_of, unknown_names
from .flip_outline import Outline, read_outline


class PhrasePreview(TypedDict):
    """What an effect or a clause means."""

    icon: str
    words: MessageJson
    names: list[tuple[str, str]]  # the kind and the name of each thing that it names
    brings: NotRequired[str]  # for the map: "card:3", "pool:book" or "ending:home"


class UnknownName(TypedDict):
    """One that a line uses, and that could be added to the deck."""

    kind: Literal["fact", "ending", "icon"]
    name: str


class LinePreview(TypedDict):
    """Effects, or a condition."""

    written: str
    ways: list[list[str]]  # its parts. Effects are one way.
    mistakes: list[MessageJson]
    unknown: list[UnknownName]


class ParagraphPreview(TypedDict):
    text: str
    condition: LinePreview | None


class OptionPreview(TypedDict):
    text: str
    condition: LinePreview | None
    first: LinePreview | None
    do: LinePreview | None
    hidden: bool
    to: Literal["card", "ending", "face", "pile"]  # where it leads
    target: str  # the name or the number of that
    leaves_up: str  # the face
    line: int


class FacePreview(TypedDict):
    paragraphs: list[ParagraphPreview]  # one, for a plain text
    image: str
    on_read: LinePreview | None
    options: list[OptionPreview]  # without the one that an item is given
    line: int


class ScalePreview(TypedDict):
    key: str
    name: str
    start: int
    at_min: LinePreview | None
    at_max: LinePreview | None
    carry: bool


class CardPreview(TypedDict):
    number: int
    title: str
    icon: str
    image: str
    chapter: str
    faces: dict[str, FacePreview]
    scales: list[ScalePreview] | None  # on a COUNTER
    line: int


class EndingPreview(TypedDict):
    name: str
    title: str
    paragraphs: list[ParagraphPreview]
    image: str
    hint: str
    line: int


class IconPreview(TypedDict):
    key: str
    name: str
    image: str


class FlipPreview(TypedDict):
    game: Literal["flip"]
    format: int
    title: str
    language: str
    cards: list[CardPreview]  # by number
    endings: list[EndingPreview]
    facts: list[str]
    icons: list[IconPreview]
    phrases: dict[str, PhrasePreview]  # each part that can be read, as "effect PART" or "condition PART"
    has_die: bool
    lines: dict[str, int]  # of the keys at the top of the file
    pictures: dict[str, str]  # the file of each ID that a player's view uses


def preview(text: str, deck: FlipDeck | None) -> FlipPreview | None:
    try:
        return _Previewer(read_outline(text)).deck()
    except DeckError:
        return None


def phrase_preview(part: str, phrase: Phrase, outline: Outline) -> PhrasePreview:
    glossary = Glossary(outline.deck)
    names = [name.declared for name in mentions(part, type(phrase), outline.phrases.names)]
    if isinstance(phrase, Effect):
        icon, words = phrase.sign(glossary)
        shown = PhrasePreview(icon=icon, words=words.as_json(), names=names)
        if node := target_of(phrase):
            shown["brings"] = f"{node.kind}:{node.name}"
        return shown
    assert isinstance(phrase, Clause)
    return {"icon": "check", "words": phrase.words(glossary).as_json(), "names": names}


class _Previewer:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.phrases: dict[str, PhrasePreview] = {}
        self.problems: dict[int | None, list[Problem]] = defaultdict(list)
        for problem in outline.problems:
            self.problems[problem.line].append(problem)

    def deck(self) -> FlipPreview:
        root, deck = self.outline.root, self.outline.deck
        return {
            "game": "flip",
            "format": root.format,
            "title": root.get("title", ""),
            "language": root.get("language", ""),
            "cards": [self.card(card) for _, card in sorted(self.outline.cards.items())],
            "endings": [self.ending(name, ending) for name, ending in root.get("endings", {}).items()],
            "facts": [*deck.facts],
            "icons": [
                {"key": key, "name": _written(icon, "name"), "image": _image(icon)}
                for key, icon in root.get("icons", {}).items()
            ],
            "phrases": self.phrases,
            "has_die": any(_throws(face) for card in deck.cards.values() for face in card.faces.values()),
            "lines": {key: root.line_of(key) for key in root},
            "pictures": every_picture(deck),
        }

    def card(self, card: Entry) -> CardPreview:
        icon = card.get("icon", "")
        scales = [self.scale(key, scale) for key, scale in card.get("counter", {}).items()]
        return {
            "number": card["number"],
            "title": card.get("title", ""),
            "icon": find_name(icon, self.outline.deck.icons) or icon,
            "image": _image(card),
            "chapter": card.get("chapter", ""),
            "faces": {up: self.face(card[up], up) for up in FACES if up in card},
            "scales": scales if "counter" in card else None,
            "line": card.line,
        }

    def scale(self, key: str, scale: Entry) -> ScalePreview:
        return {
            "key": key,
            "name": scale.get("name", ""),
            "start": scale.get("start", 0),
            "at_min": self.line(scale, "at_min"),
            "at_max": self.line(scale, "at_max"),
            "carry": scale.get("carry", False),
        }

    def face(self, face: Entry, up: str) -> FacePreview:
        return {
            "paragraphs": self.paragraphs(face),
            "image": _image(face),
            "on_read": self.line(face, "on_read"),
            "options": [self.option(option, up) for option in face.entries("options")],
            "line": face.line,
        }

    def option(self, option: Entry, up: str) -> OptionPreview:
        link = link_of(option, up, self.outline)
        return {
            "text": _written(option, "text"),
            "condition": self.line(option, "if"),
            "first": self.line(option, "first"),
            "do": self.line(option, "do"),
            "hidden": option.get("hidden", False),
            "to": link.to,
            "target": link.name,
            "leaves_up": face_after(option, up, self.outline),
            "line": option.line,
        }

    def ending(self, name: str, ending: Entry) -> EndingPreview:
        return {
            "name": name,
            "title": _written(ending, "title"),
            "paragraphs": self.paragraphs(ending),
            "image": _image(ending),
            "hint": ending.get("hint", ""),
            "line": ending.line,
        }

    def paragraphs(self, part: Entry) -> list[ParagraphPreview]:
        if not isinstance(part.get("text"), list):
            return [{"text": _written(part, "text"), "condition": None}]
        return [{"text": _written(p, "text"), "condition": self.line(p, "if")} for p in part.entries("text")]

    def line(self, entry: Entry, key: str) -> LinePreview | None:
        sort = sort_of(key)
        codes = (sort, "version", *(("placing", "no-face") if key == "do" else ()))
        at = entry.line_of(key) if key in entry or key == "do" else None
        mistakes = [
            in_writers_words(None, p.reason).as_json()
            for p in self.problems.get(at, ())
            if at and p.code in codes
        ]
        if key not in entry and not mistakes:
            return None
        ways = self.outline.phrases.parts(entry.get(key, ""), sort)
        unknown: list[UnknownName] = []
        for part, phrase in (pair for way in ways for pair in way):
            if phrase is None:
                unknown += self.unknown(part, CLAUSES if sort == "condition" else EFFECTS)
            elif f"{sort} {part}" not in self.phrases:
                self.phrases[f"{sort} {part}"] = phrase_preview(part, phrase, self.outline)
        return {
            "written": entry.get(key, ""),
            "ways": [[part for part, _ in way] for way in ways],
            "mistakes": mistakes,
            "unknown": unknown,
        }

    def unknown(self, part: str, kinds: tuple[type[Phrase], ...]) -> Iterator[UnknownName]:
        for kind, name, *_ in unknown_names(part, kinds):
            if kind == "ending" or ((kind == "fact" or kind == "icon") and self.outline.root.format > 1):
                yield {"kind": kind, "name": name}


def _written(entry: Entry, key: str) -> str:
    return "" if entry.get(key) == UNWRITTEN else entry.get(key, "")


def _image(entry: Entry) -> str:
    return tidy(entry["image"]) if "image" in entry else ""


def _throws(face: Face) -> bool:
    return Roll() in face.on_read or any(Roll() in option.effects for option in face.options)
