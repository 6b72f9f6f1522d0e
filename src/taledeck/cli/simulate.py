import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from json import dumps
from time import monotonic
from typing import Annotated

import typer

from ..analysis.simulation.plan import DEFAULT_GAMES, DEFAULT_MAX_CHOICES, Plan, Style
from ..decks.load import open_deck
from ..rules.actions import Refusal
from ..rules.flip.deck import FlipDeck
from ..words import Message
from .help import command_help
from .options import DeckName, output_file, tell

_SECONDS_BETWEEN_LINES = 2


@command_help(Message("cli.simulate.about"))
def simulate(
    deck: DeckName,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**7), Message("cli.simulate.games")
    ] = DEFAULT_GAMES,
    seed: Annotated[int, typer.Option(metavar="N"), Message("cli.simulate.seed")] = 0,
    player: Annotated[
        Style, typer.Option(metavar="|".join(Style)), Message("cli.simulate.player")
    ] = Style.EVEN,
    max_choices: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**5), Message("cli.simulate.max-choices")
    ] = DEFAULT_MAX_CHOICES,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1), Message("cli.simulate.jobs")] = None,
    json: Annotated[bool, typer.Option("--json"), Message("cli.simulate.json")] = False,
    report: Annotated[str | None, typer.Option(metavar="FILE.html"), Message("cli.simulate.report")] = None,
    force: Annotated[bool, typer.Option("--force"), Message("cli.simulate.force")] = False,
) -> None:
    from ..analysis.simulation import run
    from ..analysis.simulation.findings import Findings
    from ..analysis.simulation.report import file

    story = (loaded := open_deck(deck)).deck
    if not isinstance(story, FlipDeck):
        why = "a thread deck has no choices to simulate; `taledeck check` tests its order"
        raise Refusal("wrong-game", f"{deck}: {why}")
    if place := report and output_file(report, f"{loaded.source.name}.html"):
        file.check_place(place, force)
    plan = Plan(games, seed, player, max_choices)
    with _progress(games) as played:
        findings = Findings(story, plan, run.simulate(story, plan, jobs, played))
    if place:
        from ..analysis.simulation.report.page import page

        file.save(page(findings, deck), place, force)
        tell(f"Wrote {place}")
    if json:
        print(dumps(findings.as_json()))
    else:
        from ..analysis.simulation.summary import summary
        from ..terminal.screen import Screen

        Screen().show(summary(findings))


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """One line that counts up in a terminal; in a log, a line now and then."""
    live, due = sys.stderr.isatty(), monotonic() + _SECONDS_BETWEEN_LINES / 4

    def played(done: int) -> None:
        nonlocal due
        line = f"Played {done:,} of {games:,} games ({100 * done // games}%)"
        if live:
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        elif done == games or monotonic() >= due:
            due = monotonic() + _SECONDS_BETWEEN_LINES
            tell(line)

    try:
        yield played
    finally:
        if live:
            tell("")
