"""The pages say what Python says, from the same catalogues."""

import json
import re
import shutil
import subprocess
from itertools import cycle
from pathlib import Path

import pytest

from taledeck.words import ENGLISH, Message, and_list, catalogue, languages, verbatim
from taledeck.words.languages import CATALOGUES
from tests.kit.manual import ROOT
from tests.kit.needs import node

from .test_catalogues import codes_in_pages, english, fields

FRONTEND = ROOT / "frontend"
# Halfway cases too, which Python rounds to the even digit and JavaScript upwards.
FRACTIONS = [0.25, 0.35, 2.5, -0.04, 1234567.125, 999.96, 7]
OTHERS = ["{count} $& }}", 1200, -3, 0.5, [], ["a", 2], and_list(["a", verbatim("b"), 3])]

TEMPLATE = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "trial.cards"
msgid "{count:,} card"
msgid_plural "{count:,} cards"
msgstr[0] ""
msgstr[1] ""

msgctxt "trial.doubtful"
msgid "{count} doubt"
msgid_plural "{count} doubts"
msgstr[0] ""
msgstr[1] ""

msgctxt "trial.numbers"
msgid "{{{x:.0f}}} {x:.1f} {x:,.2f} {x:,} {x}"
msgstr ""
"""
POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgctxt "trial.cards"
msgid "{count:,} card"
msgid_plural "{count:,} cards"
msgstr[0] "{count:,} karta"
msgstr[1] "{count:,} karty"
msgstr[2] "{count:,} kart"

#, fuzzy
msgctxt "trial.doubtful"
msgid "{count} doubt"
msgid_plural "{count} doubts"
msgstr[0] "?"
msgstr[1] "?"
msgstr[2] "?"
"""


def said_by_the_pages(messages, tags, folder=CATALOGUES):
    job = {"folder": str(folder), "languages": tags, "messages": [message.as_json() for message in messages]}
    script = Path(__file__).with_name("say.mjs")
    return json.loads(subprocess.check_output([node(), script], input=json.dumps(job).encode(), cwd=FRONTEND))


def test_every_entry_of_every_catalogue_reads_the_same_in_the_pages():
    fractions, others = cycle(FRACTIONS), cycle(OTHERS)
    messages = [
        Message(
            code, **{name: next(fractions if form else others) for name, form in sorted(fields(forms))} | n
        )
        for code, forms in english().items()
        if not code.startswith(("cli.", "simulate.", "terminal."))  # no page is given these
        for n in ({"count": 0}, {"count": 1}, {"count": 2}, {"count": 1200})
    ]
    said = said_by_the_pages(messages, languages())
    for language in languages():
        assert said[language] == [message.text(language) for message in messages]


@pytest.fixture
def with_polish(tmp_path, monkeypatch):
    shutil.copytree(CATALOGUES, tmp_path, dirs_exist_ok=True)
    (tmp_path / "en/trial.pot").write_text(TEMPLATE, "utf-8")
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl/trial.po").write_text(POLISH, "utf-8")
    monkeypatch.setattr(catalogue, "CATALOGUES", tmp_path)
    catalogue.section.cache_clear()
    yield tmp_path
    catalogue.section.cache_clear()


def test_a_new_language_is_only_a_new_folder(with_polish):
    counts = [1, 22, 12, -1, 1200]
    messages = [Message(code, count=n) for code in ("trial.cards", "trial.doubtful") for n in counts]
    messages += [Message("trial.numbers", x=x) for x in FRACTIONS] + [Message("page.shelf.play")]
    said = said_by_the_pages(messages, ["pl-PL", "fr"], with_polish)
    assert said["pl-PL"][:3] == ["1 karta", "22 karty", "12 kart"]
    assert said["pl-PL"] == [message.text("pl") for message in messages]
    assert said["fr"] == [message.text("fr") for message in messages]


def test_no_entry_of_the_pages_is_unused():
    used = codes_in_pages("page")
    assert [code for code in catalogue.section(ENGLISH, "page").forms if not used.fullmatch(code)] == []


@pytest.mark.parametrize("name", ["page", "line", "editor", "drafts"])
def test_french_keeps_its_punctuation_on_the_line(name):
    texts = [text for forms in catalogue.section("fr", name).forms.values() for text in forms]
    assert [text for text in texts if re.search(r"« | [»:;?!]|'", text)] == []
