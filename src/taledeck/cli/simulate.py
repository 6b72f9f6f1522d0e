import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from json import dumps
from time import monotonic
from typing import Annotated

import typer

from ..analysis.simulation.plan import DEFAULT_GAMES, DEFAULT_MAX_CHOICES, Plan, Style
from ..decks.load import open_deck
from ..decks.output import check_free, write_file
from ..rules.actions import Refusal
from ..words import Message, UserError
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
    from ..analysis.kinds import KINDS
    from ..analysis.simulation.report import is_replaceable

    loaded, plan = open_deck(deck), Plan(games, seed, player, max_choices)
    if file := report and output_file(report, f"{loaded.source.name}.html"):
        check_free(file, force=force or is_replaceable(file))
    try:
        with _progress(games) as progress:
            simulation = KINDS[loaded.deck.game].simulate(loaded.deck, plan, jobs, progress)
    except Refusal as refusal:
        raise UserError(Message("common.in-file", file=deck, message=refusal.reason)) from None
    if file:
        write_file(file, simulation.report(deck).encode(), force=force or is_replaceable(file))
        tell(Message("simulate.progress.wrote", file=str(file)))
    if json:
        print(dumps(simulation.as_json()))
    else:
        from ..terminal.screen import Screen

        Screen().show(simulation.summary())


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """One line that counts up in a terminal; in a log, a line now and then."""
    live, started, due = sys.stderr.isatty(), False, monotonic() + _SECONDS_BETWEEN_LINES / 4

    def show(done: int) -> None:
        nonlocal due, started
        started = True
        line = Message("simulate.progress.played", done=done, count=games, share=100 * done // games)
        if live:
            print("\r" + line.text(), end="", file=sys.stderr, flush=True)
        elif done == games or monotonic() >= due:
            due = monotonic() + _SECONDS_BETWEEN_LINES
            tell(line)

    try:
        yield show
    finally:
        if live and started:
            tell("")
