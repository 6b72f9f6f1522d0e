"""What every screen must pass, and a record of what a screen reader would say."""

from functools import cache

from .manual import ROOT
from .needs import missing
from .players import fits

_RUN_AXE = """async (options) => {
    // axe gives no verdict on text over a gradient or under a drawn frame, so those are taken away.
    const plain = new CSSStyleSheet();
    plain.replaceSync("* { background-image: none !important } .top-card::before { display: none }");
    // It also takes a control for covered when it has only scrolled under the footer.
    plain.insertRule(".footer { position: static !important }");
    document.adoptedStyleSheets = [plain];
    const { violations: found } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
    document.adoptedStyleSheets = [];
    return found.flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html} ${at.failureSummary}`));
}"""

# These look at the modal dialog on top, or else at the whole page.
_IN_FRONT = """
    const front = document.activeElement.closest(":modal") ?? document.body;
    const controls = [...front.querySelectorAll("button, a[href], summary, input, select, textarea")]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => !control.closest(".visually-hidden"));
    const named = (control) => control.cloneNode().outerHTML + control.textContent.slice(0, 30);
"""

# A box is pressed by its label too, and a link within a sentence is as tall as the sentence.
# For a mouse, the studio's map is drawn small: its list of cards does the same.
_TOO_SMALL = f"""() => {{
    {_IN_FRONT}
    const sizes = (control) =>
        [control, ...(control.labels ?? [])].map((each) => [each.offsetWidth, each.offsetHeight]);
    return controls
        .filter((control) => getComputedStyle(control).display !== "inline")
        .filter((control) => !control.closest(".map") || matchMedia("(pointer: coarse)").matches)
        .filter((control) => sizes(control).every((size) => Math.min(...size) < 44))
        .map((control) => `under 44 px, at ${{sizes(control)[0].join(" by ")}}: ${{named(control)}}`);
}}"""

_OUT_OF_REACH = f"""async () => {{
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    {_IN_FRONT}
    const faults = controls.flatMap((control) => {{
        if (control.closest(".map")) return []; // which is dragged both ways
        const {{ left, right }} = control.getBoundingClientRect();
        let row = control.parentElement;
        while (row.parentElement && getComputedStyle(row).overflowX === "visible") row = row.parentElement;
        const edges = row.getBoundingClientRect();
        const cut = left < Math.max(edges.left, 0) - 12 || right > Math.min(edges.right, innerWidth) + 12;
        const arrow = row.parentElement?.querySelector(":scope > .more:is(.to-left, .to-right)");
        return cut && !arrow ? [`off the side, with no arrow to it: ${{named(control)}}`] : [];
    }});
    const close = front.matches("dialog") && front.querySelector(".dialog-head > .tool:last-child");
    const was = front.scrollTop;
    for (const top of close ? [0, front.scrollHeight] : []) {{
        front.scrollTop = top;
        const {{ x, y, width, height }} = close.getBoundingClientRect();
        if (!document.elementsFromPoint(x + width / 2, y + height / 2).includes(close))
            faults.push(`Close is off the screen, at a scroll of ${{top}}`);
    }}
    front.scrollTop = was;
    return faults;
}}"""


@cache
def _axe():
    file = ROOT / "frontend/node_modules/axe-core/axe.min.js"
    return file.read_text("utf-8") if file.exists() else missing("axe", "Run 'npm ci' in frontend/.")


def audit(page):
    """The screen has the focus, passes axe in light and dark, and suits a finger, also at 200% text."""
    page.wait_for_function("() => document.activeElement !== document.body")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    faults = page.evaluate(_RUN_AXE, {"rules": {"target-size": {"enabled": True}}})
    faults += page.evaluate(_TOO_SMALL)
    page.emulate_media(color_scheme="dark")
    faults += page.evaluate(_RUN_AXE, {"runOnly": ["color-contrast"]})
    page.emulate_media(color_scheme="light")
    assert not faults, "\n".join(faults)
    settings = page.context.new_cdp_session(page)
    for size in (32, 16):
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        faults = page.evaluate(_OUT_OF_REACH)
        assert not faults, f"with text at {size} px:\n" + "\n".join(faults)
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
