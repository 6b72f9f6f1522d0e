"""Takes parts out of a flip deck, with what only they gave a meaning to."""

from collections.abc import Iterator
from contextlib import contextmanager

from ....decks.flip_cards import UNWRITTEN
from ....decks.problems import find_name
from ....decks.shapes import Entry
from ....rules.actions import Refusal
from ....rules.flip.deck import FACES, FIRST_CARD, FRONT, ITEM_ICON
from ....rules.flip.effects import Place
from ....words import Message
from ...flip_links import Link, face_after
from ...flip_names import Mention, lines_of, names_used, reworded
from ...flip_outline import Outline
from ...yaml_text.document import Document
from ..base import drop
from .making import new_face
from .places import FlipPlace, fact_path, outline_of, put


def remove(deck: Document, at: FlipPlace) -> None:
    if at.fact is not None:
        path = fact_path(deck, at.fact)
    else:
        path = at.path(outline_of(deck))
        is_last = len(deck.get(path[:-1])) == 1 and (at.scale is not None or at.paragraph is not None)
        is_plain_text = at.paragraph is not None and not isinstance(path[-1], int)
        if is_last or is_plain_text or path[-1] == FRONT == at.face or at == FlipPlace(card=FIRST_CARD):
            raise Refusal("needed", Message("studio.edit.needed"))
        deck.remove_comments(path)
    if path[:-1] == ("cards",):  # which must stay, if only as an empty list
        deck.remove(path)
    else:
        drop(deck, path)


@contextmanager
def without_uses(deck: Document) -> Iterator[None]:
    """Afterwards, takes out the effects and the cards' icons that name what has gone."""
    before = outline_of(deck)
    yield
    after = outline_of(deck)
    if not (gone := _declared(before) - _declared(after)):
        return
    changes = {}
    for line in (line for line in lines_of(after) if line.sort == "effect"):
        card = after.root["cards"][line.path[1]]
        is_placed = _is_placed(deck.get(line.path[:-1]), before)

        def without(part: str, names: list[Mention], card: Entry = card, placed: bool = is_placed) -> str:
            lost = [name for name in names if name.declared in gone]
            if lost and lost[0].kind == "ending" and not placed:
                return "keep" if card.get("icon") == ITEM_ICON else "discard"
            return "" if lost else part

        if (text := reworded(line, before, without)) != line.written:
            changes[line.path] = text
    for index, card in enumerate(after.cards.values()):
        if ("icon", find_name(card.get("icon", ""), before.deck.icons)) in gone:
            changes["cards", index, "icon"] = ""
    deck.set_texts({path: text for path, text in changes.items() if text})
    for path in (path for path, text in changes.items() if not text):
        put(deck, path, None)


def remove_if_blank(deck: Document, link: Link, option: FlipPlace) -> None:
    """What a link made, if nothing was written there and nothing leads there any more."""
    outline = outline_of(deck)
    if link.to == "face":
        card = FlipPlace(card=option.card).entry(outline)
        options = ((up, entry) for up in FACES if up in card for entry in card[up].entries("options"))
        is_used = any(up != link.name == face_after(entry, up, outline) for up, entry in options)
        is_blank = card.get(link.name) == new_face(card.get("icon") == ITEM_ICON)
        if is_blank and link.name not in (FRONT, option.face) and not is_used:
            remove(deck, FlipPlace.model_validate({"card": option.card, "face": link.name}))
    elif link.to == "card" and (number := int(link.name)) not in (FIRST_CARD, option.card):
        is_blank = outline.cards[number] == {"number": number, FRONT: new_face(False)}
        if is_blank and ("card", link.name) not in names_used(outline):
            remove(deck, FlipPlace(card=number))
    elif link.to == "ending":
        is_blank = outline.root["endings"][link.name] == {"title": UNWRITTEN}
        if is_blank and ("ending", link.name) not in names_used(outline):
            remove(deck, FlipPlace(ending=link.name))


def _declared(outline: Outline) -> set[tuple[str, str]]:
    names = outline.phrases.names
    kinds = {"scale": names.scales, "fact": names.facts, "icon": names.icons, "ending": names.endings}
    named = {(kind, name) for kind, declared in kinds.items() for name in declared}
    return named | {("card", str(number)) for number in names.cards}


def _is_placed(option: dict[str, object], outline: Outline) -> bool:
    lines = (str(value) for key, value in option.items() if key.lower() in ("first", "do"))
    return any(isinstance(e, Place) for line in lines for _, e in outline.phrases.parts(line, "effect")[0])
