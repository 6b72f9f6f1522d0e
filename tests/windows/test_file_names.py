"""A deck that works on one system, and would not on another."""

import pytest

from taledeck import DeckError
from taledeck.analysis.check import check
from taledeck.decks import output
from taledeck.decks.file_names import ignores_case
from taledeck.decks.load import open_deck, read_deck
from taledeck.decks.output import WriteError, write_file
from taledeck.decks.packs import read_pack, zipped
from taledeck.exchange.files import write_deck
from tests.kit.decks import SVG, as_yaml, words_deck, write
from tests.kit.systems import IGNORES_CASE, WINDOWS, needs_case


def naming(*paths):
    return as_yaml(words_deck(*({"image": path, "describe": "A sky."} for path in paths), *"ABC"))


def pack(paths, files=None):
    held = {path: SVG + f"<!--{path}-->".encode() for path in files or paths}
    return read_deck(read_pack(zipped({"deck.yaml": naming(*paths).encode(), **held}), "a.taledeck"))


def warnings(loaded):
    lines = loaded.source.text.splitlines()
    return [
        (problem.reason.values["what"].code.rpartition(".")[2], problem.line and lines[problem.line - 1])
        for problem in check(loaded).problems
        if problem.code == "file-name" and problem.level == "warning"
    ]


@pytest.mark.parametrize(
    ("paths", "told"),
    [
        (["art/sky.svg", "art/Sky.svg"], "twins"),
        (["art/sky.svg", "Art/sea.svg"], "twins"),
        (["art/été.svg", "art/E\u0301té.svg"], "twins"),
        (["art/aux.svg"], "reserved"),
        (["COM1/sky.svg", "COM1/sea.svg"], "reserved"),
        (["art/why?.svg"], "reserved"),
        (["art./sky.svg"], "reserved"),
    ],
)
def test_a_pack_with_such_names_loads_and_is_warned_of_once(paths, told):
    [(kind, line)] = warnings(pack(paths))
    assert kind == told and "image:" in line and line.endswith(".svg")


def test_backslashes_accents_and_names_like_a_device_s_pass():
    written = ["art\\sky.svg", "art/été.svg", "art/console.svg", "art/com10.svg"]
    assert warnings(pack(written, ["art/sky.svg", "art\\e\u0301te\u0301.svg", *written[2:]])) == []


def test_a_wrong_capital_is_a_warning_where_it_works_and_an_error_where_it_does_not(tmp_path):
    (write(tmp_path, naming("art/Sky.svg")) / "deck.yaml").write_text(naming("art/sky.svg"))
    if IGNORES_CASE:
        [(kind, line)] = warnings(open_deck(tmp_path))
        assert kind == "case" and "art/sky.svg" in line
    else:
        with pytest.raises(DeckError, match=r"capitals count here, so write 'art/Sky\.svg'"):
            open_deck(tmp_path)
    with pytest.raises(DeckError, match=r"capitals count here, so write 'art/Sky\.svg'"):
        pack(["art/sky.svg"], ["art/Sky.svg"])


def test_translations_in_a_folder_with_a_capital_are_warned_of(tmp_path):
    (write(tmp_path, naming("art/sky.svg")) / "Translations").mkdir()
    (tmp_path / "Translations/fr.po").touch()
    assert warnings(open_deck(tmp_path)) == [("case", None)]
    assert warnings(pack(["art/sky.svg"], ["art/sky.svg", "Translations/fr.po"])) == [("case", None)]


@needs_case
def test_a_file_that_a_copy_would_put_over_a_picture_is_warned_of(tmp_path):
    (write(tmp_path, naming("art/sky.svg")) / "art/SKY.svg").touch()
    assert [kind for kind, _ in warnings(open_deck(tmp_path))] == ["twins"]


def test_no_picture_is_written_over_its_twin(tmp_path, monkeypatch):
    assert ignores_case(tmp_path / "not/yet") == IGNORES_CASE
    twins = pack(["art/sky.svg", "art/Sky.svg"])
    if not IGNORES_CASE:
        write_deck(twins, tmp_path / "apart", force=False)
        assert len([*tmp_path.glob("apart/art/*")]) == 2
        monkeypatch.setattr(output, "ignores_case", lambda folder: True)
    with pytest.raises(WriteError, match="differ only in capitals"):
        write_deck(twins, tmp_path / "story", force=True)
    assert not (tmp_path / "story").exists()


@pytest.mark.skipif(not WINDOWS, reason="Only Windows has such names.")
@pytest.mark.parametrize("name", ["nul", "con/deck.yaml", "what?.pdf", "notes:cards.pdf"])
def test_nothing_is_written_to_a_device_or_into_another_file(tmp_path, name):
    with pytest.raises(WriteError, match="Windows does not allow"):
        write_file(tmp_path / name, b"new", force=True)
    assert not [*tmp_path.iterdir()]
