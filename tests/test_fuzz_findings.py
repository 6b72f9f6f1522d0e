"""What fuzzing has found, and a run of each target on its seeds, so that none goes stale."""

import io
import zipfile

import pytest

from fuzz.targets import TARGETS
from taledeck import DeckError
from taledeck.decks.packs import read_pack
from taledeck.decks.problems import Report


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_takes_its_seeds_without_a_refusal(name, monkeypatch):
    refusals = []
    monkeypatch.setattr(Report, "add", lambda report, *problem: refusals.append(problem))
    for seed in TARGETS[name].seeds():
        TARGETS[name].run(seed)
    assert not refusals


def test_a_pack_with_a_nameless_file_is_refused():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(member := zipfile.ZipInfo("x"), "")
        member.filename = ""  # for the index, which is written last
    with pytest.raises(DeckError, match="'' is not a plain path"):
        read_pack(packed.getvalue(), "deck.taledeck")
