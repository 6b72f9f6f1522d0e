"""What reading a deck needs from its kind of game."""

from typing import Protocol

from ..rules.about import About
from ..rules.kind import Deck
from .pictures import PictureCheck
from .problems import Report
from .shapes import Entry, Record


class Kind(Protocol):
    @property
    def SCHEMA(self) -> Record:
        """The keys that its decks have, besides those that every deck has."""

    def build(self, root: Entry, about: About, pictures: PictureCheck, report: Report) -> Deck:
        """The deck, from keys that were read against `SCHEMA`. It reports what they get wrong together.

        Any key may be missing or None, with its problem already reported. The deck is then thrown away.
        """
