"""Where each value and comment stands in a YAML text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from ...decks.problems import find_name
from .spelling import Number

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_COMMENT = re.compile("#[^\n\x85\u2028\u2029]*")
_NUMBER = re.compile(r"[0-9]*\.?[0-9]+")

Path = tuple[str | int, ...]


@dataclass
class Span:
    kind: Literal["text", "list", "map"]
    start: int
    end: int
    text: str = ""
    flow: bool = False  # in brackets or braces
    children: list[Span] = field(default_factory=list)
    key: Span | None = None
    style: str = ""  # a text's quote, or its `>` or `|`

    @property
    def name(self) -> str:
        return self.key.text if self.key else ""

    @property
    def opening(self) -> int:
        return (self.key or self).start

    def child(self, step: str | int) -> Span | None:
        """Keys are found in any letter case, as the deck's reader finds them."""
        if isinstance(step, int):
            return self.children[step]
        name = find_name(step, [child.name for child in self.children])
        return next((child for child in self.children if child.name == name), None)

    def value(self) -> Any:
        if self.kind == "map":
            return {child.name: child.value() for child in self.children}
        return [child.value() for child in self.children] if self.kind == "list" else self.text


class Layout:
    """Raises `yaml.YAMLError`. The text ends with a line break."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._scalars: list[Span] = []
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        documents = [self._span(event) for event in self._events if isinstance(event, yaml.NodeEvent)]
        self.root = next((span for span in documents if span.children), Span("map", 0, 0))
        self.comments = list(self._comments())
        letters = list(text)
        for comment in self.comments:
            letters[comment.start() : comment.end()] = " " * len(comment[0])
        self.bare = "".join(letters)  # with blanks for comments, to look for punctuation in

    def find(self, path: Path) -> Span | None:
        span: Span | None = self.root
        for step in path:
            span = span and span.child(step)
        return span

    def at(self, path: Path) -> Span:
        if (span := self.find(path)) is None:
            raise KeyError(path)
        return span

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        return self.text.index("\n", index)

    def column(self, index: int) -> int:
        return index - self.line_start(index)

    def indent(self, index: int) -> int:
        line = self.text[self.line_start(index) : self.line_end(index)]
        return len(line) - len(line.lstrip(" "))

    def opens_line(self, index: int) -> bool:
        return self.column(index) == self.indent(index)

    def head(self, entry: Span) -> int:
        """Where an entry of a block starts: its key, or its dash."""
        return entry.key.start if entry.key else self.bare.rindex("-", 0, entry.start)

    def own_lines(self, entry: Span) -> tuple[int, int]:
        return self.line_start(self.head(entry)), self.line_end(entry.end) + 1

    def lines_with_comments(self, entry: Span) -> tuple[int, int]:
        """An entry's lines, the comments right above it, and those indented under it."""
        start, end = self.own_lines(entry)
        column = self.column(self.head(entry))
        while start and self._is_comment(start - 1) and self.indent(start - 1) <= column:
            start = self.line_start(start - 1)
        while end < len(self.text) and self._is_comment(end) and self.indent(end) > column:
            end = self.line_end(end) + 1
        return start, end

    def comments_of(self, parent: Span, entry: Span) -> list[re.Match[str]]:
        """Those inside an entry and, where it has its lines to itself, beside, under and right above it."""
        start, end = entry.opening, entry.end
        head = entry.opening if parent.flow else self.head(entry)
        if self.opens_line(head) and not self.bare[end : self.line_end(end)].strip(" ,"):
            start, end = self.line_start(head), self.line_end(end) + 1
            column = self.column(head)
            while start and self._is_comment(start - 1) and self.indent(start - 1) == column:
                start = self.line_start(start - 1)
            while end < len(self.text) and self._is_comment(end) and self.indent(end) > column:
                end = self.line_end(end) + 1
        return [comment for comment in self.comments if start <= comment.start() < end]

    def room_above(self, index: int) -> int:
        """The nearest start of a line where a comment would not cut a text in two."""
        start = self.line_start(index)
        for scalar in reversed(self._scalars):
            if scalar.start < start < scalar.end:
                start = self.line_start(scalar.start)
        return start

    def _is_comment(self, index: int) -> bool:
        line = slice(self.line_start(index), self.line_end(index))
        return bool(self.text[line].strip()) and not self.bare[line].strip()

    def _span(self, event: Any) -> Span:
        start, end = event.start_mark.index, event.end_mark.index
        if not isinstance(event, yaml.CollectionStartEvent):
            text = getattr(event, "value", "").strip()
            style = getattr(event, "style", None) or ""
            if not style and _NUMBER.fullmatch(text):
                text = Number(text)
            end = start + len(self.text[start:end].rstrip(" \n"))
            self._scalars.append(Span("text", start, end, text, style=style))
            return self._scalars[-1]
        is_map = isinstance(event, yaml.MappingStartEvent)
        span = Span("map" if is_map else "list", start, end, flow=bool(event.flow_style))
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            span.children.append(self._entry(self._span(inner)) if is_map else self._span(inner))
        span.end = inner.end_mark.index if span.flow else span.children[-1].end  # type: ignore[union-attr]
        return span

    def _entry(self, key: Span) -> Span:
        value = self._span(next(self._events))
        value.key = key
        if value.start == value.end:  # the parser puts a missing value wherever it noticed the lack
            colon = re.compile(r"[ \t]*:").match(self.text, key.end)
            value.start = value.end = colon.end() if colon else key.end
        return value

    def _comments(self) -> Iterator[re.Match[str]]:
        """A `#` starts one anywhere outside a text, and on the line of a `>` or `|`."""
        done = 0
        for scalar in (scalar for scalar in self._scalars if scalar.start < scalar.end):
            is_block = scalar.style in (">", "|")
            until = self.line_end(scalar.start) if is_block else scalar.start
            yield from _COMMENT.finditer(self.text, done, until)
            done = max(until, scalar.end)
        yield from _COMMENT.finditer(self.text, done)
