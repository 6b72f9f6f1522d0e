"""A deck's keys, read once for all who look at one version: the editor, the loader and the previews."""

from functools import lru_cache
from typing import NamedTuple

from ..decks.load import read_keys
from ..decks.problems import Problem, Report
from ..decks.shapes import Entry


class DeckKeys(NamedTuple):
    game: str
    root: Entry  # shared, so never to be changed
    problems: tuple[Problem, ...]

    def report(self, file: str = "") -> Report:
        """One to go on reading with, for keys that have no problems of their own."""
        report = Report(file)
        report.format = self.root.format
        return report


@lru_cache(maxsize=2)
def deck_keys(text: str) -> DeckKeys:
    """Raises `DeckError` if the YAML cannot be read."""
    game, root = read_keys(text, report := Report(""))
    return DeckKeys(game, root, tuple(report.problems))
