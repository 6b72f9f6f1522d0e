"""CSV and TSV, with whichever separator and encoding they were saved in."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Literal

from ...decks.problems import Report
from ...words import Message
from ..kinds import find_header
from ..texts import read_text
from .cells import (
    LOST_TO_FORMULA,
    MAX_COLUMNS,
    MAX_ROWS,
    TOO_LARGE,
    Grid,
    Value,
    at_cell,
    column_letters,
    escaped,
)
from .rows import HEADER_WITHIN, Header
from .sentences import find_sentences

_SEPARATORS = ",;\t|"
_LIST_DIALECTS: tuple[tuple[str, Literal[0, 3]], ...] = (
    *((separator, csv.QUOTE_MINIMAL) for separator in _SEPARATORS),
    ("\t", csv.QUOTE_NONE),
)
# Control characters are written as in .xlsx, `_x001B_`. So is the underscore of a text that looks like that.
_TO_ENCODE = re.compile("[\x00-\x08\x0b-\x1f]|_(?=x00[015][0-9A-F])")
_ENCODED = re.compile("_x(00[01][0-9A-F]|005F)_")
_FAILED_FORMULA = re.compile(  # in English, French, German, Spanish and Russian
    r"#((NAME|NOM|¿NOMBRE|ИМЯ)\?|N/A|NV|Н/Д"
    r"|¡?(VALUE|VALEUR|WERT|VALOR|ЗНАЧ|REF|BEZUG|ССЫЛКА|DIV/0|ДЕЛ/0|NUM|NOMBRE|ZAHL|NULL|SPILL|CALC|ERROR)!)"
    r"|Err ?:5\d\d"
)


def write_csv(rows: Iterable[Iterable[Value]]) -> bytes:
    csv.writer(text := io.StringIO()).writerows(map(_written, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _written(value: Value) -> Value:
    if not isinstance(value, str):
        return value
    return _TO_ENCODE.sub(lambda match: f"_x{ord(match[0]):04X}_", escaped(value))


def read_delimited(data: bytes, report: Report, codec: str | None = None) -> tuple[Grid, list[Message]]:
    """The cells, and a note on any code page that was not given by name."""
    text, notes = read_text(data, report, codec)
    return _grid(text, report), notes


def _grid(text: str, report: Report) -> Grid:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    headers = {separator: _header(text, separator) for separator in _SEPARATORS}
    separator = max(headers, key=lambda separator: found.known if (found := headers[separator]) else 0)
    header = headers[separator]
    is_list = header is None or [*filter(None, header.headings)] == [header.layout.words_column]
    if is_list and (column := _one_column(text, report)):
        return column
    grid: Grid = []
    try:
        _read_into(grid, text, separator, report, csv.QUOTE_MINIMAL)
    except csv.Error:
        if separator != "\t":
            letters, reason = _open_column(text, separator, len(grid)), Message("exchange.cell.quotes")
            raise report.fatal(None, "sheet", at_cell(len(grid) + 1, letters, reason)) from None
        _read_into(grid := [], text, separator, report, csv.QUOTE_NONE)  # tabs often come without quoting
    return _texts(grid)


def _one_column(text: str, report: Report) -> Grid | None:
    """A list of sentences. Where the separator is `;`, or the list was typed, its commas have no quotes."""
    for separator, quoting in _LIST_DIALECTS:
        grid: Grid = []
        with suppress(csv.Error):
            _read_into(grid, text, separator, report, quoting)
            if grid and grid[0] and grid[0][0].startswith("sep="):  # a line for Excel, and no sentence
                grid[0] = []
            if len({place for row in grid for place, cell in enumerate(row) if cell.strip()}) == 1:
                return _texts(grid) if find_sentences(grid) else None
    return None


def _texts(grid: Grid) -> Grid:
    return [[cell and _text(cell) for cell in row] for row in grid]


def _text(cell: str) -> str:
    if _FAILED_FORMULA.fullmatch(cell):
        return LOST_TO_FORMULA
    return _ENCODED.sub(lambda match: chr(int(match[1], 16)), cell)


def _read_into(grid: Grid, text: str, separator: str, report: Report, quoting: Literal[0, 3]) -> None:
    for row in csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True, quoting=quoting
    ):
        if len(grid) >= MAX_ROWS or any(islice(row, MAX_COLUMNS, None)):
            raise report.fatal(None, "limit", TOO_LARGE)
        grid.append(row[:MAX_COLUMNS])


def _lenient_rows(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _header(text: str, separator: str) -> Header | None:
    top = [row[:MAX_COLUMNS] for row in islice(_lenient_rows(text, separator), HEADER_WITHIN)]
    header = find_header(top) or find_sentences(top)
    return header if header and header.known else None


def _open_column(text: str, separator: str, row: int) -> str:
    """The first cell of the row that is not well quoted."""
    stream = io.StringIO(text)
    list(islice(csv.reader(stream, delimiter=separator, skipinitialspace=True), row))
    good_cell = re.compile(rf' *+(?:"(?:[^"]|"")*+"|(?!")[^{separator}\n]*+)[{separator}]')
    place, at = 0, stream.tell()
    while match := good_cell.match(text, at):
        place, at = place + 1, match.end()
    return column_letters(place)
