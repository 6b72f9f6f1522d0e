import io
import os
import random
import stat
import struct
import tracemalloc
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from taledeck import DeckError, load_deck
from taledeck.decks import packs
from taledeck.decks.load import open_deck, read_deck
from taledeck.decks.packs import read_pack
from taledeck.exchange.files import pictures_of
from taledeck.studio.deck_file import DeckFile
from tests.decks.samples import assert_french
from tests.kit import decks

SAMPLE = Path(__file__).parent.parent / "samples" / "format-1.taledeck"
TEXT = decks.as_yaml(decks.flip_deck(decks.card(1, "end won")))


def zipped(*members, compression=zipfile.ZIP_DEFLATED, text=TEXT):
    with (
        warnings.catch_warnings(action="ignore"),
        zipfile.ZipFile(data := io.BytesIO(), "w", compression) as z,
    ):
        for name, content in [("deck.yaml", text), *members]:
            z.writestr(name, content)
    return data.getvalue()


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def declaring(size, data):
    """The pack, with a false unpacked size for each member but its text."""
    head, first, *entries = data.split(b"PK\x01\x02")
    return b"PK\x01\x02".join([head, first, *(e[:20] + struct.pack("<I", size) + e[24:] for e in entries)])


def test_a_pack_is_its_deck_under_the_files_name(run):
    deck = decks.write(Path("deck"), decks.thread_deck(4))
    (deck / "private notes.txt").write_text("secret")
    run("export", deck, "--to", "pack", "-o", "Our Trip.TALEDECK")
    loaded = open_deck("Our Trip.TALEDECK")
    assert (loaded.deck, pictures_of(loaded)) == (load_deck(deck), pictures_of(open_deck(deck)))
    assert loaded.source.name == "Our Trip"
    assert b"secret" not in Path("Our Trip.TALEDECK").read_bytes()
    run("check", "Our Trip.TALEDECK")


@pytest.mark.parametrize(
    ("asked", "written"),
    [("out/", "out/deck.taledeck"), ("out", "out"), ("a.pack", "a.pack"), ("a.yaml", "a.yaml")],
)
def test_a_pack_opens_wherever_it_was_asked_for(run, asked, written):
    deck = decks.write(Path("deck"), TEXT)
    run("export", deck, "--to", "pack", "-o", asked)
    assert load_deck(written) == load_deck(deck)
    assert DeckFile.find(written).read_only == "pack"


def test_a_workbook_is_not_taken_for_a_pack(run):
    run("export", decks.write(Path("deck"), TEXT), "--to", "xlsx")
    with pytest.raises(DeckError, match="'taledeck import' takes sheets"):
        load_deck("deck.xlsx")


def test_the_same_deck_gives_the_same_bytes(run):
    first, second = (decks.write(Path(name), decks.thread_deck(4)) for name in ("first", "second"))
    (second / "deck.yaml").write_bytes((first / "deck.yaml").read_bytes().replace(b"\n", b"\r\n"))
    os.utime(second / "deck.yaml", (1e9, 1e9))
    run("export", first, "--to", "pack")
    run("export", second, "--to", "pack")
    assert Path("first.taledeck").read_bytes() == Path("second.taledeck").read_bytes()


def test_a_pack_of_format_1_still_opens_whole_and_is_still_written_alike(run):
    loaded = open_deck(SAMPLE)
    assert (loaded.deck.about.title, len(loaded.deck.chapters[0].pictures)) == ("The Patient Rabbit", 5)
    assert [picture[:4] for picture in pictures_of(loaded).values()] == [b"<svg"] * 5
    run("export", SAMPLE, "--to", "pack", "-o", "again.taledeck")
    assert Path("again.taledeck").read_bytes() == SAMPLE.read_bytes()


def test_a_deck_zipped_by_hand_opens():
    assert read_deck(read_pack(zipped(("art/", "")), "a.taledeck")).deck == decks.load(TEXT)


REFUSED = {
    "up": (lambda: zipped(("art/../../x.svg", "")), "not a plain path"),
    "absolute": (lambda: zipped(("/x.svg", "")), "not a plain path"),
    "drive": (lambda: zipped(("C:x.svg", "")), "not a plain path"),
    "backslash": (lambda: zipped(("a/b", "")).replace(b"a/b", b"..\\"), "not a plain path"),
    "link": (lambda: zipped((link("x.svg"), "../x.svg")), "is a link"),
    "twice": (lambda: zipped(("deck.yaml", TEXT)), "is there twice"),
    "bzip2": (lambda: zipped(compression=zipfile.ZIP_BZIP2), "compressed in a way"),
    "many": (lambda: zipped(*((str(n), "") for n in range(2_000))), "2,000 files"),
    "huge index": (lambda: zipped(*((str(n) * 60_000, "") for n in range(10))), "2,000 files"),
    "huge text": (lambda: zipped(text=" " * 4_000_001), "4 MB at most"),
    "huge picture": (lambda: declaring(30_000_001, zipped(("a.png", ""))), "30 MB at most"),
    "huge sum": (lambda: declaring(30_000_000, zipped(*((n, "") for n in "abcd"))), "100 MB at most"),
    "newer": (lambda: zipped(("taledeck.json", '{"format": 2}')), "upgrade Taledeck"),
    "odd manifest": (lambda: zipped(("taledeck.json", "[" * 5_000)), "not a whole"),
    "cut short": (lambda: zipped()[:-30], "not a whole"),
    "no deck": (lambda: zipped().replace(b"deck.yaml", b"duck.yaml"), "has no deck.yaml"),
    "bad deck": (lambda: zipped(text=TEXT + "cover: ../x.svg"), r"a.taledeck/deck.yaml:\d+: .* is outside"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_pack_is_refused(kind):
    make, message = REFUSED[kind]
    with pytest.raises(DeckError, match=message) as refused:
        read_deck(read_pack(make(), "a.taledeck"))
    assert_french(refused.value.reason)


def test_a_size_that_lies_unpacks_no_further():
    data = declaring(100, zipped(("a.png", bytes(20_000_000))))
    tracemalloc.start()
    with pytest.raises(DeckError, match="not a whole"):
        read_pack(data, "a.taledeck")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000


def test_no_pack_is_written_that_would_be_refused(run, monkeypatch):
    monkeypatch.setattr(packs, "MAX_PACK_FILES", 5)
    run("export", decks.write(Path("deck"), decks.thread_deck(4)), "--to", "pack", fails=True)
    assert not Path("deck.taledeck").exists()


def test_a_damaged_pack_opens_unchanged_or_is_refused():
    rng = random.Random(1)
    for _ in range(1_000):
        data = bytearray(zipped())
        data[rng.randrange(len(data))] = rng.randrange(256)
        with suppress(DeckError):
            assert read_pack(bytes(data), "a.taledeck").text == TEXT
