from pathlib import Path

import pytest

from tests.kit.command import run  # noqa: F401 (a fixture)
from tests.kit.node import jobs


@pytest.fixture
def french(monkeypatch):
    monkeypatch.setenv("TALEDECK_LANGUAGE", "fr")


@pytest.fixture(scope="session")
def as_in_browser():
    """Gives a function that has one job of `jobs.mjs` done in Node."""
    with jobs(Path(__file__).with_name("jobs.mjs")) as do:
        yield do
