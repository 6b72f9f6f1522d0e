"""Usage: benchmarks/run load [RUNS]. Needs Chromium."""

import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.chromium import find_chromium
from scripts.screenshots import serving
from taledeck.decks.load import open_deck
from taledeck.publishing.page import make_page

from ..commands import headings, row, scratch_folder

# Lighthouse's slow 4G, on a processor a quarter as fast as this one.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
SLOWDOWN = 4

# Notes when the goal first shows, and presses the buttons that lead to a card as they appear.
WATCH = """(() => {
    const [goal, ...presses] = %s;
    const look = () => {
        const button = presses.length && document.querySelector(presses[0]);
        if (button) presses.shift(), button.click();
        if (document.querySelector(goal)) window.reached ??= performance.now();
    };
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
})()"""

FILES = "performance.getEntries().flatMap((e) => (e.transferSize ? [[e.responseEnd, e.transferSize]] : []))"


class Visit(NamedTuple):
    name: str
    path: str
    goal: str
    presses: tuple[str, ...] = ()


def play(deck: str) -> str:
    return f'.box:has(img[src*="/{deck}/"]) .primary'


BARE = Visit("A bare page (`/healthz`)", "healthz", "pre")
VISITS = (
    BARE,
    Visit("The shelf", "", ".box"),
    Visit("The first card of crown", "", ".face .option", (play("crown"),)),
    Visit(
        "The first picture of tiger",
        "",
        ".timeline img",
        (play("tiger"), "button.choice:last-of-type", ".lobby .primary"),
    ),
)
PUBLISHED = (
    Visit("The title page of crown", "crown", ".box"),
    Visit("The first card of crown", "crown", ".face .option", (".box .primary",)),
    Visit("The title page of tiger", "tiger", ".box"),
)


class Cost(NamedTuple):
    seconds: float
    kilobytes: float
    all_seconds: float
    all_kilobytes: float


def slow_phone(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True, reduced_motion="reduce")
    settings = page.context.new_cdp_session(page)
    settings.send("Network.enable")
    settings.send("Network.emulateNetworkConditions", NETWORK)
    settings.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def measure(browser: Browser, address: str, visit: Visit) -> Cost:
    """By the page's own clock, from an empty cache."""
    page = slow_phone(browser)
    asked: set[object] = set()
    page.on("request", lambda request: asked.add(request))
    page.on("requestfinished", lambda request: asked.discard(request))
    page.on("requestfailed", lambda request: asked.discard(request))
    page.add_init_script(WATCH % [visit.goal, *visit.presses])
    page.goto(address + visit.path)
    page.locator(visit.goal).first.wait_for()
    page.wait_for_timeout(500)  # for the requests that the goal itself starts
    while asked:
        page.wait_for_timeout(100)
    reached = page.evaluate("reached")
    files = page.evaluate(FILES)
    page.close()
    return Cost(
        reached / 1000,
        sum(size for end, size in files if end <= reached) / 1000,
        max(reached, *(end for end, _ in files)) / 1000,
        sum(size for _, size in files) / 1000,
    )


def from_disk(browser: Browser, folder: Path, visit: Visit) -> float:
    """Seconds, by the page's own clock. A file is not slowed by the network."""
    page = slow_phone(browser)
    page.add_init_script(WATCH % [visit.goal, *visit.presses])
    page.goto((folder / f"{visit.path}.html").as_uri())
    page.locator(visit.goal).first.wait_for()
    reached = page.evaluate("reached")
    page.close()
    return reached / 1000


def published(browser: Browser, runs: int) -> None:
    with scratch_folder() as folder:
        sizes = {
            deck: (folder / f"{deck}.html").write_bytes(make_page(open_deck(deck)))
            for deck in {visit.path for visit in PUBLISHED}
        }
        headings("Published, from a disk, to", "Seconds", "KB")
        for visit in PUBLISHED:
            seconds = median(from_disk(browser, folder, visit) for _ in range(runs))
            row(visit.name, f"{seconds:.2f}", f"{sizes[visit.path] / 1000:.0f}")


def served(browser: Browser, runs: int) -> None:
    with serving() as address:
        rounds = [[measure(browser, address, visit) for visit in VISITS] for _ in range(runs)]
    costs = [Cost(*map(median, zip(*taken, strict=True))) for taken in zip(*rounds, strict=True)]
    headings("To", "Seconds", "× bare", "KB by then", "Seconds, with all fonts and art", "KB in all")
    for visit, cost in zip(VISITS, costs, strict=True):
        ratio = cost.seconds / costs[0].seconds
        ready = f"{cost.seconds:.2f}", f"{ratio:.1f}", f"{cost.kilobytes:.0f}"
        row(visit.name, *ready, f"{cost.all_seconds:.2f}", f"{cost.all_kilobytes:.0f}")


def main(runs: int) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--no-proxy-server"])
        served(browser, runs)
        published(browser, runs)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
