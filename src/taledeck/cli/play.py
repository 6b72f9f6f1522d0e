import secrets
import sys
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..rules.kinds import start
from ..terminal.protocol import referee
from .options import DeckName, Seed


def play(
    deck: DeckName,
    seed: Seed = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="For a thread story: 1 to 12.")] = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, in place of the saved game.")] = False,
    json: Annotated[bool, typer.Option("--json", help="Speak the line protocol, and save nothing.")] = False,
) -> None:
    """Play a story in the terminal. It is saved at every step, and goes on where you left it."""
    loaded = open_deck(deck)
    chosen_setup = seed is not None or players is not None
    seed = secrets.randbits(64) if seed is None else seed
    players = 1 if players is None else players
    game = start(loaded.deck, seed=seed, players=players)
    if json:
        referee(game, sys.stdin.buffer, sys.stdout)
    else:
        from ..terminal.sitting import sit_down

        sit_down(loaded, seed, players, afresh=new, ask_first=chosen_setup)
