"""What a caller may not find in a class. Each is answered as a table's would be, in words of its own."""

from ..tables.errors import NoSeat, NoTable
from ..words import Message, UserError


class NoClass(NoTable):
    def __init__(self) -> None:
        UserError.__init__(self, Message("class.missing"))


class NotInClass(NoSeat):
    def __init__(self) -> None:
        UserError.__init__(self, Message("class.not-in-class"))
