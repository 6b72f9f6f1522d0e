"""The kinds of value in a deck file. Reading reports each misfit and goes on with the rest."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from .nodes import Node
from .problems import Report, find_name, nearest, plain_signs, quoted, suggestion

_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[+-]?[0-9]{1,3})?", re.IGNORECASE)
_COMMA = "inside { } a comma ends the value, so put quotes round the whole value"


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

    def lost_entries(self, key: str) -> bool:
        """Whether a list, or any entry of it, could not be read."""
        return self.misread(key) or None in (self.get(key) or ())

    def misread(self, key: str) -> bool:
        """Whether the key may have been meant and is lost, so that what follows from it goes unreported."""
        return self.get(key) is None and (key in self or self.unknown_keys)


class Shape(ABC):
    @abstractmethod
    def read(self, node: Node, name: str, report: Report) -> Any:
        """The value, or None once the reason is reported."""

    def misfit(self, node: Node, name: str, report: Report, wanted: str) -> None:
        found = f"cannot be {quoted(node.value)}; it " if isinstance(node.value, str) and node.value else ""
        report.add(node.key_line or node.line, "format", f"{name} {found}must be {wanted}")


class Line(Shape):
    """Effects or a condition, not yet understood."""

    wanted = "written out after the colon, not as a list; remove any [ ] or '- '"

    def read(self, node: Node, name: str, report: Report) -> str | None:
        if isinstance(node.value, str) and node.value.strip():
            return node.value.strip()
        self.misfit(node, name, report, self.wanted if node.value else "filled in, or left out")
        return None


class Name(Line):
    wanted = "text; put quotes round one that holds ': ' or starts with - [ {"


class Text(Name):
    """Words for players, where a `#` and a number is more likely part of them than a comment."""

    def read(self, node: Node, name: str, report: Report) -> str | None:
        if re.match("#[0-9]", node.comment):  # "You are the #1 suspect."
            message = f"'#' starts a comment, so {name} has lost {quoted(node.comment)}"
            report.add(node.line, "yaml", f"{message}; quote the whole text, or put a space after the '#'")
        return super().read(node, name, report)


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


def _number(node: Node) -> float | None:
    match = _NUMBER.fullmatch(plain_signs(node.value).strip()) if isinstance(node.value, str) else None
    return float(match[0]) if match else None


@dataclass
class Whole(Shape):
    least: int
    most: int

    def read(self, node: Node, name: str, report: Report) -> int | None:
        if (
            (number := _number(node)) is not None
            and number.is_integer()
            and self.least <= number <= self.most
        ):
            return int(number)
        self.misfit(node, name, report, f"a whole number from {self.least} to {self.most}")
        return None


@dataclass
class Fraction(Shape):
    least: float
    most: float

    def read(self, node: Node, name: str, report: Report) -> float | None:
        if (number := _number(node)) is not None and self.least <= number <= self.most:
            return number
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
            return [self.shape.read(child, f"an entry of {name}", report) for child in node.value]
        self.misfit(node, name, report, "a list, with '- ' before each entry")
        return None


@dataclass
class Named(Shape):
    """A mapping whose keys are the author's own names."""

    shape: Shape

    def read(self, node: Node, name: str, report: Report) -> Entry | None:
        if not isinstance(node.value, dict):
            self.misfit(node, name, report, "lines of the form 'name: …', with no '- ' before them")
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
        entry, meant, has_pieces = Entry(node.key_line or node.line), set[str | None](), False
        for written, child in node.value.items():
            key = written.lower()
            if key not in self.keys:
                entry.unknown_keys = True
                if (stem := key.partition(":")[0]) in self.keys:
                    meant.add(stem)
                    fix = f"did you mean '{stem}: ', with a space after the colon?"
                elif node.in_braces and child.value == "":
                    if has_pieces:  # one pair of quotes mends them all
                        continue
                    fix, has_pieces = _COMMA, True
                else:
                    meant.add(nearest(written, self.keys))
                    fix = suggestion(written, self.keys, "remove it")
                report.add(child.key_line, "unknown-key", f"{self.noun} has no key {quoted(written)}; {fix}")
            elif key in entry:
                report.add(child.key_line, "duplicate", f"'{key}' is given twice; remove one of them")
            elif child.value != "":
                entry[key], entry.nodes[key] = self.keys[key].shape.read(child, f"'{key}'", report), child
        for key, spec in self.keys.items():
            if spec.required and key not in entry and key not in meant:
                report.add(entry.line, "missing", f"{self.noun} needs '{key}'; add it: {spec.about}")
        return entry
