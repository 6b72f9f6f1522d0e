"""Writes a file past each limit, named for it. Usage: python -m benchmarks.limits.files FOLDER"""

import io
import sys
import zipfile
import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping
from pathlib import Path

import xlsxwriter
from PIL import Image

from taledeck.decks.packs import MAX_PACK_BYTES
from taledeck.decks.pages import MAX_PAGE_BYTES
from taledeck.decks.pictures import MAX_PICTURE_PIXELS
from taledeck.decks.schema import MAX_CARDS
from taledeck.decks.sources import MAX_DECK_BYTES, MAX_PICTURE_BYTES
from taledeck.decks.translations.po import MAX_PO_BYTES, MAX_PO_LINES
from taledeck.exchange.comics.pdf import MAX_PAGES
from taledeck.exchange.lists import MAX_LIST_BYTES
from taledeck.exchange.photos import MAX_PHOTO_BYTES
from taledeck.exchange.sheets.cells import MAX_ROWS
from taledeck.exchange.sheets.importing import MAX_TEXT_BYTES
from taledeck.exchange.sheets.tabs import MAX_XML_BYTES
from taledeck.rules.flip.deck import FACES

_HEAD = "format: 1\ngame: flip\ntitle: Large\ncards:\n"
_CARD = "  - {number: %d, front: {text: A card., options: [{text: Go on., do: back}]}}\n"
_HEADINGS = "card,text,option,do\n"


def files() -> Iterator[tuple[str, str | bytes]]:
    """Where it can, each file keeps within the other limits, so that as much as possible is read."""
    room = MAX_DECK_BYTES - 200
    yield "deck bytes.yaml", _HEAD + "#" * 25 * MAX_DECK_BYTES
    yield "cards.yaml", _HEAD + "".join(_CARD % number for number in range(1, 5 * MAX_CARDS // 2))
    yield "keys and values.yaml", _HEAD + " [" + "a," * (room // 2) + "]"
    yield "nesting.yaml", _HEAD + " " + "[" * room
    yield "effect length.yaml", _HEAD + (_CARD % 1).replace("back", "a " * (room // 2))
    slips = ", ".join(f"x{n}" for n in range(room // 9))  # each its own, since a repeat is told once
    yield "problems.yaml", _HEAD + (_CARD % 1).replace("back", f"'{slips}'")
    for name, picture in (("bytes", bytes(MAX_PICTURE_BYTES + 1)), ("pixels", _huge_png())):
        yield f"{name}.png", picture
        yield f"picture {name}.yaml", f"cover: {name}.png\n{_HEAD}{_CARD % 1}"
    yield "pack bytes.taledeck", bytes(MAX_PACK_BYTES + 1)
    yield "pack bytes unpacked.taledeck", _zipped({f"{n}.png": bytes(MAX_PICTURE_BYTES) for n in range(4)})
    yield "pack files.taledeck", _zipped({f"{n}.svg": b"" for n in range(60_000)})
    yield "page bytes.html", b"<script " * (MAX_PAGE_BYTES // 8 + 1)
    yield "page bytes unpacked.html", _page(bytes(3 * MAX_PAGE_BYTES))
    yield (
        "page files.html",
        b"<script " * 12_000_000 + _page(_zipped({f"{n}.svg": b"" for n in range(60_000)})),
    )
    yield "sheet bytes.csv", _HEADINGS + "," * MAX_TEXT_BYTES
    yield "sheet rows.csv", _HEADINGS + ("," * 99 + "\n") * (MAX_ROWS + 1)
    yield "sheet columns.csv", _HEADINGS + "x," * (MAX_TEXT_BYTES // 2 - 50)
    yield "sheet cards.csv", _HEADINGS + "".join(f"{n},A card.,Go on.,back\n" for n in range(1, MAX_ROWS))
    yield "sheet keys and values.csv", _full_sheet()
    yield "workbook bytes unpacked.xlsx", _zipped({"xl/sharedStrings.xml": b" " * 10 * MAX_XML_BYTES})
    yield "workbook rows.xlsx", _long_workbook()
    yield "translated/deck.yaml", _HEAD + _CARD % 1
    yield "translated/translations/it.po", ""
    yield "translation bytes.po", "#" * (MAX_PO_BYTES + 1)
    yield "translation lines.po", ("#" * (MAX_PO_BYTES // MAX_PO_LINES - 2) + "\n") * (MAX_PO_LINES + 1)
    yield "text bytes.txt", "A line.\n" * 12_500_000
    yield "text lines.txt", "".join(f"Line {n}\n" for n in range(MAX_LIST_BYTES // 12))
    yield "comic bytes.pdf", b"%PDF-".ljust(MAX_PHOTO_BYTES + 1)
    yield "comic pages.pdf", _long_pdf()
    yield "comic pixels.png", _huge_png()
    yield "line length.jsonl", "[" * 100_000_000


def _full_sheet() -> str:
    rows = (f"{n // 4 + 1},{FACES[n % 4]},A card.,Go on.,has 1,back\n" for n in range(MAX_ROWS - 1))
    return "card,face,text,option,if,do\n" + "".join(rows)


def _huge_png() -> bytes:
    Image.new("1", (10_000, MAX_PICTURE_PIXELS // 10_000 + 1)).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


def _long_pdf() -> bytes:
    page = Image.new("L", (1000, 1400))
    page.save(saved := io.BytesIO(), "PDF", save_all=True, append_images=[page] * MAX_PAGES)
    return saved.getvalue()


def _zipped(members: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return saved.getvalue()


def _page(archive: bytes) -> bytes:
    return b'<script id="taledeck-story" data-format="1">%b</script>' % b64encode(zlib.compress(archive))


def _long_workbook() -> bytes:
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for index in range(MAX_ROWS + 1):
            sheet.write_row(index, 0, range(18))
    return saved.getvalue()


if __name__ == "__main__":
    for name, content in files():
        (file := Path(sys.argv[1], name)).parent.mkdir(exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
