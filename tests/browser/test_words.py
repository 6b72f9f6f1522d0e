"""The interface in French, and decks that run from right to left."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from taledeck.web.pages import STATIC
from taledeck.words import Message
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.players import (
    button,
    choose,
    dialog,
    expect_notice,
    open_options,
    open_seat,
    press,
    show_mechanics,
    without_socket,
)
from tests.kit.server import Server

SCREENS = "**/assets/screens-*.js"


def scripts_of_a_reader(page, url):
    """Those that draw the shelf, while the screens are held back, and all those by the first card."""
    paths, held = [], []
    page.on("request", lambda request: paths.append(request.url.removeprefix(f"{url}/")))
    page.route(SCREENS, lambda route: held.append(route))
    with page.expect_request(SCREENS):  # before anyone has pressed Play
        page.goto(url)
    page.locator(".box").first.wait_for()
    shelf = {path for path in paths if path.endswith(".js") and "/screens-" not in path}
    page.locator('.box:has(img[src*="/crown/"]) .primary').click()
    page.locator(".loading").wait_for()
    held[0].continue_()
    open_options(page).first.wait_for()
    return shelf, {path for path in paths if path.endswith(".js")}


def gzipped(scripts):
    return sum(len(gzip.compress((STATIC / name).read_bytes())) for name in scripts)


def test_a_players_scripts_are_small_and_hold_no_other_language(server, new_page):
    english, english_card = scripts_of_a_reader(new_page(locale="en-GB"), server.url)
    french, french_card = scripts_of_a_reader(new_page(locale="fr"), server.url)
    assert english == set(
        re.findall(r'(?:src|href)="\./(assets/[^"]+\.js)"', (STATIC / "index.html").read_text())
    )
    assert not any("Étagère" in (STATIC / name).read_text("utf-8") for name in english_card)
    assert len(french - english) == len(french_card - french) == 1
    assert gzipped(french) < 60_000
    assert gzipped(french_card) < 85_000


def test_a_servers_scripts_neither_hold_nor_ask_for_a_published_pages_sentences():
    scripts = "".join(file.read_text("utf-8") for file in STATIC.glob("assets/*.js"))
    assert re.findall(r"page\.(?:published|letters|site|scorm)\.[\w.-]*", scripts) == []


@pytest.mark.parametrize("fault", ["lost", "renamed by an upgrade"])
def test_screens_that_do_not_arrive_are_asked_for_again(server, new_page, fault):
    page = new_page(PHONE)
    page.route(SCREENS, lambda route: route.abort() if fault == "lost" else route.fulfill(status=404))
    page.goto(server.url)
    press(page, "Play The Errand")
    expect(page.get_by_role("heading", name="The game could not be loaded")).to_be_visible()
    page.unroute(SCREENS)
    press(page, "Try again")
    expect(open_options(page).first).to_be_visible()


def test_a_language_that_does_not_arrive_leaves_the_page_in_english(server, new_page):
    page = new_page(locale="fr")
    page.route("**/assets/fr-*", lambda route: route.abort())
    page.goto(server.url)
    expect(button(page, "Play The Errand")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    for name in ("English", "Français"):
        page.get_by_label("Language").select_option(label=name)
    expect_notice(page, "That language could not be loaded.")


def test_a_language_that_arrives_late_is_shown_then(server, new_page):
    page, held = new_page(locale="fr"), []
    page.clock.install()
    page.route("**/assets/fr-*", lambda route: held.append(route))
    with page.expect_request("**/assets/fr-*"):
        page.goto(server.url, wait_until="commit")
    page.clock.fast_forward(6000)
    expect(button(page, "Play The Errand")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_label("Langue")).to_have_value("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


@pytest.fixture(scope="module")
def takes_packs(tmp_path_factory):
    with Server("--allow-uploads", "--db", tmp_path_factory.mktemp("own") / "games.db") as server:
        yield server


@pytest.mark.parametrize("language", ["fr", "en"], ids=["its section arrives", "its section is lost"])
def test_a_failure_is_said_from_a_section_that_is_fetched_for_it(takes_packs, new_page, language):
    page = new_page(locale="fr")
    page.goto(takes_packs.url)
    page.locator(".box").first.wait_for()
    if language == "en":
        # The shelf's own section is needed to send a pack at all.
        page.route(re.compile("/assets/fr-(?!shelf)"), lambda route: route.abort())
    not_a_pack = {"name": "notes.taledeck", "mimeType": "text/plain", "buffer": b"Not a pack."}
    page.locator("input[type=file]").set_input_files(not_a_pack)
    # Asked again, since Chromium does not always keep a body that the page has read as a stream.
    refused = takes_packs.http.post(
        "/api/decks", params={"name": not_a_pack["name"]}, content=not_a_pack["buffer"]
    )
    reason = Message.from_json(refused.json()["reason"])
    assert reason.text("fr") != reason.text("en")
    assert expect_notice(page, reason.text(language)) == reason.text(language)


def plainly(locator):
    return [" ".join(text.split()) for text in locator.all_text_contents()]


def test_the_servers_words_come_in_french(server, new_page):
    reader = server.create("every-sign")
    reader.act("choose", option=0)
    page = open_seat(show_mechanics(new_page(PHONE, locale="fr-CA")), reader)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert plainly(page.locator(".option .sign")) == [
        "Prendre l’objet 4.",
        "Laisser dessus.",
        "Il faut ne pas avoir « Clé ».",
        "D’abord : Or −1.",
        "Or à 2.",
        "Piocher une carte cheval.",
        "Toutes les cartes cheval (1) mêlées à la pile.",
        "Perdre « Clé ».",
        "Retourner (petit côté).",
        "Sous la pile.",
        "Défausser la pile.",
        "Fin de l’histoire.",
    ]
    assert plainly(page.locator(".why")) == [
        "Il faut avoir Or à 5 ou plus, ou avoir « Clé », mais la jauge Or est à 3 et vous n’avez pas « Clé »."
    ]
    audit(page)
    choose(page, open_options(page).first)
    expect(page.locator(".option-text")).to_have_text("Le garder.")

    def another_tab_is_quicker(route):
        reader.act("undo")
        route.continue_()

    without_socket(page)
    page.route("**/actions", another_tab_is_quicker, times=1)
    open_options(page).first.click()
    expect_notice(page, "Ana a annulé un choix juste avant vous.")
    expect(button(page, "Perdre")).to_be_visible()
    button(page, "Fin de l’histoire").click()
    expect(page.get_by_role("img", name="Or : de 3 à 3.")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Garder la chronique")
    chronicle = download.value.path().read_text("utf-8")
    assert re.search(r'lang="fr".*en 2&nbsp;choix · \d+(er)? [a-zéû]+ 20\d\d · donne', chronicle, re.DOTALL)


def test_an_effect_from_a_newer_server_keeps_its_english(server, new_page):
    page = show_mechanics(new_page(locale="fr"))

    def with_new_codes(route):
        route.fulfill(body=route.fetch().text().replace("rules.sign.take.", "rules.sign.burn."))

    page.route_web_socket("**/live", lambda socket: socket.close())
    page.route("**/api/games/*", with_new_codes)
    reader = server.create("every-sign")
    page.goto(f"{server.url}/#/t/{reader.id}/seat/{reader.token}")
    expect(page.locator(".sign")).to_have_text(["Take COUNTER 2.", "Take card 3.", "Défausser."])


def across(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2


def test_a_right_to_left_flip_story(server, sit):
    reader = server.create("leftward-flip")
    reader.act("choose", option=0)
    page = sit(reader, PHONE)
    marks = page.locator(".track span")
    assert across(marks.first) > across(marks.last)
    assert abs(across(page.locator(".clip")) - across(marks.nth(2))) < 1
    assert across(page.locator(".key").first) > across(page.locator(".option-text").first)
    assert page.locator(".sign").first.text_content() == "\u2068حظ\u2069 +1."
    expect(page.locator(".prose")).to_have_attribute("lang", "ar")


def test_a_right_to_left_thread_story(server, sit):
    (player,) = server.table("leftward-thread")
    player.act("play", card=player.hand[0], end="after")
    page = sit(player, PHONE)
    cards = page.locator(".timeline .card")
    row = [button(page, "Play it before"), cards.first, cards.last, button(page, "Play it after")]
    assert [*map(across, row)] == sorted(map(across, row), reverse=True)
    cards.first.click()
    page.keyboard.press("ArrowLeft")
    expect(dialog(page)).to_have_accessible_name("Place 2")
    touch = page.context.new_cdp_session(page)
    for kind, points in (("Start", [260]), ("Move", [100]), ("End", [])):
        spots = [{"x": x, "y": 300} for x in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": spots})
    expect(dialog(page)).to_have_accessible_name("Place 1")


def test_a_title_that_ends_in_its_chapters_number_stands_in_place_of_ours(server, sit):
    (ana,) = server.table("five")
    banner = sit(ana, locale="fr").get_by_role("banner")
    expect(banner).to_contain_text("Chapter 1")
    expect(banner).not_to_contain_text("Chapitre")
