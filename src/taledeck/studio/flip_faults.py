"""A flip deck's problems for an author who sees no file: where each is, in the editor's own terms."""

from typing import TYPE_CHECKING

from ..rules.flip.deck import FACES
from ..words import Message, Value
from .kind import DeckPart

if TYPE_CHECKING:
    from .flip import FlipPreview

# The sentences that name a line, a key or an effect's spelling. Each has a twin under `studio.fault`.
_REWORDED = {
    "check": """
        name.face story.face detail.undecided detail.traps-open why.no-take why.no-draw why.no-end
        why.shut-off why.trigger why.not-on-top fix.and-see fix.open-option fix.cover-the-case
        fix.leave-a-card fix.keep-a-card fix.lead-on fix.add-end fix.take-it fix.loosen fix.end-with-it
        fix.use-it fix.end-the-round fix.reach-the-end fix.counter-first fix.carry-later fix.remember
        fix.read-fact fix.roll fix.read-die fix.add-paragraph fix.hide-when fix.counter-on-every-way
        lint.needless-carry lint.unrolled-die lint.unused-roll lint.needless-hidden
    """,
    "deck": """
        card.no-first card.no-front card.on-read counter.no-scale counter.trigger fix.add-ending fix.add-fact
        fix.item-icon option.after-end option.not-placed option.no-face
    """,
    "print": "where.face",
}
REWORDED = frozenset(f"{section}.{code}" for section, codes in _REWORDED.items() for code in codes.split())


def part_at(preview: "FlipPreview", line: int) -> DeckPart:
    nowhere = DeckPart(chapter=None, card=None)
    starts: list[tuple[int, DeckPart]] = [
        (at, {**nowhere, "key": key}) for key, at in preview["lines"].items()
    ]
    starts += [(ending["line"], {**nowhere, "ending": ending["name"]}) for ending in preview["endings"]]
    for card in preview["cards"]:
        on_card: DeckPart = {**nowhere, "card": card["number"]}
        starts.append((card["line"], on_card))
        for up, face in card["faces"].items():
            starts.append((face["line"], {**on_card, "face": up}))
            for index, option in enumerate(face["options"]):
                starts.append((option["line"], {**on_card, "face": up, "option": index}))
    # Of parts that begin on one line, as in braces, the widest is the one that is sure to hold it.
    return max((start for start in starts if start[0] <= line), key=lambda s: s[0], default=(0, nowhere))[1]


def in_writers_words(preview: "FlipPreview | None", message: Message) -> Message:
    """`preview` is needed only for the check's sentences, some of which name a line."""

    def reworded(value: Value) -> Value:
        if isinstance(value, Message):
            return in_writers_words(preview, value)
        return [*map(reworded, value)] if isinstance(value, list | tuple) else value

    values = {name: reworded(value) for name, value in message.values.items()}
    if message.code == "deck.value.missing-key" and values["key"] in ("text", "title", "name"):
        return Message(f"studio.fault.unwritten.{values['key']}", noun=values["noun"])
    if message.code not in REWORDED:
        return Message(message.code, **values)
    if (face := str(values.get("face")).strip("'")) in FACES:
        values["face"] = Message(f"studio.fault.faces.{face}")
    if preview and isinstance(line := values.pop("line", None), int):
        values["card"] = Message("check.name.card", number=part_at(preview, line)["card"] or "?")
    return Message(f"studio.fault.{message.code}", **values)
