"""House rules, and going on to another story, with every kind of device at the table."""

import re

from playwright.sync_api import expect

from tests.kit.browser import PHONE
from tests.kit.players import button, deal, dialog, fits, open_seat, press
from tests.kit.server import Client


def test_a_table_plays_by_its_house_rules_and_goes_on_together(server, new_page):
    ana, bo, cy = server.table("tiger", "Bo", "Cy", start=False)
    host, guest, asleep = (open_seat(new_page(PHONE), client) for client in (ana, bo, cy))
    tv = new_page()
    tv.clock.install(time=0)  # its own clock is decades slow
    tv.goto(f"{server.url}/#/t/{ana.id}/watch")
    asleep.goto("about:blank")

    host.get_by_text("Change the rules").click()
    host.get_by_label("Begin at").select_option(label="Chapter 4")
    host.get_by_label("Tokens").select_option("5")
    host.get_by_label("Clock, in minutes").select_option("2")
    host.get_by_label("No chat").check()
    host.get_by_label("only when all agree").check()
    for page in (guest, tv):
        expect(page.locator(".house-rules li")).to_have_count(5)
    expect(button(guest, "Chat")).to_have_count(0)
    fits(host)
    deal(host)
    expect(guest.locator("h1")).to_contain_text("Chapter 4 of 4")
    expect(guest.locator(".tokens .token")).to_have_count(5)
    expect(tv.get_by_role("timer")).to_have_text(re.compile(r"^(2:00|[01]:\d\d)$"))
    tv.clock.fast_forward(121_000)
    expect(tv.get_by_role("timer")).to_contain_text("Time is up")

    for client in (ana, bo, cy):
        client.play_out()
    expect(host.locator(".awaited")).to_have_text("All must agree first. Waiting for: Bo.", timeout=20_000)
    fits(host)
    press(guest, "I agree")
    expect(button(host, "Close the chapter")).to_be_visible()
    for step in ("close", "reveal", "reveal", "reveal", "next"):
        ana.act(step)
    expect(host.locator(".debrief")).to_be_attached()
    expect(dialog(host)).to_be_visible()
    host.reload()  # which passes over the Solution cards
    expect(host.locator(".debrief tbody tr")).to_have_count(1)

    press(host, "Another story")
    expect(button(dialog(host), "This story again")).to_be_visible()
    button(dialog(host), "This story again").dblclick()
    expect(button(host, "Deal")).to_be_visible()
    there = Client(server, ana.view["next_table"], cy.token)
    asleep.goto(f"{server.url}/#/t/{ana.id}")
    for page in (host, guest, tv, asleep):
        expect(page).to_have_url(re.compile(there.id))
        expect(page.locator(".house-rules li")).to_have_count(4)
    assert [member["name"] for member in there.view["members"]] == ["Ana", "Bo", "Cy", "Screen"]

    asleep.go_back()
    expect(asleep.locator(".debrief")).to_be_visible()
    asleep.get_by_role("link", name="Go there").click()
    expect(asleep.locator(".lobby")).to_be_visible()
