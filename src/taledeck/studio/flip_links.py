"""Where an option leads, as a writer of branching stories sees it, and how to lead it elsewhere."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..decks.shapes import Entry
from ..rules.flip.deck import FLIPPED, ITEM_ICON
from ..rules.flip.effects import End, Flip, Place, Take
from ..rules.flip.notation import Phrase
from .flip_outline import Outline

Part = tuple[str, Phrase | None]


class Link(NamedTuple):
    to: Literal["card", "ending", "face", "pile"]  # the last is whichever card comes up next
    name: str = ""  # or number


def effects_of(option: Entry, key: str, outline: Outline) -> list[Part]:
    return outline.phrases.parts(option.get(key, ""), "effect")[0]


def link_of(option: Entry, up: str, outline: Outline) -> Link:
    effects = [effect for key in ("first", "do") for _, effect in effects_of(option, key, outline)]
    if endings := [effect.ending for effect in effects if isinstance(effect, End)]:
        return Link("ending", endings[0])
    if cards := _story_cards(effects, outline):
        return Link("card", str(cards[0].number))
    return Link("face", face_after(option, up, outline)) if Place("top") in effects else Link("pile")


def face_after(option: Entry, up: str, outline: Outline) -> str:
    for _, effect in (*effects_of(option, "first", outline), *effects_of(option, "do", outline)):
        if isinstance(effect, Flip):
            up = FLIPPED[effect.edge][up]
    return up


def relinked(option: Entry, card: Entry, up: str, link: Link, outline: Outline) -> dict[str, list[str]]:
    """The option's `first` and `do`, leading to `link`. Effects that do not bear on that stay."""
    lines = {key: effects_of(option, key, outline) for key in ("first", "do")}
    taken = _story_cards((effect for parts in lines.values() for _, effect in parts), outline)
    was = link_of(option, up, outline)
    if was.to == link.to == "card":
        new = {taken[0]: f"take {link.name}"}
        return {
            key: [new.get(effect, part) if isinstance(effect, Take) else part for part, effect in parts]
            for key, parts in lines.items()
        }
    # Such as `flip long, back`, which bears on a later visit, and not on what is read next.
    keeps_placing = {was.to, link.to} <= {"card", "pile"} and not any(
        effect == Place("top") for parts in lines.values() for _, effect in parts
    )
    gone = (End,) if keeps_placing else (End, Flip, Place)
    kept = {
        key: [
            (part, effect) for part, effect in parts if effect not in taken and not isinstance(effect, gone)
        ]
        for key, parts in lines.items()
    }
    first, do = ([part for part, _ in parts] for parts in kept.values())
    if link.to == "ending":
        return {"first": first, "do": [*do, f"end {link.name}"]}
    if link.to == "face":
        return {"first": first, "do": [*do, *(f"flip {edge}" for edge in _flips(up, link.name)), "top"]}
    if not any(isinstance(effect, Place) for parts in kept.values() for _, effect in parts):
        do.append("keep" if card.get("icon") == ITEM_ICON else "discard")
    if link.to == "card":
        effects = [*enumerate(effect for _, effect in kept["do"])]
        turning = next((at for at, effect in effects if isinstance(effect, Flip | Place)), len(effects))
        # Cards are read in the order taken, so an item that came after this one might never be.
        after_items = (at + 1 for at, effect in effects if isinstance(effect, Take))
        do.insert(max([turning, *after_items]), f"take {link.name}")
    return {"first": first, "do": do}


def _story_cards(effects: Iterable[Phrase | None], outline: Outline) -> list[Take]:
    """An item or a COUNTER is taken on the way, and is not where the story goes."""
    takes = ((effect, outline.cards[effect.number]) for effect in effects if isinstance(effect, Take))
    return [take for take, card in takes if "counter" not in card and card.get("icon") != ITEM_ICON]


def _flips(up: str, wanted: str) -> list[str]:
    if up == wanted:
        return []
    return [edge for edge, turned in FLIPPED.items() if turned[up] == wanted] or [*FLIPPED]
