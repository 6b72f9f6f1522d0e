"""One sitting at the terminal: find the saved game or begin one, play, and say how to come back."""

import secrets

from ..decks.load import LoadedDeck
from ..rules.actions import Refusal
from ..rules.flip.game import FlipGame
from ..tables.database import default_database
from ..tables.errors import DamagedSave
from ..tables.saves import Save, open_save
from .flip import FlipTable
from .screen import Quit, Screen
from .thread import ThreadTable


def sit_down(loaded: LoadedDeck, seed: int, players: int, *, afresh: bool, ask_first: bool) -> None:
    """`ask_first` is for when a seed or a number of players was given, which a saved game would not have."""
    screen = Screen()
    screen.heading(loaded.deck.about.title)
    with open_save(loaded, default_database()) as save:
        try:
            if afresh or not _go_on(save, screen, ask_first):
                save.begin(seed, players)
                screen.say(loaded.deck.about.blurb, "italic")
            _play(save, screen)
        except Quit:
            screen.say("Your game is saved. The same command brings you back to it.", "dim")


def _go_on(save: Save, screen: Screen, ask_first: bool) -> bool:
    try:
        unfinished = save.resume()
    except DamagedSave as damage:
        raise Refusal("damaged", f"{damage} Add --new to start this story afresh.") from None
    if not unfinished or (
        ask_first and screen.confirm("You have a saved game. Start a new one in its place?")
    ):
        return False
    screen.say("Going on with your saved game.", "dim")
    if save.deck_has_changed():
        screen.say("The deck has changed since this game began. Add --new to play it as it is now.", "yellow")
    return True


def _lay_out(save: Save, screen: Screen) -> FlipTable | ThreadTable:
    table = FlipTable(save, screen) if isinstance(save.game, FlipGame) else ThreadTable(save, screen)
    table.show()
    return table


def _play(save: Save, screen: Screen) -> None:
    table = _lay_out(save, screen)
    while True:
        answer = screen.ask(table.hint())
        try:
            if answer in ("?", "h", "help"):
                screen.card("How to play", table.help, colour="blue")
            elif answer in ("u", "undo"):
                table.undo()
            elif answer in ("n", "new", "restart"):
                if save.game.over or screen.confirm("Give up this game, and start again?"):
                    save.begin(secrets.randbits(64), save.players)
                    table = _lay_out(save, screen)
            else:
                table.obey(answer)
        except Refusal as refusal:
            screen.say(refusal.message, "red")
