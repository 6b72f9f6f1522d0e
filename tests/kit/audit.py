"""What every screen must pass, and a record of what a screen reader would say."""

from functools import cache

from .manual import ROOT
from .needs import missing
from .players import fits

_RUN_AXE = """async (options) => {
    // axe gives no verdict on text over a gradient or under a drawn frame, so those are taken away.
    const plain = new CSSStyleSheet();
    plain.replaceSync("* { background-image: none !important } .top-card::before { display: none }");
    document.adoptedStyleSheets = [plain];
    const { violations: found } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
    document.adoptedStyleSheets = [];
    return found.flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html} ${at.failureSummary}`));
}"""


@cache
def _axe():
    file = ROOT / "frontend/node_modules/axe-core/axe.min.js"
    return file.read_text("utf-8") if file.exists() else missing("axe", "Run 'npm ci' in frontend/.")


def audit(page):
    """The screen has the focus, passes axe in light and dark, and fits with its text at 200%."""
    page.wait_for_function("() => document.activeElement !== document.body")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    faults = page.evaluate(_RUN_AXE, {"rules": {"target-size": {"enabled": True}}})
    page.emulate_media(color_scheme="dark")
    faults += page.evaluate(_RUN_AXE, {"runOnly": ["color-contrast"]})
    page.emulate_media(color_scheme="light")
    assert not faults, "\n".join(faults)
    settings = page.context.new_cdp_session(page)
    for size in (32, 16):
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        fits(page)
    settings.detach()


_LISTEN = """
window.heard = [];
const LIVE = "[aria-live=polite], [role=alert], :is([role=status], [role=log]):not([aria-live=off])";
const isSilenced = (element) => {
    const modal = document.activeElement.closest(":modal");
    return modal && !modal.contains(element);
};
// Tabbing past the last control leaves the page on purpose.
let tabbedOut = false;
addEventListener("keydown", ({ key }) => (tabbedOut = key === "Tab"));
addEventListener("focusin", () => (tabbedOut = false));
new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
        for (const node of type === "characterData" ? [target] : addedNodes) {
            const region = (node.closest ? node : node.parentElement)?.closest(LIVE);
            const line = node.textContent?.trim();
            // Whether an answer is slow enough to be told of depends on the machine.
            if (region && line && line !== "On its way…" && !isSilenced(region)) heard.push(line);
        }
    }
    requestAnimationFrame(() => {
        const nowhere = document.querySelector("body:has(main)") === document.activeElement;
        if (nowhere && !tabbedOut) heard.push("FOCUS LOST");
    });
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


class ScreenReader:
    """Records live regions from the next page load on, but not those that a modal dialog has silenced."""

    def __init__(self, page):
        self._page = page
        page.add_init_script(_LISTEN)

    def says(self, *lines):
        """Exactly these, in this order, since the last call."""
        self._page.wait_for_function("(count) => heard.length >= count", arg=len(lines))
        heard = self._page.evaluate("heard.splice(0)")
        assert heard == list(lines), heard
