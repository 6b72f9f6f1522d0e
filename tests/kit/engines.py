"""WebKit and Firefox, as Debian builds them. Playwright drives only its own builds."""

import os
import subprocess
from contextlib import contextmanager

from . import needs
from .server import eventually
from .tab import Tab

WIDTH, HEIGHT = 1100, 800

# With no look-up of names, Firefox can reach loopback alone.
_FIREFOX_PREFERENCES = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("browser.safebrowsing.downloads.enabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("ui.prefersReducedMotion", 1);
user_pref("marionette.port", 0);
"""


@contextmanager
def _running(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _screen(folder):
    """Gives the environment of a screen and a home of its own, so that nothing of the user's is touched."""
    flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    outside = ("XDG_", "WAYLAND_", "DBUS_", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")
    kept = {name: value for name, value in os.environ.items() if not name.upper().startswith(outside)}
    with _running(needs.screen(), *flags, stdout=subprocess.PIPE, text=True) as screen:
        display = f":{screen.stdout.readline().strip()}"
        yield kept | {"DISPLAY": display, "HOME": str(folder), "LC_ALL": "C.UTF-8", "NO_AT_BRIDGE": "1"}


@contextmanager
def firefox(folder):
    command = [needs.firefox(), "--marionette", "--no-remote", "--profile", folder]
    from marionette_driver.marionette import Marionette

    (folder / "user.js").write_text(_FIREFOX_PREFERENCES)
    with _screen(folder) as env, _running(*command, env=env):
        port = folder / "MarionetteActivePort"
        driver = Marionette(port=int(eventually(lambda: port.exists() and port.read_text(), seconds=90)))
        driver.start_session()
        driver.set_window_rect(0, 0, HEIGHT, WIDTH)
        yield Tab(
            driver,
            env,
            goto=driver.navigate,
            run=lambda script, *values: driver.execute_script(script, values, sandbox=None),
            perform=lambda source: driver._send_message("WebDriver:PerformActions", {"actions": [source]}),
        )
        driver.delete_session()


@contextmanager
def webkit(folder):
    service, program = needs.webkit()
    from selenium import webdriver
    from selenium.webdriver.remote.command import Command

    settings = folder / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # which a page sees as reduced motion
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with _screen(folder) as env:
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # or a machine without a GPU emulates one
        # Given both paths, Selenium downloads nothing and reports nothing.
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(service, env=env)) as driver:
            driver.set_window_rect(0, 0, WIDTH, HEIGHT)
            yield Tab(
                driver,
                env,
                goto=driver.get,
                run=driver.execute_script,
                perform=lambda source: driver.execute(Command.W3C_ACTIONS, {"actions": [source]}),
            )


ENGINES = {"webkit": webkit, "firefox": firefox}
