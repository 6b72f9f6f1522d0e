"""Writes a deck's table as an Excel workbook that is pleasant to edit."""

import io
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import xlsxwriter

from ...decks.problems import Report
from ...rules.flip.deck import FACES, ICONS
from .cells import MAX_ROWS, Value, column_letters, guarded, unguarded

MAX_CELL = 32_767  # Excel's own limit

_WIDTHS = {"text": 60} | dict.fromkeys(("option", "story", "clue", "do", "states", "closing", "hint"), 36)
_WIDTHS |= dict.fromkeys(("title", "image", "if", "first", "shows"), 20)
_LINE_HEIGHT, _MAX_ROW_HEIGHT = 15, 409  # in points
_NUMBERS = ("card", "across", "down", "size", "up_to")
_CHOICES = {"face": FACES, "icon": ICONS}
_PARTS = ("card", "chapter")  # a rule is drawn where the first of these changes


def write_xlsx(rows: Sequence[Sequence[Value]], hints: Mapping[str, str], report: Report) -> bytes:
    book = xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1)})  # the same deck gives the same file
    sheet, columns = book.add_worksheet("Deck"), [str(heading) for heading in rows[0]]
    # In a column formatted as text, `- Hello` and `12:30` stay as they are typed.
    text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    number = book.add_format({"valign": "top", "align": "left"})
    for place, column in enumerate(columns):
        sheet.set_column(place, place, _width(column), number if column in _NUMBERS else text)
        sheet.write_comment(0, place, hints[column])
        if column in _CHOICES:
            sheet.data_validation(
                1, place, MAX_ROWS, place, {"validate": "list", "source": [*_CHOICES[column]]}
            )
    sheet.write_row(0, 0, columns, book.add_format({"bold": True, "bg_color": "#F3E9D2", "bottom": 1}))
    sheet.freeze_panes(1, 0)
    _rule_off(book, sheet, columns)
    for index, row in enumerate(rows[1:], 1):
        if (lines := max(map(_lines, row, columns))) > 1:  # LibreOffice does not fit rows by itself
            sheet.set_row(index, min(lines * _LINE_HEIGHT + 2, _MAX_ROW_HEIGHT))
        for place, value in enumerate(row):
            if not isinstance(value, str) and float(f"{value:.15g}") == value:  # all that Excel keeps
                sheet.write_number(index, place, value, number)
            elif len(str(value)) >= MAX_CELL:
                where = f"row {index + 1}, column {column_letters(place)} ({columns[place]})"
                fix = "shorten this text, or use --to csv"
                raise report.fatal(
                    None, "limit", f"{where}: Excel holds under {MAX_CELL:,} characters; {fix}"
                )
            elif value != "":
                sheet.write_string(index, place, _cell_text(str(value)), text)
    book.close()
    return saved.getvalue()


def _width(column: str) -> int:
    return _WIDTHS.get(column, 11)


def _lines(value: Value, column: str) -> int:
    return sum(len(paragraph) // _width(column) + 1 for paragraph in str(value).split("\n"))


def _rule_off(book: Any, sheet: Any, columns: list[str]) -> None:
    part = column_letters(columns.index(next(column for column in _PARTS if column in columns)))
    rule = {"type": "formula", "criteria": f"=${part}2<>${part}1", "format": book.add_format({"top": 1})}
    sheet.conditional_format(1, 0, MAX_ROWS, len(columns) - 1, rule)


def _cell_text(text: str) -> str:
    """A text cell needs no guard, unless it seems to have one, or XlsxWriter would take it for raw XML."""
    return guarded(text) if unguarded(text) != text or text.startswith("<r>") else text
