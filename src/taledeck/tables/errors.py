"""What can go wrong with a stored game, besides a refusal by the rules."""

from pathlib import Path

from ..decks.shell import shell_word
from ..words import Message, UserError


class StoreError(UserError):
    """The store cannot be used just now. Nothing is half written."""


class Unconfirmed(StoreError):
    """A write was sent and not answered. It may have been stored, or may yet be."""

    def __init__(self) -> None:
        super().__init__(Message("table.store.unconfirmed"))


class DamagedStore(StoreError):
    """Its reason holds a path and a command, so it is for the machine's owner. Players get `for_players`."""

    def __init__(self, file: Path) -> None:
        quoted = shell_word(str(file))
        super().__init__(Message("store.sqlite.damaged", file=str(file), command=f"taledeck repair {quoted}"))
        self.for_players = Message("table.store.damaged", file=file.name)


class NewerSave(StoreError):
    def __init__(self) -> None:
        super().__init__(Message("table.save.newer"))


class Conflict(Exception):
    """Another process wrote first, or deleted the game."""


class DamagedSave(UserError):
    def __init__(self) -> None:
        super().__init__(Message("table.save.damaged"))


class NoTable(UserError):
    def __init__(self) -> None:
        super().__init__(Message("table.missing"))


class NoSeat(UserError):
    def __init__(self) -> None:
        super().__init__(Message("table.not-seated"))
