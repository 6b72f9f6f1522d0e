"""A class's results as a sheet: a row for each pupil. A name is always text, and never a formula."""

import io
from collections.abc import Sequence

from ..exchange.sheets.cells import Value
from ..words import Message
from .kind import Row
from .kinds import kind_of
from .state import Class
from .views import Edition, Tables, report

Sheets = dict[str, list[list[Value]]]  # by name, each with its headings first

_NARROWEST, _WIDEST = 12, 60


def sheets(state: Class, edition: Edition, tables: Tables, language: str) -> Sheets:
    kind, deck = kind_of(state.deck), edition.deck
    headings = [
        Message("class.results.name"),
        *kind.headings(deck, state.house_rules, together=state.together),
    ]
    results: dict[int | None, Row] = {
        member.pupil: kind.result(deck, live.table.state, number, member.id, together=state.together)
        for number, live in tables.items()
        for member in live.table.roster.members.values()
    }
    pupils = sorted(state.pupils.values(), key=lambda pupil: pupil.name.casefold())
    rows = [headings, *([pupil.name, *results.get(pupil.id, ())] for pupil in pupils)]
    details = kind.report_rows(report(state, edition, tables, public=False), state.house_rules)
    return {
        Message("class.results.pupils").text(language): _worded(rows, language),
        Message("class.results.cards").text(language): _worded(details, language),
    }


def as_csv(sheets: Sheets) -> bytes:
    """The pupils alone."""
    from ..exchange.sheets.delimited import write_csv  # late, here and below, so that a server starts quickly

    return write_csv(next(iter(sheets.values())))


def as_xlsx(sheets: Sheets) -> bytes:
    import xlsxwriter

    from ..exchange.sheets.xlsx import cell_text

    book = xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True})
    text = book.add_format({"num_format": "@"})  # so that it stays text when it is edited, too
    heading = book.add_format(
        {"bold": True, "bg_color": "#F3E9D2", "bottom": 1, "text_wrap": True, "valign": "top"}
    )
    for name, rows in sheets.items():
        sheet = book.add_worksheet(name)
        for place, (title, *values) in enumerate(zip(*rows, strict=True)):
            longest = max([len(str(title)) // 2, *(len(str(value)) for value in values)])
            sheet.set_column(place, place, min(max(longest + 3, _NARROWEST), _WIDEST))
            sheet.write_string(0, place, title, heading)
            for index, value in enumerate(values, 1):
                if not isinstance(value, str):
                    sheet.write_number(index, place, value)
                elif value:
                    sheet.write_string(index, place, cell_text(value), text)
        sheet.set_row(0, 45)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, len(rows) - 1, len(rows[0]) - 1)
    book.close()
    return saved.getvalue()


def _worded(rows: Sequence[Row], language: str) -> list[list[Value]]:
    """With a blank for what has not been played."""
    worded = [[cell.text(language) if isinstance(cell, Message) else cell for cell in row] for row in rows]
    return [row + [""] * (len(worded[0]) - len(row)) for row in worded]
