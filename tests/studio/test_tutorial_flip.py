"""The flip tutorial, followed by its own words."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from taledeck import start
from taledeck.decks.load import load_deck
from tests.kit.audit import audit
from tests.kit.players import button, press
from tests.studio.running import Studio, save
from tests.studio.tutorial import Tutorial, verdict


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def told_at_the_end(deck, *choices):
    """The ending's text, in the first game whose die allows the options that start with these words."""
    for seed in range(20):
        game = start(deck, seed=seed)
        for words in choices:
            if game.view()["text"].startswith("Still warm"):
                game = game.apply(game.legal_actions()[0])
            for option in game.view()["options"]:
                if option["text"].startswith(words):
                    game = game.apply({"do": "choose", "option": option["index"]})
        if game.view()["ending"]:
            return game.view()["text"]
    return ""


def test_from_a_hole_to_a_proved_flip_story(new_page):
    tutorial, file = Tutorial("tutorial-flip.md"), Path("ferry/deck.yaml")
    tutorial.run()
    with tutorial.start(Studio, "studio") as studio:
        page = new_page()
        page.goto(studio.address)
        button(page.locator(".card-index"), "3 The dragon").click()
        expect(page.locator("[data-face]")).to_have_count(4)
        button(page, "Play from here").last.click()
        page.get_by_text("Facts (").click()
        for poked in (True, False):
            page.get_by_label("poked").set_checked(poked)
            expect(button(page, "other half of the baguette")).to_have_count(int(poked))
        page.get_by_role("combobox", name="Last throw").select_option("5")
        expect(page.locator(".die")).to_have_accessible_name(re.compile("5"))
        press(page, "Cards")
        file.write_text(tutorial.next("yaml"))
        expect(page.get_by_role("region", name="Both flips").get_by_label("Text", exact=True)).to_have_value(
            re.compile("The goose considers")
        )

        save(file, "temper +2", "tamper +2")
        expect(page.locator("[aria-invalid=true]")).to_have_value("tamper +2, flip short, top")
        expect(page.locator("[data-face]")).to_have_count(4)
        audit(page)
        save(file, "tamper +2", "temper +2")

        expect(verdict(page)).to_contain_text("A fault")
        tutorial.run(status=1)
        tutorial.press(page, "Replay that game")
        expect(page.get_by_role("alert")).to_contain_text("Stuck")
        expect(page.locator(".option")).to_contain_text("Temper is 5")
        audit(page)

        tutorial.patch(file)
        button(page, "Take off your shoes").click()
        expect(page.get_by_role("heading", name="The Long Way")).to_be_visible()
        expect(verdict(page)).to_contain_text("Proved")
        tutorial.run()

        for _ in range(4):
            tutorial.patch(file)
        tutorial.run()
        assert told_at_the_end(load_deck("ferry"), "Walk", "Bow", "Say that", "Wave").endswith("dreadful.")
        assert told_at_the_end(load_deck("ferry"), "Stop", "Bow", "Pay").endswith("your door.")

        tutorial.press(page, "Story map")
        expect(button(page, "3 The captain")).to_be_visible()
        audit(page)
        button(page, "3 The captain").first.click()
        tutorial.press(page, "Play from here")
        for temper, closed in (("5", "true"), ("4", "false")):
            page.get_by_role("slider", name="Temper").fill(temper)
            expect(button(page, "Ask to work")).to_have_attribute("aria-disabled", closed)
        audit(page)
        tutorial.run()
        assert "The Long Way" in Path("report.html").read_text("utf-8")

        press(page, "Play")
        tutorial.press(page, "On this computer")
        page.wait_for_url("**/#/t/*")
        expect(page.locator(".face")).to_contain_text("its captain is a goose")
    tutorial.run()
    assert load_deck("ferry.html") == load_deck("ferry")
    assert Path("ferry.pdf").read_bytes().startswith(b"%PDF")
    assert not tutorial.blocks
