"""What the command says of itself, and of a word that it does not know."""

import re
import subprocess
import sys

import pytest

from taledeck.cli.app import app

COMMANDS = ["", *(command.name for command in app.registered_commands)]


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


def plain(text):
    return " ".join(text.split())  # no-break spaces too


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_the_terminals_language(run, monkeypatch, command):
    assert "Show this message and exit." in plain(run(*command.split(), "--help").out)
    monkeypatch.setenv("TALEDECK_LANGUAGE", "fr")
    said = plain(run(*command.split(), "--help").out)
    assert said.startswith("Usage : taledeck ") and "Options : " in said
    assert not re.findall(r"(?<![\w-])(?:the|of|and|to|for|default|required)(?![\w-])", said, re.IGNORECASE)


def test_help_gives_defaults_and_variables(run):
    assert "[default: 1000]" in plain(run("simulate", "--help").out)
    assert "[env var: TALEDECK_DB]" in plain(run("serve", "--help").out)
    assert "--browser / --no-browser" in run("studio", "--help").out
    assert "-o, --output DIR The new deck's folder. [required]" in plain(run("import", "--help").out)


MISTAKES = {
    "chek": ("No such command 'chek'. Did you mean 'check'", "La commande 'chek' n’existe pas. Vouliez-vous"),
    "xyz": ("No such command 'xyz'.", "La commande 'xyz' n’existe pas."),
    "-x": ("No such option: -x", "L’option -x n’existe pas."),
    "check crown --jsn": ("No such option: --jsn (Possible options: --json)", "L’option --jsn n’existe pas."),
    "check crown --json=1": ("Option '--json' does not take a value.", "L’option '--json' ne prend pas de"),
    "--port": ("Option '--port' requires an argument.", "L’option '--port' demande une valeur."),
    "check": ("Missing argument 'DECK'.", "Il manque l’argument 'DECK'."),
    "export crown": ("Missing option '--to'.", "Il manque l’option '--to'."),
    "check crown tiger": ("Got unexpected extra argument(s) (tiger)", "des arguments en trop : tiger"),
    "play crown --seed x": ("'--seed': 'x' is not a whole number.", "'x' n’est pas un nombre entier."),
    "simulate crown --jobs 0": ("'0' is not a whole number of 1 or more.", "entier supérieur ou égal à 1."),
    "serve --port 70000": ("'70000' is not a whole number from 0 to 65,535.", "compris entre 0 et 65 535."),
    "new apple pie": (
        "'apple' is not one of",
        "'apple' n’est pas une valeur possible ; choisissez parmi 'thread', 'flip'.",
    ),
    "import a.csv -o b --pictures c": ("'c' is not a folder that can be", "'c' n’est pas un dossier lisible"),
    "export crown --to doc": ("Invalid value for '--to': ", "Valeur incorrecte pour '--to' : "),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_told_under_the_usage_in_either_language(run, monkeypatch, words):
    english, french = MISTAKES[words]
    ran = run(*words.split(), fails=True)
    assert (ran.code, ran.out) == (2, "")
    assert ran.err.startswith("Usage: taledeck ") and "--help' for help.\n\nError: " in ran.err
    assert english in ran.err
    monkeypatch.setenv("TALEDECK_LANGUAGE", "fr")
    said = plain(run(*words.split(), fails=True).err)
    assert "--help ». Erreur : " in said and french in said


def test_no_catalogue_is_read_until_there_is_something_to_say():
    program = "import sys, taledeck.cli.app; sys.exit('polib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], timeout=100).returncode == 0
