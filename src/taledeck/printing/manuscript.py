"""Turns pages into plain data for the typesetter, and notes the pictures and letters that they need."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import Any

from ..decks.problems import quoted
from .fonts import FontCase
from .pieces import Art, Spot

_MOST_LETTERS, _MOST_PLACES = 6, 10
_LINE_BREAKS = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_STAND_INS = str.maketrans({"\t": " ", "\N{NON-BREAKING HYPHEN}": "-\N{WORD JOINER}"})


class Manuscript:
    def __init__(self, fonts: FontCase) -> None:
        self.spots: dict[Spot, int] = {}  # each with the number that the typesetter knows it by
        self.pictures: dict[str, Spot] = {}  # each path, and where it was first met
        self._fonts = fonts
        self._lacking: dict[Spot, dict[str, None]] = {}

    def plain(self, value: Any, spot: Spot) -> Any:
        """The value as JSON, with its words checked against the fonts and its pictures noted."""
        match value:
            case str():
                text = unicodedata.normalize("NFC", _LINE_BREAKS.sub("\n", value).translate(_STAND_INS))
                self.check_letters(text, spot)
                return text
            case Spot():
                return self.spots.setdefault(value, len(self.spots))
            case Art():
                self.pictures.setdefault(value.path, spot)
                return value.path
            case dict():
                return {key: self.plain(part, value.get("spot", spot)) for key, part in value.items()}
            case list() | tuple():
                return [self.plain(part, spot) for part in value]
        return value

    def check_letters(self, text: str, spot: Spot) -> None:
        if lacking := self._fonts.lacking(text):
            self._lacking.setdefault(spot, {}).update(dict.fromkeys(lacking))

    def missing_letters(self) -> Iterator[tuple[Spot, str]]:
        """A deck in another script lacks letters everywhere, so only the first places are named."""
        for count, (spot, lacking) in enumerate(islice(self._lacking.items(), _MOST_PLACES), 1):
            named = [f"{quoted(letter)} (U+{ord(letter):04X})" for letter in islice(lacking, _MOST_LETTERS)]
            message = f"no font has {', '.join(named)}"
            if len(lacking) > _MOST_LETTERS:
                message += f" and {len(lacking) - _MOST_LETTERS} more"
            if count == _MOST_PLACES < len(self._lacking):
                message += f", and letters are missing in {len(self._lacking) - count} more places"
            fix = "to print, name a font that does, with the deck's 'font' key or --font"
            yield spot, f"{message}; {fix}"
