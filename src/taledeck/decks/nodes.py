"""YAML as a tree of text that remembers its lines. Nothing is guessed: `No` and `1.10` stay text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from .limits import MAX_NESTING, MAX_VALUES, TOO_MANY_VALUES
from .problems import Report, quoted

_TOO_DEEP = f"this is nested over {MAX_NESTING} deep; no deck needs that"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "map", "seq")}
_UNPRINTABLE = re.compile("[^\t\n\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


@dataclass(slots=True)
class Node:
    value: str | list[Node] | dict[str, Node]
    line: int
    key_line: int = 0  # under a key, the line of that key
    in_braces: bool = False
    comment: str = ""  # what a `#` cut from unquoted text, as in `take #12`


def read_yaml(text: str, report: Report) -> Node:
    if odd := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, odd.start()) + 1
        raise report.fatal(
            line, "yaml", f"the control character {odd[0]!r} cannot stand in a deck; delete it"
        )
    try:
        return _Walk(text, report).document()
    except yaml.MarkedYAMLError as error:
        raise report.fatal(*_explain(error, text.split("\n"))) from None


class _Walk:
    def __init__(self, text: str, report: Report) -> None:
        self.lines = text.split("\n")
        self.report = report
        self.values = 0
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)

    def document(self) -> Node:
        documents = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        documents = [node for node in documents if node.value != ""]
        if not documents:
            raise self.report.fatal(1, "yaml", "the file is empty; a deck starts with 'format: 1'")
        if len(documents) > 1:
            self.report.add(
                documents[1].line, "yaml", "a second document starts here; delete the '---' above"
            )
        return documents[0]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert event.start_mark is not None
        line = event.start_mark.line + 1
        self.values += 1
        if self.values > MAX_VALUES:
            raise self.report.fatal(line, "limit", TOO_MANY_VALUES)
        if dropped := _dropped_word(event):
            message = f"YAML drops {quoted(dropped)} as a mark of its own; remove it, or quote the whole text"
            raise self.report.fatal(line, "yaml", message)
        if isinstance(event, yaml.ScalarEvent):
            return Node(event.value, line, comment=self._cut_off(event))
        if isinstance(event, yaml.AliasEvent):
            message = (
                f"aliases such as *{event.anchor} are not supported; write it out, or quote a text with *"
            )
            raise self.report.fatal(line, "yaml", message)
        if depth >= MAX_NESTING:
            raise self.report.fatal(line, "limit", _TOO_DEEP)
        children = self._children(depth + 1)
        if isinstance(event, yaml.MappingStartEvent):
            return Node(self._mapping(children), line, in_braces=bool(event.flow_style))
        return Node(list(children), line)

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self._node(event, depth)

    def _mapping(self, children: Iterator[Node]) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        for key in children:
            value = next(children)
            value.key_line = key.line
            if not isinstance(key.value, str):
                self.report.add(key.line, "yaml", "a key must be a word; put quotes round text with { or [")
            elif key.value in mapping:
                first = mapping[key.value].key_line
                message = f"{quoted(key.value)} is already given on line {first}; remove one of them"
                self.report.add(key.line, "duplicate", f"{message}, or start a new entry with '- '")
            else:
                mapping[key.value] = value
        return mapping

    def _cut_off(self, event: yaml.ScalarEvent) -> str:
        end = event.end_mark
        if event.style or end is None or end.line >= len(self.lines):
            return ""
        rest = self.lines[end.line][end.column : end.column + 80].lstrip()
        return rest if rest.startswith("#") else ""


def _dropped_word(event: yaml.Event) -> str | None:
    """A tag or an anchor, which would turn `!has 60` into `60` and `&c. and so on` into `and so on`."""
    tag: str | None = getattr(event, "tag", None)
    if tag and tag not in _PLAIN_TAGS:
        return tag.replace("tag:yaml.org,2002:", "!!")
    return f"&{event.anchor}" if isinstance(event, yaml.ScalarEvent) and event.anchor else None


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str, str]:
    """The parser's complaint as a line, and a fix in an author's terms."""
    problem, context = error.problem or "", error.context or ""
    unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
    mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting depth" in problem:  # the parser reads ahead, and may meet a limit of its own first
        return index + 1, "limit", _TOO_DEEP
    if re.match(r" *\t", lines[index]):
        fix = "indent with spaces, not tabs"
    elif re.match(r"[ -]*\xa0", lines[index]):
        fix = "this line is indented with no-break spaces; use ordinary ones"
    elif lines[index].startswith("```"):
        fix = "delete the lines of ``` that came with a pasted deck"
    elif stuck := [n for n in (index - 1, index) if n >= 0 and re.match(r"[ -]*\w+:\xa0", lines[n])]:
        index, fix = stuck[0], "a no-break space follows the colon; use an ordinary one"
    elif "mapping values" in problem and mark and re.fullmatch(r"[ -]*\w+", lines[index][: mark.column]):
        fix = "this is indented too far for the line above; line it up, or quote a text that it continues"
    elif "mapping values" in problem:
        fix = "put quotes round a text that holds ': ', and line up the keys of one entry"
    elif "escape" in problem or "hex" in problem:
        fix = "inside double quotes, write a backslash twice"
    elif "quoted scalar" in context:
        fix = "close the quote that opens on this line"
    elif "flow" in context:
        fix = "close the bracket that opens here, and put quotes round any text in it with # : ? [ ] { }"
    elif "simple key" in context:
        fix = "write 'key: value' with a space after the colon, or indent this line if it continues a text"
    else:
        fix = "line this up with its neighbours; if its text starts with a quote or a sign, quote all of it"
    return index + 1, "yaml", f"this cannot be read as YAML; {fix} (the parser says: {problem})"
