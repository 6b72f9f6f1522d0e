"""What a player does in the browser, by the words that are on the screen."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def button(within, name, **options):
    return within.get_by_role("button", name=name, **options)


def press(within, *names):
    for name in names:
        button(within, name, exact=True).click()


def dialog(page):
    """The one on top."""
    return page.get_by_role("dialog").last


def fits(page):
    """Nothing sticks out sideways: not from the page, a dialog or a card."""
    wider = page.evaluate(
        """() => [...document.querySelectorAll("html, dialog[open], .leaf, .face, .threaded")]
            .filter((box) => box.scrollWidth > Math.min(box.clientWidth, screen.width) + 1)
            .map((box) => `${box.tagName}.${box.className}: ${box.scrollWidth}`)"""
    )
    assert not wider, wider


def open_flip(page, url, title):
    page.goto(url)
    press(page, f"Play {title}")
    expect(page.locator(".face")).to_be_visible()


def open_options(page):
    return page.locator(".option[aria-disabled=false]")


def choose(page, option):
    """Presses an option, and waits for what comes next. Says whether a chapter's title page came first."""
    face = page.locator(".face").element_handle()
    option.click()
    page.wait_for_function(
        "(face) => !face.isConnected && document.querySelector('.option[aria-disabled=false], .ending')",
        arg=face,
    )
    if turned := page.locator(".title-page").count():
        press(page, "Read on")
    return bool(turned)


def open_thread(page, url, title, way):
    page.goto(url)
    press(page, f"Play {title}")
    button(page, way).click()


def deal(page):
    button(page, "Deal").click()
    expect(page.locator(".timeline")).to_be_visible()


def descriptions(page, where):
    """Of the pictures in `.hand` or `.timeline`, once they have all come."""
    expect(page.locator(f"{where} .card img")).to_have_count(page.locator(f"{where} .card").count())
    return page.locator(f"{where} .card img").evaluate_all("(all) => all.map((image) => image.alt)")


def in_hand(page, description):
    return page.locator(".hand").get_by_alt_text(description, exact=True)


def lay(page, description, end):
    in_hand(page, description).click()
    page.locator(f".slot.{end}").click()
    expect(page.locator(".timeline").get_by_alt_text(description, exact=True)).to_be_attached()


def outwards(order, start):
    """The plays that lay a chapter rightly, from its Starting card."""
    at = order.index(start)
    return [(card, "before") for card in reversed(order[:at])] + [(card, "after") for card in order[at + 1 :]]


def reveal(page, letter):
    """Turns a Solution card, and gives its verdict."""
    press(page, f"Reveal {letter}", "Reveal it")
    return put_down_solution(page)


def put_down_solution(page):
    expect(button(page, "Back to the table")).to_be_visible()
    verdict = page.locator(".verdict").get_by_role("status").inner_text().strip()
    press(page, "Back to the table")
    return verdict


def notice(page):
    return page.locator(".toast")


def without_socket(page):
    """Opens the table again where WebSockets are refused, so that each action is a request."""
    page.route_web_socket("**/live", lambda socket: socket.close())
    page.reload()
    page.locator(".table").wait_for()


def title(page):
    """Of the flip card that is being read."""
    return page.locator(".face h2")


def keys_to(page, target):
    """Tabs to a control and presses Enter on it."""
    target.wait_for()
    for _ in range(80):
        if target.evaluate("(control) => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")


def record_motion(page):
    """Gives a function that lists what the script has animated since, as (class, keyframes)."""
    page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.motions = [];
            Element.prototype.animate = function (frames, timing) {
                motions.push([this.classList[0], JSON.stringify(frames)]);
                return animate.call(this, frames, timing);
            };
        }"""
    )
    return lambda: page.evaluate("motions")
