import pytest

from taledeck.decks.load import open_deck
from taledeck.exchange.files import STARTERS, write_deck
from tests.kit.command import run  # noqa: F401 (a fixture)


def starter(game, folder):
    write_deck(open_deck(STARTERS / game), folder, force=False)
    return folder / "deck.yaml"


@pytest.fixture
def rabbit(tmp_path):
    """The file of the deck that `new thread` makes."""
    return starter("thread", tmp_path / "rabbit")


@pytest.fixture
def dragon(tmp_path):
    """The file of the deck that `new flip` makes."""
    return starter("flip", tmp_path / "dragon")
