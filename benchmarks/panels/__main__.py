"""Counts the pages that Python and the browser's copy cut right. Usage: [FIRST_SEED [COUNT]]"""

import sys
from base64 import b64encode
from collections import Counter

from taledeck.exchange.comics.finder import find_panels
from taledeck.exchange.photos import read_photo
from tests.kit.comic_pages import comic_page, is_cut_right
from tests.kit.manual import ROOT
from tests.kit.node import jobs


def main(first=10_000, count=100):
    pages, python, browser = Counter(), Counter(), Counter()
    with jobs(ROOT / "tests/exchange/jobs.mjs") as in_node:
        for seed in range(first, first + count):
            page = comic_page(seed)
            picture = read_photo(page.data, (6000, 6000))
            pixels = b64encode(picture.convert("RGBA").tobytes()).decode()
            theirs = in_node({"pixels": pixels, "width": picture.width, "height": picture.height})
            pages.update(["all", *page.traits])
            if is_cut_right(page, *find_panels(picture)):
                python.update(["all", *page.traits])
            if is_cut_right(page, theirs["angle"], theirs["panels"]):
                browser.update(["all", *page.traits])
    print(f"{'':12} pages python browser")
    for row, total in pages.most_common():
        print(f"{row:12} {total:5} {python[row]:6} {browser[row]:7}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
