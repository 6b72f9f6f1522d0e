"""In Chromium: neither a save from outside nor a clumsy hand loses the author's work."""

import pytest
import yaml
from playwright.sync_api import expect

from taledeck.decks.load import load_deck
from tests.kit.audit import audit
from tests.kit.decks import as_yaml, thread_deck, words_deck, write
from tests.kit.players import button, dialog, expect_notice, press
from tests.kit.server import eventually
from tests.studio.running import Studio, photo, save
from tests.studio.test_editor import edits_held_back, middle

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "is_mobile": True}


def keys_of(file):
    return yaml.safe_load(file.read_text("utf-8"))


def rewrite(file, change):
    change(keys := keys_of(file))
    save(file, file.read_text("utf-8"), as_yaml(keys))


@pytest.fixture
def file(tmp_path):
    deck = thread_deck(4, 4, 4) | {"format": 2}
    for chapter, title in zip(deck["chapters"], "ABC", strict=True):
        chapter["title"] = title
    deck["chapters"][0]["tracks"] = {"candle": ["new", "out"]}
    deck["chapters"][0]["cards"][0]["shows"] = {"candle": "new"}
    return write(tmp_path / "story", deck) / "deck.yaml"


def test_saves_from_outside_and_clumsy_hands(file, new_page):
    def chapter(title):
        return next(each for each in keys_of(file)["chapters"] if each["title"] == title)

    def turn_chapters(keys):
        keys["chapters"].append(keys["chapters"].pop(0))

    with Studio(file) as studio:
        page = new_page()
        page.goto(studio.address)
        bar = page.locator(".studio-bar")

        # Text and photos follow a chapter that is moved while they are on their way.
        with edits_held_back(page):
            page.get_by_label("Closing line").first.fill("Mine.")
            page.get_by_label("Add pictures").nth(1).set_input_files(
                {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo(1)}
            )
            rewrite(file, turn_chapters)
        expect_notice(page, "Added 1 picture")
        eventually(lambda: chapter("A").get("closing") == "Mine.")
        assert [(each.get("closing"), len(each["cards"])) for each in map(chapter, "BC")] == [
            (None, 5),
            (None, 4),
        ]

        # The track dialog stays open through a selection that ends outside it, and asks before it overwrites.
        page.locator(".track-chip").click()
        (state := page.get_by_label("State 2", exact=True)).fill("gone")
        state.hover()
        page.mouse.down()
        page.mouse.move(5, 5, steps=2)
        page.mouse.up()
        rewrite(file, lambda keys: keys["chapters"][2]["tracks"]["candle"].insert(1, "low"))
        expect(dialog(page)).to_contain_text("The file now says: candle: new → low → out")
        state.press("Enter")
        expect(button(page, "Save the track")).to_be_hidden()
        assert chapter("A")["tracks"] == {"candle": ["new", "low", "out"]}
        press(page, "Replace it with mine")
        eventually(lambda: chapter("A")["tracks"] == {"candle": ["new", "gone"]})
        expect(page.get_by_role("dialog")).to_have_count(0)  # until then, keys do not reach the page

        for way, start, end in (("up", 2, 1), ("down", 1, 2)):
            button(page, f"Move the chapter {way}").nth(start).press("Enter")
            expect(page.get_by_label(f"Title of chapter {end + 1}")).to_have_value("A")
            expect(button(page, f"Move the chapter {way}").nth(end)).to_be_focused()

        button(page, "Move card 1").last.press("ArrowUp")
        expect_notice(page, "no longer shows candle (new)")

        # A double click adds one loop, and removes one chapter. A drag out of a dialog leaves it open.
        button(page, "Card 1", exact=True).first.click()
        page.locator(".board").hover()
        with edits_held_back(page):
            page.mouse.dblclick(*middle(page.locator(".board")))
        expect(page.locator(".loop-grip")).to_have_count(2)  # it had one
        page.get_by_label("Story line").hover()
        page.mouse.down()
        page.mouse.move(5, 5, steps=2)
        page.mouse.up()
        expect(bar).to_contain_text("Saved")
        assert len(chapter("B")["cards"][0]["clues"]) == 2
        press(page, "Done")
        buffer = file.read_text("utf-8")
        button(page, "Remove the chapter").last.dblclick()
        expect(page.locator(".chapter-editor")).to_have_count(2)
        page.get_by_label("Story title").fill("An hour’s work")
        eventually(lambda: keys_of(file)["title"] == "An hour’s work")
        assert [each["title"] for each in keys_of(file)["chapters"]] == ["B", "C"]

        # A text editor saves its older buffer.
        mine = file.read_bytes()
        save(file, mine.decode(), buffer + "blurb: Theirs.\n")
        expect(bar).to_contain_text("Edits were overwritten")
        press(page, "See what changed")
        expect(page.locator(".versions > li").first).to_contain_text("Changed in another program")
        expect(page.locator(".changes del").first).to_contain_text("An hour’s work")
        audit(page)
        press(dialog(page), "Close")
        press(page, "Bring my version back")
        expect(bar).to_contain_text("Saved")
        assert file.read_bytes() == mine

        file.unlink()
        press(page, "Go back to an earlier version")
        button(page.locator(".versions > li").nth(1), "Restore").click()
        expect(page.get_by_label("A sentence for the shelf")).to_have_value("Theirs.")


def test_a_teacher_fills_an_empty_story_on_a_tablet(tmp_path, new_page):
    file = write(tmp_path / "story", words_deck()) / "deck.yaml"
    with Studio(file) as studio:
        page = new_page(TABLET)
        page.goto(studio.address)
        expect(page.locator("#findings")).to_contain_text("Under way")
        expect(page.locator(".finding, .refusal")).to_have_count(0)
        press(page, "Play")
        expect_notice(page, "four cards")
        press(page, "Add cards of words")
        page.get_by_label("A card for each line").fill("1. Sow.\n2. Reap.\n3. Mill 2*3*4 sacks.\n4. Bake.")
        press(page, "Keep them as stars", "Add them", "Story settings")
        settings = dialog(page)
        settings.get_by_label("Authors").fill("Class 4\nTheir teacher\n")
        settings.get_by_label("Language of the story").select_option("Welsh")
        settings.get_by_label("From the age of").fill("700")
        expect(settings).to_contain_text("from 0 to 99")
        settings.get_by_label("From the age of").fill("7")
        settings.get_by_label("Another picture").set_input_files(
            {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo(1)}
        )
        settings.get_by_label("Solution A").select_option("1")
        press(settings, "Add closing words", "Add a thing")
        settings.get_by_label("Most errors").fill("2")
        settings.get_by_label("What players are told").fill("Well baked!")
        expect(settings.get_by_label("A picture of its own")).to_be_checked()
        audit(page)
        settings.get_by_label("Your word").fill("sack")
        settings.get_by_label("Other names, with commas").fill("bag, poke")
        page.keyboard.press("Escape")
        eventually(lambda: load_deck(file).words == {"sack": ("bag", "poke")})
    deck = load_deck(file)
    assert [card.text for card in deck.chapters[0].pictures] == [
        "Sow.",
        "Reap.",
        "Mill 2*3*4 sacks.",
        "Bake.",
    ]
    assert (deck.about.authors, deck.about.language, deck.about.age) == (
        ("Class 4", "Their teacher"),
        "cy",
        7,
    )
    assert (deck.chapters[0].solutions, deck.debrief[0].text) == ((1, 1, 2), "Well baked!")
    assert (file.parent / deck.about.cover).is_file()
