"""The interface in French, and decks that run from right to left."""

import ast
import gzip
import re

from playwright.sync_api import expect

from taledeck.web.pages import STATIC
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.manual import ROOT
from tests.kit.players import button, choose, dialog, notice, open_options, press, without_socket


def codes_in(file):
    """Of each refusal, and of each kind of failure that is paired with a status."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name("Refusal"), [ast.Constant(code), *_]):
                yield code
            case ast.Call(ast.Name("Unserved"), [_, ast.Constant(code), *_]):
                yield code
            case ast.Tuple([ast.Constant(int(status)), ast.Constant(str(code))]) if status >= 400 and code:
                yield code


def test_each_refusal_that_a_page_can_meet_has_its_french():
    parts = ("rules", "tables", "web", "printing", "studio")
    files = [file for part in parts for file in (ROOT / "src/taledeck" / part).rglob("*.py")]
    codes = {code for file in files for code in codes_in(file)}
    french = (ROOT / "frontend/src/words/fr/server.ts").read_text("utf-8").split("refusals:")[1]
    assert {"stale", "no-table", "bad-pack"} < codes
    assert codes <= set(re.findall(r'^    "?([a-z-]+)"?:', french, re.MULTILINE))


def test_french_keeps_its_punctuation_on_the_line():
    for file in (ROOT / "frontend/src/words/fr").iterdir():
        code = re.sub(r"\$\{[^{}]*\}|//.*|/\*.*", "_", file.read_text("utf-8"))
        sentences = re.findall(r'"[^"\n]*"|`[^`\n]*`', code)
        assert not [sentence for sentence in sentences if re.search(r"« | [»:;?!]|'", sentence)]


def test_a_players_scripts_are_under_60_kb_gzipped():
    scripts = re.findall(r'"\./(assets/[^"]+\.js)"', (STATIC / "index.html").read_text())
    others = {f"assets/{file.name}" for file in STATIC.glob("assets/*.js")} - set(scripts)
    assert all(name.startswith("assets/studio-") for name in others)
    assert sum(len(gzip.compress((STATIC / name).read_bytes())) for name in scripts) < 60_000


def plainly(locator):
    return [" ".join(text.split()) for text in locator.all_text_contents()]


def test_the_servers_words_come_in_french(server, sit):
    reader = server.create("every-sign")
    reader.act("choose", option=0)
    page = sit(reader, PHONE, locale="fr-CA")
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
        "Il faut avoir Or à 5 ou plus, ou avoir « Clé », mais Or est à 3."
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
    expect(notice(page)).to_contain_text("Quelqu’un a joué juste avant vous.")
    expect(button(page, "Perdre")).to_be_visible()
    button(page, "Fin de l’histoire").click()
    expect(page.get_by_role("img", name="Or : de 3 à 3.")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Garder la chronique")
    chronicle = download.value.path().read_text("utf-8")
    assert re.search(r'lang="fr".*en 2&nbsp;choix · \d+(er)? [a-zéû]+ 20\d\d · donne', chronicle, re.DOTALL)


def test_an_effect_that_has_no_french_keeps_its_english(server, new_page):
    page = new_page(locale="fr")

    def as_a_new_kind(route):
        route.fulfill(body=route.fetch().text().replace('"kind":"take"', '"kind":"burn"'))

    page.route_web_socket("**/live", lambda socket: socket.close())
    page.route("**/api/games/*", as_a_new_kind)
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
