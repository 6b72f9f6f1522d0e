"""What a table's host chose for it, in its first entry or in the lobby. Pure."""

from typing import NamedTuple, Self

from ..rules.actions import Json
from ..rules.thread.deck import TOKENS
from .shapes import HouseRulesView

MAX_TOKENS = 6
MAX_MINUTES = 60


class HouseRules(NamedTuple):
    """No log holds the defaults, so old games count on them."""

    chapters: tuple[int, ...] | None = None  # those that are played, from 0 and in order; None is all
    chat: bool = True
    companions: bool = True
    tokens: int = TOKENS  # in each chapter
    minutes: int = 0  # on each chapter's clock; 0 is no clock
    unanimous: bool = False  # a chapter closes only when all agree

    @classmethod
    def read(cls, stored: Json) -> Self:
        rules = cls(**stored)
        return rules if rules.chapters is None else rules._replace(chapters=tuple(rules.chapters))

    def stored(self) -> Json:
        """Those that differ from the defaults, as they come back from JSON."""
        return {key: value for key, value in self.view().items() if value != self._field_defaults[key]}

    def view(self) -> HouseRulesView:
        return {
            "chapters": None if self.chapters is None else list(self.chapters),
            "chat": self.chat,
            "companions": self.companions,
            "tokens": self.tokens,
            "minutes": self.minutes,
            "unanimous": self.unanimous,
        }


USUAL = HouseRules()
