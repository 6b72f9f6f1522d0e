import json as json_module
from typing import Annotated

import typer

from ..analysis.simulation.plan import DEFAULT_GAMES, DEFAULT_MAX_CHOICES, Plan, Style
from ..decks.load import open_box
from ..rules.flip.deck import FlipDeck
from .options import DeckName


def simulate(
    deck: DeckName,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=10_000_000)] = DEFAULT_GAMES,
    seed: int = 0,
    player: Style = Style.EVEN,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1)] = None,
    max_choices: Annotated[int, typer.Option(metavar="N", min=1)] = DEFAULT_MAX_CHOICES,
    json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """Play a flip deck many times, and see how the games go."""
    from ..analysis.simulation import run
    from ..analysis.simulation.findings import Findings

    box = open_box(deck)
    if not isinstance(box.deck, FlipDeck):
        raise typer.BadParameter("only a flip deck can be simulated")
    plan = Plan(games, seed, player, max_choices)
    print(json_module.dumps(Findings(box.deck, plan, run.simulate(box.deck, plan, jobs)).as_json()))
