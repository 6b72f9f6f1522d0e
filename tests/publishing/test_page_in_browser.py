"""The file around a story, in Chromium: from a disk, with the network off."""

import pytest
from playwright.sync_api import expect

from taledeck.decks.load import open_deck
from taledeck.publishing.page import make_page
from tests.kit.browser import PHONE
from tests.kit.decks import card, face, flip_deck, write
from tests.kit.players import fits, open_options
from tests.kit.shelf import MARKUP

SCRIPTED_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 12" onload="throw 1">
<script>top.document.title = "run"; throw 2</script><!-- 100% #1 --><circle r="5" fill="#c33"/>
<image href="http://127.0.0.1:1/seen.png"/><text>50% "off" &amp; more</text></svg>"""
DECK = flip_deck(card(1, image="art/a.svg") | {"front": face("end won", text=MARKUP)}) | {
    "title": MARKUP,
    "blurb": MARKUP,
    "authors": [MARKUP],
    "cover": "art/a.svg",
}
WORDS = " ".join(MARKUP.split())


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("deck"), DECK)
    (folder / "art/a.svg").write_text(SCRIPTED_SVG)
    return open_deck(folder)


@pytest.fixture
def show(new_page, tmp_path):
    def opened(html, first="", **options):
        (file := tmp_path / "story.html").write_bytes(html)
        page = new_page(PHONE, offline=True, **options)
        page.asked = []
        page.on("request", lambda request: request.url.startswith("data:") or page.asked.append(request.url))
        page.add_init_script(first)
        page.goto(file.as_uri())
        return page

    return opened


def play(page):
    words, picture = (page.locator(f".box .cover > {part}").bounding_box() for part in ("span", "img"))
    assert words["y"] + words["height"] <= picture["y"]
    page.locator(".box .primary").click()
    open_options(page).first.wait_for()


def test_text_stays_text_svg_runs_nothing_and_nothing_is_asked_for(show, loaded):
    page = show(make_page(loaded, with_source=False))
    assert page.evaluate("typeof taledeck.start") == "function"  # as soon as it has loaded
    play(page)
    expect(page.locator(".face")).to_contain_text(WORDS)
    expect(page.locator("#fallback")).to_be_hidden()
    page.wait_for_function("() => document.querySelector('#app img')?.naturalWidth")
    assert page.evaluate("[...document.images].every((image) => image.src.startsWith('data:image/svg+xml'))")
    assert "throw 1" in page.title()
    assert page.evaluate("document.fonts.load('italic 1em \"Literata Variable\"').then((all) => all.length)")
    assert page.asked == [page.url.partition("#")[0]]


def test_its_policy_stops_any_request_and_any_other_script(browser, loaded, tmp_path):
    added = b"<script>window.ran = true</script><img src='beside.png'></body>"
    (file := tmp_path / "story.html").write_bytes(make_page(loaded).replace(b"</body>", added))
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.add_init_script(
            "stopped = []; onsecuritypolicyviolation = (event) => stopped.push(event.violatedDirective)"
        )
        page.goto(file.as_uri())
        page.evaluate("fetch('beside.json').catch(() => {})")
        page.wait_for_function("() => stopped.length === 3")
        assert sorted(page.evaluate("stopped")) == ["connect-src", "img-src", "script-src-elem"]
        assert not page.evaluate("window.ran")


@pytest.mark.parametrize(
    ("asked", "reader", "word"), [("", "fr", "Jouer"), ("fr", "en", "Jouer"), ("en", "fr", "Play")]
)
def test_our_words_are_in_the_language_asked_for_or_else_the_readers(show, loaded, asked, reader, word):
    page = show(make_page(loaded, language=asked), locale=reader)
    expect(page.locator(".box .primary")).to_have_text(word)


def cut_short(html):
    return html[: html.index(b'id="taledeck-script"')]


def spoilt(html):
    at = html.index(b'id="taledeck-story"') + 200
    return html[:at] + html[at + 8 :]


@pytest.mark.parametrize(
    ("change", "options", "advice"),
    [
        (bytes, {"java_script_enabled": False}, "Open this story in a browser"),
        (bytes, {"first": "CSS.supports = () => false"}, "too old"),
        (cut_short, {}, "did not arrive whole"),
        (
            spoilt,
            {"first": "onunhandledrejection = (event) => event.preventDefault()"},
            "did not arrive whole",
        ),
    ],
    ids=["no script", "old browser", "cut short", "spoilt"],
)
def test_where_it_cannot_play_it_shows_the_cover_and_what_to_do(show, loaded, change, options, advice):
    page = show(change(make_page(loaded)), **options)
    expect(page.get_by_role("heading", level=2)).to_contain_text([advice])
    expect(page.get_by_role("heading")).to_have_count(2)
    expect(page.get_by_role("heading", level=1)).to_have_text(WORDS)
    expect(page.locator("img")).not_to_have_js_property("naturalWidth", 0)
    fits(page)


def test_a_copy_that_a_browser_saved_in_mid_game_plays_and_is_a_deck(show, loaded, tmp_path):
    page = show(make_page(loaded))
    play(page)
    saved = f"<!-- saved from url=(0014)about:internet -->\n{page.content()}".replace("\n", "\r\n").encode()
    play(again := show(saved))
    expect(again.locator(".face")).to_have_count(1)
    assert open_deck(tmp_path / "story.html").source.text == loaded.source.text
