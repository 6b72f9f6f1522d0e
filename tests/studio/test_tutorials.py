"""Each tutorial, followed block by block: its commands, its YAML, and its steps in Chromium."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from taledeck import start
from taledeck.decks.load import load_deck
from taledeck.web.network import lan_addresses
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.manual import ROOT
from tests.kit.players import button, deal, descriptions, dialog, open_thread, press
from tests.kit.server import Server, eventually
from tests.studio.running import Studio, number_of, photo, save


class Tutorial:
    def __init__(self, name):
        self.text = (ROOT / "docs" / name).read_text("utf-8")
        self.blocks = re.findall(r"^```(\w+)\n(.*?)^```", self.text, re.M | re.S)

    def next(self, language):
        found, block = self.blocks.pop(0)
        assert found == language
        return block

    def run(self, status=0):
        for line in self.next("sh").splitlines():
            done = subprocess.run([sys.executable, "-m", *shlex.split(line)], capture_output=True, text=True)
            assert done.returncode == status, done.stdout + done.stderr
        if self.blocks and self.blocks[0][0] == "text":
            assert self.next("text").strip() in done.stdout

    def start(self, server, command):
        program, written, *arguments = shlex.split(self.next("console"))
        assert (program, written) == ("taledeck", command)
        return server(*arguments)

    def patch(self, file):
        lines = self.next("diff").splitlines(keepends=True)
        save(file, *("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-"))

    def press(self, page, *names):
        for name in names:
            assert f"**{name}**" in self.text
            button(page, re.compile(f"^ ?{name}")).last.click()


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def verdict(page):
    return page.locator("#findings h2")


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


def test_from_photos_to_a_class_game(new_page):
    tutorial = Tutorial("tutorial-thread.md")
    Path("photos").mkdir()
    for name, number in ((1, 2), (2, 3), (3, 1), (4, 4), (10, 5), (11, 6)):
        Path(f"photos/IMG_{name}.jpg").write_bytes(photo(number))
    tutorial.run()

    def chapter():
        return load_deck("apple").chapters[0]

    with tutorial.start(Studio, "studio") as studio:
        page = new_page()
        page.goto(studio.address)
        page.get_by_label("Story title").fill("The Last Apple")
        first, third = (button(page, f"Card {place}", exact=True) for place in (1, 3))
        third.drag_to(first, target_position={"x": 5, "y": 50})
        eventually(lambda: [number_of(f"apple/{p.image}") for p in chapter().pictures] == [1, 2, 3, 4, 5, 6])
        expect(page.locator(".dragged")).to_have_count(0)
        third.click()
        tutorial.press(page, "Make it the Starting card", "Done")
        eventually(lambda: chapter().start == 2)

        page.get_by_role("button", name="Play", exact=True).dblclick()
        tutorial.press(page, "With a class")
        expect(page.get_by_label("Pupils in a group").locator("option")).to_have_count(5)
        press(dialog(page), "Close")
        if lan_addresses():
            tutorial.press(page, "With phones, on this Wi-Fi")
            expect(dialog(page).locator(".guest-address")).to_contain_text(lan_addresses()[0])
            assert page.get_by_alt_text("QR code").evaluate("(qr) => qr.decode().then(() => qr.naturalWidth)")
            url = dialog(page).locator(".guest-address b").inner_text()
        else:
            url = f"{studio.url}/#/"
        host, guest = new_page(PHONE), new_page(PHONE)
        audit(page)
        open_thread(host, url, "The Last Apple", "Friends, each on a phone")
        host.get_by_label("Your name").fill("Ana")
        press(host, "Set the table")
        host.wait_for_url("**/#/t/*")
        guest.goto(host.url)
        guest.get_by_label("Your name").fill("Bo")
        press(guest, "Take a seat")
        expect(host.locator(".people")).to_contain_text("Bo")
        deal(host)
        expect(guest.locator(".timeline")).to_be_visible()
        assert len(descriptions(host, ".hand") + descriptions(guest, ".hand")) == 5
        if lan_addresses():
            press(dialog(page), "Keep phones out")
            expect(dialog(page)).to_contain_text("With phones, on this Wi-Fi")
            assert studio.http.get("/api/network").json()["urls"] == []
        press(dialog(page), "Close")

        first.click()
        page.get_by_label("What can be seen").fill("A whole red apple on a white plate.")
        page.get_by_label("Story line").fill("It was the last one in the house.")
        page.locator(".board").click()
        expect(page.get_by_label("What loop 1 gives away")).to_be_focused()
        page.keyboard.type("The skin is not cut.")
        tutorial.press(page, "Done", "Add a track")
        states = ["whole", "halved", "sliced", "three left", "one left", "gone"]
        page.get_by_label("What changes").fill("apple")
        press(page, *["Add a state"] * 3)
        for place, state in enumerate(states, 1):
            page.get_by_label(f"State {place}", exact=True).fill(state)
        audit(page)
        press(page, "Save the track")
        first.click()
        for place, state in enumerate(states):
            if place:
                press(page, "Next card")
            dialog(page).get_by_role("combobox", name="apple").select_option(label=state)
        press(page, "Done")
        expect(verdict(page)).to_contain_text("Proved")

    (loop,) = chapter().pictures[0].clues
    assert (loop.at, loop.why) == (pytest.approx((0.5, 0.5), abs=0.01), "The skin is not cut.")
    tutorial.run()
    assert set(tutorial.next("yaml").splitlines()) < set(Path("apple/deck.yaml").read_text().splitlines())
    with tutorial.start(Server, "serve") as server:
        assert server.create("apple").view["title"] == "The Last Apple"
    tutorial.run()
    assert load_deck("apple.html") == load_deck("apple")
    assert Path("apple.pdf").read_bytes().startswith(b"%PDF")

    Path("bread").mkdir()
    Path("bread/deck.yaml").write_text(tutorial.next("yaml"))
    tutorial.run()
    assert not tutorial.blocks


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
