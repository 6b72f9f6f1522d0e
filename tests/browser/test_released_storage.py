"""Today's pages open all that a release left in a browser, and the links that it gave out."""

import json

import pytest
from playwright.sync_api import expect

from tests.kit import players
from tests.kit.players import button, dialog, press
from tests.release.calls import RELEASES, restore_database, serve
from tests.release.record_browser import FLIP, THREAD


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.name)
def sample(request):
    return request.param / "browser"


@pytest.fixture(scope="module")
def recorded(sample):
    return json.loads((sample / "browser.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def url(sample, tmp_path_factory):
    restore_database(sample, folder := tmp_path_factory.mktemp("release"))
    with serve(folder) as server:
        yield f"{server.url}/"


@pytest.fixture
def page(url, recorded, new_page):
    """On the shelf, in a browser that has the recorded storage."""
    stored = [{"name": name, "value": value} for name, value in recorded["storage"].items()]
    page = new_page(storage_state={"origins": [{"origin": url.rstrip("/"), "localStorage": stored}]})
    page.goto(url)
    return page


def go_on(page, game):
    page.locator(f".saved a[href*='{game['table']}']").click()


def assert_hands(page, game):
    expect(page.get_by_text("Every hand is face down")).to_be_visible()
    assert {name: players.take_device(page, name) for name in game["hands"]} == game["hands"]


def test_a_half_read_game_keeps_its_place_its_hidden_effects_and_its_tips(page, recorded):
    go_on(page, recorded["game_half_read"])
    expect(page.locator(".face .prose")).to_have_text("Lessons, or the fair?")
    expect(button(page, "The fair.")).to_be_enabled()
    expect(button(page, "The fair.").locator(".sign")).to_have_count(0)
    press(page, "Menu")
    expect(page.get_by_label("Hide effects")).to_be_checked()
    press(page, "Start a new game")
    expect(page.locator(".face .prose")).to_contain_text("You are heir")
    expect(page.get_by_role("note").filter(has_text="Read the card")).to_have_count(0)


def test_a_finished_game_and_the_endings_found(page, recorded):
    """Showing an ending notes it as found, so only storage knows of the other one, which was undone."""
    page.locator(".saved .link").click()
    go_on(page, recorded["finished_game"])
    press(page, "Endings")
    expect(dialog(page).get_by_role("heading")).to_have_text("Endings found: 2 of 2")


def test_a_shared_device_has_every_seat(page, recorded):
    go_on(page, recorded["shared_device"])
    assert_hands(page, recorded["shared_device"])


def test_a_host_keeps_their_table_and_their_name(page, recorded):
    press(page, f"Play {THREAD}")
    button(page, "Friends, each on a phone").click()
    expect(page.get_by_label("Your name")).to_have_value("Zoë")
    press(page, "Close")
    go_on(page, recorded["hosted_lobby"])
    expect(button(page, "Deal")).to_be_visible()


def test_a_watcher_is_let_back_in_at_a_locked_table(page, recorded):
    go_on(page, recorded["watched_table"])
    expect(page.get_by_role("main")).to_contain_text("3 cards still to be played")
    expect(page.locator(".hand")).to_have_count(0)


def test_an_invitation_and_a_link_for_a_screen(url, recorded, new_page):
    guest, screen = new_page(), new_page()
    guest.goto(url + recorded["hosted_lobby"]["link"])
    guest.get_by_label("Your name").fill("Cy")
    press(guest, "Take a seat")
    expect(guest.locator(".table")).to_contain_text("Zoë")
    screen.goto(url + recorded["hosted_lobby"]["watch_link"])
    expect(screen.locator(".table")).to_contain_text("Cy")


def test_a_private_link_carries_every_seat_to_another_device(url, recorded, new_page):
    page = new_page()
    page.goto(url + recorded["shared_device"]["link"])
    assert_hands(page, recorded["shared_device"])


def test_a_shuffle_link_gives_the_same_game(url, recorded, new_page):
    page, game = new_page(), recorded["finished_game"]
    page.goto(url + game["link"])
    press(dialog(page), "Play")
    expect(page).to_have_title(f"{FLIP} · Taledeck")
    players.read_to_the_end(page)
    expect(page.get_by_text("Give a friend")).to_contain_text(game["code"])
