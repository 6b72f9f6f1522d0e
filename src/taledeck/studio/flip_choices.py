"""Every effect and clause that a deck could use, for an editor to offer. They come from the rules' forms."""

import re
from collections.abc import Iterator, Sequence

from typing_extensions import TypedDict

from ..decks.advice.phrases import Sort
from ..rules.flip.conditions import CLAUSES
from ..rules.flip.deck import DIE_SIDES, SCALE_MAX, SCALE_MIN
from ..rules.flip.effects import EFFECTS, ON_READ, TRIGGERS
from ..rules.flip.notation import Phrase
from .flip import PhrasePreview, phrase_preview
from .flip_names import NameKind, unknown_names
from .flip_outline import Outline

_SLOT = re.compile("[A-Z]+")
_SIGNS = (">=", "<=", "=")  # the others say no more than these, and can be typed


class PhraseChoice(TypedDict):
    written: str  # with capitals for what is still to be chosen
    meaning: PhrasePreview | None  # once nothing is
    choices: list["PhraseChoice"]  # until then


class FormChoice(PhraseChoice):
    keys: list[str]  # those of the deck that can hold it
    slot: NameKind | None  # what its first capitals stand for


def choices(outline: Outline) -> list[FormChoice]:
    offered: list[FormChoice] = []
    for kind in (*EFFECTS, *CLAUSES):
        for form in kind.forms if kind.since <= outline.root.format else ():
            slot = next((name.kind for name in unknown_names(_SLOT.sub("1", form), (kind,))), None)
            choice = _Chooser(outline, kind).choice(form, slot)
            offered.append({**choice, "keys": _keys(kind), "slot": slot})
    return offered


def _keys(kind: type[Phrase]) -> list[str]:
    if kind in CLAUSES:
        return ["if"]
    return ["first", "do", *["on_read"] * (kind in ON_READ), *["at_min", "at_max"] * (kind in TRIGGERS)]


class _Chooser:
    def __init__(self, outline: Outline, kind: type[Phrase]) -> None:
        self.outline, self.kind = outline, kind
        self.sort: Sort = "condition" if kind in CLAUSES else "effect"

    def choice(self, form: str, slot: NameKind | None) -> PhraseChoice:
        if not (found := _SLOT.search(form)):
            return self._leaf(form)
        before, after = form[: found.start()], form[found.end() :]
        if slot is None:
            return self._branch(form, self._numbered("", form, range(1, DIE_SIDES + 1)))
        values = range(1 if re.search("[+-]N", after) else SCALE_MIN, SCALE_MAX + 1)
        named = (
            self._branch(before + name + after, self._numbered(before + name, after, values))
            if _SLOT.search(after)
            else self._leaf(before + name + after)
            for name in self._names(slot)
        )
        return self._branch(form, named)

    def _names(self, slot: NameKind) -> list[str]:
        names = self.outline.phrases.names
        if slot in ("card", "item"):
            return [*map(str, sorted(names.cards if slot == "card" else names.items))]
        known = {"scale": names.scales, "fact": names.facts, "icon": names.icons, "ending": names.endings}
        return [*known[slot]]

    def _numbered(self, start: str, rest: str, values: Sequence[int]) -> Iterator[PhraseChoice]:
        for form in dict.fromkeys(rest.replace(_SIGNS[0], sign) for sign in _SIGNS):
            yield from (self._leaf(start + _SLOT.sub(str(value), form)) for value in values)

    def _branch(self, written: str, choices: Iterator[PhraseChoice]) -> PhraseChoice:
        usable = [choice for choice in choices if choice["meaning"] or choice["choices"]]
        return {"written": written, "meaning": None, "choices": usable}

    def _leaf(self, written: str) -> PhraseChoice:
        _, phrase = next(iter(self.outline.phrases.parts(written, self.sort)[0]), ("", None))
        meaning = None
        if isinstance(phrase, self.kind):
            meaning = phrase_preview(written, phrase, self.outline)
        return {"written": written, "meaning": meaning, "choices": []}
