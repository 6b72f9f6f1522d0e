"""Thread in a published page, from the disk."""

import re

from playwright.sync_api import expect

from tests.kit import players
from tests.kit.audit import audit
from tests.kit.browser import LAN_NAME, PHONE
from tests.kit.decks import thread_deck, words_deck
from tests.kit.players import button, descriptions, lay, press

DECK = thread_deck(7, 4, start=3)


def begin(page, way):
    press(page, "Play A Thread Story")
    button(page, way).click()


def scenes(chapter, count):
    return [f"Scene {chapter}-{place:02}." for place in range(count)]


def solve(page):
    press(page, "Close the chapter", "Close it")
    return [players.reveal(page, letter) for letter in "ABC"]


def test_one_device_is_passed_round(publish, visit):
    page = visit(publish(DECK), PHONE)
    begin(page, "Friends, on this device")
    players.name_players(page, "Ana", "Bo")
    players.deal(page)
    ana, bo = (players.take_device(page, name) for name in ("Ana", "Bo"))
    assert sorted([*ana, *bo, "Scene 0-02."]) == scenes(0, 7)
    lay(page, bo[0], "after")
    page.reload()
    expect(page.locator(".timeline li").last).to_contain_text("Bo")
    expect(page.get_by_text("Every hand is face down")).to_be_visible()


def test_companions_answer_and_lay_their_cards(publish, visit):
    page = visit(publish(DECK), PHONE)
    begin(page, "Me, with companions")
    players.deal(page)
    button(page, "Companions").click()
    page.get_by_role("textbox").fill("a scene?")
    page.keyboard.press("Enter")
    said = page.locator(".companion-card .new")
    expect(said).to_have_count(4)
    first = said.first.text_content()
    said.first.click()
    page.locator(".slot.before").click()
    expect(page.locator(".timeline .card")).to_have_count(2)
    assert descriptions(page, ".timeline") == [first, "Scene 0-02."]


def test_a_later_chapter_with_house_rules_has_the_hands_that_phones_deal(publish, visit):
    screen = visit(address := publish(thread_deck(4, 9)), PHONE)
    press(screen, "Play A Thread Story")
    screen.get_by_label("Begin at").select_option(label="Chapter 2")
    button(screen, "each with a phone").click()
    players.name_players(screen, "Ana", "Bo")
    screen.get_by_text("Change the rules").click()
    screen.get_by_role("combobox", name="Tokens").select_option("1")
    screen.get_by_label("Clock, in minutes").select_option("30")
    code = screen.locator(".deal-code").inner_text()
    players.deal(screen)
    screen.reload()
    expect(screen.get_by_role("timer")).to_have_text(re.compile(r"30:00|2\d:\d\d"))
    expect(screen.locator(".tokens .token")).to_have_count(1)

    phone = visit(address, PHONE)
    phone.get_by_role("link", name="I have a code").click()
    enter_code(phone, code)
    phone.get_by_role("link", name="Seat 1").click()
    for letter in "AB":
        press(screen, f"Ana, card {letter}")
        screen.locator(".slot.after").click()
    expect(screen.locator(".timeline .card")).to_have_count(3)
    assert descriptions(screen, ".timeline")[1:] == descriptions(phone, ".phone-cards")[:2]


def enter_code(phone, code):
    phone.get_by_label("The code on the shared screen").fill(code)
    phone.keyboard.press("Enter")


def test_hands_are_hidden_on_phones_that_never_hear_from_the_table(publish, visit):
    screen = visit(address := publish(DECK))
    begin(screen, "each with a phone")
    players.name_players(screen, "Ana", "Bo")
    code = screen.locator(".deal-code").inner_text()
    audit(screen)
    players.deal(screen)
    assert descriptions(screen, ".table") == ["Scene 0-02."]

    phones = {name: visit(address, PHONE) for name in ("Ana", "Bo")}
    for seat, phone in enumerate(phones.values(), 1):
        phone.get_by_role("link", name="I have a code").click()
        enter_code(phone, code[:-1] + ("1" if code[-1] == "2" else "2"))
        expect(phone.get_by_role("alert")).to_contain_text("does not fit this story")
        enter_code(phone, f" {code.lower().replace('-', ' ').replace('0', 'o')}")
        phone.get_by_role("link", name=f"Seat {seat}").click()
    phones["Ana"].get_by_label("Laid: card B").check()
    phones["Ana"].reload()
    expect(phones["Ana"].get_by_label("Laid: card B")).to_be_checked()
    phones["Ana"].get_by_role("link", name="Title page").click()
    phones["Ana"].get_by_role("link", name="I have a code").click()
    phones["Ana"].get_by_role("link", name=f"Back to seat 1 of {code}").click()
    expect(phones["Ana"].get_by_label("Laid: card B")).to_be_checked()
    advice = phones["Ana"].get_by_text("When it deals chapter 2")
    expect(advice).to_have_count(0)
    for letter in "AC":
        phones["Ana"].get_by_label(f"Laid: card {letter}").check()
    expect(advice).to_be_in_viewport()
    audit(phones["Ana"])
    audit(screen)

    def lay_by_letter(order):
        spoken = {
            card: f"{name}, card {letter}"
            for name, phone in phones.items()
            for letter, card in zip("ABC", descriptions(phone, ".phone-cards"), strict=False)
        }
        for card, end in players.correct_plays(order, order[2]):
            press(screen, spoken.pop(card))
            screen.locator(f".slot.{end}").click()
            expect(screen.locator(".timeline").get_by_alt_text(card)).to_be_attached()
        assert not spoken and descriptions(screen, ".timeline") == order

    press(screen, "Ana, card A")
    assert set(re.findall(r"c0-p\d+|(?:Scene|Tale|Clue) 0-\d+", screen.content())) <= {"c0-p02", "Scene 0-02"}
    press(screen, "Ana, card A")
    lay_by_letter(scenes(0, 7))
    solve(screen)
    press(screen, "Next chapter")
    screen.reload()
    code = button(screen, "Code: ").inner_text().split()[-1]
    assert code.endswith("-2")
    expect(screen.get_by_text("each player presses “Next chapter”")).to_be_visible()
    press(phones["Ana"], "Next chapter", "Show my new hand")
    phones["Bo"] = late = visit(address, PHONE)
    late.get_by_role("link", name="I have a code").click()
    enter_code(late, code)
    late.get_by_role("link", name="Seat 2").click()
    expect(phones["Ana"].get_by_role("heading")).to_contain_text("Chapter 2")
    lay_by_letter(scenes(1, 4))


def test_on_the_web_the_code_is_a_link_too(publish, new_page, tmp_path):
    publish(DECK)
    screen = new_page()
    screen.context.route("**/*", lambda route: route.fulfill(path=tmp_path / "story.html"))
    screen.goto(f"http://{LAN_NAME}/a folder/story.html?v=2")
    begin(screen, "each with a phone")
    players.name_players(screen, "Ana", "Bo")
    expect(screen.locator("img.qr")).to_be_visible()
    screen.goto(screen.locator(".lobby input[readonly]").input_value())
    screen.get_by_role("link", name="Seat 2").click()
    assert len(descriptions(screen, ".phone-cards")) == 3


def test_a_card_of_words_stays_on_its_phone_until_it_is_laid(publish, visit):
    screen = visit(
        address := publish(words_deck("Sow.", "*Reap.*", "*Grind.*", "*Bake.*", title=DECK["title"]))
    )
    begin(screen, "each with a phone")
    players.name_players(screen, "Ana", "Bo")
    code = screen.locator(".deal-code").inner_text()
    players.deal(screen)
    phone = visit(address, PHONE)
    phone.get_by_role("link", name="I have a code").click()
    enter_code(phone, code)
    phone.get_by_role("link", name="Seat 1").click()
    words = phone.locator(".card em").first.inner_text()
    assert words not in screen.locator(".table").inner_html()
    press(screen, "Ana, card A", "Play it after the timeline")
    expect(screen.locator(".timeline .card-words")).to_have_text(["Sow.", words])
