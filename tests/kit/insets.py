"""A phone's notch, corners and home bar, as Chromium emulates them."""

_UNDER = """async ({ top, right, bottom, left }) => {
    await Promise.all(document.getAnimations().filter((one) => one.effect.getTiming().iterations < Infinity)
        .map((one) => one.finished.catch(() => {})));
    const front = [...document.querySelectorAll(":modal")].pop() ?? document.body;
    const controls = [...front.querySelectorAll("button, a[href], summary, input, select, textarea")]
        .filter((control) => control.checkVisibility() && !control.closest(".visually-hidden"));
    const isPinned = (part) =>
        part && (/fixed|sticky/.test(getComputedStyle(part).position) || isPinned(part.parentElement));
    const end = document.documentElement.scrollHeight - innerHeight;
    const faults = new Set();
    for (const at of [0, end / 2, end]) {
        scrollTo({ top: at, behavior: "instant" });
        for (const control of controls) {
            const box = control.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
            const shows = (x, y) => control.contains(document.elementFromPoint(x, y));
            // What scrolls with the page may pass under the top and the bottom, if it can be scrolled clear.
            const under = {
                top: (at === 0 || isPinned(control)) && box.top < top - 1
                    && shows(x, Math.min(box.bottom, top) - 2),
                bottom: (at === end || isPinned(control)) && box.bottom > innerHeight - bottom + 1
                    && shows(x, Math.max(box.top, innerHeight - bottom) + 2),
                left: box.left < left - 1 && shows(Math.min(box.right, left) - 2, y),
                right: box.right > innerWidth - right + 1
                    && shows(Math.max(box.left, innerWidth - right) + 2, y),
            };
            for (const side in under)
                if (under[side]) faults.add(`${side}: ${control.cloneNode().outerHTML}`);
        }
    }
    scrollTo(0, 0);
    return [...faults];
}"""


def set_insets(page):
    """An iPhone's, for the way that the page is held."""
    upright = page.viewport_size["height"] > page.viewport_size["width"]
    insets = dict(
        zip(("top", "right", "bottom", "left"), (59, 0, 34, 0) if upright else (0, 59, 21, 59), strict=True)
    )
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    return insets


def under_insets(page, insets):
    """The controls that show under them, wherever the page is scrolled to."""
    return page.evaluate(_UNDER, insets)
