"""Gives a card another number, or a fact, a scale, an icon or an ending another name, at every use."""

from collections.abc import Mapping
from typing import Literal

from ....decks.problems import find_name, quoted
from ....decks.schema import MAX_CARD_NUMBER
from ....rules.actions import Refusal
from ....words import Message
from ...flip_names import Mention, lines_of, reworded
from ...flip_outline import Outline, read_outline
from ...yaml_text.document import Document
from ...yaml_text.layout import Path
from ...yaml_text.spelling import Number
from ..base import Name
from .checks import no_new_mistakes
from .making import name_taken
from .places import FlipEditAt, fact_path, outline_of


class RenamePart(FlipEditAt):
    """Two cards swap if the number is taken. A scale is renamed on every COUNTER that has it."""

    do: Literal["flip-rename"]
    name: Name

    def moved_texts(self, text: str) -> Mapping[str, str]:
        kind, old, new = self._change()
        cards = read_outline(text).cards
        places = {
            "card": [("cards.", ".")],
            "scale": [
                (f"cards.{number}.counter.", ".name") for number in cards if "counter" in cards[number]
            ],
            "icon": [("icons.", ".name")],
            "ending": [("endings.", end) for end in (".title", ".hint", ".text", ".text.")],
            "fact": [],
        }
        return {start + old + end: start + new + end for start, end in places[kind]}

    def apply(self, deck: Document) -> None:
        outline, (kind, old, new) = outline_of(deck), self._change()
        if kind != "fact":
            self.at.path(outline)
        renamed = {(kind, old): new} | ({(kind, new): old} if kind == "card" else {})

        def reword(part: str, names: list[Mention]) -> str:
            for name in sorted(names, key=lambda name: -name.start):
                if name.declared in renamed:
                    part = part[: name.start] + renamed[name.declared] + part[name.end :]
            return part

        texts = {line.path: reworded(line, outline, reword) for line in lines_of(outline)}
        with no_new_mistakes(deck):
            values, keys = _declarations(deck, outline, kind, old, new)
            deck.set_texts(texts | values)
            for path in keys:
                deck.rename(path, new)
        # Such as a scale `end`, whose `end +1` might name an ending.
        if "," in new or not _read_alike(outline, outline_of(deck)):
            raise Refusal("unfit", Message("studio.edit.name-unfit", name=quoted(new)))

    def _change(self) -> tuple[str, str, str]:
        at, new = self.at, " ".join(self.name.split())
        for kind, old in (("scale", at.scale), ("ending", at.ending), ("icon", at.icon), ("fact", at.fact)):
            if old is not None:
                return kind, old, new
        if not (new.isdecimal() and len(new) < 10 and 1 <= int(new) <= MAX_CARD_NUMBER):
            raise Refusal("unfit", Message("studio.edit.not-a-number", most=MAX_CARD_NUMBER))
        return "card", str(at.card), str(int(new))


def _declarations(
    deck: Document, outline: Outline, kind: str, old: str, new: str
) -> tuple[dict[Path, str], list[Path]]:
    """The values to set and the keys to rename, outside effects and conditions."""
    cards, names = [*enumerate(outline.cards.values())], outline.phrases.names
    if kind == "card":
        numbers = {int(old): Number(new), int(new): Number(old)}
        return {("cards", i, "number"): numbers[c["number"]] for i, c in cards if c["number"] in numbers}, []
    known = {"scale": names.scales, "fact": names.facts, "icon": names.icons, "ending": names.endings}[kind]
    if find_name(new, [name for name in known if name != old]):
        raise name_taken(new)
    if kind == "fact":
        return {fact_path(deck, old): new}, []
    if kind == "scale":
        return {}, [("cards", i, "counter", old) for i, card in cards if old in card.get("counter", ())]
    if kind == "icon":
        marked = (i for i, card in cards if find_name(card.get("icon", ""), known) == old)
        return {("cards", i, "icon"): new for i in marked}, [("icons", old)]
    return {}, [("endings", old)]


def _read_alike(before: Outline, after: Outline) -> bool:
    """Whether each effect and clause that could be read is still of its kind."""

    def kinds(outline: Outline) -> list[type | None]:
        ways = (way for line in lines_of(outline) for way in outline.phrases.parts(line.written, line.sort))
        return [type(phrase) if phrase else None for way in ways for _, phrase in way]

    old, new = kinds(before), kinds(after)
    return len(old) == len(new) and all(was in (None, now) for was, now in zip(old, new, strict=True))
