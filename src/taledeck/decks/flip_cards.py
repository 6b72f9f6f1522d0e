"""Builds a flip deck's cards and endings, and checks what their keys mean together."""

from dataclasses import replace

from ..rules.flip.deck import (
    FACES,
    FIRST_CARD,
    FRONT,
    ITEM_ICON,
    Card,
    Ending,
    Face,
    Option,
    Paragraph,
    Scale,
    text_of,
)
from ..rules.flip.effects import ON_READ, TRIGGERS, Draw, Place, Roll, Take
from ..words import Message
from .names import RESERVED
from .phrases import PhraseReader
from .pictures import PictureCheck
from .placing import placing_faults
from .problems import Report, find_name, plain_signs, quoted
from .shapes import Entry, not_a_choice

# What the file holds for a required text that is still to be written, so that the story plays meanwhile.
UNWRITTEN = "…"
KEEP_IT = Option("Keep it.", do=(Place("keep"),), label=Message("rules.option.keep"))


class CardBuilder:
    def __init__(self, phrases: PhraseReader, pictures: PictureCheck, report: Report) -> None:
        self.phrases = phrases
        self.pictures = pictures
        self.report = report

    def card(self, entry: Entry) -> Card:
        self._check_kind(entry)
        counter = entry.get("counter") or {}
        return Card(
            number=entry.get("number", 0),
            title=entry.prose("title"),
            icon=self._icon(entry),
            image=self.pictures.path(entry, "image"),
            faces={up: self._face(entry, up) for up in FACES if entry.get(up) is not None},
            scales={key: self._scale(key, scale) for key, scale in counter.items() if scale is not None},
            chapter=entry.prose("chapter"),
            line=entry.line,
        )

    def ending(self, entry: Entry) -> Ending:
        text, paragraphs = self._text(entry)
        image = self.pictures.path(entry, "image")
        return Ending(entry.prose("title"), text, entry.prose("hint"), entry.line, paragraphs, image)

    def _text(self, entry: Entry) -> tuple[str, tuple[Paragraph, ...]]:
        if not isinstance(entry.get("text"), list):
            return entry.prose("text"), ()
        paragraphs = tuple(
            Paragraph(part.prose("text"), self.phrases.condition(part, "if"), part.line)
            for part in entry.entries("text")
        )
        return text_of(paragraphs), paragraphs

    def _icon(self, entry: Entry) -> str | None:
        if (written := entry.get("icon")) is None:
            return None
        names = self.phrases.names
        if (icon := find_name(written, names.icons)) is None and "icon" not in names.misread:
            add = Message("deck.fix.add-icon") if self.report.format > 1 else None
            self.report.add(
                entry.line_of("icon"), "format", not_a_choice("'icon'", written, names.icons, add)
            )
        return icon

    def _check_kind(self, entry: Entry) -> None:
        def fault(key: str, reason: Message) -> None:
            self.report.add(entry.line_of(key), "format", reason)

        if "counter" not in entry:
            if FRONT not in entry and not entry.unknown_keys:
                fault(FRONT, Message("deck.card.no-front"))
            if "chapter" in entry:
                fault("chapter", Message("deck.card.chapter"))
        elif any(up in entry for up in FACES):
            fault("counter", Message("deck.counter.has-faces"))
        elif entry["counter"] == {}:
            fault("counter", Message("deck.counter.no-scale"))
        elif entry.get("icon") == ITEM_ICON:
            fault("icon", Message("deck.counter.item"))
        elif entry.get("number") == FIRST_CARD:
            fault("counter", Message("deck.counter.first"))

    def _scale(self, key: str, entry: Entry) -> Scale:
        if RESERVED.search(plain_signs(key)):
            self.report.add(entry.line, "format", Message("deck.counter.scale-key", key=quoted(key)))
        elif entry.format > 1 and find_name(key, ["die"]):
            self.report.add(entry.line, "format", Message("deck.counter.die"))
        at_min, at_max = self._trigger(entry, "at_min"), self._trigger(entry, "at_max")
        carry = bool(entry.get("carry"))
        return Scale(entry.prose("name", key), entry.get("start", 0), at_min, at_max, entry.line, carry)

    def _trigger(self, entry: Entry, key: str) -> Draw | Take | None:
        effects = self.phrases.effects(entry, key)
        if effects and len(effects) == 1 and isinstance(effects[0], TRIGGERS):
            return effects[0]
        if effects:
            self.report.add(entry.line_of(key), "effect", Message("deck.counter.trigger", key=key))
        return None

    def _face(self, card: Entry, up: str) -> Face:
        entry: Entry = card[up]
        on_read = self.phrases.effects(entry, "on_read") or ()
        if not all(isinstance(effect, ON_READ) for effect in on_read):
            self.report.add(entry.line_of("on_read"), "effect", Message("deck.card.on-read"))
        elif Roll() in on_read and (card.get("number"), up) == (FIRST_CARD, FRONT):
            self.report.add(entry.line_of("on_read"), "effect", Message("deck.card.first-roll"))
        options = tuple(self._option(option, card, up) for option in entry.entries("options"))
        if not options and card.get("icon") == ITEM_ICON:
            options = (replace(KEEP_IT, line=entry.line),)
        text, paragraphs = self._text(entry)
        return Face(text, options, on_read, entry.line, paragraphs, self.pictures.path(entry, "image"))

    def _option(self, entry: Entry, card: Entry, up: str) -> Option:
        first, do = self.phrases.effects(entry, "first"), self.phrases.effects(entry, "do")
        if first is not None and do is not None and not entry.unknown_keys:
            for code, reason in placing_faults(first + do, card, up, self.phrases.names):
                self.report.add(entry.line_of("do"), code, reason)
        condition, hidden = self.phrases.condition(entry, "if"), bool(entry.get("hidden"))
        return Option(entry.prose("text"), condition, first or (), do or (), entry.line, hidden=hidden)
