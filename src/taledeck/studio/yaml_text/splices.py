"""The cuts and insertions behind each change. Each gives the whole new text."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from .layout import Layout, Path, Span
from .spelling import Style, after_key, block, inline, key_of


def replace(layout: Layout, parent: Span, entry: Span, value: Any, style: Style) -> str:
    if entry.key is None and not parent.flow and isinstance(value, str):
        dash, end = layout.head(entry), layout.line_end(entry.end)
        if "\n" in (folded := after_key(value, layout.column(dash), style)):
            return _splice(layout, dash + 1, end, folded)
    if entry.key is None:
        return _splice(layout, entry.start, entry.end, inline(value, style))
    if parent.flow:
        return _splice(layout, entry.key.end, entry.end, ": " + inline(value, style))
    start, end = entry.key.end, layout.line_end(entry.end)
    first, cut, rest = after_key(value, layout.column(entry.key.start), style).partition("\n")
    beside = [c for c in layout.comments if start <= c.start() < layout.line_end(start)]
    if beside:
        before = layout.text[start : beside[0].start()]
        first += (before[len(before.rstrip()) :] or " ") + beside[0][0]
    return _splice(layout, start, end, f":{first}{cut}{rest}", kept=beside)


def replace_texts(layout: Layout, texts: Mapping[Path, str], style: Style) -> str:
    text = layout.text
    for path in sorted(texts, key=lambda path: -layout.at(path).start):
        entry = layout.at(path)
        if entry.style in (">", "|"):  # it has its lines to itself, and is folded again
            start, end = layout.room_above(entry.opening), layout.line_end(entry.end)
            alone = replace(layout, layout.at(path[:-1]), entry, texts[path], style)
            text = text[:start] + alone[start : end - len(layout.text)] + text[end:]
            continue
        spelt = Style.QUOTED if style is Style.NATURAL and entry.style in ("'", '"') else style
        text = text[: entry.start] + inline(texts[path], spelt, layout.at(path[:-1]).flow) + text[entry.end :]
    return text


def rename(layout: Layout, key: Span, name: str, style: Style) -> str:
    return _splice(layout, key.start, key.end, key_of(name, style))


def add_key(layout: Layout, parent: Span, name: str, value: Any, style: Style, after: Collection[str]) -> str:
    if parent.flow:
        return _add_in_flow(layout, parent, len(parent.children), inline({name: value}, style)[1:-1])
    # Ahead of any long list, where a reader will see it.
    previous = parent.children[0]
    for entry in parent.children[1:]:
        if entry.kind == "list" and not entry.flow:
            break
        previous = entry
    previous = next((entry for entry in reversed(parent.children) if entry.name.lower() in after), previous)
    column, at = layout.column(previous.opening), layout.lines_with_comments(previous)[1]
    return _splice(layout, at, at, " " * column + block({name: value}, column, style) + "\n")


def add_item(layout: Layout, parent: Span, index: int, value: Any, style: Style) -> str:
    if parent.flow:
        return _add_in_flow(layout, parent, index, inline(value, style))
    column = layout.column(layout.head(parent.children[0]))
    return _add_lines(layout, parent, index, " " * column + block([value], column, style) + "\n")


def remove(layout: Layout, parent: Span, entry: Span) -> str:
    """Removes an entry that is not its parent's only one."""
    index = parent.children.index(entry)
    if not parent.flow and layout.opens_line(layout.head(entry)):
        start, end = layout.own_lines(entry)
        if any(start <= comment.start() < end for comment in layout.comments):
            return _splice(layout, start, end, "")
        return _splice(layout, *_with_gap(layout, parent, entry, start, end), "")
    if index + 1 < len(parent.children):
        return _splice(layout, entry.opening, parent.children[index + 1].opening, "")
    return _splice(layout, parent.children[index - 1].end, entry.end, "")


def uncomment(layout: Layout, parent: Span, entry: Span) -> str:
    text = layout.text
    for comment in reversed(layout.comments_of(parent, entry)):
        start, end = comment.span()
        if layout.opens_line(start):
            text = text[: layout.line_start(start)] + text[layout.line_end(start) + 1 :]
        else:
            text = text[:start].rstrip(" \t") + text[end:]
    return text


def lift(layout: Layout, parent: Span, entry: Span) -> tuple[str, str, int]:
    """The text without an item of a block list, the item's lines with its comments, and its column."""
    start, end = layout.lines_with_comments(entry)
    cut_from, cut_to = _with_gap(layout, parent, entry, start, end)
    rest = layout.text[:cut_from] + layout.text[cut_to:]
    return rest, layout.text[start:end], layout.column(layout.head(entry))


def lay(layout: Layout, parent: Span, index: int, lines: str, column: int) -> str:
    """Inserts the lines that `lift` took out, indented for their new list."""
    shift = layout.column(layout.head(parent.children[0])) - column
    lines = re.sub(rf"(?m)^ {{0,{max(0, -shift)}}}(?=.)", " " * shift, lines)
    return _add_lines(layout, parent, index, lines)


def _with_gap(layout: Layout, parent: Span, entry: Span, start: int, end: int) -> tuple[int, int]:
    """Lines to cut, with the empty ones that part them from a neighbour."""
    if entry is parent.children[0]:
        return start, len(layout.text) - len(layout.text[end:].lstrip("\n"))
    return len(layout.text[:start].rstrip("\n")) + 1, end


def _add_lines(layout: Layout, parent: Span, index: int, lines: str) -> str:
    last = layout.lines_with_comments(parent.children[-1])[0]
    gap = "\n" if len(parent.children) > 1 and layout.text.endswith("\n\n", 0, last) else ""
    if index == 0:
        at, lines = layout.lines_with_comments(parent.children[0])[0], lines + gap
    else:
        at, lines = layout.lines_with_comments(parent.children[index - 1])[1], gap + lines
    return _splice(layout, at, at, lines)


def _add_in_flow(layout: Layout, parent: Span, index: int, new: str) -> str:
    if not parent.children:
        return _splice(layout, parent.end - 1, parent.end - 1, new)
    last = parent.children[-1]
    comma = ",\n" + " " * layout.column(last.opening) if layout.opens_line(last.opening) else ", "
    if index < len(parent.children):
        at = parent.children[index].opening
        return _splice(layout, at, at, new + comma)
    return _splice(layout, last.end, last.end, " " * (last.start == last.end) + comma + new)


def _splice(layout: Layout, start: int, end: int, new: str, kept: Collection[re.Match[str]] = ()) -> str:
    """A comment in the part that goes gets a line of its own above."""
    text, above = layout.text, layout.room_above(start)
    cut = [
        comment[0] for comment in layout.comments if start <= comment.start() < end and comment not in kept
    ]
    rescued = "".join(f"{' ' * layout.indent(above)}{comment}\n" for comment in cut)
    return text[:above] + rescued + text[above:start] + new + text[end:]
