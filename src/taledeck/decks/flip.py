"""Builds a flip deck from its checked keys, and checks what they mean together."""

import re

from ..rules.about import About
from ..rules.flip.deck import FACES, FIRST_CARD, FRONT, ITEM_ICON, Card, Ending, Face, FlipDeck, Option, Scale
from ..rules.flip.effects import Change, Draw, Place, Set, Take
from ..words import Message
from . import advice
from .handling import handling_faults
from .limits import MAX_CARDS, TOO_MANY_CARDS
from .phrases import DeckNames, PhraseReader
from .pictures import PictureCheck
from .problems import Report, plain_signs, quoted
from .shapes import Entry

KEEP_IT = Option("Keep it.", do=(Place("keep"),), label=Message("rules.option.keep"))

_UNSAYABLE = re.compile(r"[,+<>=!]| (and|or) |^\s*$", re.IGNORECASE)


def build_flip(root: Entry, about: About, pictures: PictureCheck, report: Report) -> FlipDeck:
    entries = root.entries("cards")
    if len(entries) > MAX_CARDS:
        raise report.fatal(entries[MAX_CARDS].line, "limit", TOO_MANY_CARDS)
    numbered = _by_number(entries, report)
    endings = root.get("endings") or {}
    lost = _lost_names(root, entries)
    names = DeckNames(
        scales=dict.fromkeys(key for entry in entries for key in entry.get("counter") or ()),
        endings=endings,
        cards=numbered,
        items={n for n, entry in numbered.items() if entry.get("icon") == ITEM_ICON or entry.misread("icon")},
        lost=lost,
    )
    builder = _CardBuilder(PhraseReader(names, report), pictures, report)
    cards = {card.number: card for card in map(builder.card, entries)}
    if root.get("cards") is not None and FIRST_CARD not in numbered and "card" not in lost:
        report.add(root.line_of("cards"), "missing", f"the game starts with card 1; {advice.NUMBER_A_CARD}")
    return FlipDeck(about, cards, {name: _ending(entry) for name, entry in endings.items() if entry})


def _lost_names(root: Entry, cards: list[Entry]) -> set[str]:
    """The kinds of name that cannot be checked, as a part that gives them could not be read."""
    lost = {
        "card": root.lost_entries("cards") or any(c.get("number") is None for c in cards),
        "scale": root.lost_entries("cards") or any(c.misread("counter") and FRONT not in c for c in cards),
        "ending": root.misread("endings"),
    }
    return {kind for kind in lost if lost[kind]}


def _by_number(entries: list[Entry], report: Report) -> dict[int, Entry]:
    numbered: dict[int, Entry] = {}
    for entry in entries:
        if (number := entry.get("number")) in numbered:
            first = numbered[number].line
            message = f"card {number} {advice.ALREADY_ON_LINE} {first}; give this one a free number"
            report.add(entry.line_of("number"), "duplicate", message)
        elif number is not None:
            numbered[number] = entry
    return numbered


def _ending(entry: Entry) -> Ending:
    return Ending(entry.get("title", ""), entry.get("text", ""), entry.get("hint", ""), entry.line)


class _CardBuilder:
    def __init__(self, phrases: PhraseReader, pictures: PictureCheck, report: Report) -> None:
        self.phrases = phrases
        self.pictures = pictures
        self.report = report

    def card(self, entry: Entry) -> Card:
        self._check_kind(entry)
        counter = entry.get("counter") or {}
        return Card(
            number=entry.get("number", 0),
            title=entry.get("title", ""),
            icon=entry.get("icon"),
            image=self.pictures.path(entry, "image"),
            faces={up: self._face(entry, up) for up in FACES if entry.get(up) is not None},
            scales={key: self._scale(key, scale) for key, scale in counter.items() if scale is not None},
            chapter=entry.get("chapter", ""),
            line=entry.line,
        )

    def _check_kind(self, entry: Entry) -> None:
        def fault(key: str, message: str) -> None:
            self.report.add(entry.line_of(key), "format", message)

        if "counter" not in entry:
            if FRONT not in entry and not entry.unknown_keys:
                fault(FRONT, f"a card needs {advice.FRONT_OR_COUNTER}; add one")
            if "chapter" in entry:
                fault("chapter", "only a COUNTER opens a chapter; move 'chapter' to that card")
        elif any(up in entry for up in FACES):
            fault("counter", "a COUNTER has scales in place of faces; make this two cards")
        elif entry["counter"] == {}:
            fault("counter", "a COUNTER needs a scale; add one, such as 'luck: {start: 4}'")
        elif entry.get("icon") == ITEM_ICON:
            fault("icon", "a COUNTER cannot be an item; remove its icon")
        elif entry.get("number") == FIRST_CARD:
            fault("counter", "card 1 is read first, so it cannot be a COUNTER; renumber it, and 'take' it")

    def _scale(self, key: str, entry: Entry) -> Scale:
        if _UNSAYABLE.search(plain_signs(key)):
            message = f"effects cannot name the scale {quoted(key)}; use one word, and put the rest in 'name'"
            self.report.add(entry.line, "format", message)
        at_min, at_max = self._trigger(entry, "at_min"), self._trigger(entry, "at_max")
        return Scale(entry.get("name", key), entry.get("start", 0), at_min, at_max, entry.line)

    def _trigger(self, entry: Entry, key: str) -> Draw | Take | None:
        effects = self.phrases.effects(entry, key)
        if effects and len(effects) == 1 and isinstance(effects[0], Draw | Take):
            return effects[0]
        if effects:
            self.report.add(
                entry.line_of(key), "effect", f"'{key}' names one card; write 'draw ICON' or 'take N'"
            )
        return None

    def _face(self, card: Entry, up: str) -> Face:
        entry: Entry = card[up]
        on_read = self.phrases.effects(entry, "on_read") or ()
        if not all(isinstance(effect, Change | Set) for effect in on_read):
            message = "'on_read' can only change scales; move its other effects into the options"
            self.report.add(entry.line_of("on_read"), "effect", message)
        options = tuple(self._option(option, card, up) for option in entry.entries("options"))
        if not options and card.get("icon") == ITEM_ICON:
            options = (KEEP_IT,)
        return Face(entry.get("text", ""), options, on_read, entry.line)

    def _option(self, entry: Entry, card: Entry, up: str) -> Option:
        first, do = self.phrases.effects(entry, "first"), self.phrases.effects(entry, "do")
        if first is not None and do is not None and not entry.unknown_keys:
            for code, message in handling_faults(first + do, card, up):
                self.report.add(entry.line_of("do"), code, message)
        return Option(
            entry.get("text", ""), self.phrases.condition(entry, "if"), first or (), do or (), entry.line
        )
