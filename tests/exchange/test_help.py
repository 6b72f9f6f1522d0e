"""What the command says of itself, and of a word that it does not know."""

import re

import pytest

COMMANDS = ["", "play", "serve", "new", "check", "simulate", "studio", "print", "export", "import", "schema"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_no_programmers_signs(run, command):
    assert not re.search(r"[<>{}]|\[\[|\[\]|; \]", run(*command.split(), "--help").out)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("new apple pie", ": 'apple' is not one of 'thread', 'flip'."),
        ("simulate crown --player bold", ": 'bold' is not one of"),
        ("new thread story --from-photos photo", "photo: there is no folder"),
        ("play Dryness", "'crown' (Your Dryness)"),
    ],
)
def test_a_wrong_word_is_told_plainly(run, words, said):
    assert said in run(*words.split(), fails=True).err
