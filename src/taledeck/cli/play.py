import secrets
import sys
from typing import Annotated

import typer

from ..decks.load import open_box
from ..rules.games import start
from ..terminal.protocol import referee
from .options import DeckName, Seed


def play(
    deck: DeckName,
    seed: Seed = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="For a thread story: 1 to 12.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Speak the line protocol, and save nothing.")] = False,
) -> None:
    """Play a story in the terminal."""
    box = open_box(deck)
    game = start(
        box.deck,
        seed=secrets.randbits(64) if seed is None else seed,
        players=1 if players is None else players,
    )
    referee(game, sys.stdin.buffer, sys.stdout)
