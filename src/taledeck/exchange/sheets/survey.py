"""A quick look through a workbook's XML, for two things that calamine does not tell.

It gives a formula with no value as an empty cell, which would lose a text such as `-Hello` unseen. And it makes
room for every cell up to the furthest, so that one stray cell in the far corner would end the process.
"""

import re
from collections import defaultdict
from pathlib import PurePosixPath
from xml.parsers import expat
from zipfile import ZipFile, ZipInfo

from ...decks.packs import unpack_member
from ...decks.problems import Report
from .cells import MAX_COLUMNS, MAX_ROWS, TOO_LARGE, column_letters

MAX_XML_BYTES = 12_000_000

Place = tuple[int, int]  # row and column, from 0

_PLACES = {column_letters(place): place for place in range(MAX_COLUMNS)}
_REFERENCE = re.compile("([A-Z]+)([0-9]+)")


class Survey:
    def __init__(self, archive: ZipFile, report: Report) -> None:
        self._report = report
        self._formulas: dict[str, set[Place]] = defaultdict(set)  # by part, or by an .ods tab's name
        self._ids: dict[str, str] = {}  # an .xlsx tab's name leads to its part by an ID
        self._parts: dict[str, str] = {}
        members = [
            m for m in archive.infolist() if m.filename.lower().endswith((".xml", "workbook.xml.rels"))
        ]
        if sum(member.file_size for member in members) > MAX_XML_BYTES:
            message = (
                f"a workbook's cells may unpack to {MAX_XML_BYTES // 10**6} MB at most; remove other tabs"
            )
            raise report.fatal(None, "limit", message)
        for member in filter(_holds_cells, members):
            self._begin(PurePosixPath(member.filename).name)
            parser = expat.ParserCreate()
            parser.StartElementHandler = self._element
            if xml := unpack_member(archive, member):
                parser.Parse(xml, True)

    def formulas(self, tab: str) -> set[Place]:
        """Those that have not given a text, and so should not read as empty."""
        return self._formulas[self._parts.get(self._ids.get(tab, ""), tab)]

    def _begin(self, part: str) -> None:
        self._part = part
        self._row = self._place = -1
        self._kind = ""

    def _element(self, name: str, keys: dict[str, str]) -> None:
        match name.rpartition(":")[2]:
            case "c":
                self._place += 1
                self._kind = keys.get("t", "")
                if reference := _REFERENCE.fullmatch(keys.get("r", "").upper()):
                    self._row, self._place = int(reference[2]) - 1, _PLACES.get(reference[1], MAX_COLUMNS)
            case "v" | "is":
                self._filled(self._kind == "e")
            case "f" if self._kind != "str" and name != "xm:f":  # the latter is no cell's
                self._filled(is_formula=True)
            case "row":
                self._row, self._place = int(keys.get("r", self._row + 2)) - 1, -1
            case "sheet":
                self._ids[keys.get("name", "")] = keys.get("r:id", "")
            case "Relationship":
                self._parts[keys.get("Id", "")] = PurePosixPath(keys.get("Target", "")).name
            case "table" if "table:name" in keys:
                self._begin(keys["table:name"])
            case "table-row":
                self._row, self._place = self._row + int(keys.get("table:number-rows-repeated", 1)), -1
            case "table-cell" | "covered-table-cell":
                self._place += int(keys.get("table:number-columns-repeated", 1))
                if "office:value-type" in keys:
                    self._filled(keys.get("calcext:value-type") == "error")

    def _filled(self, is_formula: bool) -> None:
        if not (0 <= self._row < MAX_ROWS and 0 <= self._place < MAX_COLUMNS):
            raise self._report.fatal(None, "limit", TOO_LARGE)
        if is_formula:
            self._formulas[self._part].add((self._row, self._place))


def _holds_cells(member: ZipInfo) -> bool:
    """Or their tabs' names. Other parts, such as charts, use the same tags for other things."""
    return not re.search(
        "chart|drawing|calcChain|pivot|externalLink|Object |theme|customXml", member.filename
    )
