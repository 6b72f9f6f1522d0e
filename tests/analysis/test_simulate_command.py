import json
import os
import signal
import subprocess
import sys

import pytest

from tests.kit.browser import DESKTOP, PHONE
from tests.kit.decks import card, counter, face, flip_deck, item, thread_deck, write

SLY = "</title><img src=x onerror=alert(1)> [bold]&amp; \x1b[2J"


def command(*arguments, method=None):
    choose = f"import multiprocessing; multiprocessing.set_start_method({method!r}); " if method else ""
    program = f"{choose}from taledeck.cli import main; main()"
    return [sys.executable, "-c", program, "simulate", *map(str, arguments)]


def simulate(*arguments, method=None):
    return subprocess.run(command(*arguments, method=method), capture_output=True, text=True, timeout=100)


@pytest.fixture
def deck(tmp_path):
    """It can be won, lost or stuck, and every word of it would do harm if it were not kept as text."""
    options = [
        {"text": SLY, "do": do} for do in ("joy +1, back", "take 3, back", "end won", "take 4, discard")
    ]
    document = flip_deck(
        card(1, "take 2, flip long, top", title=SLY, long=face(*options, "end lost", text=SLY)),
        counter(2, joy={"start": 4, "name": SLY, "at_max": "take 3"}) | {"chapter": SLY},
        item(3, title=SLY + "w" * 90),
        card(4, {"text": SLY, "if": "has 3", "do": "end won"}),
    )
    document["endings"]["won"] = {"title": SLY, "text": SLY}
    return write(
        tmp_path / ("my & deck" if os.name == "nt" else "my <deck>"),
        document | {"title": SLY, "language": '"><img src=x>'},
    )


def test_figures_go_to_stdout_and_are_the_same_from_spawned_workers(deck):
    alone = simulate(deck, "--json", "--games", 250, "--jobs", 1)
    spawned = simulate(deck, "--json", "--games", 250, "--jobs", 2, method="spawn")
    assert json.loads(alone.stdout)["games"] == 250
    assert spawned.stdout == alone.stdout
    assert spawned.stderr.endswith("Played 250 of 250 games (100%)\n")


def test_the_summary_keeps_words_as_text(deck):
    done = simulate(deck, "--games", 100)
    assert done.returncode == 0
    assert "[bold]&amp;" in done.stdout and "\x1b" not in done.stdout
    assert "Lost" in done.stdout and "Stuck" in done.stdout


def test_a_thread_deck_gets_one_message(tmp_path):
    done = simulate(write(tmp_path, thread_deck(4)), "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "a thread deck has no choices" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize(("method", "killed"), [("fork", False), ("spawn", False), ("fork", True)])
def test_no_worker_outlives_ctrl_c_or_a_killed_parent(deck, tmp_path, method, killed):
    report = tmp_path / "report.html"
    process = subprocess.Popen(
        command(deck, "--games", 10**7, "--jobs", 2, "--report", report, method=method),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stderr.readline().startswith("Played")
    if killed:
        process.kill()
    else:
        os.killpg(process.pid, signal.SIGINT)
    out, messages = process.communicate(timeout=30)  # a worker left behind would hold the pipes open
    assert process.returncode != 0 and not out and not report.exists()
    assert "Traceback" not in messages and "leaked" not in messages


def test_a_report_in_a_folder_is_named_after_the_deck(deck, tmp_path):
    simulate(deck, "--games", 1, "--report", f"{tmp_path}/new/")
    assert (tmp_path / "new" / f"{deck.name}.html").is_file()


def test_a_report_replaces_only_an_earlier_one_unasked(deck, tmp_path):
    report = tmp_path / "out" / "report.html"
    report.parent.mkdir()
    report.write_text("<!doctype html>My essay")
    refused = simulate(deck, "--report", report)
    assert refused.returncode == 1 and "--force" in refused.stderr and "Played" not in refused.stderr
    assert report.read_text() == "<!doctype html>My essay"
    assert simulate(deck, "--games", 5, "--report", report, "--force").returncode == 0
    assert simulate(deck, "--games", 1, "--report", report).returncode == 0
    assert "1 game with seed 0" in report.read_text(encoding="utf-8")
    assert list(report.parent.iterdir()) == [report]


def test_the_report_stands_alone_and_fits_a_phone(deck, tmp_path, new_page):
    report = tmp_path / "report.html"
    figures = json.loads(simulate(deck, "--games", 100, "--json", "--report", report).stdout)
    for size in (PHONE, DESKTOP):
        page, asked = new_page(size), []
        page.on("request", lambda request, asked=asked: asked.append(request.url))
        page.goto(report.as_uri())
        assert asked == [report.as_uri()]
        assert page.locator("script, img").count() == 0
        assert page.locator("h1").inner_text().startswith("</title><img src=x")
        assert page.locator("svg[role=img]").count() == 2
        assert page.locator(".transcript").count() == 3
        page.get_by_text("Read one").click()
        stuck = page.locator("details[open] .transcript")
        assert "Stuck: no option is open" in stuck.inner_text()
        replay = figures["replays"]["stuck"]
        again, keys = stuck.locator("pre").all_inner_texts()
        assert again == f"taledeck play '{deck}' --seed {replay['seed']}"
        assert [int(key) - 1 for key in keys.split()] == replay["choices"]
        page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == size["viewport"]["width"]
