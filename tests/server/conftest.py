"""One suite for both stores: each test that takes `server` or `database` runs on SQLite and on PostgreSQL."""

import pytest

from tests.kit.postgres import postgres  # noqa: F401 (a fixture)
from tests.kit.server import Server
from tests.kit.shelf import decks


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    return decks(tmp_path_factory.mktemp("decks"))


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("store") / "saves.sqlite3")


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(new_database, shelf):
    database = new_database()
    with Server(*shelf, "--db", database, "--public-url", "https://games.example/play") as server:
        server.database = database
        yield server
