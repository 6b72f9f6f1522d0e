"""Each format of the database opens whole: its tables, classes and shelf, and the terminal's save."""

import json
import shutil
import subprocess
import sys

import pytest

from taledeck.tables.database import SCHEMA_VERSION
from tests.kit import sql
from tests.kit.classes import Attendee, new_class
from tests.kit.postgres import postgres  # noqa: F401 (a fixture)
from tests.kit.server import Client, Server
from tests.release.samples import SAMPLES


@pytest.fixture(params=range(1, SCHEMA_VERSION + 1), ids="format {}".format)
def sample(request):
    return SAMPLES / f"database-{request.param}"


@pytest.fixture(params=["sqlite", "postgresql"])
def restored(request, sample, tmp_path):
    """A copy of the sample, and what it held."""
    expected = json.loads((sample / "expected.json").read_text("utf-8"))[request.param]
    if request.param == "sqlite":
        return shutil.copy(sample / "saves.sqlite3", tmp_path), expected
    database = request.getfixturevalue("postgres").new_database()
    sql.run(database, (sample / "postgresql.sql").read_text("utf-8"))
    return database, expected


def as_known_then(now, then):
    """A later release may add keys."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_known_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def test_every_seat_sees_what_it_saw_and_plays_on(restored):
    database, expected = restored
    with Server("--db", database, "--keep-days", 0) as server:
        clients = [Client(server, seat["id"], seat["token"]) for seat in expected["seats"]]
        for client, seat in zip(clients, expected["seats"], strict=True):
            assert as_known_then(client.view, seat["view"]) == seat["view"]
        for place in expected.get("places", ()):
            view = Attendee(server, None, place["id"], place["token"]).view
            assert as_known_then(view, place["view"]) == place["view"]
        assert new_class(server, "rabbit", "Bo")[1].table.hand
        reader, _, _, ana, *_ = clients
        assert reader.act("undo", key="once")["choices"] == 3
        assert reader.act("choose", option=0)["choices"] == 4
        assert "<circle" in ana.request("GET", f"/pictures/{ana.hand[0]}").text
        ana.play_out()
        assert server.table("rabbit")[0].view["title"] == "The Patient Rabbit"


def test_the_terminal_goes_on_with_the_edition_that_it_began(sample, own_home):
    shutil.copy(sample / "saves.sqlite3", own_home / "taledeck.sqlite3")
    title = json.loads((sample / "expected.json").read_text("utf-8"))["sqlite"]["terminal"]
    command = [sys.executable, "-m", "taledeck", "play", "crown"]
    shown = subprocess.run(command, input="q\n", capture_output=True, text=True, check=True).stdout
    assert "Going on with your saved game." in shown
    assert title in shown
