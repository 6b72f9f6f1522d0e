"""From a sheet to the files of a checked deck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...decks.json_schema import SCHEMA_COMMENT
from ...decks.load import LoadedDeck, read_deck
from ...decks.nodes import MAX_VALUES, TOO_MANY_VALUES
from ...decks.problems import DeckError, Report, quoted, suggestion
from ...decks.schema import FORMAT, MAX_CARDS, TOO_MANY_CARDS
from ...decks.shapes import Name
from ...decks.sources import MAX_DECK_BYTES, FolderPictures, Source, read_text
from ..yaml_writer import as_yaml
from .cells import Grid
from .delimited import read_delimited
from .flip import FlipRows
from .layout import DECK, PICTURES
from .origins import report_at_cells
from .parts import Keys, Part
from .rows import Row, Table, find_header
from .thread import ThreadRows

MAX_TEXT_BYTES = 8_000_000
MAX_WORKBOOK_BYTES = 50_000_000

_NO_HEADER = (
    "no row of headings was found; a flip sheet needs 'card', 'text', 'option' and 'do', "
    "and a thread sheet needs 'image'"
)


def read_sheet(file: Path, home: Path, pictures_in: Path | None = None) -> tuple[LoadedDeck, list[str]]:
    """The deck, and notes on what was passed over. Pictures may lie by the sheet, or in the deck's `home`."""
    table = _find_table(file)
    deck, named_folder = _assemble(table, file)
    if _values(deck) > MAX_VALUES:  # the reader would say so too, but only after the slow writing of YAML
        raise Report(str(file)).fatal(None, "limit", TOO_MANY_VALUES)
    folders = [pictures_in, file.parent / named_folder, file.parent, home]
    pictures = _Pictures(
        [FolderPictures(folder.resolve()) for folder in folders if folder and folder.is_dir()]
    )
    text = SCHEMA_COMMENT + as_yaml(deck)
    read_text(text.encode(), Report(str(file)))  # with its keys, it may have passed the limit
    try:
        return read_deck(Source(file.stem, str(file), text, pictures)), table.notes
    except DeckError as error:
        report_at_cells(error.problems, text, deck, table)
        table.stop_at_faults()
        raise


def _find_table(file: Path) -> Table:
    report = Report(str(file))
    tabs = [(name, grid, header) for name, grid in _tabs(file, report) if (header := find_header(grid))]
    if not tabs:
        raise report.fatal(None, "sheet", _NO_HEADER)
    name, grid, header = max(tabs, key=lambda tab: tab[2].known)
    if sum(len(cell) for row in grid for cell in row) > MAX_DECK_BYTES:
        raise report.fatal(
            None, "limit", f"a deck's text may be {MAX_DECK_BYTES // 10**6} MB at most; split it"
        )
    table = Table(grid, header, str(file))
    if len(tabs) > 1:
        table.notes.append(f"Read the tab {quoted(name)} alone: a deck stands on one tab.")
    return table


def _tabs(file: Path, report: Report) -> Iterable[tuple[str, Grid]]:
    """What the file is goes by its first bytes, as people rename files."""
    with file.open("rb") as stream:
        data = stream.read(MAX_WORKBOOK_BYTES + 1)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise report.fatal(None, "sheet", "this is an old or locked Excel file; save it as plain .xlsx")
    is_workbook = data.startswith(b"PK\x03\x04")
    if len(data) > (most := MAX_WORKBOOK_BYTES if is_workbook else MAX_TEXT_BYTES):
        raise report.fatal(None, "limit", f"a sheet of this kind may be {most // 10**6} MB at most")
    if not is_workbook:
        return [("", read_delimited(data, report))]
    from .workbooks import read_workbook

    return read_workbook(data, report)


def _assemble(table: Table, file: Path) -> tuple[Part, str]:
    """The deck's keys, and the folder that its pictures were exported to."""
    deck, folder = Part(DECK[table.game]), f"{file.stem}-{PICTURES}"
    parts = FlipRows(deck) if table.game == "flip" else ThreadRows(deck)
    for row in table.rows():
        if row.cells.get("about", "").casefold() == PICTURES:
            folder = _pictures_folder(row)
        elif row.has("about"):
            _add_about(deck, row)
        else:
            parts.add(row)
        if parts.card_count > MAX_CARDS:
            raise Report(table.file).fatal(None, "limit", f"row {row.number}: {TOO_MANY_CARDS}")
        for column, text in row.cells.items():
            row.fault(column, f"{quoted(text)} does not go with the rest of this row; give it its own")
    parts.finish()
    if deck.held.setdefault("game", table.game) not in (table.game, None):
        table.fault(deck.cells["game"], f"the headings are those of a {table.game} deck; remove this row")
    table.stop_at_faults()
    if "cards" not in deck and "chapters" not in deck:
        raise Report(table.file).fatal(
            None, "sheet", "there are no cards under the headings; add a row for each"
        )
    deck.held = {"format": FORMAT, "title": file.stem.strip() or "Untitled"} | deck.held
    return deck, folder


def _values(part: object) -> int:
    if isinstance(part, Keys):
        return 1 + len(part) + sum(map(_values, part.held.values()))
    return 1 + sum(map(_values, part)) if isinstance(part, list) else 1


def _add_about(deck: Part, row: Row) -> None:
    written = row.take("about")
    key = written.casefold().rstrip(": ")
    if key not in (known := [*deck.fields.columns, "author", "authors"]):
        row.fault("about", f"a deck has no {quoted(written)}; {suggestion(written, known, 'remove the row')}")
        row.take("text")
    elif row.has("text") and key in deck.fields.columns:
        deck.put(key, row.read("text", deck.fields.record.keys[key].shape), row, "text")
    elif row.has("text"):
        deck.setdefault("authors", [], row, "text").append(row.read("text", Name()))


def _pictures_folder(row: Row) -> str:
    row.take("about")
    folder = row.take("text")
    if Path(folder).name != folder or folder == ".." or "\0" in folder:
        row.fault("text", "this must be the name of a folder beside the sheet; for another, use --pictures")
    return folder


@dataclass(frozen=True)
class _Pictures:
    """Each from the first folder that has it."""

    folders: Sequence[FolderPictures]

    def fault(self, path: str) -> str | None:
        if any(folder.fault(path) is None for folder in self.folders):
            return None
        faults = (folder.fault(path) for folder in self.folders if folder.has_any_like(path))
        return next(faults, "is not there; put it beside the sheet, or name its folder with --pictures")

    def read(self, path: str) -> bytes:
        return next(folder for folder in self.folders if folder.fault(path) is None).read(path)
