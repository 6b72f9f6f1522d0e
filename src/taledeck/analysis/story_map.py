"""Draws which card brings which, as SVG."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..rules.flip.deck import FACES, FlipDeck
from ..words import ENGLISH, Message
from .map_layout import Node, Row, map_rows
from .markup import escaped

_WIDTH, _GAP, _PAD = 340, 12, 14
_ROW, _INDENT, _DEEPEST = 36, 22, 6
_COLUMNS = 3
_FEWEST_ROWS, _MOST_ROWS = 6, 45  # a panel ends at a COUNTER after the fewest, and anywhere after the most
_LETTER = 0.56  # of the font's size: wide enough for most texts in most fonts

_STYLE = """<style>
.story-map{--panel:#fffdf8;--edge:#e4dac6;--ink:#2b2420;--soft:#6b6054;--line:#b9ab92;--card:#27607d;
--item:#2f7150;--counter:#7a4a94;--ending:#a8431c;font:13px system-ui,sans-serif}
@media(prefers-color-scheme:dark){.story-map{--panel:#26221f;--edge:#423b34;--ink:#f1e9dc;--soft:#b3a796;
--line:#6f6557;--card:#7fbcdb;--item:#83c9a2;--counter:#c9a2e0;--ending:#f29b72}}
.story-map .panel{fill:var(--panel);stroke:var(--edge)}
.story-map .way{fill:none;stroke:var(--line);stroke-width:1.5}
.story-map .main{stroke:var(--card);stroke-width:4}
.story-map text{fill:var(--ink)}
.story-map .note{fill:var(--soft);font-size:11px;font-weight:400;font-style:normal}
.story-map .number{fill:var(--panel);font-size:11px;font-weight:700;text-anchor:middle}
.story-map .card{color:var(--card)}.story-map .item{color:var(--item)}
.story-map .pool{color:var(--soft)}.story-map .counter{color:var(--counter);font-weight:700}
.story-map .ending{color:var(--ending);font-style:italic}
.story-map .mark{fill:currentColor}.story-map .hollow{fill:var(--panel);stroke:currentColor}
</style>"""

_MARKS = {
    "card": '<rect class="mark" x="-12" y="-10" width="24" height="20" rx="4"/>',
    "item": '<circle class="mark" r="11.5"/>',
    "counter": '<path class="mark" d="M-15 0l7-11h16l7 11-7 11h-16z"/>',
    "pool": '<path class="hollow" d="M-5-10h15v14h-15z"/><path class="hollow" d="M-10-5h15v14h-15z"/>',
    "ending": '<path class="mark" d="M0-11l3 7 8 1-6 5 2 8-7-4-7 4 2-8-6-5 8-1z"/>',
}


Point = tuple[int, int]


class _Panel(NamedTuple):
    drawing: str
    height: int


def story_map(deck: FlipDeck, language: str = ENGLISH) -> str:
    """The whole map as one SVG document, its panels side by side."""
    laid = list(_in_grid(_Map(deck, language).panels()))
    width = max(x for _, (x, _) in laid) + _WIDTH
    height = max(y + panel.height for panel, (_, y) in laid)
    drawing = "".join(_moved(panel.drawing, *corner) for panel, corner in laid)
    return _svg(drawing, width, height, Message("simulate.map.title", title=deck.about.title).text(language))


def map_panels(deck: FlipDeck, figures: Mapping[Node, Message], language: str) -> list[str]:
    """The map in parts, for a page to arrange, with `figures` in place of the marks for faces."""
    return [
        _svg(
            panel.drawing, _WIDTH, panel.height, Message("simulate.map.part-title", part=part).text(language)
        )
        for part, panel in enumerate(_Map(deck, language, figures).panels(), 1)
    ]


class _Map(NamedTuple):
    deck: FlipDeck
    language: str
    figures: Mapping[Node, Message] | None = None

    def panels(self) -> list[_Panel]:
        main, detached = map_rows(self.deck)
        parts: list[list[Row]] = [[]]
        for row in main:
            enough = _FEWEST_ROWS if self._kind(row.node) == "counter" else _MOST_ROWS
            if row.depth == 0 and len(parts[-1]) >= enough:
                parts.append([])
            parts[-1].append(row)
        panels = []
        for part, rows in enumerate(parts, 1):
            heading = Message("simulate.map.part", part=part, parts=len(parts))
            head = self._legend() if part == 1 else _note(heading.text(self.language), _PAD, 26)
            panels.append(self._panel(head, rows, parts[part][0] if part < len(parts) else None))
        if detached:
            head = _note(Message("simulate.map.detached").text(self.language), _PAD, 26)
            panels.append(self._panel(head, detached, None))
        return panels

    def _panel(self, head: str, rows: list[Row], onward: Row | None) -> _Panel:
        places = {row.node: (_indent(row.depth), 62 + index * _ROW) for index, row in enumerate(rows)}
        height = 50 + len(rows) * _ROW
        lines, nodes = [], []
        for row in rows:
            x, y = places[row.node]
            if row.parent:
                from_x, from_y = places.get(row.parent, (x, 38))
                path = f"M{from_x} {from_y}" + (f"V{y}" if from_x == x else f"V{y - 8}q0 8 8 8H{x}")
                lines.append(f'<path class="way{"" if row.depth else " main"}" d="{path}"/>')
            nodes.append(_moved(self._node(row, _WIDTH - _PAD - x), x, y))
        if onward and onward.parent:
            x, y = places[onward.parent]
            height += 24
            lines.append(f'<path class="way main" d="M{x} {y}V{height - 16}m-6-7l6 7 6-7"/>')
            label = Message("simulate.map.onward", number=onward.node.name)
            nodes.append(_note(label.text(self.language), x + 20, height - 16))
        frame = f'<rect class="panel" x=".5" y=".5" width="{_WIDTH - 1}" height="{height - 1}" rx="10"/>'
        return _Panel("".join([frame, head, *lines, *nodes]), height)

    def _node(self, row: Row, right: int) -> str:
        kind, title, note = self._kind(row.node), self._title(row.node), " · ".join(self._notes(row))
        room = right - 20 - (18 if self.figures is None else 38)
        parts = [f"<title>{escaped(f'{title} ({note})' if note else title)}</title>", _MARKS[kind]]
        if row.node.kind == "card":
            fit = ' textLength="21" lengthAdjust="spacingAndGlyphs"' if len(str(row.node.name)) > 2 else ""
            parts.append(f'<text class="number" y="4"{fit}>{row.node.name}</text>')
        size = 14.5 if kind == "counter" else 13  # bold runs wider
        parts.append(f'<text x="20" y="{-1 if note else 4.5}">{escaped(_clipped(title, room / size))}</text>')
        if note:
            parts.append(_note(_clipped(note, room / 11), 20, 12))
        if self.figures is not None:
            figure = self.figures.get(row.node)
            parts.append(_note(figure.text(self.language) if figure else "", right, 4, "end"))
        elif kind in ("card", "item"):
            faces = self.deck.cards[int(row.node.name)].faces
            for index, up in enumerate(FACES):
                at = f'x="{right - 12 + index % 2 * 7}" y="{index // 2 * 7 - 6}" width="5" height="5"'
                parts.append(f'<rect class="{"mark" if up in faces else "hollow"}" {at}/>')
        return f'<g class="{kind}">{"".join(parts)}</g>'

    def _kind(self, node: Node) -> str:
        if node.kind != "card":
            return node.kind
        card = self.deck.cards[int(node.name)]
        return "counter" if card.is_counter else "item" if card.is_item else "card"

    def _title(self, node: Node) -> str:
        if node.kind == "pool":
            own = self.deck.icons.get(str(node.name))
            return own.name if own else Message(f"simulate.pool.{node.name}").text(self.language)
        if node.kind == "ending":
            return self.deck.endings[str(node.name)].title or str(node.name)
        card = self.deck.cards[int(node.name)]
        if not (card.chapter or card.title or card.faces):
            return Message("simulate.legend.counter").text(self.language)
        return card.chapter or card.title or next(iter(card.faces.values())).text[:80]

    def _notes(self, row: Row) -> Iterator[str]:
        """What the lines do not show."""
        if row.when:
            yield row.when.text(self.language)
        if self._kind(row.node) == "counter":
            yield ", ".join(scale.name for scale in self.deck.cards[int(row.node.name)].scales.values())
        if others := [self._source_name(source) for source in row.sources if source != row.parent]:
            also = row.parent in row.sources
            note = Message("simulate.map.also-from" if also else "simulate.map.from", sources=others)
            yield note.text(self.language)

    def _source_name(self, node: Node) -> Message | str:
        if node.kind != "pool":
            return str(node.name)
        own = self.deck.icons.get(str(node.name))
        return own.name if own else Message(f"simulate.icon.{node.name}")

    def _legend(self) -> str:
        parts, x = [], _PAD + 7
        for kind, mark in _MARKS.items():
            name = Message(f"simulate.legend.{kind}").text(self.language)
            parts.append(f'<g class="{kind}" transform="translate({x} 22) scale(.55)">{mark}</g>')
            parts.append(_note(name, x + 11, 26))
            x += 29 + round(len(name) * (8 if name.isupper() else 6.2))
        return "".join(parts)


def _in_grid(panels: list[_Panel]) -> Iterator[tuple[_Panel, Point]]:
    top = 0
    for start in range(0, len(panels), _COLUMNS):
        band = panels[start : start + _COLUMNS]
        yield from ((panel, (column * (_WIDTH + _GAP), top)) for column, panel in enumerate(band))
        top += max(panel.height for panel in band) + _GAP


def _indent(depth: int) -> int:
    return _PAD + 14 + min(depth, _DEEPEST) * _INDENT + 6 * (depth > 0)


def _clipped(text: str, ems: float) -> str:
    text = " ".join(text.split())
    for index, letter in enumerate(text):
        ems -= 1 if unicodedata.east_asian_width(letter) in "WF" else 0.72 if letter.isupper() else _LETTER
        if ems < 0:
            return text[: max(index - 1, 0)].rstrip() + "…"
    return text


def _note(text: str, x: int, y: int, anchor: str = "start") -> str:
    return f'<text class="note" x="{x}" y="{y}" text-anchor="{anchor}">{escaped(text)}</text>'


def _moved(drawing: str, x: int, y: int) -> str:
    return f'<g transform="translate({x} {y})">{drawing}</g>'


def _svg(drawing: str, width: int, height: int, title: str) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="story-map" {size}>'
        f"<title>{escaped(title)}</title>{_STYLE}{drawing}</svg>"
    )
