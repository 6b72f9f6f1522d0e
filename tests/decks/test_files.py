"""Decks on disk: finding them, their encodings, and the bounds of their folder."""

import pytest

from taledeck import load_deck
from taledeck.decks.load import open_deck
from taledeck.decks.problems import Report
from taledeck.decks.sources import MAX_DECK_BYTES
from taledeck.exchange.sheets.delimited import read_delimited
from tests.decks.samples import FLIP, THREAD, assert_french, edited, problems
from tests.kit.decks import SVG, load, write
from tests.kit.systems import link


def test_a_deck_is_a_folder_or_any_yaml_file(tmp_path):
    (write(tmp_path, FLIP) / "other.YML").write_text(FLIP)
    assert load_deck(tmp_path) == load_deck(str(tmp_path / "other.YML")) == load(FLIP)


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "did you mean 'decks.yaml'?"), ("gone", "no such deck"), ("notes.txt", "not a deck"),
     ("x" * 5000, "deck"), ("a\0b", "no such deck")],
    ids=["folder", "missing", "other file", "long name", "nul"],
)  # fmt: skip
def test_what_is_not_a_deck_gets_one_message(tmp_path, name, words):
    (tmp_path / "decks.yaml").touch()
    (tmp_path / "notes.txt").touch()
    (problem,) = problems(tmp_path / name, load_deck)
    assert words in str(problem)
    assert_french(problem.reason)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_it(tmp_path, encoding, line_end):
    text = edited(FLIP, "The Toll", "Le “péage”")
    (tmp_path / "deck.yaml").write_bytes(text.replace("\n", line_end).encode(encoding))
    assert load_deck(tmp_path) == load(text)


@pytest.mark.parametrize("title", ["«\xa0un café\xa0» à Zoé", "ÉTÉ\xa0!", "„Gruß“", "“Olé…”", "Où\xa0? Là…»"])
def test_windows_1252_that_spells_some_utf_8_by_chance_is_read(tmp_path, title):
    (tmp_path / "deck.yaml").write_bytes(edited(FLIP, "The Toll", title).encode("cp1252"))
    assert load_deck(tmp_path).about.title == title
    assert read_delimited(f"{title}\n".encode("cp1252"), Report(""))[0] == [[title]]


def test_a_stray_byte_is_found_by_file_and_line(tmp_path):
    (tmp_path / "deck.yaml").write_bytes("format: 1\ntitle: é\n".encode() + b"blurb: \xe9\n")
    (problem,) = problems(tmp_path, load_deck)
    assert (problem.file, problem.line, problem.code) == (str(tmp_path / "deck.yaml"), 3, "encoding")


def test_a_huge_file_is_refused(tmp_path):
    (problem,) = problems(write(tmp_path, "#" * (MAX_DECK_BYTES + 1)), load_deck)
    assert problem.code == "limit"


@pytest.mark.parametrize(
    "path", ["../out.svg", "art/../../out.svg", "..\\out.svg", "{outside}/out.svg", "C:\\out.svg", "file:///out.svg",
             "link.svg", "linked/out.svg"],
)  # fmt: skip
def test_no_path_or_link_leaves_the_folder(tmp_path, path):
    (tmp_path / "out.svg").write_bytes(SVG)
    folder = write(tmp_path / "deck", edited(THREAD, "art/sky.svg", path.format(outside=tmp_path)))
    if path.startswith("link"):
        link(folder / "link.svg", tmp_path / "out.svg")
        link(folder / "linked", tmp_path)
    (problem,) = problems(folder, load_deck)
    assert problem.line == 16
    assert "outside the deck's folder" in problem.message
    assert_french(problem.reason)


def test_a_picture_that_becomes_a_link_out_is_not_read(tmp_path):
    (tmp_path / "out.svg").write_bytes(SVG)
    pictures = open_deck(write(tmp_path / "deck", THREAD)).source.pictures
    (sky := tmp_path / "deck/art/sky.svg").unlink()
    link(sky, tmp_path / "out.svg")
    assert pictures.read("art/run.svg") == SVG
    with pytest.raises(PermissionError):
        pictures.read("art/sky.svg")


@pytest.mark.parametrize(
    "path", ["loop.svg", "folder.svg", '"a\\0.svg"', "x" * 300 + ".svg"], ids=lambda p: p[:10]
)
def test_a_picture_that_is_no_file_is_one_problem(tmp_path, path):
    write(tmp_path, edited(THREAD, "art/sky.svg", path))
    if path == "loop.svg":
        link(tmp_path / "loop.svg", tmp_path / "loop.svg")
    (tmp_path / "folder.svg").mkdir()
    assert [(problem.line, problem.code) for problem in problems(tmp_path, load_deck)] == [(16, "picture")]
