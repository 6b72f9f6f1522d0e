"""Takes the deck reader's problems, which stand at lines of YAML, back to the cells that caused them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from ...decks import advice
from ...decks.nodes import Node, read_yaml
from ...decks.problems import Problem, Report
from ...rules.flip.deck import ITEM_ICON
from .parts import Keys, Part
from .rows import Cell, Table

_REWORDED = {
    advice.ADD_ENDING: "add a row with it under 'ending'",
    advice.ADD_TRACK: "add a row with it under 'track'",
    advice.NUMBER_A_CARD: "give a card that number",
    advice.THE_ITEM_ICON: f"the icon '{ITEM_ICON}'",
    advice.FRONT_OR_COUNTER: "a 'text' for its front, or a 'scale'",
}
_EARLIER_LINE = re.compile(rf"{re.escape(advice.ALREADY_ON_LINE)} (\d+)")


def report_at_cells(problems: Iterable[Problem], text: str, deck: Part, table: Table) -> None:
    cells = dict(_cells_by_line(deck, read_yaml(text, Report(table.file))))
    lines = sorted(cells)

    def cell_at(line: int) -> Cell:
        return cells[lines[max(bisect_right(lines, line) - 1, 0)]]

    for problem in problems:
        if problem.line is not None:
            cell, message = cell_at(problem.line), problem.message
            message = _EARLIER_LINE.sub(lambda m: f"is already in row {cell_at(int(m[1])).row}", message)
            for for_yaml, for_sheets in _REWORDED.items():
                message = message.replace(for_yaml, for_sheets)
            if cell.column == "option":  # an option is faulted as a whole when its 'do' is empty
                cell = cell._replace(column="do")
            table.fault(cell, message, problem.code)


def _cells_by_line(value: Any, node: Node) -> Iterator[tuple[int, Cell]]:
    if isinstance(node.value, list):
        for child, child_node in zip(value, node.value, strict=True):
            yield from _cells_by_line(child, child_node)
    elif isinstance(node.value, dict) and isinstance(value, Keys):
        for key, child_node in node.value.items():
            if key in value.cells:
                yield child_node.key_line, value.cells[key]
            yield from _cells_by_line(value[key], child_node)
