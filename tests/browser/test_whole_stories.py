"""Both bundled stories, from the shelf to the last page."""

import random
from urllib.parse import urlsplit

import yaml
from playwright.sync_api import expect

from taledeck.decks.load import open_deck
from tests.kit import players
from tests.kit.browser import DESKTOP, PHONE
from tests.kit.players import button, dialog, fits, press

RIGHT, WRONG = "You had it right.", "Not as you laid it. That counts as one error."
COARSE = {"device_scale_factor": 0.25}  # the same layout, with far less of the art to draw


def hosts_asked(page):
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    return hosts


def test_a_whole_game_of_crown_on_a_phone(server, new_page):
    deck = yaml.safe_load(open_deck("crown").source.text)
    page, chance = new_page(PHONE | COARSE), random.Random(1)
    hosts = hosts_asked(page)
    page.goto(f"{server.url}/#/shuffle/crown/7K2M-QX94")
    press(dialog(page), "Play")
    expect(page.locator(".face")).to_be_visible()
    chosen, chapters = [], 0
    while not page.locator(".ending").count():
        assert len(chosen) < 400
        fits(page)
        options = players.open_options(page)
        option = options.nth(chance.randrange(options.count()))
        chosen.append(option.locator(".option-text").text_content())
        chapters += players.choose(page, option)

    assert chapters >= 1
    assert page.locator(".ending h2").inner_text() in [ending["title"] for ending in deck["endings"].values()]
    expect(page.locator(".charts figure").first).to_be_visible()
    fits(page)
    press(page, "Read it again")
    expect(page.locator(".chose p")).to_have_text(chosen)
    assert hosts == {urlsplit(server.url).netloc}


def test_a_whole_game_of_tiger_with_one_slip(server, new_page):
    deck = yaml.safe_load(open_deck("tiger").source.text)
    page = new_page(DESKTOP | COARSE)
    hosts = hosts_asked(page)
    players.open_thread(page, server.url, deck["title"], "Me, with every card")
    players.deal(page)
    for number, chapter in enumerate(deck["chapters"], 1):
        expect(page.get_by_role("banner")).to_contain_text(chapter["title"])
        order = [card["describe"].strip() for card in chapter["cards"]]
        start = order[chapter["start"] - 1]
        assert players.descriptions(page, ".timeline") == [start]
        plays = players.correct_plays(order, start)
        if number == 1:
            plays[:2] = reversed(plays[:2])
        for card, end in plays:
            players.lay(page, card, end)
        press(page, "Close the chapter", "Close it")
        verdicts = [players.reveal(page, letter) for letter in "ABC"]
        assert verdicts.count(WRONG) == (number == 1)
        assert verdicts.count(RIGHT) == 3 - (number == 1)
        assert players.descriptions(page, ".timeline") == order
        press(page, "Next chapter" if number < len(deck["chapters"]) else "See the Debrief")

    expect(page.get_by_role("heading", name="1 error")).to_be_visible()
    press(page, "Read it as a picture book")
    for chapter in deck["chapters"]:
        for card in chapter["cards"]:
            expect(dialog(page)).to_contain_text(card["story"])
            page.keyboard.press("ArrowRight")
    expect(button(page, "Next")).to_be_disabled()
    assert hosts == {urlsplit(server.url).netloc}
