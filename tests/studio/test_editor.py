"""The thread editor, in Chromium."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from taledeck.decks.load import load_deck
from taledeck.web.network import lan_addresses
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.decks import words_deck, write
from tests.kit.players import button, dialog, expect_notice, notices, press
from tests.kit.proxy import proxied
from tests.kit.server import eventually
from tests.studio.running import Studio, number_of, photo, save


@pytest.fixture
def studio(rabbit):
    with Studio(rabbit) as studio:
        yield studio


def order(studio, chapter=0):
    cards = studio.state()["deck"]["chapters"][chapter]["cards"]
    return " ".join(card["id"].removeprefix("art/").removesuffix(".svg") for card in cards)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, locator, right, down):
    locator.hover()
    x, y = middle(locator)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=3)
    page.mouse.up()


@contextmanager
def edits_held_back(page):
    """The edit that the page makes meanwhile reaches the server only after the block."""
    page.evaluate("""() => {
        const send = fetch, released = new Promise((release) => { window.release = release });
        window.fetch = async (url, init) => (url.includes("/edit?") && await released, send(url, init));
    }""")
    yield
    page.evaluate("release()")


def asks_before_closing(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def test_keys_loops_chapters_and_undo(studio, rabbit, new_page):
    first, page = rabbit.read_bytes(), new_page()
    page.goto(studio.address)
    button(page, "Move card 1").focus()
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    eventually(lambda: order(studio) == "hop wait crunch sniff nap")
    expect(button(page, "Move card 4")).to_be_focused()
    expect(page.locator("#findings")).to_contain_text("in picture 3 to 'begun' in picture 4")
    audit(page)

    press(page, "Card 1")
    board, loop = page.locator(".board").bounding_box(), button(page, "Loop 1", exact=True)

    def clues():
        return load_deck(rabbit).chapters[0].pictures[0].clues

    drag(page, loop, -0.1 * board["width"], 0.2 * board["height"])
    eventually(lambda: clues()[0].at == pytest.approx((0.47, 0.54), abs=0.01))
    drag(page, page.locator(".sizer"), -0.075 * board["width"], -0.075 * board["width"])
    eventually(lambda: clues()[0].size == pytest.approx(0.283, abs=0.02))
    loop.press("ArrowUp")
    eventually(lambda: clues()[0].at[1] == pytest.approx(0.52, abs=0.01))
    with edits_held_back(page):  # the move is still on its way when the loop is removed
        loop.press("ArrowUp")
        loop.press("Delete")
    eventually(lambda: not clues())
    press(page, "Done", "Add a chapter")

    second = page.get_by_role("region", name="Chapter 2")
    expect(second).to_contain_text("Add 4 more cards")
    files = [{"name": f"IMG_{n}.jpg", "mimeType": "image/jpeg", "buffer": photo(n)} for n in (10, 2, 1)]
    second.get_by_label("Add pictures").set_input_files(
        [*files, {**files[0], "name": "x.jpg", "buffer": b"?"}]
    )
    expect_notice(page, "Added 3 pictures. 'x.jpg' is not a photo")
    assert len(notices(page)) == 1
    assert [number_of(rabbit.parent / "art" / image) for image in order(studio, 1).split()] == [1, 2, 10]
    button(page, "Move card 5").press("ArrowDown")
    expect(button(second, "Move card 4")).to_be_focused()
    assert [len(chapter.pictures) for chapter in load_deck(rabbit).chapters] == [4, 4]

    while (state := studio.state())["can_undo"]:
        page.keyboard.press("Control+z")
        studio.state(lambda now, old=state: now["revision"] != old["revision"])
    assert rabbit.read_bytes() == first


def test_a_finger_drags_and_a_file_drops_on_a_phone(studio, rabbit, new_page):
    page = new_page(PHONE)
    page.goto(studio.address)
    button(page, "Move card 3").evaluate("(grip) => grip.scrollIntoView({block: 'center'})")
    (x, y), touch = middle(button(page, "Move card 3")), page.context.new_cdp_session(page)
    for kind, across in (("touchStart", x), ("touchMove", x - 60), ("touchMove", 30)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": across, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    eventually(lambda: order(studio) == "wait sniff hop crunch nap")
    expect(page.locator(".tile").first).to_contain_text("Starting card")

    dropped = page.evaluate_handle(
        "(svg) => { const all = new DataTransfer(); all.items.add(new File([svg], 'a.svg')); return all }",
        drawing := (rabbit.parent / "art/nap.svg").read_text(),
    )
    page.locator(".tiles").dispatch_event("drop", {"dataTransfer": dropped})
    button(page, "Card 6", exact=True).click()  # Chromium takes a tap so soon after a flick for a brake
    assert (rabbit.parent / load_deck(rabbit).chapters[0].pictures[5].image).read_text() == drawing
    audit(page)
    press(page, "Remove the card")
    expect(page.locator(".tile")).to_have_count(5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    audit(page)


def test_typed_text_outlives_a_change_outside(studio, rabbit, new_page):
    page = new_page()
    page.goto(studio.address)
    press(page, "Card 4")
    story, unsaved = (
        page.get_by_label("Story line"),
        page.get_by_role("region", name="Text that is not saved"),
    )
    story.fill("Lunch ")
    eventually(lambda: "story: Lunch\n" in rabbit.read_text())
    expect(page.locator(".studio-bar")).to_contain_text("Saved")
    story.press_sequentially("at last.")
    eventually(lambda: "story: Lunch at last.\n" in rabbit.read_text())
    expect(page.locator(".studio-bar")).to_contain_text("Saved")

    with edits_held_back(page):
        story.fill("<b>Mine</b>")
        save(rabbit, "Lunch at last.", "Theirs.")
    expect(unsaved).to_contain_text("changed outside")
    expect(unsaved).to_contain_text("The file now says: Theirs.")
    assert "story: Theirs." in rabbit.read_text()

    save(rabbit, "format: 2", "format: [")
    expect(page.get_by_label("What can be seen")).not_to_be_editable()
    press(dialog(page), "Done")
    expect(unsaved).to_contain_text("<b>Mine</b>")
    audit(page)
    save(rabbit, "format: [", "format: 2  # mended")
    expect(page.get_by_label("Story title")).to_be_editable()
    press(page, "Save my text")
    expect(unsaved).to_have_count(0)
    assert "story: <b>Mine</b>" in rabbit.read_text()
    assert "# mended" in rabbit.read_text()


def test_a_bundled_deck_offers_a_copy(new_page):
    with Studio("tiger") as studio:
        page = new_page(locale="fr")
        page.goto(studio.address)
        expect(page.get_by_label("Titre de l’histoire")).not_to_be_editable()
        expect(button(page, "Ajouter un chapitre")).to_have_count(0)
        press(page, "Faire une copie")
        expect(page.get_by_label("Titre de l’histoire")).to_have_value(re.compile(r"\(copie\)$"))
        expect(page.get_by_label("Titre de l’histoire")).to_be_editable()


def test_the_studio_is_one_screen_of_the_app(studio, new_page):
    page, sockets = new_page(), []
    page.on("websocket", lambda socket: "/studio/" in socket.url and sockets.append(socket))
    page.goto(re.search(r"http://\S+", studio.log)[0])
    title = page.get_by_label("Story title")
    title.fill("Left at Once")
    with sockets[0].expect_event("close"):
        page.get_by_role("link", name="Shelf").click()
    expect(page.get_by_role("heading", name="Left at Once")).to_be_visible()
    audit(page)
    assert page.evaluate(
        "dispatchEvent(new KeyboardEvent('keydown', {key: 'z', ctrlKey: true, cancelable: true}))"
    )
    page.reload()
    page.get_by_role("link", name="Back to the studio").click()
    expect(title).to_have_value("Left at Once")
    page.reload()
    press(page, "Play")
    button(page, "On this computer").click()
    button(page, "Me, with every card").click()
    page.wait_for_url(f"{studio.url}/#/t/*")
    expect(page.get_by_role("heading", name="Left at Once")).to_be_visible()
    page.go_back()
    expect(title).to_be_editable()

    page.goto("about:blank")
    page.goto(studio.url)
    page.wait_for_url("**/#/studio")
    page.go_back()
    assert page.url == "about:blank"


def test_unsaved_text_waits_while_the_author_is_on_the_shelf(studio, rabbit, new_page):
    page = new_page()
    page.goto(f"{studio.address}/")
    page.get_by_role("link", name="Back to the studio").click()
    with edits_held_back(page):
        page.get_by_label("Story title").fill("Mine")
        page.go_back()
        save(rabbit, f"title: {load_deck(rabbit).about.title}", "title: Theirs")
    expect_notice(page, "changed outside")
    assert asks_before_closing(page)
    page.go_forward()
    press(page, "Save my text")
    expect(page.locator(".studio-bar")).to_contain_text("Saved")
    assert (load_deck(rabbit).about.title, asks_before_closing(page)) == ("Mine", False)

    button(page, "Add a track").click()
    page.get_by_label("What changes").fill("candle")
    page.goto(f"{studio.url}/#/")
    expect(page.get_by_role("link", name="Back to the studio")).to_be_visible()
    assert asks_before_closing(page)
    page.go_back()
    expect(page.get_by_label("What changes")).to_have_value("candle")
    press(dialog(page), "Close")
    assert not asks_before_closing(page)


@pytest.mark.skipif(not lan_addresses(), reason="This machine is on no network.")
def test_a_guest_gets_the_shelf_and_loads_none_of_the_studio(studio, new_page):
    guest, loaded = new_page(PHONE), []
    guest.on("request", lambda request: loaded.append(request.url))
    url = studio.http.post("/api/network").json()["urls"][0]
    guest.goto(url)
    expect(guest.get_by_role("heading", name=studio.state()["deck"]["title"])).to_be_visible()
    guest.goto(f"{url}#/studio")
    expect(guest.get_by_role("heading", name="The studio is not open here")).to_be_visible()
    assert not [url for url in loaded if re.search("studio|editor", url, re.I)]
    assert not [
        url for url in loaded if "/assets/" in url and "chapter-editor" in guest.request.get(url).text()
    ]


def test_a_french_author_reads_french_findings_and_refusals(studio, rabbit, new_page):
    page = new_page(locale="fr")
    page.goto(studio.address)
    button(page, "Déplacer la carte 3").press("ArrowRight")
    finding = page.locator(".finding.error").first
    expect(finding).to_contain_text(re.compile(r"sur l’image 3 à .* sur l’image 4\. Déplacez l’image"))
    page.get_by_label("Ajouter des images").set_input_files(
        {"name": "x.jpg", "mimeType": "image/jpeg", "buffer": b"?"}
    )
    expect_notice(page, "n’est pas une photo lisible")
    save(rabbit, "start:", "strat:")
    expect(page.locator("#findings")).to_contain_text("vouliez-vous dire")


def test_a_phones_bar_has_share_and_play_in_one_row_with_the_longest_words(studio, new_page):
    page = new_page(PHONE, locale="es")
    page.goto(studio.address)
    expect(page.locator(".to-findings")).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => {})")
    share, play = (button(page, name, exact=True).bounding_box() for name in ("Compartir", "Jugar"))
    assert share["y"] == play["y"]


def test_the_page_comes_back_with_the_server(studio, rabbit, new_page):
    page = new_page()
    page.goto(studio.address)
    page.get_by_label("Story title").fill("Before")
    studio.state(lambda state: state["deck"]["title"] == "Before" and not state["checking"])
    studio.kill()
    expect(page.get_by_text("The studio is not answering")).to_be_visible()
    save(rabbit, "Before", "After")
    studio.start()
    expect(page.get_by_label("Story title")).to_have_value("After")
    expect(page.get_by_text("The studio is not answering")).to_have_count(0)


def test_it_follows_the_file_without_a_websocket_and_tells_of_a_stall(studio, rabbit, new_page):
    page = new_page()
    with proxied(studio) as proxy:
        proxy.hangs_sockets = True
        page.goto(f"{proxy.url}/#key={studio.secret}/studio")
        title = page.get_by_label("Story title")
        save(rabbit, f"title: {title.input_value()}", "title: Polled")
        expect(title).to_have_value("Polled")
        proxy.stall()
        expect(page.get_by_text("The studio is not answering")).to_be_visible()
        proxy.restore()
        expect(page.get_by_text("The studio is not answering")).to_have_count(0)


def test_cards_of_words_are_added_underlined_and_moved(tmp_path, new_page):
    folder, page = write(tmp_path / "bread", words_deck("Sow it.", "Reap it.")), new_page()
    with Studio(folder) as studio:
        page.goto(studio.address)
        page.get_by_label("Shape of the cards").select_option("Landscape")
        press(page, "Add cards of words")
        page.get_by_label("A card for each line").fill("Bake it.\n\nEat it.")
        press(page, "Add them", "Card 3 Bake it.")
        field = page.get_by_label("Words on the card")
        field.fill("Bake the *flour*")
        for _ in "*flour*":
            field.press("Shift+ArrowLeft")
        press(page, "Underline the selected words")
        page.get_by_label("What “flour” gives away").fill("It is ground.")
        expect(dialog(page).locator(".card-words u em")).to_have_text("flour")
        dialog(page).get_by_role("combobox").select_option("2")
        expect(dialog(page).get_by_role("heading").first).to_have_text("Card 2 of 4")
        expect(field).to_have_value("Bake the *flour*")
        press(page, "Done")
        button(page, "Move card 2").focus()
        for _ in range(2):
            page.keyboard.press("ArrowRight")
        expect(page.locator(".tile").last).to_contain_text("Bake")
        expect(button(page, "Move card 4")).to_be_focused()

        press(page, "Card 2 Reap it.")
        file = folder / "deck.yaml"
        with edits_held_back(page):  # the first two change places outside
            field.fill("Reap it all.")
            swapped = {"Sow it.": "Reap it.", "Reap it.": "Sow it."}
            save(file, text := file.read_text(), re.sub("|".join(swapped), lambda old: swapped[old[0]], text))
        expect(dialog(page).get_by_role("heading").first).to_have_text("Card 1 of 4")
        eventually(lambda: "Reap it all." in file.read_text())
    deck = load_deck(folder)
    cards = deck.chapters[0].pictures
    assert [card.text for card in cards] == ["Reap it all.", "Sow it.", "Eat it.", "Bake the flour"]
    assert (deck.shape, cards[3].underlines[0].why) == ("landscape", "It is ground.")
