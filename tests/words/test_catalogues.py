"""The catalogues agree with each other, and with the code that uses them."""

import ast
import re
from string import Formatter

import polib
import pytest

from taledeck.words import ENGLISH, languages
from taledeck.words.catalogue import section, section_file
from taledeck.words.languages import CATALOGUES
from tests.kit.manual import ROOT

SECTIONS = sorted(file.stem for file in (CATALOGUES / ENGLISH).glob("*.pot"))
TRANSLATIONS = [(language, name) for language in languages() if language != ENGLISH for name in SECTIONS]
SOURCES = sorted((ROOT / "src").rglob("*.py"))


def english():
    return {code: forms for name in SECTIONS for code, forms in section(ENGLISH, name).forms.items()}


def fields(forms):
    return {(name, form) for text in forms for _, name, form, _ in Formatter().parse(text) if name}


def placeholders(forms):
    return {name for name, _ in fields(forms)} | ({"count"} if len(forms) > 1 else set())


def calls(*names):
    for file in SOURCES:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names and node.args:
                yield f"{file.relative_to(ROOT)}:{node.lineno}", node


def codes_meant(argument):
    """Patterns for a code that is written out, built in an f-string, or picked by a condition."""
    match argument:
        case ast.Constant(str(code)):
            return [re.escape(code)]
        case ast.JoinedStr(parts):
            return ["".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in parts)]
        case ast.IfExp():
            return codes_meant(argument.body) + codes_meant(argument.orelse)
    return []


@pytest.mark.parametrize("name", SECTIONS)
def test_a_section_holds_its_own_codes_once_each(name):
    codes = [entry.msgctxt for entry in polib.pofile(section_file(ENGLISH, name))]
    assert len(set(codes)) == len(codes)
    assert [code for code in codes if not re.fullmatch(rf"{name}(\.[\w-]+)+", code)] == []


def test_numbers_are_formatted_only_in_ways_that_the_pages_know_too():
    used = {form for forms in english().values() for _, form in fields(forms)}
    assert [form for form in used if not re.fullmatch(r",?(\.\df)?", form)] == []


@pytest.mark.parametrize(("language", "name"), TRANSLATIONS)
def test_a_translation_is_whole_and_of_todays_english(language, name):
    def sources(language):
        return {(e.msgctxt, e.msgid, e.msgid_plural) for e in polib.pofile(section_file(language, name))}

    assert sources(language) == sources(ENGLISH)
    original, translated = section(ENGLISH, name).forms, section(language, name).forms
    assert translated.keys() == original.keys()
    assert [code for code in original if placeholders(translated[code]) != placeholders(original[code])] == []


def test_every_message_has_its_code_and_its_values():
    catalogue, faults = english(), []
    for where, call in calls("Message"):
        given = {keyword.arg for keyword in call.keywords}
        for pattern in codes_meant(call.args[0]):
            wanted = [placeholders(forms) for code, forms in catalogue.items() if re.fullmatch(pattern, code)]
            if not wanted:
                faults.append(f"{where}: no code {pattern}")
            elif None not in given and (missing := set().union(*wanted) - given):
                faults.append(f"{where}: no value for {missing}")
    assert faults == []


def codes_in_pages(sections):
    """A pattern for those of these sections, as `a|b`, that the pages write out."""
    files = [file for file in (ROOT / "frontend/src").rglob("*.ts*") if "generated" not in file.parts]
    source = "".join(file.read_text("utf-8") for file in files if ".test." not in file.name)
    # A question is named without the last part of its three codes. A `${…}` stands for one part, or its end.
    written = [
        re.escape(code) + r"(\.(title|detail|yes))?"
        for code in re.findall(rf'"((?:{sections})\.[\w.-]+)"', source)
    ]
    built = [
        r"[\w-]+".join(map(re.escape, re.split(r"\$\{.*?\}", code)))
        for code in re.findall(rf"`((?:{sections})\.[^`]+)`", source)
    ]
    return re.compile("|".join(written + built))


def test_every_entry_of_pythons_is_used():
    """The pages' own sections are looked at in test_pages.py."""
    patterns = set()
    for file in SOURCES:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            patterns.update(p for p in codes_meant(node) if re.match(r"[a-z]+\\\.", p))
    used = re.compile("|".join(patterns))
    own = [code for code in english() if code.partition(".")[0] not in ("page", "line", "editor")]
    shared = codes_in_pages("classroom|drafts|host|party|shelf|tunnel")
    assert [code for code in own if not (used.fullmatch(code) or shared.fullmatch(code))] == []


def test_no_refusal_or_problem_is_made_from_a_sentence():
    """Only other people's programs may do that, so the types cannot forbid it."""
    texts = (ast.Constant, ast.JoinedStr)
    refusals = [where for where, call in calls("Refusal") if isinstance(call.args[1], texts)]
    assert refusals + [where for where, _ in calls("Problem")] == []
