"""A table as it reads in one of its deck's languages. The log knows nothing of this."""

from collections.abc import Sequence
from typing import Any

from ..rules.actions import Json
from ..rules.kind import Deck
from .kinds import first_state, kind_of
from .table import Table


class Reading:
    """Shared by all at one table who read that language. With no `translation`, it is the source."""

    def __init__(self, languages: Sequence[str] = (), translation: Deck | None = None) -> None:
        self.label: Json = {"languages": languages} if languages else {}  # what it adds to a whole view
        self._deck = translation
        self._last: tuple[Table[Any], Table[Any]] | None = None  # a table, and how it reads

    def of(self, table: Table[Any]) -> Table[Any]:
        if self._deck is None:
            return table
        if self._last is None or self._last[0] is not table:
            kind = kind_of(self._deck)
            last = self._last if self._last and self._last[0].house_rules == table.house_rules else None
            earlier = last[1].state if last else first_state(self._deck, table.header, table.house_rules)
            self._last = table, table._replace(deck=self._deck, state=kind.translated(table.state, earlier))
        return self._last[1]


AS_WRITTEN = Reading()  # for whoever asks for no language, and for a deck that has only one
