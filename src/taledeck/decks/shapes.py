"""The kinds of value in a deck file. Reading reports each wrong value, and goes on with the rest."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from ..words import Message, Value
from .nodes import Node
from .problems import Report, find_name, nearest, plain_signs, quoted, suggestion

_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[+-]?[0-9]{1,3})?", re.IGNORECASE)


class Entry(dict[str, Any]):
    """A mapping's values, with their lines. A value that could not be read is None."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.line = line
        self.nodes: dict[str, Node] = {}
        self.unknown_keys = False

    def line_of(self, key: str) -> int:
        return self.nodes[key].key_line if key in self.nodes else self.line

    def entries(self, key: str) -> list["Entry"]:
        """The entries of a list that could be read."""
        return [entry for entry in self.get(key) or () if entry is not None]

    def misread_entries(self, key: str) -> bool:
        """Whether a list, or any entry of it, could not be read."""
        return self.misread(key) or None in (self.get(key) or ())

    def misread(self, key: str) -> bool:
        """Whether the key is unreadable or may be misspelt. Problems that follow from that go unreported."""
        return self.get(key) is None and (key in self or self.unknown_keys)


class Shape(ABC):
    @abstractmethod
    def read(self, node: Node, name: Value, report: Report) -> Any:
        """The value, or None once the reason is reported. `name` is what a message calls it."""

    def reject(self, node: Node, name: Value, report: Report, wanted: Message) -> None:
        if isinstance(node.value, str) and node.value:
            reason = Message("deck.value.wrong-text", name=name, found=quoted(node.value), wanted=wanted)
        else:
            reason = Message("deck.value.wrong-kind", name=name, wanted=wanted)
        report.add(node.key_line or node.line, "format", reason)


class Line(Shape):
    """Effects or a condition, as text that is still to be parsed."""

    wanted = Message("deck.wanted.line")

    def read(self, node: Node, name: Value, report: Report) -> str | None:
        if isinstance(node.value, str) and node.value.strip():
            return node.value.strip()
        self.reject(node, name, report, self.wanted if node.value else Message("deck.wanted.filled"))
        return None


class Name(Line):
    wanted = Message("deck.wanted.text")


class Text(Name):
    """Words for players, where a `#` and a number is more likely part of them than a comment."""

    def read(self, node: Node, name: Value, report: Report) -> str | None:
        if re.match("#[0-9]", node.comment):  # "You are the #1 suspect."
            report.add(node.line, "yaml", Message("deck.value.cut", name=name, lost=quoted(node.comment)))
        return super().read(node, name, report)


@dataclass
class Choice(Shape):
    words: tuple[str, ...]

    def read(self, node: Node, name: Value, report: Report) -> str | None:
        written = node.value.strip() if isinstance(node.value, str) else "…"
        if (word := find_name(written, self.words)) is None:
            fix = suggestion(written, self.words)
            reason = Message("deck.value.not-a-choice", name=name, found=quoted(written), fix=fix)
            report.add(node.line, "format", reason)
        return word


def _number(node: Node) -> float | None:
    match = _NUMBER.fullmatch(plain_signs(node.value).strip()) if isinstance(node.value, str) else None
    return float(match[0]) if match else None


@dataclass
class Whole(Shape):
    least: int
    most: int

    def read(self, node: Node, name: Value, report: Report) -> int | None:
        number = _number(node)
        if number is not None and number.is_integer() and self.least <= number <= self.most:
            return int(number)
        self.reject(node, name, report, Message("deck.wanted.whole", least=self.least, most=self.most))
        return None


@dataclass
class Fraction(Shape):
    least: float
    most: float

    def read(self, node: Node, name: Value, report: Report) -> float | None:
        if (number := _number(node)) is not None and self.least <= number <= self.most:
            return number
        self.reject(node, name, report, Message("deck.wanted.fraction", least=self.least, most=self.most))
        return None


@dataclass
class ListOf(Shape):
    shape: Shape
    bare: bool = False  # one text may stand for a list of one

    def read(self, node: Node, name: Value, report: Report) -> list[Any] | None:
        if self.bare and isinstance(node.value, str):
            return [self.shape.read(node, name, report)]
        if isinstance(node.value, list):
            name = Message("deck.noun.entry", list=name)
            return [self.shape.read(child, name, report) for child in node.value]
        self.reject(node, name, report, Message("deck.wanted.list"))
        return None


@dataclass
class Named(Shape):
    """A mapping whose keys are the author's own names."""

    shape: Shape

    def read(self, node: Node, name: Value, report: Report) -> Entry | None:
        if not isinstance(node.value, dict):
            self.reject(node, name, report, Message("deck.wanted.named"))
            return None
        entry = Entry(node.line)
        for key, child in node.value.items():
            entry[key], entry.nodes[key] = self.shape.read(child, quoted(key), report), child
        return entry


@dataclass
class Key:
    shape: Shape
    about: Message
    required: bool = False


@dataclass
class Record(Shape):
    """A mapping with fixed keys, in any letter case. A key left empty counts as left out."""

    noun: Message
    keys: dict[str, Key]

    def read(self, node: Node, name: Value, report: Report) -> Entry | None:
        if not isinstance(node.value, dict):
            wanted = Message("deck.wanted.record", noun=self.noun, key=next(iter(self.keys)))
            self.reject(node, name, report, wanted)
            return None
        entry, meant, told_of_comma = Entry(node.key_line or node.line), set[str | None](), False
        for written, child in node.value.items():
            key = written.lower()
            if key not in self.keys:
                entry.unknown_keys = True
                if (stem := key.partition(":")[0]) in self.keys:
                    meant.add(stem)
                    fix = Message("deck.fix.space-after-colon", key=stem)
                elif node.in_braces and child.value == "":
                    if told_of_comma:  # one pair of quotes mends every piece of the split value
                        continue
                    fix, told_of_comma = Message("deck.fix.comma-in-braces"), True
                else:
                    meant.add(nearest(written, self.keys))
                    fix = suggestion(written, self.keys, Message("deck.fix.remove-key"))
                reason = Message("deck.value.unknown-key", noun=self.noun, key=quoted(written), fix=fix)
                report.add(child.key_line, "unknown-key", reason)
            elif key in entry:
                report.add(child.key_line, "duplicate", Message("deck.value.key-twice", key=key))
            elif child.value != "":
                entry[key], entry.nodes[key] = self.keys[key].shape.read(child, f"'{key}'", report), child
        for key, spec in self.keys.items():
            if spec.required and key not in entry and key not in meant:
                reason = Message("deck.value.missing-key", noun=self.noun, key=key, about=spec.about)
                report.add(entry.line, "missing", reason)
        return entry
