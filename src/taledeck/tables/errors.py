"""What can go wrong with a kept game, besides a refusal by the rules. Each message is for a player."""


class StoreError(Exception):
    """The store cannot be used just now. Nothing is half written."""


class NewerSave(StoreError):
    def __init__(self) -> None:
        super().__init__("This game needs a newer Taledeck. It is kept whole; upgrade to go on with it.")


class Conflict(Exception):
    """Another process wrote first, or deleted the game."""


class DamagedSave(Exception):
    def __init__(self) -> None:
        super().__init__("This saved game is damaged and cannot be opened. Other games are not affected.")


class NoTable(Exception):
    def __init__(self) -> None:
        super().__init__("There is no table of that name. Check its spelling, or ask the host for the link.")


class NoSeat(Exception):
    def __init__(self) -> None:
        super().__init__("You have no seat at this table.")
