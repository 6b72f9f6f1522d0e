"""Reads the tabs of an .xlsx or .ods workbook as text."""

import datetime
import io
import zipfile
from collections.abc import Iterator
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from ...decks.packs import ZIP_ERRORS
from ...decks.problems import Report
from .cells import LOST_TO_DATE, LOST_TO_FORMULA, Grid
from .survey import Survey


def read_workbook(data: bytes, report: Report) -> Iterator[tuple[str, Grid]]:
    """Each tab with its name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            survey = Survey(archive, report)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.typ == SheetTypeEnum.WorkSheet:
                values = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                grid = [[_text(value) for value in row] for row in values]
                for row, place in survey.formulas(tab.name):
                    grid += [[] for _ in range(row + 1 - len(grid))]
                    grid[row] += [""] * (place + 1 - len(grid[row]))
                    grid[row][place] = grid[row][place] or LOST_TO_FORMULA
                yield tab.name, grid
    except (CalamineError, ExpatError, LookupError, *ZIP_ERRORS):
        message = "this workbook is damaged or locked; save it again as .xlsx or CSV"
        raise report.fatal(None, "sheet", message) from None


def _text(value: object) -> str:
    match value:
        case str():
            return value.replace("\r\n", "\n")
        case bool():
            return str(value).upper()
        case datetime.date() | datetime.time() | datetime.timedelta():
            return LOST_TO_DATE
    return f"{value:.15g}"  # as Excel shows it, so 1.0 is 1
