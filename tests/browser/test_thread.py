"""Thread on one device."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.kit import players
from tests.kit.audit import ScreenReader, audit
from tests.kit.browser import DESKTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.kit.players import button, descriptions, dialog, fits, in_hand, lay, press
from tests.kit.shelf import HOSTILE

STORY = "A Thread Story"


def scene(place):
    return f"Scene 0-{place:02}."


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_shared_device_shows_a_hand_only_after_the_cover_screen(server, new_page):
    page = new_page(PHONE)
    players.open_thread(page, server.url, STORY, "Friends, on this device")
    players.name_players(page, "Ana", "Bo")
    players.deal(page)
    hands = []
    for name in ("Ana", "Bo"):
        button(page, f"{name} 6 cards").click()
        expect(dialog(page)).to_contain_text(f"Pass to {name}")
        expect(page.locator(".hand")).to_have_count(0)
        if name == "Ana":
            audit(page)
        button(page, f"I am {name}").click()
        expect(page.locator(".hand .card")).to_have_count(6)
        hands.append(descriptions(page, ".hand"))
        fits(page)
    assert len({*hands[0], *hands[1]}) == 12
    lay(page, hands[1][0], "after")
    expect(page.locator(".timeline li").last).to_contain_text("Bo")
    page.reload()
    expect(page.get_by_text("Every hand is face down")).to_be_visible()
    audit(page)


def test_cards_can_be_dragged_to_an_end_and_along_the_timeline(server, sit):
    page = sit(*server.table("pair"))

    def drag(card, target):
        card.hover()
        page.mouse.down()
        page.mouse.move(640, 400, steps=3)
        target.hover()
        target.hover()  # a drop needs a second dragover
        page.mouse.up()

    drag(in_hand(page, scene(1)), page.locator(".slot.after"))
    expect(page.locator(".timeline .card")).to_have_count(2)
    assert descriptions(page, ".timeline") == [scene(2), scene(1)]
    drag(page.locator(".timeline .card").last, button(page, "Here: move it to place 1"))
    press(page, "Spend it")
    expect(page.get_by_role("img", name="2 tokens left")).to_be_visible()
    assert descriptions(page, ".timeline") == [scene(1), scene(2)]


def test_a_pictures_script_gets_no_token_even_in_a_tab_of_its_own(server, sit):
    page = sit(*server.table("five"))
    tab = page.context.new_page()
    tab.goto(page.locator(".timeline img").get_attribute("src"))
    assert tab.evaluate("loot") == "refused"


def test_any_picture_zooms_to_the_whole_screen(server, sit):
    page = sit(*server.table("five"), PHONE)
    hand = descriptions(page, ".hand")
    cards = [card.bounding_box() for card in page.locator(".hand .card").all()]
    marks = [mark.bounding_box() for mark in page.locator(".magnifier .icon").all()]
    assert len(marks) == len(cards)
    assert not any(overlap(mark, card) for mark in marks for card in cards), "a corner may hold a clue"
    press(page, "Look closer at card 1")
    assert dialog(page).get_by_alt_text(hand[0]).bounding_box()["width"] > 340
    press(page, "Next")
    expect(dialog(page).get_by_alt_text(hand[1])).to_be_visible()
    page.keyboard.press("Escape")
    (start,) = descriptions(page, ".timeline")
    page.locator(".timeline .card").click()
    expect(dialog(page).get_by_alt_text(start)).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, DESKTOP], ids=["phone", "on its side", "desktop"])
def test_a_held_card_is_seen_with_both_ends_of_a_long_timeline(server, sit, size):
    (player,) = server.table("pair")
    for card in player.hand[1:]:
        player.act("play", card=card, end="after")
    page = sit(player, size)
    page.locator(".hand .card").click()
    cards = page.locator(".timeline .card")
    expect(page.locator(".lifted")).to_be_visible()
    for part in (cards.first, cards.last, *map(page.locator, (".slot.before", ".slot.after", ".hand .card"))):
        expect(part).to_be_in_viewport(ratio=0.98)
    assert cards.first.bounding_box()["height"] > size["viewport"]["height"] / 4
    audit(page)


def test_the_reveal_is_told_card_by_card_and_then_the_cards_go_home(server, sit):
    (player,) = server.table("slow-reveal")
    players.lay_through_the_api(player, 0, 1)
    player.act("close")
    page = sit(player, reduced_motion="no-preference")
    press(page, "Reveal A", "Reveal it")
    expect(page.locator(".solution-cards .told").first).to_contain_text("Clue 0-00.")
    expect(page.locator(".verdict")).not_to_contain_text("error")
    expect(page.locator(".solution-cards .told").nth(1)).to_contain_text("Tale 0-01.")
    press(page, "Show it all")
    expect(page.locator(".solution-cards .loop")).to_have_count(5)
    expect(page.locator(".misplaced")).to_have_text(["Laid in place 2", "Laid in place 1"])
    expect(page.locator(".card .misplaced"), "it covers no clue").to_have_count(0)
    assert descriptions(page, ".timeline")[:2] == [scene(1), scene(0)]

    motions = players.record_motion(page)
    assert "one error" in players.close_solution(page)
    assert descriptions(page, ".timeline")[:2] == [scene(0), scene(1)]
    assert len(motions()) == 2

    expect(button(page, "Move the card in place 5")).to_have_count(0)
    press(page, "Move the card in place 6", "Here: move it to place 7")
    expect(page.locator(".timeline img").nth(6)).to_have_attribute("alt", scene(5))


def test_companions_say_what_they_see_and_play_when_told(server, new_page):
    page = new_page(PHONE)
    players.open_thread(page, server.url, "Half Each", "Me, with companions")
    players.deal(page)
    lay(page, descriptions(page, ".hand")[0], "after")
    expect(page.locator(".companion-card.card-back")).to_have_count(2)
    page.get_by_label("Ask your companions").fill("any whales?")
    press(page, "Ask")
    reply = page.locator(".companion-reply")
    expect(reply).to_contain_text("No card mentions that. You could ask about lantern and scarf.")
    page.get_by_label("Ask your companions").fill("a zorble?")
    press(page, "Ask")
    expect(reply).to_contain_text("They don’t know the word “zorble”.")
    page.get_by_label("Ask your companions").fill("who has the lantren?")
    press(page, "Ask")
    expect(reply).to_contain_text("They take you to mean “lantern”.")
    expect(page.locator(".companion-card")).to_contain_text(["lantern:", "lantern:"])
    expect(page.locator(".hand img")).to_have_count(0)
    expect(page.locator(".companion-card").first).to_be_in_viewport(ratio=0.98)
    audit(page)
    page.locator(".companion-card").first.click()
    button(page, "Play it before").click()
    expect(page.locator(".timeline .card")).to_have_count(3)


def test_a_story_with_no_descriptions_offers_no_companions(server, new_page):
    page = new_page(PHONE)
    page.goto(server.url)
    press(page, "Play Wordless")
    expect(button(page, "Me, with companions Not for this story")).to_be_disabled()
    button(page, "Me, with every card").click()
    players.deal(page)
    expect(button(page, "Card 1 in your hand")).to_be_visible()
    audit(page)


def test_25_pictures_of_two_shapes_with_awkward_words_fit_a_phone(server, sit):
    (player,) = server.table("awkward", start=False)
    page = sit(player, PHONE)
    page.get_by_label("Or a thing of your own").fill(HOSTILE[:40])
    press(page, "Add")
    expect(page.locator(".things")).to_contain_text(HOSTILE[:39])
    fits(page)
    players.deal(page)
    assert len(descriptions(page, ".hand")) == 24
    for picture, shape in [(page.locator(".timeline img"), 3 / 2), (in_hand(page, scene(1)), 7 / 12)]:
        box = picture.bounding_box()
        assert box["width"] / box["height"] == pytest.approx(shape, rel=0.02)
    fits(page)
    players.lay_through_the_api(player)
    press(page, "Close the chapter", "Close it", "Reveal A", "Reveal it")
    expect(page.locator(".reason")).to_contain_text([HOSTILE] * 9)
    fits(page)
    players.close_solution(page)
    for step in ("reveal", "reveal", "next"):
        player.act(step)
    page.reload()
    expect(page.get_by_role("rowheader")).to_contain_text(HOSTILE)
    fits(page)


def test_a_phone_reads_cards_of_words_down_the_screen_and_asks_for_no_picture(server, new_page):
    (player,), page, asked = server.table("sentences"), new_page(PHONE), []
    reader = ScreenReader(page)
    page.on("request", lambda request: asked.append(request.url))
    players.open_seat(page, player)
    reader.says("The cards are dealt. The Starting card shows:", "She sows the wheat.")
    for end in ("before", "after"):
        expect(button(page, f"Play it {end}")).to_be_in_viewport()
    for words in ("It grows.", "She reaps.", "She bakes."):
        button(page.locator(".hand"), words).click()
        press(page, "Play it after the timeline")
        expect(page.locator(".timeline .card").last).to_contain_text(words)
    boxes = [card.bounding_box() for card in page.locator(".timeline .card").all()]
    assert all(upper["y"] + upper["height"] < lower["y"] for upper, lower in pairwise(boxes))
    fits(page)
    player.act("point", card=player.view["starting_card"], at=[0.5, 0.5])
    assert page.locator(".pointer").bounding_box() == page.locator(".timeline .card").first.bounding_box()
    press(page, "Close the chapter", "Close it", "Reveal A", "Reveal it")
    expect(dialog(page).locator(".card u")).to_have_text("sows")
    expect(dialog(page).locator(".card em")).to_have_css("font-style", "italic")
    expect(page.locator(".reason")).to_have_text("Underlined: sows It begins here.")
    audit(page)
    assert not [url for url in asked if any(card["id"] in url for card in player.view["timeline"])]


def test_a_loop_lands_on_the_picture_and_not_on_its_caption(server, sit):
    (player,) = server.table("captions")
    players.lay_through_the_api(player)
    player.act("close")
    page = sit(player)
    press(page, "Reveal A", "Reveal it")
    card = page.locator(".solution-cards .card").first
    frame, image, loop, words = (
        card.locator(part).bounding_box() for part in (".picture", "img", ".loop", ".card-words")
    )
    assert frame["width"] == pytest.approx(frame["height"], abs=1)
    assert loop["y"] + loop["height"] / 2 == pytest.approx(image["y"] + image["height"] / 4, abs=2)
    assert words["y"] == pytest.approx(image["y"] + image["height"], abs=1)
