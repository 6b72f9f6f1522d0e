import os
from contextlib import closing
from functools import partialmethod
from pathlib import Path

import pytest

from tests.kit.browser import DESKTOP, SharedBrowser
from tests.kit.players import RECORD_NOTICES
from tests.kit.systems import NO_BROWSER, WINDOWS

# Whatever the locale of whoever runs the tests, and for servers that outlive one test too.
os.environ["TALEDECK_LANGUAGE"] = "en"
os.environ["BROWSER"] = NO_BROWSER
# Hundreds of commands and servers are started, and each would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
if WINDOWS:  # the tests' files have the same bytes everywhere. Those that want CRLF write it.
    Path.write_text = partialmethod(Path.write_text, newline="\n")


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: given to every test that opens Chromium")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since many tests wait for a browser or a time limit."""
    return (yield) + 2


def pytest_make_parametrize_id(val):
    """A test's name goes into the environment, where Windows has room for 32,767 characters."""
    return ascii(val[:60]) if isinstance(val, str | bytes) and len(val) > 2_000 else None


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """No test touches the saves of whoever runs it, nor does a server that several tests share."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TALEDECK_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("TALEDECK_DB", raising=False)
        yield


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TALEDECK_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def shared_browser():
    with closing(SharedBrowser()) as shared:
        yield shared


@pytest.fixture(scope="module", autouse=True)
def keep_browser(request, shared_browser):
    """One Chromium serves all of `browser/`. Elsewhere Playwright's loop would bar `asyncio.run`."""
    if not request.path.is_relative_to(Path(__file__).with_name("browser")):
        shared_browser.close()


@pytest.fixture(scope="module")
def browser(shared_browser):
    return shared_browser.get()


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser context of its own. A script error or a blocked load fails the test."""
    contexts, faults = [], []

    def open_page(size=DESKTOP, **options):
        contexts.append(browser.new_context(**size, **{"reduced_motion": "reduce"} | options))
        contexts[-1].set_default_timeout(20_000)
        page = contexts[-1].new_page()
        page.add_init_script(RECORD_NOTICES)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
