"""The kinds of value in a deck file. Reading reports each misfit and goes on with the rest."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from .nodes import Node
from .problems import Report, find_name, quoted, suggestion

_WHOLE = re.compile(r"\+?([0-9]{1,9})(?:\.0*)?")
_FRACTION = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]{1,3})?", re.IGNORECASE)


class Entry(dict[str, Any]):
    """The keys of a mapping that could be read, with where they stand. One that could not is None."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.line = line
        self.nodes: dict[str, Node] = {}
        self.unknown_keys = False

    def line_of(self, key: str) -> int:
        return self.nodes[key].key_line if key in self.nodes else self.line

    def entries(self, key: str) -> list["Entry"]:
        """Those of a list that could be read."""
        return [entry for entry in self.get(key) or () if entry is not None]

    def misread(self, key: str) -> bool:
        """Whether the key may have been meant and is lost, so that what follows from it goes unreported."""
        return self.get(key) is None and (key in self or self.unknown_keys)


class Shape(ABC):
    @abstractmethod
    def read(self, node: Node, name: str, report: Report) -> Any:
        """The value, or None once the reason is reported."""

    def misfit(self, node: Node, name: str, report: Report, wanted: str) -> None:
        found = f", not {quoted(node.value)}" if isinstance(node.value, str) and node.value else ""
        report.add(node.key_line or node.line, "format", f"{name} must be {wanted}{found}")


class Text(Shape):
    def read(self, node: Node, name: str, report: Report) -> str | None:
        if isinstance(node.value, str) and node.value.strip():
            return node.value.strip()
        self.misfit(node, name, report, "text; put quotes round one that holds ': ' or starts with - [ {")
        return None


@dataclass
class Choice(Shape):
    words: tuple[str, ...]

    def read(self, node: Node, name: str, report: Report) -> str | None:
        written = node.value.strip() if isinstance(node.value, str) else "…"
        if (word := find_name(written, self.words)) is None:
            report.add(
                node.line, "format", f"{name} cannot be {quoted(written)}; {suggestion(written, self.words)}"
            )
        return word


@dataclass
class Whole(Shape):
    least: int
    most: int

    def read(self, node: Node, name: str, report: Report) -> int | None:
        match = _WHOLE.fullmatch(node.value.strip()) if isinstance(node.value, str) else None
        if match and self.least <= int(match[1]) <= self.most:
            return int(match[1])
        self.misfit(node, name, report, f"a whole number from {self.least} to {self.most}")
        return None


@dataclass
class Fraction(Shape):
    least: float
    most: float

    def read(self, node: Node, name: str, report: Report) -> float | None:
        match = _FRACTION.fullmatch(node.value.strip()) if isinstance(node.value, str) else None
        if match and self.least <= float(match[0]) <= self.most:
            return float(match[0])
        self.misfit(node, name, report, f"a number from {self.least:g} to {self.most:g}, such as 0.25")
        return None


@dataclass
class ListOf(Shape):
    shape: Shape
    bare: bool = False  # one text may stand for a list of one

    def read(self, node: Node, name: str, report: Report) -> list[Any] | None:
        if self.bare and isinstance(node.value, str):
            return [self.shape.read(node, name, report)]
        if isinstance(node.value, list):
            return [self.shape.read(child, f"each of {name}", report) for child in node.value]
        self.misfit(node, name, report, "a list, with '- ' before each entry")
        return None


@dataclass
class Named(Shape):
    """A mapping whose keys are the author's own names."""

    shape: Shape

    def read(self, node: Node, name: str, report: Report) -> Entry | None:
        if not isinstance(node.value, dict):
            self.misfit(node, name, report, "a mapping, with a 'name: …' for each entry")
            return None
        entry = Entry(node.line)
        for key, child in node.value.items():
            entry[key], entry.nodes[key] = self.shape.read(child, quoted(key), report), child
        return entry


@dataclass
class Key:
    shape: Shape
    about: str
    required: bool = False


@dataclass
class Record(Shape):
    """A mapping with fixed keys, in any letter case. A key left empty counts as left out."""

    noun: str
    keys: dict[str, Key]

    def read(self, node: Node, name: str, report: Report) -> Entry | None:
        if not isinstance(node.value, dict):
            self.misfit(node, name, report, f"{self.noun}, with keys such as '{next(iter(self.keys))}:'")
            return None
        entry, misspelt = Entry(node.key_line or node.line), []
        for written, child in node.value.items():
            key = written.lower()
            if key not in self.keys:
                entry.unknown_keys = True
                misspelt.append(self._fix(written, child, node))
                report.add(
                    child.key_line, "unknown-key", f"{self.noun} has no key {quoted(written)}; {misspelt[-1]}"
                )
            elif key in entry:
                report.add(child.key_line, "duplicate", f"'{key}' is given twice; remove one of them")
            elif child.value != "":
                entry[key], entry.nodes[key] = self.keys[key].shape.read(child, f"'{key}'", report), child
        for key, spec in self.keys.items():
            if spec.required and key not in entry and f"did you mean '{key}'?" not in misspelt:
                report.add(entry.line, "missing", f"{self.noun} needs '{key}'; add it: {spec.about}")
        return entry

    def _fix(self, written: str, child: Node, parent: Node) -> str:
        if parent.in_braces and child.value == "":
            return "inside { } a comma ends the value, so put quotes round the whole of it"
        return suggestion(written, self.keys, "remove it")
