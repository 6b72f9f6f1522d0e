"""What can go wrong with a stored game, besides a refusal by the rules."""

from ..words import Message, UserError


class StoreError(UserError):
    """The store cannot be used just now. Nothing is half written."""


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
