"""From a sheet to the files of a checked deck."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...decks.json_schema import SCHEMA_COMMENT
from ...decks.kinds import deck_schema
from ...decks.load import LoadedDeck, read_deck
from ...decks.nodes import MAX_VALUES, TOO_MANY_VALUES
from ...decks.problems import DeckError, Problem, Report, quoted, suggestion
from ...decks.schema import MAX_CARDS, TOO_MANY_CARDS
from ...decks.shapes import Name
from ...decks.sources import (
    MAX_DECK_BYTES,
    TEXT_TOO_LARGE,
    FolderPictures,
    OverlaidPictures,
    Pictures,
    Source,
)
from ...decks.translations.tags import is_translation
from ...rules.styled import escaped
from ...words import Message
from ..kinds import KINDS, find_header
from ..yaml_writer import as_yaml
from .cells import Grid
from .delimited import read_delimited
from .layout import PICTURES, Fields
from .origins import report_at_cells
from .parts import Keys, Part, escape_stars
from .rows import Header, Row, Sheet, about_key, as_warnings, stated_format
from .sentences import find_sentences

MAX_TEXT_BYTES = 8_000_000
MAX_WORKBOOK_BYTES = 50_000_000


def read_sheet(
    file: Path, home: Path, pictures_in: Path | None = None, encoding: str | None = None
) -> tuple[LoadedDeck, list[Message]]:
    """The deck, and notes on what was passed over. Pictures may lie by the sheet, or in the deck's `home`."""

    def pictures(named_folder: str) -> Pictures:
        folders = [pictures_in, file.parent / named_folder, file.parent, home]
        found = [FolderPictures(folder.resolve()) for folder in folders if folder and folder.is_dir()]
        return _InFolders(found, FolderPictures(home.resolve()))

    with file.open("rb") as stream:
        return _read(stream.read(MAX_WORKBOOK_BYTES + 1), file, pictures, encoding)


def read_sheet_data(
    data: bytes, file: Path, pictures: Pictures, encoding: str | None = None
) -> tuple[LoadedDeck, list[Message]]:
    """The same with no disk. `file` only names it."""
    return _read(data, file, lambda _: pictures, encoding)


def _read(
    data: bytes, file: Path, pictures: Callable[[str], Pictures], encoding: str | None
) -> tuple[LoadedDeck, list[Message]]:
    """`pictures` is given the folder that the sheet names."""
    grid, header, notes = _find_table(data, file, encoding)
    format = stated_format(grid, header)
    if format is None and header.layout.since.keys() & header.headings:
        with suppress(DeckError):  # where format 1 reads it, a column such as `hidden` is the author's own
            return _read_table(Sheet(grid, header, str(file), notes, 1), file, pictures)
    return _read_table(Sheet(grid, header, str(file), notes, format), file, pictures)


def _read_table(
    table: Sheet, file: Path, pictures: Callable[[str], Pictures]
) -> tuple[LoadedDeck, list[Message]]:
    deck, named_folder = _assemble(table, file)
    if _values(deck) > MAX_VALUES:  # the reader would say so too, but only after the slow writing of YAML
        raise Report(str(file)).fatal(None, "limit", TOO_MANY_VALUES)
    return _read_deck(
        deck, table, file, OverlaidPictures(pictures(named_folder), table.pictures)
    ), table.notes


def _read_deck(deck: Part, table: Sheet, file: Path, pictures: Pictures) -> LoadedDeck:
    """A sheet that states no format gets the first that has all it uses, and its stars stay stars."""
    text = SCHEMA_COMMENT + as_yaml(deck)
    if len(text.encode()) > MAX_DECK_BYTES:  # with its keys, it may have passed the limit
        raise Report(str(file)).fatal(None, "limit", TEXT_TOO_LARGE)
    try:
        return read_deck(Source(file.stem, str(file), text, pictures))
    except DeckError as error:
        is_implied = table.format is None and deck["format"] == 1
        if not (is_implied and any(problem.code == "version" for problem in error.problems)):
            report_at_cells(error.problems, text, deck, table)
            table.stop_at_faults()
            raise
    deck.data["format"] = 2
    if escape_stars(deck):
        table.notes.append(Message("exchange.file.stars"))
    return _read_deck(deck, table, file, pictures)


def _find_table(data: bytes, file: Path, encoding: str | None) -> tuple[Grid, Header, list[Message]]:
    report = Report(str(file))
    grid, notes = _read_cells(data, encoding, report)
    if not (header := find_header(grid) or find_sentences(grid)):
        *most, last = (kind.LAYOUT.needs for kind in KINDS.values())
        raise report.fatal(None, "sheet", Message("exchange.header.missing", most=most, last=last))
    if sum(len(cell) for row in grid for cell in row) > MAX_DECK_BYTES:
        raise report.fatal(None, "limit", TEXT_TOO_LARGE)
    if header.row < 0:
        first = next(cell for row in grid for cell in row if cell.strip())
        notes.append(Message("exchange.file.sentences", first=quoted(first.strip())))
    return grid, header, notes


def _read_cells(data: bytes, encoding: str | None, report: Report) -> tuple[Grid, list[Message]]:
    """The format is told by the file's first bytes, as people rename files."""
    is_zip, is_xls = data.startswith(b"PK\x03\x04"), data.startswith(b"\xd0\xcf\x11\xe0")
    if len(data) > (most := MAX_WORKBOOK_BYTES if is_zip else MAX_TEXT_BYTES):
        raise report.fatal(None, "limit", Message("exchange.limit.file", megabytes=most // 10**6))
    if not is_zip and not is_xls:
        return read_delimited(data, report, encoding)
    from .workbooks import read_workbook

    return read_workbook(data, report)


def _assemble(table: Sheet, file: Path) -> tuple[Part, str]:
    """The deck's keys, and the folder that its pictures were exported to."""
    deck, folder = Part(Fields(deck_schema(table.game))), f"{file.stem}-{PICTURES}"
    reader = KINDS[table.game].row_reader(deck)
    for row in table.rows():
        if row.cells.get("about", "").casefold() == PICTURES:
            folder = _pictures_folder(row)
        elif about_key(row.cells.get("about", "")) in table.layout.about_rows:
            reader.add_about(about_key(row.take("about")), row)
        elif row.has("about"):
            _add_about(deck, row)
        else:
            reader.add(row)
        if reader.card_count > MAX_CARDS:
            reason = Message("exchange.cell.in-row", row=row.number, reason=TOO_MANY_CARDS)
            raise Report(table.file).fatal(None, "limit", reason)
        for column, text in row.cells.items():
            row.fault(column, Message("exchange.cell.left-over", text=quoted(text)))
    reader.finish()
    if deck.data.setdefault("game", table.game) not in (table.game, None):
        table.fault(deck.cells["game"], Message("exchange.about.other-game", game=table.game))
    table.stop_at_faults()
    title = file.stem.strip() or Message("exchange.file.untitled").text()
    defaults = {"format": 1, "title": escaped(title) if deck.get("format", 1) > 1 else title}
    deck.data = defaults | deck.data
    if any(spec.required and key not in deck for key, spec in deck.fields.record.keys.items()):
        fault = Problem.of(table.file, None, "sheet", Message("exchange.file.no-cards"))
        raise DeckError([fault, *as_warnings(table.notes, table.file)])
    return deck, folder


def _values(part: object) -> int:
    if isinstance(part, Keys):
        return 1 + len(part) + sum(map(_values, part.data.values()))
    return 1 + sum(map(_values, part)) if isinstance(part, list) else 1


def _add_about(deck: Part, row: Row) -> None:
    written = row.take("about")
    key = about_key(written)
    if key not in (known := [*deck.fields.columns, "author", "authors", *row.table.layout.about_rows]):
        fix = suggestion(written, known, Message("exchange.fix.remove-row"))
        row.fault("about", Message("exchange.about.unknown", name=quoted(written), fix=fix))
        row.take("text")
    elif row.has("text") and key in deck.fields.columns:
        deck.put(key, row.read("text", deck.fields.record.keys[key].shape), row, "text")
    elif row.has("text"):
        deck.setdefault("authors", [], row, "text").append(row.read("text", Name()))


def _pictures_folder(row: Row) -> str:
    row.take("about")
    folder = row.take("text")
    if Path(folder).name != folder or folder == ".." or "\0" in folder:
        row.fault("text", Message("exchange.about.pictures"))
    return folder


@dataclass(frozen=True)
class _InFolders:
    """Takes each picture from the first folder that has it."""

    folders: Sequence[FolderPictures]
    home: FolderPictures

    def fault(self, path: str) -> Message | None:
        if any(folder.fault(path) is None for folder in self.folders):
            return None
        faults = (folder.fault(path) for folder in self.folders if folder.has_any_like(path))
        return next(faults, Message("deck.fault.missing", fix=Message("exchange.fix.put-beside")))

    def read(self, path: str) -> bytes:
        # A translator may have gone on working since the sheet's copy was made.
        folders = [self.home, *self.folders] if is_translation(path) else self.folders
        return next(folder for folder in folders if folder.fault(path) is None).read(path)

    def listing(self, folder: str) -> Iterable[str]:
        """The first folder that has any is the sheet's own. The next may be another deck's."""
        return next(filter(None, (found.listing(folder) for found in self.folders)), [])
