"""A game of each kind to its end in WebKit and in Firefox, from a server and from a published page."""

import pytest

from taledeck.decks.load import open_deck
from taledeck.publishing.page import make_page
from tests.kit.decks import card, counter, flip_deck, thread_deck, write
from tests.kit.engines import ENGINES
from tests.kit.server import Server

DECKS = {
    "flip": flip_deck(
        card(1, "take 2, take 3, discard"),
        counter(2, gold=3),
        card(3, {"text": "Dig.", "do": "gold +2, take 4, discard"}),
        card(4, {"text": "Beg.", "do": "end lost"}, {"text": "Pay.", "if": "gold >= 5", "do": "end won"}),
    ),
    "thread": thread_deck(4, start=2),
}
LAID = "return [...document.querySelectorAll('.timeline .card img')].map((picture) => picture.alt).join('')"


def scenes(*places):
    return "".join(f"Scene 0-{place:02}." for place in places)


def play_flip(tab, reload):
    tab.click(".option", "Go on.")
    tab.click(".option", "Dig.")
    tab.text(".option", "Pay.")
    reload()
    tab.click(".option", "Pay.")
    assert tab.text(".ending h2") == "Won"


def play_thread(tab, reload):
    def expect_laid(*places):
        tab.until(f"{LAID} === arguments[0]", scenes(*places))

    tab.press("Me, with every card", "Deal")
    tab.click(".hand img", scenes(0))
    tab.click(".slot.before")
    expect_laid(0, 1)
    reload()
    tab.drag((".hand img", scenes(2)), (".slot.after",))
    expect_laid(0, 1, 2)
    tab.click(".hand img", scenes(3))
    tab.click(".slot.after")
    expect_laid(0, 1, 2, 3)
    tab.until("return [...document.querySelectorAll('.card img')].every((picture) => picture.naturalWidth)")
    tab.press("Close the chapter", "Close it")
    for letter in "ABC":
        tab.press(f"Reveal {letter}", "Reveal it")
        assert tab.text(".verdict [role=status]", "right") == "You had it right."
        tab.press("Back to the table")
    tab.press("See the Debrief")
    assert tab.text("h1, h2", "error") == "No errors"


@pytest.fixture(scope="module")
def addresses(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stories")
    for game, deck in DECKS.items():
        (folder / f"{game}.html").write_bytes(make_page(open_deck(write(folder / game, deck))))
    with Server(*(folder / game for game in DECKS), "--db", folder / "games.db") as server:
        yield lambda way, game: server.url if way == "served" else (folder / f"{game}.html").as_uri()


# One test for all four games, or xdist could give each to a worker that starts a browser of its own.
@pytest.mark.parametrize("engine", ENGINES)
def test_a_game_of_each_kind_served_and_published(engine, addresses, tmp_path):
    with ENGINES[engine](tmp_path) as tab:

        def reload():
            assert tab.faults == []
            tab.goto(tab.run("return location.href"))

        for way in ("served", "published"):
            for game, play in (("flip", play_flip), ("thread", play_thread)):
                tab.goto(addresses(way, game))
                tab.press(f"Play {DECKS[game]['title']}")
                play(tab, reload)
                assert tab.faults == []
