"""Real Chromium, at the sizes that people use."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import sync_playwright

from .needs import chromium

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# A name that is not `localhost` makes a plain HTTP page insecure, as it is on a home network.
LAN_NAME = "table.test"

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # or a machine without one emulates it
    "--disable-quic",
    # Together these take a seventh less CPU.
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--js-flags=--single-threaded-gc",
    "--num-raster-threads=1",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
]


@contextmanager
def launched():
    program = chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        browser.close()


class SharedBrowser:
    """Launched when it is first asked for, and again after it has been closed."""

    def __init__(self):
        self._stack, self._browser = ExitStack(), None

    def get(self):
        self._browser = self._browser or self._stack.enter_context(launched())
        return self._browser

    def close(self):
        self._browser = None
        self._stack.close()
