from pathlib import Path

import pytest

from tests.kit.node import jobs


@pytest.fixture(scope="session")
def maker():
    """Gives a function that has one job of `jobs.ts` done in Node."""
    with jobs(Path(__file__).with_name("jobs.mjs")) as do:
        yield lambda job, **values: do({"job": job, **values})
