"""Builds a flip deck from its checked keys: the names that it declares, then the parts that use them."""

import re
from collections.abc import Collection, Iterator, Mapping

from ..rules.about import About
from ..rules.flip.deck import (
    FACES,
    FIRST_CARD,
    FRONT,
    ICONS,
    Category,
    FlipDeck,
)
from ..words import Message
from .flip_cards import CardBuilder
from .kind import DeckFacts
from .names import RESERVED, DeckNames, may_be_item
from .phrases import PhraseReader
from .pictures import PictureCheck
from .problems import Report, find_name, plain_signs, quoted
from .schema import FLIP, MAX_CARDS, MAX_FACTS, MAX_ICONS, TOO_MANY_CARDS
from .shapes import Entry
from .translations.flip import reworded as reworded

SCHEMA = FLIP

_NOT_A_FACT = re.compile(r"[()]|^not |^(has|lacks)\s*#?\s*[0-9]+$", re.IGNORECASE)


def facts(deck: FlipDeck) -> DeckFacts:
    return {"cards": len(deck.cards), "endings": len(deck.endings)}


def build(root: Entry, about: About, pictures: PictureCheck, report: Report) -> FlipDeck:
    entries = root.entries("cards")
    if len(entries) > MAX_CARDS:
        raise report.fatal(entries[MAX_CARDS].line, "limit", TOO_MANY_CARDS)
    numbered = _by_number(entries, report)
    facts, icons = _facts(root, report), _icons(root, pictures, report)
    names = deck_names(root, numbered, facts, icons, report.format)
    builder = CardBuilder(PhraseReader(names, report), pictures, report)
    cards = {card.number: card for card in map(builder.card, entries)}
    if root.get("cards") is not None and FIRST_CARD not in numbered and "card" not in names.misread:
        report.add(root.line_of("cards"), "missing", Message("deck.card.no-first"))
    ends = {name: builder.ending(entry) for name, entry in (root.get("endings") or {}).items() if entry}
    return FlipDeck(about, cards, ends, facts, icons)


def deck_names(
    root: Entry, numbered: Mapping[int, Entry], facts: Collection[str], icons: Collection[str], format: int
) -> DeckNames:
    entries = root.entries("cards")
    return DeckNames(
        scales=dict.fromkeys(key for entry in entries for key in entry.get("counter") or ()),
        endings=root.get("endings") or {},
        cards=numbered,
        items={n for n, entry in numbered.items() if may_be_item(entry, (*ICONS, *icons))},
        facts=facts,
        icons=(*ICONS, *icons),
        misread=_misread_names(root, entries),
        titles={entry["title"].casefold(): n for n, entry in numbered.items() if entry.get("title")},
        remembered={*_remembered(entries)} if format == 1 else (),
    )


def _remembered(cards: list[Entry]) -> Iterator[str]:
    for face in (card[up] for card in cards for up in FACES if card.get(up)):
        options = face.entries("options")
        for effects in (face.get("on_read"), *(option.get(k) for option in options for k in ("first", "do"))):
            yield from re.findall(r"(?i)\bremember ([^,]+)", effects or "")


def _facts(root: Entry, report: Report) -> dict[str, int]:
    if not (names := root.get("facts")):
        return {}
    if len(names) > MAX_FACTS:
        raise report.fatal(root.line_of("facts"), "limit", Message("deck.limit.facts", most=MAX_FACTS))
    listed = root.nodes["facts"]
    nodes = listed.value if isinstance(listed.value, list) else [listed]
    facts: dict[str, int] = {}
    for name, node in zip(names, nodes, strict=True):
        if name and find_name(name, facts):
            report.add(node.line, "duplicate", Message("deck.fact.twice", name=quoted(name)))
        elif name:
            facts[name] = node.line
            if "," in name:
                report.add(node.line, "format", Message("deck.fact.list", names=name))
            elif RESERVED.search(plain_signs(name)) or _NOT_A_FACT.search(plain_signs(name)):
                report.add(node.line, "format", Message("deck.fact.name", name=quoted(name)))
    return facts


def _icons(root: Entry, pictures: PictureCheck, report: Report) -> dict[str, Category]:
    icons: dict[str, Category] = {}
    for key, entry in (root.get("icons") or {}).items():
        line = root["icons"].line_of(key)
        if len(icons) == MAX_ICONS:
            raise report.fatal(line, "limit", Message("deck.limit.icons", most=MAX_ICONS))
        if find_name(key, (*ICONS, *icons)):
            report.add(line, "duplicate", Message("deck.icon.taken", key=quoted(key)))
            continue
        if not re.fullmatch(r"[^\s,]+", plain_signs(key)):
            report.add(line, "format", Message("deck.icon.key", key=quoted(key)))
        entry = entry or Entry(line)
        icons[key] = Category(entry.prose("name"), pictures.path(entry, "image"), line)
    return icons


def _misread_names(root: Entry, cards: list[Entry]) -> set[str]:
    """The kinds of name that cannot be checked, as a part that gives them could not be read."""
    misread = {
        "card": root.misread_entries("cards") or any(c.get("number") is None for c in cards),
        "scale": root.misread_entries("cards") or any(c.misread("counter") and FRONT not in c for c in cards),
        "ending": root.misread("endings"),
        "fact": root.misread_entries("facts") or any("," in name for name in root.get("facts") or ()),
        "icon": "icons" in root and root.misread("icons"),
    }
    return {kind for kind in misread if misread[kind]}


def _by_number(entries: list[Entry], report: Report) -> dict[int, Entry]:
    numbered: dict[int, Entry] = {}
    for entry in entries:
        if (number := entry.get("number")) in numbered:
            reason = Message("deck.card.number-taken", number=number, line=numbered[number].line)
            report.add(entry.line_of("number"), "duplicate", reason)
        elif number is not None:
            numbered[number] = entry
    return numbered
