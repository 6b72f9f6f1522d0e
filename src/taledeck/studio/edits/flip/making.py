"""New parts of a flip deck. Each is whole from the start, so the story still plays."""

import re
from itertools import count
from typing import Literal

from ....decks.flip_cards import UNWRITTEN
from ....decks.problems import find_name, plain_signs, quoted
from ....rules.actions import Refusal
from ....rules.flip.deck import ITEM_ICON
from ....words import Message
from ...flip_names import lines_of, unknown_names
from ...flip_outline import Outline
from ...yaml_text.document import Document
from ...yaml_text.layout import Path
from ...yaml_text.spelling import OneLine
from ..base import append
from .places import outline_of, put

_MIDDLE = 4  # of a scale


def new_option(is_item: bool) -> dict[str, str]:
    return {"text": UNWRITTEN, "do": "keep" if is_item else "discard"}


def new_face(is_item: bool) -> dict[str, object]:
    """An item needs no option: it is kept."""
    return {"text": UNWRITTEN} | ({} if is_item else {"options": [new_option(is_item)]})


def add_card(deck: Document, what: Literal["card", "item", "counter"], name: str = "") -> str:
    """Gives its number. `name` is its title, or a COUNTER's first scale."""
    outline = outline_of(deck)
    number = _free_number(outline)
    card: dict[str, object] = {"number": number}
    if what == "counter":
        card["counter"] = {_key(name, "scale"): _scale(name)}
    else:
        card |= {"title": name} if name else {}
        card |= {"icon": ITEM_ICON} if what == "item" else {}
        card["front"] = new_face(what == "item")
    append(deck, ("cards",), card)
    return str(number)


def add_scale(deck: Document, card: Path, name: str) -> str:
    _refuse_twin(key := _key(name, "scale"), [*deck.get((*card, "counter"))])
    deck.set((*card, "counter", key), _scale(name))
    return key


def add_ending(deck: Document, name: str = "") -> str:
    """`name` is what effects call it."""
    endings = [*outline_of(deck).phrases.names.endings]
    name = name or next(key for number in count(1) if not find_name(key := f"ending-{number}", endings))
    _refuse_twin(name, endings)
    _add_named(deck, "endings", name, {"title": UNWRITTEN})
    return name


def add_icon(deck: Document, name: str) -> str:
    _refuse_twin(key := _key(name, "icon"), [*outline_of(deck).phrases.names.icons])
    _add_named(deck, "icons", key, OneLine(name=name or key))
    return key


def add_fact(deck: Document, name: str) -> str:
    facts = outline_of(deck).root.get("facts", [])
    _refuse_twin(name := " ".join(name.split()), facts)
    if facts and isinstance(deck.get(("facts",)), list):
        append(deck, ("facts",), name)
    else:
        put(deck, ("facts",), [*facts, name])
    return name


def _add_named(deck: Document, key: str, name: str, value: object) -> None:
    if deck.get((key,)):
        deck.set((key, name), value)
    else:
        put(deck, (key,), {name: value})


def _scale(name: str) -> OneLine:
    return OneLine(name=name or "scale", start=_MIDDLE)


def _key(name: str, otherwise: str) -> str:
    """One word that effects can use."""
    return re.sub(r"[\s,+<>=!#:()*-]+", "-", plain_signs(name).lower()).strip("-") or otherwise


def _refuse_twin(name: str, others: list[str]) -> None:
    if find_name(name, others):
        raise name_taken(name)


def name_taken(name: str) -> Refusal:
    return Refusal("already-there", Message("studio.edit.name-taken", name=quoted(name)))


def _free_number(outline: Outline) -> int:
    """The lowest that no card has, and that no effect or condition still asks for."""
    used = {*map(str, outline.cards)}
    for line in lines_of(outline) if outline.problems else ():
        for part, phrase in (pair for way in outline.phrases.parts(line.written, line.sort) for pair in way):
            used |= set() if phrase else {name.name for name in unknown_names(part)}
    return next(number for number in count(1) if str(number) not in used)
