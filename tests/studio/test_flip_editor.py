"""The flip editor, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from taledeck.decks.load import load_deck, open_deck
from taledeck.exchange.files import write_deck
from taledeck.exchange.flip import BLANK
from tests.kit.audit import audit
from tests.kit.players import button, dialog
from tests.kit.server import eventually
from tests.studio.running import Studio, photo, save

DROP = """(zone, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "door.jpg"));
    zone.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def file(tmp_path):
    write_deck(open_deck(BLANK), tmp_path / "story", force=False)
    return tmp_path / "story" / "deck.yaml"


def option(page, number):
    return page.get_by_role("group", name=f"Option {number}")


def test_from_a_blank_story_to_two_endings_and_a_fact(file, new_page):
    with Studio(file) as studio:
        page = new_page()
        page.goto(studio.address)
        keys, text = page.keyboard, page.get_by_role("textbox", name="Text", exact=True)

        def end(number, title):
            button(option(page, number), "New ending").click()
            expect(option(page, number).get_by_label("Leads to")).to_contain_text("No title yet")
            page.wait_for_function("!document.querySelector('[value=\"pile \"]:checked')")
            button(option(page, number), "Go there").click()
            expect(page.get_by_label("Title", exact=True)).to_be_focused()
            keys.type(title)

        expect(text).to_be_focused()
        keys.type("A door. ")
        option(page, 1).get_by_role("textbox").fill("Knock.")
        button(option(page, 1), "New card").click()
        button(page, "Add an option").click()
        expect(option(page, 2).get_by_role("textbox")).to_be_focused()
        keys.type("Leave.")
        end(2, "Home")
        button(page.locator(".card-index"), "2 Not written yet").click()
        expect(text).to_be_focused()
        keys.type("It opens.")
        option(page, 1).get_by_role("textbox").fill("Go in.")
        end(1, "Inside")
        expect(page.locator("#findings h2")).to_contain_text("Proved")
        eventually(lambda: file.read_text("utf-8").count("…") == 1)  # the title, which the shelf asks for
        assert [ending.title for ending in load_deck(file).endings.values()] == ["Home", "Inside"]

        # From choices, with a new fact on the way.
        button(page.locator(".card-index"), "1 A door.").click()
        option(page, 2).get_by_text("Effects and condition").click()
        effects = option(page, 2).get_by_role("combobox", name="Effects")
        button(page, "Add an effect").first.click()
        page.get_by_role("option", name="Remember a fact").click()
        page.evaluate("scrollTo(0, 0)")  # or the bar lies over a part of the form
        audit(page)
        page.get_by_role("option", name="New fact").click()
        keys.type("shy")
        keys.press("Enter")
        expect(effects).to_have_value("remember shy, end ending-1")

        # Typed, with completion, and with a mistake that stays until it is mended.
        condition = option(page, 2).get_by_role("combobox", name="Only if")
        condition.press_sequentially("not s")
        expect(page.get_by_role("option", name="not shy")).to_be_visible()
        keys.press("ArrowDown")
        keys.press("Enter")
        keys.type(" and not shhy")
        keys.press("Tab")
        expect(condition).to_have_accessible_description(re.compile("did you mean 'shy'"))
        assert "if: not shy and not shhy" in file.read_text("utf-8")
        button(page, "Remove: not shhy").click()
        expect(condition).to_have_value("not shy")

        page.get_by_role("region", name="Front").evaluate(DROP, [*photo(3)])
        expect(page.locator(".picture-field img")).to_be_visible()
        assert load_deck(file).cards[1].faces["front"].image

        # Text follows its option through a change from outside.
        option(page, 2).get_by_role("combobox", name="First").fill("roll")
        save(file, "        - text: Knock.", "        - {text: Wait., do: top}\n        - text: Knock.")
        expect(option(page, 3).get_by_role("combobox", name="First")).to_be_focused()
        keys.press("Enter")
        eventually(lambda: load_deck(file).cards[1].faces["front"].options[2].first)

        button(page, "Facts").click()
        button(page, "Rename").click()
        keys.type("timid")
        keys.press("Enter")
        eventually(lambda: "do: remember timid, end" in file.read_text("utf-8"))
        button(page, "Remove the fact").click()
        button(dialog(page), "1 A door. · Option 3").click()
        expect(text).to_have_value("A door.")
