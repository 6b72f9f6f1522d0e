"""`check` and `simulate` know a kind of game only through `KINDS`."""

import json

from typer.testing import CliRunner

from taledeck.analysis.findings import Checked
from taledeck.analysis.kinds import KINDS
from taledeck.analysis.simulation.report import head
from taledeck.cli.app import app
from taledeck.words import verbatim
from tests.kit.decks import thread_deck, write


class Counting:
    """Another analysis of a thread deck, which does have something to simulate."""

    def check(self, deck, file):
        return Checked("proved", verbatim(f"{len(deck.chapters[0].pictures)} pictures"), ())

    def simulate(self, deck, plan, jobs, progress):
        self.laid = plan.games * len(deck.chapters[0].pictures)
        progress(plan.games)
        return self

    def as_json(self):
        return {"laid": self.laid}

    def summary(self):
        return f"{self.laid} were laid"

    def report(self, name):
        return f"{head()}<p>{self.laid}</p>"


def test_the_commands_run_whatever_is_entered_for_a_decks_game(tmp_path, monkeypatch):
    monkeypatch.setitem(KINDS, "thread", Counting())
    deck, report = write(tmp_path, thread_deck(4)), tmp_path / "report.html"

    def run(*words):
        return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False).stdout

    assert json.loads(run("check", deck, "--json"))["summary"] == "4 pictures"
    assert json.loads(run("simulate", deck, "--games", 3, "--json", "--report", report)) == {"laid": 12}
    assert "20 were laid" in run("simulate", deck, "--games", 5, "--report", report)
    assert report.read_text("utf-8").endswith("<p>20</p>")
