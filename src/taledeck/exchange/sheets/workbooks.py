"""Reads the tabs of an .xlsx or .ods workbook as text."""

import datetime
import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import PurePosixPath
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from ...decks.packs import ZIP_ERRORS, unpack_member
from ...decks.problems import Report
from ...words import Message
from .cells import LOST_TO_DATE, LOST_TO_FORMULA, MAX_COLUMNS, MAX_ROWS, TOO_LARGE, Grid, column_letters

MAX_XML_BYTES = 12_000_000

Place = tuple[int, int]  # row and column, from 0

_PLACES = {column_letters(place): place for place in range(MAX_COLUMNS)}
_REFERENCE = re.compile("([A-Z]+)([0-9]+)")
_SHARED = "sharedstrings.xml"
# Charts and the like use the same tags for other things, and are never read.
_OTHER_PARTS = re.compile("/(charts|drawings|calcChain|pivot|externalLinks|theme)|^Object |^customXml")
_TOO_FULL = Message("exchange.limit.workbook", megabytes=MAX_XML_BYTES // 10**6)


def read_workbook(data: bytes, report: Report) -> Iterator[tuple[str, Grid]]:
    """Each tab with its name."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            scan = _XmlScan(archive, report)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for tab in book.sheets_metadata:
            if tab.typ == SheetTypeEnum.WorkSheet:
                values = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                grid = [[_text(value) for value in row] for row in values]
                for row, place in scan.formulas(tab.name):
                    grid += [[] for _ in range(row + 1 - len(grid))]
                    grid[row] += [""] * (place + 1 - len(grid[row]))
                    grid[row][place] = grid[row][place] or LOST_TO_FORMULA
                yield tab.name, grid
    except (CalamineError, expat.ExpatError, LookupError, *ZIP_ERRORS):
        raise report.fatal(None, "sheet", Message("exchange.file.damaged")) from None


def _text(value: object) -> str:
    match value:
        case str():
            return value.replace("\r\n", "\n")
        case bool():
            return str(value).upper()
        case datetime.date() | datetime.time() | datetime.timedelta():
            return LOST_TO_DATE
    return f"{value:.15g}"  # as Excel shows it, so 1.0 is 1


class _XmlScan:
    """A first pass through a workbook's XML, for two things that calamine does not check.

    It gives a formula with no value as an empty cell, which would silently lose a text such as `-Hello`.
    And it allocates every cell up to the furthest, and every copy of a repeated text, so one stray cell
    in the far corner would exhaust memory.
    """

    def __init__(self, archive: zipfile.ZipFile, report: Report) -> None:
        self._report = report
        self._formulas: dict[str, set[Place]] = defaultdict(set)  # by part, or by an .ods tab's name
        self._ids: dict[str, str] = {}  # an .xlsx tab's name leads to its part by an ID
        self._parts: dict[str, str] = {}
        self._shared: Counter[int] = Counter()  # the length of each text that .xlsx cells can point to
        self._characters = 0
        members = [
            member
            for member in archive.infolist()
            if member.filename.lower().endswith((".xml", "workbook.xml.rels"))
            and not _OTHER_PARTS.search(member.filename)
        ]
        if sum(member.file_size for member in members) > MAX_XML_BYTES:
            raise report.fatal(None, "limit", _TOO_FULL)
        for member in sorted(members, key=lambda member: not member.filename.lower().endswith(_SHARED)):
            self._begin(PurePosixPath(member.filename).name)
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler, parser.CharacterDataHandler = self._element, self._text
            if xml := unpack_member(archive, member):
                parser.Parse(xml, True)

    def formulas(self, tab: str) -> set[Place]:
        """The cells whose formula gave no text, and which must not be read as empty."""
        return self._formulas[self._parts.get(self._ids.get(tab, ""), tab)]

    def _begin(self, part: str) -> None:
        self._part = part
        self._row = self._place = -1
        self._rows = self._columns = 1  # how often an .ods cell is repeated
        self._kind = ""

    def _element(self, name: str, keys: dict[str, str]) -> None:
        if name.startswith(("table:", "text:")):
            self._ods_element(name, keys)
        elif not name.startswith("xm:"):  # formulas that are no cell's
            self._xlsx_element(name.rpartition(":")[2], keys)

    def _xlsx_element(self, name: str, keys: dict[str, str]) -> None:
        match name:
            case "c":
                self._place, self._kind = self._place + 1, keys.get("t", "")
                if reference := _REFERENCE.fullmatch(keys.get("r", "").upper()):
                    self._row, self._place = int(reference[2]) - 1, _PLACES.get(reference[1], MAX_COLUMNS)
            case "v" | "is" | "f":
                self._filled(is_formula=self._kind == "e" or (name == "f" and self._kind != "str"))
            case "si":
                self._shared[len(self._shared)] = 0
            case "row":
                self._row, self._place = int(keys.get("r", self._row + 2)) - 1, -1
            case "sheet":
                self._ids[keys.get("name", "")] = keys.get("r:id", "")
            case "Relationship":
                self._parts[keys.get("Id", "")] = PurePosixPath(keys.get("Target", "")).name

    def _ods_element(self, name: str, keys: dict[str, str]) -> None:
        match name:
            case "table:table":
                self._begin(keys.get("table:name", ""))
            case "table:table-row":
                self._rows = int(keys.get("table:number-rows-repeated", 1))
                self._row, self._place = self._row + self._rows, -1
            case "table:table-cell" | "table:covered-table-cell":
                self._columns = int(keys.get("table:number-columns-repeated", 1))
                self._place += self._columns
                if "office:value-type" in keys:
                    self._filled(is_formula=keys.get("calcext:value-type") == "error")
                    self._count(len(keys.get("office:string-value", "")))
            case "text:s":
                self._count(int(keys.get("text:c", 1)))

    def _text(self, text: str) -> None:
        if self._part.lower() == _SHARED:
            self._shared[len(self._shared) - 1] += len(text)
        elif not text.isspace():
            self._count(self._shared[int(text)] if self._kind == "s" and text.isdecimal() else len(text))

    def _count(self, characters: int) -> None:
        self._characters += abs(characters * self._rows * self._columns)
        if self._characters > MAX_XML_BYTES:
            raise self._report.fatal(None, "limit", _TOO_FULL)

    def _filled(self, is_formula: bool) -> None:
        if not (0 <= self._row < MAX_ROWS and 0 <= self._place < MAX_COLUMNS):
            raise self._report.fatal(None, "limit", TOO_LARGE)
        if is_formula:
            self._formulas[self._part].add((self._row, self._place))
