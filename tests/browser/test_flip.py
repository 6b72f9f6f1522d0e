import re

from playwright.sync_api import expect

from tests.kit import players
from tests.kit.audit import ScreenReader, audit
from tests.kit.browser import PHONE
from tests.kit.network import Moves
from tests.kit.players import button, choose, dialog, fits, open_options, press, title
from tests.kit.shelf import HOSTILE


def luck(page):
    return page.locator(".scale-name b")


def riders(page):
    """Knocks, keeps the key, and reads on until the gate comes round. Gives the riders in their order."""
    met = []
    choose(page, button(page, "Knock."))
    while (name := title(page).inner_text()) != "The gate":
        met.append(name)
        choose(page, open_options(page).first)
    return met[1:]


def test_a_card_shows_its_effects_in_words_and_why_an_option_is_closed(errand):
    expect(errand.locator(".face .prose")).to_have_text(f"A gate. {HOSTILE}")
    expect(errand.locator(".face .emblem img")).to_be_visible()
    expect(button(errand, "Knock.").locator(".sign")).to_have_text(["Luck +1."])
    closed = button(errand, "Unlock it.")
    expect(closed).to_be_disabled()
    expect(closed.locator(".why")).to_contain_text("The key")
    choose(errand, button(errand, "Knock."))
    expect(luck(errand)).to_have_text("7")
    audit(errand)
    choose(errand, open_options(errand).first)
    press(errand, "The key")
    expect(dialog(errand)).to_contain_text("Something happens.")
    press(errand, "Close", "Menu")
    errand.get_by_text("The ends of the scales").click()
    expect(dialog(errand).get_by_text("At 7: Brings an item")).to_be_visible()


def test_the_handling_of_cards_is_shown_only_to_those_who_ask(server, sit):
    reader = server.create("every-sign")
    page = sit(reader)
    expect(page.locator(".option")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("COUNTER|Take|Discard|pile"))
    choose(page, open_options(page).first)
    story = ["Brings an item.", "Needs you to be without “Clé”.", "Or −1.", "Or to 2.", "Give up “Clé”."]
    story += ["Leaves all unfinished business behind.", "The story ends."]
    expect(page.locator(".option .sign")).to_have_text(story)
    expect(page.locator(".why")).to_contain_text("Or")
    press(page, "Menu")
    page.get_by_label("Show the mechanics").check()
    press(page, "Close")
    page.reload()
    expect(page.locator(".option .sign")).to_contain_text(["Take item 4", "First: Or −1", "Flip short edge"])
    expect(page.get_by_text("in your pile")).to_be_visible()


def test_hidden_options_the_die_and_a_carried_scale(server, new_page):
    reader, page = server.create("skerry-light", shuffle="0000-0001"), new_page()
    voice = ScreenReader(page)
    reader.act("choose", option=1)
    players.open_seat(page, reader)
    choose(page, button(page, "Go out to it."))
    die = reader.view["die"]
    voice.says(f"The die lands on {die}.", "You get the bolt home.")
    choose(page, button(page, "Crawl back in."))
    expect(page.get_by_role("img", name=f"The die shows {die}")).to_be_visible()

    expect(page.locator(".option .key")).to_have_text(["1"])  # of the deck's second option
    assert "Own up" not in page.content() and "wrong end" not in page.content()
    page.keyboard.press("2")
    page.keyboard.press("1")
    expect(page.locator(".ending .prose p")).to_contain_text(["The relief boat", "the teapot"])
    assert {"event": "counter", "scales": {"trust": 5}, "carried": ["trust"]} in reader.view["events"]
    press(page, "Undo", "Redo", "Read it again")
    expect(dialog(page).locator(".throw")).to_have_text([f"The die lands on {die}"])
    expect(dialog(page).locator(".chose p").last).to_have_text("Do your best.")


def test_each_rule_is_taught_once(server, new_page):
    page = new_page()
    players.open_flip(page, server.url, "The Errand")
    expect(page.get_by_role("note")).to_contain_text("Read the card, then choose")
    assert choose(page, open_options(page).first), "the chapter has a title page"
    expect(page.get_by_role("note")).to_contain_text("Your choices move these scales")
    press(page, "Got it")
    expect(page.get_by_role("note")).to_contain_text("A locked option")
    players.open_flip(page, server.url, "The Errand")  # a tip is drawn together with its card
    expect(page.get_by_role("note").filter(has_text="Read the card")).to_have_count(0)


def test_a_choice_is_acted_out_in_rule_order(errand):
    players.show_mechanics(errand).reload()
    errand.emulate_media(reduced_motion="no-preference")
    motions = players.record_motion(errand)
    choose(errand, button(errand, "Knock."))
    moved = [name for name, _ in motions()]
    assert moved == ["counter", "set-aside", "top-card", "top-card", "top-card", "arriving", "top-card"]
    turn_away, turn_back, place = (frames for _, frames in motions()[2:5])
    assert "rotateY(90deg)" in turn_away and "rotateY(-90deg)" in turn_back
    assert '"zIndex":-3' in place


def test_a_tap_that_hurries_the_cards_chooses_nothing(server, new_page):
    reader = server.create("errand")
    reader.act("choose", option=0)
    reader.act("choose", option=0)
    rider = reader.act("choose", option=0)["heading"]["title"]
    page = players.show_mechanics(new_page(PHONE, reduced_motion="no-preference"))
    moves = Moves(page)
    players.open_seat(page, reader)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    box = open_options(page).first.bounding_box()
    open_options(page).first.tap()
    page.locator(".caption").wait_for()
    page.touchscreen.tap(box["x"] + 40, box["y"] + 10)
    expect(open_options(page).first).to_be_visible()
    press(page, "Undo")  # moves go in order, so any that the tap made has gone once this one is back
    expect(title(page)).to_have_text(rider)
    assert list({move["key"]: move["do"] for move in moves.sent}.values()) == ["choose", "undo"]


def test_a_stuck_game_says_so_and_can_be_undone(server, new_page):
    page = new_page(PHONE, reduced_motion="no-preference")
    players.open_flip(page, server.url, "Dead End")
    fits(page)
    motions = players.record_motion(page)
    open_options(page).first.click()
    expect(page.get_by_role("alert")).to_contain_text("fault in the deck")
    assert "rotateX" in motions()[0][1], "the short edge"
    page.emulate_media(reduced_motion="reduce")
    audit(page)
    press(page, "Undo the last choice")
    expect(open_options(page)).to_have_count(1)


def test_undo_and_rewind_bring_the_same_cards(errand):
    met = riders(errand)
    press(errand, "Undo")
    expect(title(errand)).to_have_text(met[-1])
    press(errand, "Journal", "Rewind to choice 2", "Rewind")
    expect(errand.locator(".face .prose")).to_contain_text("A gate.")
    expect(luck(errand)).to_have_text("6")
    assert riders(errand) == met


def test_redo_outlasts_a_reload_and_lapses_when_another_option_is_chosen(server, sit):
    reader = server.create("errand")
    for option in [0] * 9 + [1]:
        reader.act("choose", option=option)
    page = sit(reader)
    expect(button(page, "Redo")).to_be_disabled()
    press(page, "Journal", "Rewind to choice 9", "Rewind")
    expect(title(page)).to_contain_text("Rider")
    page.reload()
    choose(page, button(page, "Redo"))
    choose(page, button(page, "Redo"))
    expect(page.locator(".ending h2")).to_have_text("Lost")
    expect(button(page, "Redo")).to_be_disabled()
    reader.act("undo", to=8)
    reader.act("choose", option=0)
    assert (reader.view["redo"], reader.act("choose", option=0)["redo"]) == (1, None)


def test_effects_can_be_hidden_until_the_choice_is_made(errand):
    press(errand, "Menu")
    errand.get_by_label("Hide effects").check()
    press(errand, "Close")
    errand.reload()
    expect(button(errand, "Knock.")).to_be_visible()
    expect(errand.locator(".option .sign")).to_have_count(0)
    button(errand, "Knock.").click()
    assert players.expect_notice(errand, "Luck +1") == "Luck +1"


def test_an_ending_gives_a_gallery_a_chronicle_and_a_shuffle_code(server, errand, new_page, tmp_path):
    met = riders(errand)
    choose(errand, button(errand, "Unlock it."))
    press(errand, "Endings")
    expect(dialog(errand).get_by_role("heading")).to_have_text("Endings found: 1 of 2")
    expect(dialog(errand).get_by_role("listitem")).to_have_text([re.compile("Won"), "Try less hard."])
    press(errand, "Close")

    with errand.expect_download() as download:
        press(errand, "Keep the chronicle")
    download.value.save_as(tmp_path / "chronicle.html")
    kept = new_page()
    kept.goto((tmp_path / "chronicle.html").as_uri())
    expect(kept.locator("main")).to_contain_text(HOSTILE)
    expect(kept.get_by_role("img", name="Luck went from 6 to 7.")).to_be_visible()

    code = errand.get_by_text("Give a friend").inner_text().split()[-1]
    friend = new_page()
    friend.goto(server.url)
    press(friend.get_by_role("article").filter(has_text="The Errand"), "Play a friend’s shuffle")
    dialog(friend).get_by_role("textbox").fill(code.lower())
    audit(friend)
    press(dialog(friend), "Play")
    choose(friend, open_options(friend).first)
    assert riders(friend) == met


def test_friends_watch_and_the_reader_changes_device(errand, new_page):
    press(errand, "Menu", "Let friends watch")
    expect(dialog(errand).get_by_label("Link")).to_be_visible()
    friend = new_page(PHONE)
    friend.goto(errand.url)
    friend.get_by_label("Your name").fill("Bo")
    audit(friend)
    press(friend, "Watch")
    button(friend, "Knock.").click()
    expect(errand.locator(".option", has_text="Knock.").locator(".votes")).to_have_text("1 vote")

    press(errand, "Close", "Menu")
    errand.get_by_text("Continue on another device").click()
    link = errand.get_by_role("textbox", name="Continue on another device").input_value()
    phone = new_page(PHONE)
    phone.goto(errand.url.split("#")[0] + link[link.index("#") :])
    choose(phone, button(phone, "Knock."))
    assert phone.url == errand.url, "the token has left the address"
    expect(title(friend)).to_have_text("The key")
    fits(friend)
