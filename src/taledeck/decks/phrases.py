"""Reads lists of effects and conditions, against the names that a deck has."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ..rules.flip.conditions import CLAUSES, Condition, Die, Fact
from ..rules.flip.effects import EFFECTS, Effect
from ..rules.flip.notation import Mistake, Phrase, read_phrase
from ..words import Message, or_list
from .advice.phrases import Sort, reworded, wish
from .names import AlreadyReported, AnyNames, DeckNames, Undeclared
from .problems import MAX_PROBLEMS, Report, did_you_mean, nearest, plain_signs, quoted
from .shapes import Entry

MAX_PHRASE = 200

_ENDS_WITHOUT_NUMBER = re.compile(r"\b(take|lose|has|lacks)$", re.IGNORECASE)
# A line with one of these was not meant to be split where we split it, so it is answered as a whole.
_INSEPARABLE = {"effect": re.compile(r"\([^()]*,"), "condition": re.compile(r"[,()&|]|^<<|^\{| between ")}


@dataclass
class PhraseReader:
    names: DeckNames
    report: Report
    _read: dict[tuple[str, str], Any] = field(default_factory=dict)  # most phrases come many times
    _wrong: dict[tuple[str, str], Mistake] = field(default_factory=dict)
    _parts: dict[tuple[str, str], list[list[tuple[str, Phrase | None]]]] = field(default_factory=dict)
    _undeclared: set[Message] = field(default_factory=set)

    def effects(self, entry: Entry, key: str) -> tuple[Effect, ...] | None:
        """None if any of them could not be read."""
        if key not in entry:
            return ()
        ways = self._line(entry, key, "effect")
        return ways[0] if ways else None

    def condition(self, entry: Entry, key: str) -> Condition | None:
        ways = self._line(entry, key, "condition")
        return Condition(ways) if ways else None

    def parts(self, written: str, sort: Sort) -> list[list[tuple[str, Phrase | None]]]:
        """A line's ways, each with its parts and what they mean. For an editor, which must keep a mistake."""
        if (sort, written) not in self._parts:
            ways = _split(" ".join(plain_signs(written).split()), sort)
            for part in (part for way in ways for part in way if (sort, part) not in self._read):
                self._try(part, sort, 0)
            self._parts[sort, written] = [[(p, self._read.get((sort, p))) for p in way] for way in ways]
        return self._parts[sort, written]

    def _line(self, entry: Entry, key: str, sort: Sort) -> tuple[tuple[Any, ...], ...] | None:
        if (written := entry.get(key)) is None:
            return None
        line = entry.line_of(key)
        if (cut := _ENDS_WITHOUT_NUMBER.search(written)) and entry.nodes[key].comment:
            self.report.add(line, "effect", Message("deck.phrase.cut", word=cut[0]))
            return None
        text = " ".join(plain_signs(written).split())
        ways, mistakes = _split(text, sort), {}
        for part in (part for way in ways for part in way if (sort, part) not in self._read):
            if mistake := self._wrong.get((sort, part)) or self._try(part, sort, line):
                mistakes[part] = mistake
                if len(mistakes) == MAX_PROBLEMS:  # no more would be told
                    break
        if not mistakes:
            return tuple(tuple(self._read[sort, part] for part in way) for way in ways)
        if _INSEPARABLE[sort].search(text) and (advice := self._advice(text, sort)):
            self.report.add(line, sort, advice)
        else:
            for part, found in mistakes.items():
                self._tell(found, part, sort, line)
        return None

    def _try(self, part: str, sort: Sort, line: int) -> Mistake | None:
        try:
            self._read[sort, part] = self._phrase(part, sort, line)
        except Mistake as mistake:
            return self._wrong.setdefault((sort, part), mistake)
        return None

    def _tell(self, mistake: Mistake, part: str, sort: Sort, line: int) -> None:
        if isinstance(mistake, AlreadyReported) or mistake.reason in self._undeclared:
            return
        advice = self._advice(part, sort)
        if advice is None and isinstance(mistake, Undeclared):
            self._undeclared.add(mistake.reason)
        self.report.add(line, sort, advice or mistake.reason)

    def _advice(self, written: str, sort: Sort) -> Message | None:
        if len(written) > MAX_PHRASE:
            return None
        ours = reworded(written, sort, self.names.titles)
        if ours != written and len(ours) <= MAX_PHRASE and self._is_well_formed(ours, sort):
            has_brackets = sort == "condition" and re.search(r"\((?!if:)", written)
            fix = Message("deck.fix.unbracketed" if has_brackets else "deck.fix.write", text=repr(ours))
        elif answer := wish(written, sort):
            fix = answer
        else:
            return None
        return Message(f"deck.not-a.{sort}", text=quoted(written), fix=fix)

    def _is_well_formed(self, text: str, sort: Sort) -> bool:
        parts = [part for way in _split(text, sort) for part in way]
        return bool(parts) and all(_has_form(part, self._kinds(part, sort)) for part in parts)

    def _phrase(self, part: str, sort: Sort, line: int) -> Phrase:
        if len(part) > MAX_PHRASE:
            raise Mistake(Message(f"deck.too-long.{sort}", text=quoted(part), most=MAX_PHRASE))
        kinds = self._kinds(part, sort)
        try:
            known = (kind for kind in kinds if kind.since <= self.report.format)
            if (phrase := read_phrase(part, known, self.names)) is None:
                raise Mistake(Message(f"deck.not-a.{sort}", text=quoted(part), fix=self._fix(part, sort)))
        except Mistake:
            newer = [kind for kind in kinds if kind.since > self.report.format and self._is_meant(kind, part)]
            if not newer:
                raise
            self.report.require_format(line, part, newer[0].since)
            return self._phrase(part, sort, line)
        return phrase

    def _kinds(self, part: str, sort: Sort) -> list[type[Phrase]]:
        return [kind for kind in _all_kinds(sort) if kind is not Fact or self._may_be_fact(part)]

    def _may_be_fact(self, part: str) -> bool:
        """Almost any words have the form of a fact, but some are another clause that has gone wrong."""
        name = re.sub("(?i)^not ", "", part)
        if self.names.knows("fact", name):
            return True
        first_word = name.partition(" ")[0]
        is_other = first_word.lower() in ("has", "lacks", "die") or self.names.knows("scale", first_word)
        return not is_other and not re.search("(^| )[0-9]+$|^(has|lacks)#?[0-9]", name)

    def _is_meant(self, kind: type[Phrase], part: str) -> bool:
        """Whether this is a newer format's phrase, and no typing error in one of the deck's own format."""
        if kind is Fact:
            return self.names.knows("remembered", re.sub("(?i)^not ", "", part))
        return _has_form(part, [kind]) and not (kind is Die and nearest("die", self.names.scales))

    def _fix(self, part: str, sort: Sort) -> Message:
        forms = [form for kind in _all_kinds(sort) if kind.since <= self.report.format for form in kind.forms]
        first_word = re.split(r"[ <>=!+-]", re.sub("(?i)^not ", "", part))[0]
        verb = nearest(first_word, (form.split()[0] for form in forms if form[0].islower()))
        if self.names.knows("scale", first_word):
            forms = [form.replace("SCALE", first_word) for form in forms if "SCALE" in form]
        elif part == first_word != verb and verb in forms:
            return did_you_mean(verb)
        elif verb:
            forms = [form for form in forms if form.split()[0] == verb]
        return Message(f"deck.forms.{sort}", forms=or_list(map(repr, forms)))


def _all_kinds(sort: Sort) -> tuple[type[Phrase], ...]:
    return EFFECTS if sort == "effect" else CLAUSES


def _split(text: str, sort: Sort) -> list[list[str]]:
    """A condition's ways, each with its clauses. Effects are one way."""
    if sort == "effect":
        return [[part.strip() for part in text.split(",") if part.strip()]]
    return [re.split("(?i) and ", way) for way in re.split("(?i) or ", text)]


def _has_form(part: str, kinds: Iterable[type[Phrase]]) -> bool:
    try:
        return read_phrase(part, kinds, AnyNames()) is not None
    except Mistake:
        return False
