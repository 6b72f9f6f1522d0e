"""Cutting up a comic and cropping a picture, in Chromium."""

import io
import zipfile

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from taledeck.decks.load import load_deck, open_deck
from taledeck.exchange.files import as_pack
from taledeck.exchange.photos import fit_photo
from tests.kit.audit import audit
from tests.kit.browser import PHONE
from tests.kit.comic_pages import as_pdf, grid_page, panel_number
from tests.kit.decks import as_yaml
from tests.kit.players import button, dialog, expect_notice, press
from tests.kit.server import eventually
from tests.studio.running import Studio

RED, GREEN, BLUE = (220, 0, 0), (0, 200, 0), (0, 0, 220)


def saved(picture):
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def deck_in(folder, cards, **keys):
    head = {"format": 2, "game": "thread", "title": "T", **keys}
    (file := folder / "deck.yaml").write_text(as_yaml(head | {"chapters": [{"start": 1, "cards": cards}]}))
    return file


def give(page, label, name, data):
    page.get_by_label(label).first.set_input_files({"name": name, "mimeType": "image/png", "buffer": data})


def spot(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(page, start, end):
    page.mouse.move(0, 0)
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    for kind, at in [("Start", start), ("Move", end), ("Move", end), ("End", None)]:
        points = [{"x": at[0], "y": at[1]}] if at else []
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def pictures(studio, folder):
    chapters = studio.state()["deck"]["chapters"]
    return [[folder / card["image"] for card in chapter["cards"]] for chapter in chapters]


def test_a_comics_cuts_are_mended_and_its_panels_added(tmp_path, new_page):
    with Studio(deck_in(tmp_path, [])) as studio:
        page = new_page()
        page.goto(studio.address)
        give(page, "Add pictures", "page.png", saved(grid_page(3, 2, (240, 140))))
        frames, board = page.locator(".cut-frame"), page.locator(".turned-picture")
        expect(frames).to_have_text(list("123456"))
        audit(page)

        frames.nth(0).focus()
        page.keyboard.press("PageDown")  # 2 1 3 4 5 6
        expect(button(page, "Panel 2")).to_be_focused()
        frames.nth(3).focus()
        page.keyboard.press("Delete")  # 2 1 3 5 6
        press(page, "Join to the next")  # 2 1 3 56
        expect(frames).to_have_count(4)
        press(page, "Split side by side", "Clear the page")
        page.keyboard.press("Control+z")
        expect(frames).to_have_count(5)
        drag(page, spot(board, 0.05, 0.56), spot(board, 0.3, 0.9))  # 2 1 3 4 5 6
        drag(page, spot(page.locator("[data-grip='6']")), spot(board, 0.175, 0.7))
        page.keyboard.press("Escape")
        press(dialog(page), "Not yet")
        press(page, "Add 6 cards")
        expect_notice(page, "6")
        [files] = pictures(studio, tmp_path)
        assert list(map(panel_number, files)) == [2, 1, 3, 4, 5, 6]
        assert Image.open(files[0]).size == pytest.approx((240, 140), abs=3)
        assert Image.open(files[3]).width == pytest.approx(0.125 * 776, abs=3)
        assert load_deck(tmp_path).shape == "landscape"

        give(
            page, "Cut up a comic", "book.pdf", as_pdf([grid_page(12, 1, first=7), grid_page(8, 1, first=19)])
        )
        press(page, "Next page")
        expect(frames.first).to_have_text("13")
        press(page, "Add 20 cards")
        expect_notice(page, "20")
        first, second = (list(map(panel_number, files)) for files in pictures(studio, tmp_path))
        assert (first[6:], second) == (list(range(7, 14)), list(range(14, 27)))

        give(page, "Cut up a comic", "notes.png", b"words")
        expect_notice(page, "cannot read “notes.png”")


def ringed(folder):
    """The colours at the first card's loops, and their widths in pixels."""
    card = load_deck(folder).chapters[0].pictures[0]
    with Image.open(folder / card.image) as picture:
        at = [(int(clue.at[0] * picture.width), int(clue.at[1] * picture.height)) for clue in card.clues]
        colours = [pytest.approx(picture.getpixel(each), abs=25) for each in at]
        return picture.size, colours, [pytest.approx(clue.size * picture.width, abs=2) for clue in card.clues]


def test_a_crop_and_a_new_shape_keep_the_loops_on_their_things(tmp_path, new_page):
    photo = Image.new("RGB", (700, 400), "grey")
    for x, colour in ((300, RED), (400, GREEN), (650, BLUE)):
        ImageDraw.Draw(photo).circle((x, 100), 25, colour)
    (tmp_path / "a.jpg").write_bytes(fit_photo(saved(photo)))  # 700 × 1200, with margins
    loops = [{"at": [round(x / 700, 3), 0.417], "size": 0.1, "why": "W"} for x in (300, 400, 650)]
    file = deck_in(
        tmp_path, [{"image": "./a.jpg", "clues": loops}, *({"text": t} for t in "BCD")], cover="a.jpg"
    )
    with Studio(file) as studio:
        page = new_page(PHONE)
        page.goto(studio.address)
        page.get_by_label("Shape of the cards").select_option(label="Square")
        eventually(lambda: load_deck(tmp_path).shape == "square")
        assert ringed(tmp_path) == (pytest.approx((700, 400), abs=4), [RED, GREEN, BLUE], [70] * 3)
        before = file.read_text()

        page.locator(".tile .open").first.tap()
        press(page, "Crop and turn", "Turn right")
        expect(dialog(page)).to_contain_text("1 red loop lies outside the frame")
        audit(page)
        frame = button(page, "The part to keep")
        swipe(page, spot(frame, 1, 1), spot(frame, 0.9, 0.9))
        frame.focus()
        page.keyboard.press("ArrowRight")
        dialog(page).get_by_role("button", name="Crop", exact=True).tap()
        expect(page.locator(".turned-picture")).to_be_hidden()
        expect(page.locator(".loop-grip")).to_have_count(2)
        assert ringed(tmp_path) == (pytest.approx((360, 360), abs=6), [RED, GREEN], [70] * 2)
        [pack] = as_pack(open_deck(tmp_path), tmp_path / "t.taledeck").values()
        shared = [name for name in zipfile.ZipFile(io.BytesIO(pack)).namelist() if name.endswith(".jpg")]
        assert shared == [load_deck(tmp_path).about.cover]

        press(dialog(page), "Done")
        press(page, "Undo")
        eventually(lambda: file.read_text() == before)
        assert ringed(tmp_path)[1] == [RED, GREEN, BLUE]
