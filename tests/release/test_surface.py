"""What has been released keeps working."""

import pytest

from tests.release.surface import snapshot, surface


@pytest.fixture(scope="module")
def today():
    return surface()


def test_nothing_public_is_removed_or_renamed(today):
    assert sorted(snapshot() - today) == []


def test_all_that_is_public_is_in_the_snapshot(today):
    assert sorted(today - snapshot()) == [], "To promise these too, run: python -m tests.release.surface"
