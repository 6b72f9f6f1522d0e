"""Back closes what is open, and a reload keeps the place."""

import html
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.kit import players
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.decks import write
from tests.kit.players import button, descriptions, dialog, fits, open_options, press, title
from tests.kit.shelf import ERRAND


def expect_open(within, *titles):
    expect(within.locator("dialog[open] > .dialog-head h2")).to_contain_text(list(titles))
    expect(within.locator("dialog[open]")).to_have_count(len(titles))


def settled(page, depth=0):
    """Waits until the page has taken back the entries of what was closed."""
    page.wait_for_function("(depth) => (history.state?.depth ?? 0) === depth", arg=depth)


def on_the_shelf(page):
    return button(page, "Play The Errand")


@pytest.fixture
def reading(server, new_page):
    """One choice into a story that was opened from the shelf."""
    page = new_page(PHONE)
    players.open_flip(page, server.url, "The Errand")
    players.choose(page, open_options(page).first)
    return page


def test_back_closes_the_innermost_first_and_then_leaves(reading):
    press(reading, "Journal", "Rewind to choice 1")
    expect_open(reading, "Journal", "Choose again from here?")
    reading.go_back()
    expect_open(reading, "Journal")
    reading.go_back()
    expect_open(reading)
    expect(title(reading)).to_have_text("The gate")
    reading.go_forward()
    expect_open(reading)
    reading.go_back()
    expect(on_the_shelf(reading)).to_be_visible()


def test_neither_a_button_nor_a_reload_leaves_an_entry_to_get_past(reading):
    press(reading, "Menu", "Close", "Journal", "Rewind to choice 1", "Rewind")
    expect(title(reading)).to_have_text("Setting out")
    expect_open(reading)
    settled(reading)
    reading.go_back()
    expect(on_the_shelf(reading)).to_be_visible()
    reading.go_forward()
    press(reading, "Menu")
    reading.reload()
    expect(title(reading)).to_be_visible()
    reading.go_back()
    expect(on_the_shelf(reading)).to_be_visible()


def test_a_dialog_that_opens_during_a_reload_never_leads_off_the_site(server, new_page):
    page, held = new_page(), []
    page.goto(server.url)
    opener = button(page, "Play Five Scenes").element_handle()
    opener.evaluate(
        "(opener) => addEventListener('beforeunload', () => setTimeout(() => opener.click(), 200))"
    )
    page.route(f"{server.url}/", lambda route: held.append(route))
    with page.expect_event("load"):
        with page.expect_request(f"{server.url}/"), page.expect_event("framenavigated"):
            page.context.new_cdp_session(page).send("Page.reload")
        while not held:
            page.wait_for_timeout(20)
        held[0].continue_()
    page.unroute_all()
    assert page.evaluate("history.state"), "the reload did not take the dialog's state"
    press(page, "Play Five Scenes", "Close")
    settled(page)
    press(page, "Play Five Scenes")
    button(page, "Me, with every card").click()
    expect(button(page, "Deal")).to_be_visible()
    page.go_back()
    expect(on_the_shelf(page)).to_be_visible()


def test_a_page_that_is_opened_from_a_dialog_takes_its_entry(server, new_page):
    page = new_page()
    players.open_thread(page, server.url, "Five Scenes", "Me, with every card")
    expect(button(page, "Deal")).to_be_visible()
    page.go_back()
    expect(on_the_shelf(page)).to_be_visible()
    page.go_back()
    assert page.url == "about:blank"


def test_a_question_does_not_outlive_its_screen(server, sit):
    ana, bo = server.table("five", "Bo")
    for player in (ana, bo):
        player.play_out()
    page = sit(bo)
    table = page.url
    press(page, "Close the chapter")
    page.goto(f"{server.url}/#/")
    expect(on_the_shelf(page)).to_be_visible()
    expect_open(page)
    page.goto(table)
    press(page, "Close the chapter")
    ana.act("remove", member=bo.member)
    expect(page.locator(".table")).to_have_count(0)
    expect_open(page)
    assert ana.view["phase"] == "reciting"


def test_back_closes_a_picture_and_then_the_chat(server, sit):
    page = sit(server.table("five", "Bo")[0])
    press(page, "Chat", "Look closer at card 1")
    page.go_back()
    expect_open(page, "Chat")
    page.go_back()
    expect_open(page)
    press(page, "Chat")
    page.get_by_role("link", name="Shelf").click()
    expect(on_the_shelf(page)).to_be_visible()
    page.go_back()
    expect(page.locator(".timeline")).to_be_visible()
    settled(page)


def test_a_solution_keeps_its_verdict_and_what_was_laid_where(server, sit):
    (player,) = server.table("slow-reveal")
    players.lay_through_the_api(player, 0, 1)
    player.act("close")
    page = sit(player, reduced_motion="no-preference")
    press(page, "Reveal A", "Reveal it")
    expect(button(page, "Show it all")).to_be_visible()
    page.reload()
    misplaced = ["Laid in place 2", "Laid in place 1"]
    expect(page.locator(".misplaced")).to_have_text(misplaced)
    assert descriptions(page, ".timeline")[:2] == ["Scene 0-01.", "Scene 0-00."]
    assert "one error" in players.close_solution(page)
    page.reload()
    expect(page.locator(".timeline")).to_be_visible()
    expect_open(page)

    player.act("reveal")
    elsewhere = sit(player)
    expect(elsewhere.locator(".prompt")).to_contain_text("B was right.")
    elsewhere.locator("button.letter").first.click()
    expect(elsewhere.locator(".misplaced")).to_have_text(misplaced)


def test_the_picture_book_keeps_its_page_and_leads_to_each_chapter(server, sit):
    (player,) = server.table("pair")
    for _ in range(2):
        player.play_out()
        for step in ("close", "reveal", "reveal", "reveal", "next"):
            player.act(step)
    page = sit(player, PHONE)
    page.locator(".debrief .primary").click()
    press(page, "Chapters")
    audit(page)
    button(dialog(page), "page 14").click()
    press(page, "Next")
    fits(page)
    page.reload()
    expect_open(page, "15 of 18")
    page.go_back()
    expect_open(page)
    page.locator(".debrief .primary").click()
    expect_open(page, "15 of 18")


@pytest.mark.parametrize(
    "leave",
    [
        "Object.defineProperty(document, 'hidden', { value: true });"
        "document.dispatchEvent(new Event('visibilitychange'))",
        "dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))",
    ],
    ids=["hidden", "cached"],
)
def test_a_hand_on_a_shared_device_is_hidden_when_the_page_is(server, new_page, leave):
    """Chromium under automation neither hides a page nor caches it, so the events are made here."""
    page = players.open_shared_device(new_page(), *server.table("five", "Ben"))
    players.take_device(page, "Ben")
    press(page, "Look closer at card 1")
    page.evaluate(leave)
    expect(page.get_by_text("Every hand is face down")).to_be_visible()
    expect_open(page)


def test_back_hides_a_hand_on_a_shared_device_and_stays_at_the_table(server, new_page):
    page = players.open_shared_device(new_page(), *server.table("five", "Ben"))
    players.take_device(page, "Ben")
    page.go_back()
    expect(page.get_by_text("Every hand is face down")).to_be_visible()


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    export = ["export", write(folder / "errand", ERRAND), "--to", "html", "-o", folder / "story.html"]
    subprocess.run([sys.executable, "-m", "taledeck", *export, "--unchecked"], check=True)
    return folder / "story.html"


def begin(within):
    within.locator(".primary").first.click()
    open_options(within).first.click()
    press(within, "Read on")


def test_back_and_redo_work_in_a_file(published, new_page):
    page = new_page()
    page.goto(published.as_uri())
    begin(page)
    press(page, "Journal")
    page.go_back()
    expect_open(page)
    players.choose(page, button(page, "Knock."))
    press(page, "Undo")
    expect(title(page)).to_have_text("The gate")
    page.reload()
    press(page, "Redo")
    expect(title(page)).to_have_text("The key")


def framing(page, published, source='src="story.html"'):
    outer = published.with_name("outer.html")
    outer.write_text(
        f'<iframe sandbox="allow-scripts" {source} width="900" height="750"></iframe>', "utf-8-sig"
    )
    page.goto(outer.as_uri())
    frame = page.frames[1]
    begin(frame)
    return frame


def test_in_a_frame_back_closes_a_dialog_and_a_button_never_moves_the_outer_page(published, new_page):
    page = new_page()
    frame = framing(page, published)
    press(frame, "Journal")
    settled(frame, 1)
    page.evaluate("history.back()")
    expect_open(frame)
    press(frame, "Menu")
    settled(frame, 1)
    length = frame.evaluate("history.length")
    page.evaluate("location.hash = 'further'")
    frame.wait_for_function("(length) => history.length > length", arg=length)
    press(frame, "Close")
    settled(frame)
    assert page.url.endswith("#further")


def test_all_still_opens_and_closes_where_the_history_is_refused(published, new_page):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'history', { get() { throw new Error('No.') } })")
    frame = framing(page, published, f'srcdoc="{html.escape(published.read_text("utf-8"))}"')
    press(frame, "Journal", "Rewind to choice 1", "Rewind")
    expect(title(frame)).to_have_text("Setting out")
    expect_open(frame)
