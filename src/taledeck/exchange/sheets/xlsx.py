"""Writes a deck's table as an Excel workbook that is pleasant to edit."""

import io
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import xlsxwriter

from ...decks.problems import Report
from ...words import Message
from .cells import MAX_ROWS, Value, at_cell, column_letters, escaped, unescaped
from .layout import Layout

MAX_CELL = 32_767  # Excel's own limit

_DEFAULT_WIDTH = 11
_LINE_HEIGHT, _MAX_ROW_HEIGHT = 15, 409  # in points


def write_xlsx(rows: Sequence[Sequence[Value]], layout: Layout, report: Report) -> bytes:
    book = xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1)})  # the same deck gives the same file
    sheet, columns = book.add_worksheet("Deck"), [*map(str, rows[0])]
    widths = [layout.widths.get(column, _DEFAULT_WIDTH) for column in columns]
    # In a column formatted as text, `- Hello` and `12:30` stay as they are typed.
    text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    number = book.add_format({"valign": "top", "align": "left"})
    for place, column in enumerate(columns):
        sheet.set_column(place, place, widths[place], number if column in layout.numbers else text)
        sheet.write_comment(0, place, layout.columns[column].text())
        if column in layout.choices:
            # It only offers them, as a deck may have icons of its own.
            offer = {"validate": "list", "source": [*layout.choices[column]], "show_error": False}
            sheet.data_validation(1, place, MAX_ROWS, place, offer)
    sheet.write_row(0, 0, columns, book.add_format({"bold": True, "bg_color": "#F3E9D2", "bottom": 1}))
    sheet.freeze_panes(1, 0)
    _draw_group_lines(book, sheet, columns, layout.grouped_by)
    for index, row in enumerate(rows[1:], 1):
        if (lines := max(map(_lines, row, widths))) > 1:  # LibreOffice does not fit rows by itself
            sheet.set_row(index, min(lines * _LINE_HEIGHT + 2, _MAX_ROW_HEIGHT))
        for place, value in enumerate(row):
            if not isinstance(value, str) and float(f"{value:.15g}") == value:  # all that Excel keeps
                sheet.write_number(index, place, value, number)
            elif len(str(value)) >= MAX_CELL:
                column = f"{column_letters(place)} ({columns[place]})"
                reason = Message("exchange.limit.excel-cell", most=MAX_CELL)
                raise report.fatal(None, "limit", at_cell(index + 1, column, reason))
            elif value != "":
                sheet.write_string(index, place, cell_text(str(value)), text)
    book.close()
    return saved.getvalue()


def _lines(value: Value, width: int) -> int:
    return sum(len(paragraph) // width + 1 for paragraph in str(value).split("\n"))


def _draw_group_lines(book: Any, sheet: Any, columns: list[str], grouped_by: str) -> None:
    part = column_letters(columns.index(grouped_by))
    rule = {"type": "formula", "criteria": f"=${part}2<>${part}1", "format": book.add_format({"top": 1})}
    sheet.conditional_format(1, 0, MAX_ROWS, len(columns) - 1, rule)


def cell_text(text: str) -> str:
    """A text cell is escaped only if it looks escaped already, or XlsxWriter would take it for raw XML."""
    return escaped(text) if unescaped(text) != text or text.startswith("<r>") else text
