import pytest

from tests.kit.browser import LAN_NAME
from tests.kit.server import Server
from tests.kit.shelf import decks


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelf")
    with Server(*decks(folder), "--db", folder / "games.db", "--public-url", f"http://{LAN_NAME}") as server:
        yield server
