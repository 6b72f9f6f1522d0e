"""Each target takes any bytes, and raises only if Taledeck is at fault. Its seeds are sound inputs."""

import io
import json
import zipfile
import zlib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageDraw

from taledeck import DeckError, start
from taledeck.analysis.flip import check as check_flip
from taledeck.analysis.thread import check as check_thread
from taledeck.cli.formats import FORMATS, Options
from taledeck.decks.load import LoadedDeck, open_deck, read_deck
from taledeck.decks.packs import read_pack, write_pack
from taledeck.decks.pages import read_page
from taledeck.decks.sources import HeldPictures, Source, read_source
from taledeck.decks.translations.po import PoFile, read_po, write_po
from taledeck.decks.translations.translation import Translation
from taledeck.decks.translations.updating import updated
from taledeck.exchange.comics.cutting import cut_out, deck_from_comic
from taledeck.exchange.comics.finder import find_panels
from taledeck.exchange.files import STARTERS, pictures_of
from taledeck.exchange.lists import deck_from_list
from taledeck.exchange.sheets.importing import read_sheet
from taledeck.rules.flip.deck import FlipDeck
from taledeck.terminal.protocol import referee
from taledeck.words import languages

_STARTERS = [open_deck(STARTERS / game) for game in ("flip", "thread")]
_PICTURES = {path: b"<svg/>" for loaded in _STARTERS for path in pictures_of(loaded)}
_NEXT_MEMBER = b"\n====\n"
_FRAME = """
{format: 1, game: flip, title: T, endings: {won: {title: W}}, cards: [
  {number: 1, front: {text: A, options: [{text: B, do: "take 2, take 4, discard"}]}},
  {number: 2, counter: {joy: {start: 4, at_max: draw hand}, act 2: {start: 1}}},
  {number: 3, icon: hand, front: {text: C}},
  {number: 4, icon: book, long: {text: D}, front: {text: E, options: [{text: F, if: %s, do: %s}]}}]}
"""
_FORMAT_2 = (
    rb"""
{format: 2, game: flip, title: "*T*", minutes: 5, age: 8, facts: [lied], icons: {storm: {name: S}},
 endings: {won: {title: W, text: [A, {if: not lied, text: "**B** \\*"}]}}, cards: [
  {number: 1, front: {text: A, options: [{text: B, do: "take 2, remember lied, draw storm, discard"}]}},
  {number: 2, counter: {joy: {start: 4, carry: true}}},
  {number: 4, icon: storm, front: {on_read: roll, text: [{if: die > 3, text: C}, D], options: [
    {text: E, if: lied and die <= 2, hidden: true, do: "forget lied, top"}, {text: F, do: end won}]}}]}
""",
    b"""
{format: 2, game: thread, title: T, shape: square, words: {lamp: [light]}, chapters: [{title: C, start: 1,
  tracks: {Day: [dawn, dusk]}, cards: [{text: "A *lamp*", shows: {Day: dawn}, clues: [{words: lamp, why: W}]},
    {text: B}, {text: "**C**", story: S}, {text: D, shows: {Day: dusk}}]}]}
""",
)
_ODS = b"""mimetype
application/vnd.oasis.opendocument.spreadsheet
====
META-INF/manifest.xml
<manifest:manifest xmlns:manifest="m"/>
====
content.xml
<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x">
<office:body><office:spreadsheet><table:table table:name="A">%s</table:table>
</office:spreadsheet></office:body></office:document-content>"""


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]


def _use(loaded: LoadedDeck) -> None:
    """A deck that was let in must play, and get a verdict."""
    game, rng = start(loaded.deck), Random(0)
    for _ in range(6):
        json.dumps([game.view(0), game.referee_view()], ensure_ascii=False, allow_nan=False).encode()
        if legal := game.legal_actions():
            game = game.apply(rng.choice(legal))
    if isinstance(loaded.deck, FlipDeck):
        check_flip(loaded.deck, "deck.yaml", most_states=30)
    else:
        check_thread(loaded.deck, "deck.yaml")


def _tell(error: DeckError) -> None:
    """A refusal must have problems, and words for them in every language."""
    assert error.problems and all(error.reason.text(language).encode() for language in languages())


def _deck(text: str) -> None:
    try:
        loaded = read_deck(Source("deck", "deck.yaml", text, HeldPictures(_PICTURES)))
    except DeckError as error:
        _tell(error)
    else:
        _use(loaded)


def _quoted(data: bytes) -> str:
    return json.dumps(data.decode(errors="ignore"), ensure_ascii=False)


def effects(data: bytes) -> None:
    _deck(_FRAME % ("lacks 3", _quoted(data)))


def conditions(data: bytes) -> None:
    _deck(_FRAME % (_quoted(data), "end won"))


def walk(data: bytes) -> None:
    with suppress(DeckError):
        _deck(read_source("deck", "deck.yaml", data, HeldPictures({})).text)


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


def sheets(data: bytes) -> None:
    """A sheet that is let in must also go out and come back the same."""
    file = Path(_scratch().name, "deck.csv")
    file.write_bytes(data)
    try:
        loaded = read_sheet(file, STARTERS / "thread")[0]
    except DeckError as error:
        _tell(error)
        return
    file.write_bytes(FORMATS["csv"].files(loaded, file, Options())[file.name])
    assert read_sheet(file, STARTERS / "thread")[0].deck == loaded.deck


def workbooks(data: bytes) -> None:
    """The input is an archive's members as plain text, so that a change is not lost to a checksum."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        members = dict(member.partition(b"\n")[::2] for member in data.split(_NEXT_MEMBER))
        for name, content in {name[:99].decode(errors="ignore"): c for name, c in members.items()}.items():
            if name.isprintable():
                archive.writestr(zipfile.ZipInfo(name or "x"), content)
    sheets(packed.getvalue())


def packs(data: bytes) -> None:
    with suppress(DeckError):
        read_deck(read_pack(data, "deck.taledeck"))


def pages(data: bytes) -> None:
    """The input is a page, or else the archive in one, since a change to base 64 only fails its checksum."""
    try:
        read_deck(read_page(data if data.startswith(b"<") else _in_page(data), "deck.html"))
    except DeckError as error:
        _tell(error)


def _in_page(archive: bytes) -> bytes:
    return b'<script id="taledeck-story" data-format="1">%b</script>' % b64encode(zlib.compress(archive))


def translations(data: bytes) -> None:
    """A file that is let in must give a deck that plays, and lose nothing to an update."""
    try:
        po = read_po(data, "fr.po")
    except DeckError as error:
        _tell(error)
        return
    for loaded in _STARTERS:
        _use(replace(loaded, deck=Translation("fr", "fr.po", po).of(loaded.deck)))
        new = read_po(write_po(updated(po, loaded.deck, "fr", "deck.yaml")), "fr.po")
        assert {entry.text for entry in po.entries if not entry.is_empty} <= {e.text for e in new.entries}
        assert updated(new, loaded.deck, "fr", "deck.yaml") == new


def lists(data: bytes) -> None:
    file = Path(_scratch().name, "list.txt")
    file.write_bytes(data)
    try:
        _use(deck_from_list(file, "T", lambda _: None))
    except DeckError as error:
        _tell(error)
        assert {problem.file for problem in error.problems} == {str(file)}


def comics(data: bytes) -> None:
    """The input is a picture's file. A PDF is pdfium's to parse, in a process of its own."""
    file = Path(_scratch().name, "comic")
    file.write_bytes(data)
    try:
        _use(deck_from_comic(file, "T", lambda _: None))
    except DeckError as error:
        _tell(error)


def _comic_seeds() -> list[bytes]:
    page = Image.new("RGB", (120, 120), "white")
    for number, (x, y) in enumerate(product((8, 64), repeat=2)):
        ImageDraw.Draw(page).rectangle((x, y, x + 48, y + 48), (60 * number, 99, 99), "black")
    seeds = []
    for form in ("PNG", "JPEG", "GIF", "WEBP", "TIFF"):
        page.save(saved := io.BytesIO(), form, compression="packbits")
        seeds.append(saved.getvalue())
    return seeds


def panels(data: bytes) -> None:
    """The input is a page's slant, and five bytes for each shape on it. A changed file seldom decodes."""
    page = Image.new("RGB", (160, 120), "white")
    pen = ImageDraw.Draw(page)
    for x, y, width, height, style in zip(*[iter(data[1:500])] * 5, strict=False):
        draw, box = (pen.rectangle, pen.ellipse)[style & 1], (x - 9, y - 9, x - 9 + width, y - 9 + height)
        draw(box, (style, 99, 255 - style) if style & 2 else None, "black", style >> 2 & 3)
    page = page.rotate(int.from_bytes(data[:1], signed=True) / 8, fillcolor="white")
    angle, boxes = find_panels(page)
    for box in boxes:
        assert box.short > 0 and max(map(abs, box)) < 1
        cut_out(page, angle, box)


def _translation_seeds() -> list[bytes]:
    seeds = []
    for loaded in _STARTERS:
        po = updated(PoFile(), loaded.deck, "fr", "deck.yaml")
        first, *rest = (replace(e, text=f"*{e.source}*\né", notes=()) for e in po.entries[:8])
        old = replace(first, comments=("Bo",), flags=("fuzzy",), previous="Old", obsolete=True)
        seeds.append(write_po(replace(po, entries=(*rest, old))))
    return seeds


def protocol(data: bytes) -> None:
    """Every line gets one answer."""
    for loaded in _STARTERS:
        referee(start(loaded.deck), io.BytesIO(data), out := io.StringIO())
        answers = [json.loads(line) for line in out.getvalue().encode().splitlines()]
        assert len(answers) == 1 + len(io.BytesIO(data).readlines())


def _exported(form: str) -> list[bytes]:
    file = STARTERS / "thread" / f"deck.{form}"
    return [FORMATS[form].files(loaded, file, Options())[file.name] for loaded in _STARTERS]


def _workbook_seeds() -> list[bytes]:
    cell = (
        '<table:table-cell office:value-type="string" table:number-columns-repeated="1"><text:p>{}</text:p>'
    )
    rows = [["card", "text", "option", "do"], ["1", 'A<text:s text:c="2"/>B', "Go", "back"]]
    cells = ("".join(f"{cell.format(text)}</table:table-cell>" for text in row) for row in rows)
    seeds = [_ODS % "".join(f"<table:table-row>{row}</table:table-row>" for row in cells).encode()]
    for archive in (zipfile.ZipFile(io.BytesIO(data)) for data in _exported("xlsx")):
        names = [
            name for name in archive.namelist() if "sheet1.xml" in name or "workbook" in name or "Str" in name
        ]
        seeds.append(
            _NEXT_MEMBER.join(name.encode() + b"\n" + archive.read(name) for name in [*names, "_rels/.rels"])
        )
    return seeds


def _pack_seeds() -> list[bytes]:
    text = _FRAME % ("lacks 3", "back")
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("deck.yaml", text)
    return [packed.getvalue(), write_pack(text, {"art/é.svg": b"<svg/>"}, "deck.taledeck")]


def _protocol_seeds() -> list[bytes]:
    seeds = []
    for game in (start(loaded.deck) for loaded in _STARTERS):
        lines = []
        while len(lines) < 12 and (legal := game.legal_actions()):
            lines.append(json.dumps(legal[0]))
            game = game.apply(legal[0])
        seeds.append(
            "\n".join([*lines, '{"do": "undo", "to": 0}', '{"do": "move", "card": "", "to": 1}']).encode()
        )
    return seeds


TARGETS = {
    "effects": Target(
        effects,
        lambda: [
            b"joy +1, set act 2 3, flip long, draw hand, all book mix, back",
            "take #3, lose 3, discard pile, joy −2, end won".encode(),
        ],
    ),
    "conditions": Target(conditions, lambda: [b"has 3 and joy >= 2 or lacks 3 and act 2 != 0"]),
    "walk": Target(
        walk, lambda: [(_FRAME % ("has 3", "top")).encode(), *(b.source.text.encode() for b in _STARTERS)]
    ),
    "format-2": Target(walk, lambda: list(_FORMAT_2)),
    "sheets": Target(sheets, lambda: [b"card;text;option;do\n1;A;B;back\n", *_exported("csv")]),
    "workbooks": Target(workbooks, _workbook_seeds),
    "packs": Target(packs, _pack_seeds),
    "pages": Target(pages, lambda: [*_pack_seeds(), *map(_in_page, _pack_seeds())]),
    "translations": Target(translations, _translation_seeds),
    "lists": Target(
        lists, lambda: [b"Day\n1. A\n2. *B*\n3. C\n4. D", "• é\r\n- b\r\nc\r\nd".encode("utf-16")]
    ),
    "comics": Target(comics, _comic_seeds),
    "panels": Target(
        panels,
        lambda: [bytes([9, 20, 20, 60, 90, 6, 90, 20, 60, 40, 4, 90, 70, 60, 40, 6, 70, 30, 30, 12, 7])],
    ),
    "protocol": Target(protocol, _protocol_seeds),
}
