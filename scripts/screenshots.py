"""Remakes the README's pictures: python -m scripts.screenshots, in the environment that ./test makes.

Both show the opening of a bundled story, so that they spoil little.
"""

import io
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

import taledeck
from scripts.chromium import find_chromium
from taledeck.rules.thread.deck import ThreadDeck

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
FLIP_CHOICES = 2
THREAD_PLAYS = 3


@contextmanager
def serving() -> Iterator[str]:
    command = [sys.executable, "-m", "taledeck", "serve", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"TALEDECK_HOME": home, "TALEDECK_DB": ""}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
            try:
                greeting = server.stderr.readline() if server.stderr else ""
                if not (address := re.search(r"http://\S+", greeting)):
                    sys.exit(f"The server did not start: {greeting}")
                yield address[0]
            finally:
                server.terminate()


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name).click()


def flip(page: Page, address: str) -> None:
    page.goto(f"{address}#/shuffle/crown/7K2M-QX94")
    page.get_by_role("dialog").get_by_role("button", name="Play").click()
    for choice in range(FLIP_CHOICES):
        option = page.locator(".option[aria-disabled=false]").first.element_handle()
        option.click()
        option.wait_for_element_state("hidden")
        if choice == 0:
            press(page, "Read on")


def thread(page: Page, address: str) -> None:
    deck = taledeck.load_deck("tiger")
    assert isinstance(deck, ThreadDeck)
    chapter = deck.chapters[0]
    page.goto(address)
    for name in (f"Play {deck.about.title}", "Me, with every card", "Deal the cards"):
        press(page, name)
    for picture in reversed(chapter.pictures[: chapter.start][-THREAD_PLAYS:]):
        page.get_by_alt_text(picture.describe).click()
        press(page, "Play it before")
        page.locator(".timeline").get_by_alt_text(picture.describe).wait_for()


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    expect(page.locator(".emblem:empty, .print > .visually-hidden")).to_have_count(0)
    picture = Image.open(io.BytesIO(page.screenshot(style=".tip { display: none }")))
    picture.save(FOLDER / f"{name}.webp", quality=80, method=6)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for scene in (flip, thread):
            page = browser.new_page(
                viewport={"width": 1280, "height": 800},
                device_scale_factor=1.25,
                reduced_motion="reduce",
                bypass_csp=True,  # for the style that hides the tips
            )
            scene(page, address)
            save(page, scene.__name__)


if __name__ == "__main__":
    main()
