"""The edits behind a story's settings."""

import pytest

from taledeck.rules.actions import Refusal
from tests.studio.test_edits import STARTER, do, editor_of
from tests.studio.test_history import SNIFF, opened


@pytest.mark.parametrize("story", ["rabbit", "dragon"])
def test_the_box_is_written_and_cleared_in_either_game(request, story):
    editor = opened(request.getfixturevalue(story))
    box = {"authors": ["Ada, Jr.", "No"], "language": "no", "license": "CC0-1.0", "minutes": 15, "age": 0}
    do(editor, "set-about", **box)
    editor.uploads["art/own.svg"] = b"<svg/>"
    do(editor, "set-cover", image="art/own.svg", uploaded=True)
    assert editor.latest.about.items() >= (box | {"cover": "art/own.svg"}).items()
    assert editor.playable().deck.about.authors == ("Ada, Jr.", "No")
    do(editor, "set-about", authors=[], license="", minutes=None)
    about = editor.playable().deck.about
    assert (about.authors, about.license, about.minutes, about.age, about.language) == ((), "", None, 0, "no")


def test_the_debrief_solutions_and_other_names_are_set(tmp_path):
    editor = editor_of(tmp_path)
    do(editor, "set-debrief", debrief=[{"up_to": 9, "text": "Knots."}, {"up_to": 0, "text": "Neat!"}])
    do(editor, "set-solutions", chapter=0, sizes=[1, 1, 3])
    names = [{"thing": "sledge", "names": ["sled"]}, {"thing": "Sledge", "names": ["sleigh"]}]
    do(editor, "set-other-names", other_names=names)
    deck = editor.playable().deck
    assert [(verdict.up_to, verdict.text) for verdict in deck.debrief] == [(0, "Neat!"), (9, "Knots.")]
    assert (deck.chapters[0].solutions, deck.words) == ((1, 1, 3), {"sledge": ("sled", "sleigh")})
    do(editor, "set-debrief", debrief=[])
    do(editor, "set-solutions", chapter=0, sizes=None)
    do(editor, "set-other-names", other_names=[])
    deck = editor.playable().deck
    assert (deck.debrief, deck.chapters[0].solutions, deck.words) == ((), (2, 2, 1), {})


@pytest.mark.parametrize(
    ("verb", "fields", "reason"),
    [
        ("set-about", {"title": None}, "needs 'title'"),
        ("set-about", {"age": 200}, "0 to 99"),
        ("set-cover", {"image": "../secret.png"}, "no longer there"),
        ("set-cover", {"image": "art/late.png", "uploaded": True}, "not arrived"),
        ("set-solutions", {"chapter": 0, "sizes": [1, 1, 1]}, "5 cards between them"),
    ],
)
def test_a_setting_that_does_not_fit_is_refused(tmp_path, verb, fields, reason):
    with pytest.raises(Refusal, match=reason):
        do(editor_of(tmp_path), verb, **fields)
    assert (tmp_path / "deck.yaml").read_text("utf-8") == STARTER


@pytest.mark.parametrize("verb", ["remove-card", "remove-chapter"])
def test_a_removed_picture_does_not_stay_as_the_cover(rabbit, verb):
    editor = opened(rabbit)
    do(editor, "set-cover", image="art/sniff.svg")
    do(editor, "add-chapter", title="Two")
    do(editor, "move-card", **SNIFF, to_chapter=1, to=0)
    assert editor.latest.about["cover"] == "art/sniff.svg"
    assert "sniff.svg" not in do(editor, verb, **SNIFF | {"chapter": 1})


def test_a_cover_of_its_own_can_be_chosen_again(rabbit):
    editor = opened(rabbit)
    image = editor.upload("own.svg", b"<svg/>")
    do(editor, "set-cover", image=image, uploaded=True)
    do(editor, "set-cover", image="art/sniff.svg")
    do(editor, "set-cover", image=image)
    assert editor.latest.about["cover"] == image
