import pytest

from tests.kit import players
from tests.kit.browser import DESKTOP, LAN_NAME
from tests.kit.decks import card, flip_deck, thread_deck, write
from tests.kit.server import Server
from tests.kit.shelf import HOSTILE, decks

UNBROKEN = "Donaudampfschifffahrtsgesellschaftskapitänsmützenabzeichen"


def awkward():
    """The most cards, in words that are hostile or too long to wrap."""
    deck = thread_deck(25) | {"title": f"Awkward {UNBROKEN}", "blurb": HOSTILE}
    deck["chapters"][0]["title"] = f"{HOSTILE} {UNBROKEN}"
    for picture in deck["chapters"][0]["cards"]:
        picture["story"] = picture["clues"][0]["why"] = f"{HOSTILE} {UNBROKEN}"
    return deck


def dead_end():
    first = card(1, "flip short, discard", title=UNBROKEN)
    return flip_deck(first) | {"title": "Dead End"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelf")
    shelf = [*decks(folder), write(folder / "awkward", awkward()), write(folder / "dead-end", dead_end())]
    (folder / "awkward/art/c0-p00.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><circle r="90"/></svg>'
    )
    with Server(*shelf, "--db", folder / "games.db", "--public-url", f"http://{LAN_NAME}") as server:
        yield server


@pytest.fixture
def sit(server, new_page):
    """Opens a page in a seat that was taken through the API, by its private link."""

    def open_seat(client, size=DESKTOP, **options):
        page = new_page(size, **options)
        page.goto(f"{server.url}/#/t/{client.id}/seat/{client.token}")
        page.locator(".table").wait_for()
        return page

    return open_seat


@pytest.fixture
def errand(server, new_page):
    """At the gate, which is the second card of a short flip story."""
    page = new_page()
    players.open_flip(page, server.url, "The Errand")
    players.choose(page, players.open_options(page).first)
    return page
