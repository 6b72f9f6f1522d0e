"""The picture story is what its program draws, and its tracks settle the order."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from art.tiger import deck
from art.tiger.picture import HEIGHT, WIDTH, Chapter, Picture

FOLDER = Path(__file__).parent.parent / "src" / "taledeck" / "bundled" / "tiger"

Drawn = tuple[Chapter, list[Picture]]


@pytest.fixture(scope="module")
def files() -> dict[str, str]:
    return deck.files()


@pytest.fixture(scope="module", params=deck.CHAPTERS, ids=lambda chapter: chapter.title)
def drawn(request: pytest.FixtureRequest) -> Drawn:
    return request.param, [scene() for scene in request.param.scenes]


def settling(a: Picture, b: Picture) -> set[str]:
    """The tracks that both pictures show, in different states."""
    return {track for track in a.shows.keys() & b.shows.keys() if a.shows[track] != b.shows[track]}


def test_the_program_redraws_the_committed_files_byte_for_byte(files: dict[str, str]) -> None:
    committed = {p.relative_to(FOLDER).as_posix(): p.read_bytes() for p in FOLDER.rglob("*") if p.is_file()}
    assert committed.keys() == files.keys()
    assert [name for name, text in files.items() if committed[name] != text.encode()] == [], "python -m art"


def test_pictures_are_small_plain_and_wordless(files: dict[str, str]) -> None:
    for name, text in files.items():
        if name.endswith(".svg"):
            root = ElementTree.fromstring(text)
            assert root.attrib == {"width": "700", "height": "1200", "viewBox": "0 0 700 1200"}
            assert len(text) < 100_000, name
            assert not re.search(r"<(filter|text|title|desc|image|script|!--)| opacity=", text), name


def test_the_deck_file_reads_back_as_it_was_written(files: dict[str, str], drawn: Drawn) -> None:
    chapter, pictures = drawn
    written = yaml.safe_load(files["deck.yaml"])["chapters"][deck.CHAPTERS.index(chapter)]
    assert written["tracks"] == chapter.tracks
    assert [(c["describe"], c["story"], c["shows"], len(c.get("clues", []))) for c in written["cards"]] == [
        (p.describe, p.story, p.shows, len(p.clues)) for p in pictures
    ]


def test_a_chapter_has_13_pictures_that_each_show_a_few_of_its_tracks(drawn: Drawn) -> None:
    chapter, pictures = drawn
    assert len(pictures) == 13
    assert 4 <= len(chapter.tracks) <= 6
    assert [p.key for p in pictures if not 2 <= len(p.shows) <= 3] == []


def test_tracks_pass_through_every_state_one_way_only(drawn: Drawn) -> None:
    chapter, pictures = drawn
    assert {track for p in pictures for track in p.shows} == chapter.tracks.keys()
    for track, states in chapter.tracks.items():
        seen = [states.index(p.shows[track]) for p in pictures if track in p.shows]
        assert seen == sorted(seen), track
        assert set(seen) == set(range(len(states))), track


def test_every_neighbouring_pair_is_settled_by_a_track_with_a_loop_in_both(drawn: Drawn) -> None:
    for a, b in pairwise(drawn[1]):
        looped = {clue.track for clue in a.clues} & {clue.track for clue in b.clues}
        assert settling(a, b) & looped, (a.key, b.key)


def test_no_track_settles_more_than_half_of_the_pairs(drawn: Drawn) -> None:
    pairs = list(pairwise(drawn[1]))
    settled = Counter(track for a, b in pairs for track in settling(a, b))
    assert max(settled.values()) <= len(pairs) / 2


def test_loops_are_large_enough_and_lie_on_the_card(drawn: Drawn) -> None:
    for picture in drawn[1]:
        for clue in picture.clues:
            (x, y), radius = clue.centre, clue.radius
            assert 44 <= radius <= min(x, y, WIDTH - x, HEIGHT - y), (picture.key, clue.track)


def test_descriptions_give_no_names_and_no_hint_of_the_order(drawn: Drawn) -> None:
    banned = re.compile(r"\b(again|still|now|finally|already|yet|Lin|Grandfather)\b", re.IGNORECASE)
    assert [p.key for p in drawn[1] if banned.search(p.describe) or not (p.describe and p.story)] == []


def test_starting_cards_stand_in_different_places() -> None:
    assert len({chapter.start for chapter in deck.CHAPTERS}) == len(deck.CHAPTERS)
