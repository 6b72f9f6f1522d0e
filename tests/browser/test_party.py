"""A story party, on phones and on one device."""

from playwright.sync_api import expect

from taledeck.exchange.lists import deck_from_list
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.party import lay_out, party, story, through_the_solution
from tests.kit.players import button, fits, name_players, press


def line(page, number):
    return page.get_by_label(f"Line {number}", exact=True)


def test_a_latecomer_writes_watches_and_takes_the_story_home(server, sit):
    ana, bo = party(server, "Bo")
    ana.act("write", lines=story("Ana"))
    ana.act("start")
    page = sit(cy := ana.invite("Cy"), PHONE)
    press(page, "Write a story")
    line(page, 1).fill("1. *Cy* wakes.\n2. <b>Up.</b>\n3. <b>up.</b>\n4. Out.")
    page.reload()
    press(page, "Write a story", "Hand it in")
    expect(line(page, 3)).to_be_focused()
    expect(page.locator(".refusal")).to_contain_text(["Line 2 says the same", "1 more line"])
    audit(page)
    fits(page)
    line(page, 3).fill("Dressed.")
    line(page, 5).fill("Home.")
    lay_out(ana, [bo])
    through_the_solution(bo)
    press(page, "Hand it in", *["Back to the table"] * 3, "Next chapter")

    lines = ["*Cy* wakes.", "<b>Up.</b>", "Dressed.", "Out.", "Home."]
    expect(page.locator(".answer li [dir]")).to_have_text(lines)
    lay_out(cy, [ana, bo])
    expect(page.get_by_text("they have it right")).to_be_visible()
    expect(page.locator(".move-button, .prompt button")).to_have_count(0)
    through_the_solution(bo)
    bo.act("next")
    press(page, *["Back to the table"] * 3, "Take the stories home")
    with page.expect_download() as saved:
        button(page.get_by_role("region", name="A story by Cy"), "Save").click()
    (chapter,) = deck_from_list(saved.value.path(), "", print).deck.chapters
    assert [card.text for card in chapter.pictures] == lines
    ana.act("new-round")
    expect(line(page, 1)).to_have_value("")


def test_one_device_is_covered_between_writers(server, new_page):
    page = new_page(PHONE)
    page.goto(server.url)
    press(page, "Start a story party")
    button(page, "on this device").click()
    name_players(page, "Ana", "Bo")
    press(page, "Write, as Ana", "I am Ana: let me write")
    line(page, 1).fill("\n".join(story("Ana")))
    page.reload()
    press(page, "Write, as Bo", "I am Bo: let me write")
    expect(line(page, 1)).to_have_value("")
    assert "does thing" not in page.content()
    press(page, "Play without a story", "Write, as Ana", "I am Ana: let me write", "Hand it in")
    press(page, "Begin with 1 story")
    expect(page.locator(".holders .chip")).to_have_text(["Bo 4"])
    assert page.evaluate("localStorage['taledeck.1.party-drafts']") == "{}"
