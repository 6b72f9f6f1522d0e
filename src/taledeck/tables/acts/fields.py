"""What several acts need to read from an entry or a table."""

from ...rules.actions import Json, Refusal, text_field
from ...rules.kinds import Game
from ...rules.thread.game import ThreadGame
from ..table import Table


def started(table: Table) -> Game:
    if table.game is None:
        raise Refusal("not-now", "The host has not started the game yet.")
    return table.game


def thread_game(table: Table) -> ThreadGame:
    if not isinstance(game := started(table), ThreadGame):
        raise Refusal("not-now", "That belongs to a thread story.")
    return game


def yes_field(entry: Json) -> bool:
    if not isinstance(yes := entry.get("yes", True), bool):
        raise Refusal("malformed", '"yes" must be true or false.')
    return yes


def filled_text(entry: Json, key: str) -> str:
    if not (text := text_field(entry, key).strip()):
        raise Refusal("malformed", f'"{key}" must not be empty.')
    return text
