"""What a player does in a browser that WebDriver drives. Each step waits for what it needs."""

import subprocess
from itertools import cycle

from .server import eventually

_RECORD_FAULTS = """
if (window.faults) return;
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""

_FIND = """
const [selector, words] = arguments;
const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
const nameOf = (found) => (found.getAttribute("aria-label") ?? (found.alt || found.textContent)).trim();
const all = [...top.querySelectorAll(selector)].filter((found) => found.getClientRects().length);
const found = all.find((one) => nameOf(one) === words) ?? all.find((one) => nameOf(one).includes(words));
"""

_POINT = """
if (!found || found.matches(":disabled, [aria-disabled=true]")) return null;
const middle = () => {
    const { x, y, width, height } = found.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return found.contains(document.elementFromPoint(...point)) ? point : null;
};
return middle() ?? (found.scrollIntoView({ block: "center", inline: "center" }), null);
"""

# A browser drops only once it has had an answer to a `dragover`, so that waits for a second one.
_RECORD_POINTER = """
const heard = (window.heard = { overs: 0 });
for (const name of ["dragstart", "dragend", "drop"]) addEventListener(name, () => (heard[name] = true), true);
addEventListener("mousemove", (at) => (heard.corner = [at.screenX - at.clientX, at.screenY - at.clientY]));
addEventListener("dragover", (at) => (heard.accepted ||= at.target === heard.target && ++heard.overs > 1));
"""

CONTROLS = "button, a, summary, label"


class Tab:
    def __init__(self, driver, env, *, goto, run, perform):
        self.driver, self.run = driver, run
        self._env, self._goto, self._perform = env, goto, perform

    def goto(self, address):
        self._goto("about:blank")  # or a change after the # would load nothing
        self._goto(address)
        self.run(_RECORD_FAULTS)

    @property
    def faults(self):
        """Script errors and blocked loads, since the page was loaded."""
        return self.run("return window.faults")

    def until(self, script, *values):
        try:
            return eventually(lambda: self.run(script, *values))
        except AssertionError:
            shown = self.run("return document.body.innerText")
            raise AssertionError(f"{values or script} never came. The page says:\n{shown}") from None

    def text(self, selector, words=""):
        """Of the first that is drawn and has these words, inside any open dialog."""
        return self.until(_FIND + "return found && nameOf(found)", selector, words)

    def point(self, selector, words=""):
        """Its middle, once it is enabled, still and covered by nothing."""
        last = None
        while (point := self.until(_FIND + _POINT, selector, words)) != last:
            last = point
        return point

    def click(self, selector, words=""):
        # Moving the mouse off first saves the wait that follows a click at the same spot.
        self.mouse((0, 0))
        self.mouse(self.point(selector, words), "down", "up")

    def press(self, *names):
        for name in names:
            self.click(CONTROLS, name)

    def mouse(self, *steps):
        """Each step is a point to move to, "down" or "up"."""
        actions = [
            {"type": f"pointer{step.title()}", "button": 0}
            if isinstance(step, str)
            else {"type": "pointerMove", "x": step[0], "y": step[1], "duration": 0}
            for step in steps
        ]
        self._perform({"type": "pointer", "id": "mouse", "actions": actions})

    def type(self, text):
        actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": actions})

    def drag(self, source, target):
        """Each is a selector and its words. The target may appear only once the drag has begun.

        It moves the screen's own pointer, since neither browser drops what WebDriver's drags.
        """
        x, y = self.point(*source)
        self.run(_RECORD_POINTER)
        left, top = eventually(self._window_corner)

        def move(x, y):
            self._xdotool("mousemove", left + x, top + y)

        def wiggle_until(event, x, y):
            steps = cycle(range(12, 0, -3) if event == "dragstart" else (2, 0))
            eventually(lambda: move(x + next(steps), y) or self.run("return heard[arguments[0]]", event))

        move(x - 10, y)
        self._xdotool("mousedown", 1)
        wiggle_until("dragstart", x, y)
        x, y = self.point(*target)
        self.run("heard.target = document.elementFromPoint(...arguments)", x, y)
        wiggle_until("accepted", x, y)
        self._xdotool("mouseup", 1)
        self.until("return heard.dragend || heard.drop")

    def _window_corner(self):
        """Where the page begins on the screen."""
        for y in (301, 300):
            self._xdotool("mousemove", 200, y)
        return self.run("return heard.corner")

    def _xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self._env, check=True)
