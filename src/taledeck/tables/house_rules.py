"""What a table's maker chose for it. It is stored in the table's first entry. Pure."""

from typing import NamedTuple, Self

from ..rules.actions import Json
from .shapes import HouseRulesView


class HouseRules(NamedTuple):
    """No log holds the defaults, so old games count on them."""

    chapters: tuple[int, ...] | None = None  # those that are played, from 0 and in order; None is all
    chat: bool = True
    companions: bool = True

    @classmethod
    def read(cls, stored: Json) -> Self:
        rules = cls(**stored)
        return rules if rules.chapters is None else rules._replace(chapters=tuple(rules.chapters))

    def stored(self) -> Json:
        """Those that differ from the defaults, as they come back from JSON."""
        return {key: value for key, value in self.view().items() if value != self._field_defaults[key]}

    def view(self) -> HouseRulesView:
        chapters = None if self.chapters is None else list(self.chapters)
        return {"chapters": chapters, "chat": self.chat, "companions": self.companions}


USUAL = HouseRules()
