"""The thread tutorial, followed by its own words."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from taledeck.decks.load import load_deck
from taledeck.web.network import lan_addresses
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.players import button, deal, descriptions, dialog, open_thread, press
from tests.kit.server import Server, eventually
from tests.studio.running import Studio, number_of, photo
from tests.studio.tutorial import Tutorial, verdict


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
