"""Takes the deck reader's problems, which stand at lines of YAML, back to the cells that caused them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from ...decks.nodes import Node, read_yaml
from ...decks.problems import Problem, Report
from .parts import Keys, Part
from .rows import Cell, Table

# Advice that speaks of YAML, in a sheet's terms.
_REWORDED = {
    "add it under 'endings'": "add a row with it under 'ending'",
    "add it under the chapter's 'tracks'": "add a row with it under 'track'",
    "give a card 'number: 1'": "give a card that number",
    "'icon: hand'": "the icon 'hand'",
    "a 'front' face, or a 'counter'": "a 'text' for its front, or a 'scale'",
}


def report_at_cells(problems: Iterable[Problem], text: str, deck: Part, table: Table) -> None:
    cells = dict(_cells_by_line(deck, read_yaml(text, Report(table.file))))
    lines = sorted(cells)

    def cell_at(line: int) -> Cell:
        return cells[lines[max(bisect_right(lines, line) - 1, 0)]]

    for problem in problems:
        if problem.line is not None:
            cell, message = cell_at(problem.line), problem.message
            message = re.sub(
                r"(?<=is already )on line (\d+)", lambda m: f"in row {cell_at(int(m[1])).row}", message
            )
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
