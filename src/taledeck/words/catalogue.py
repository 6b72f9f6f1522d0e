"""Reads the catalogues: gettext files whose `msgctxt` is a code, and whose `msgid` is its English.

A code's first part names its file, so a command reads only the sections that it uses.
"""

from collections.abc import Callable, Mapping
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

from .languages import CATALOGUES, ENGLISH


class Section(NamedTuple):
    forms: Mapping[str, tuple[str, ...]]  # by code: one text, or one for each plural form
    plural: Callable[[int], int]  # which form a count takes


def template(code: str, language: str, count: int) -> str:
    """The text for a code, with its placeholders. What a language lacks is given in English."""
    name = code.partition(".")[0]
    if code not in (found := section(language, name)).forms:
        found = section(ENGLISH, name)
    forms = found.forms[code]
    return forms[found.plural(abs(count))] if len(forms) > 1 else forms[0]


def section_file(language: str, name: str) -> Path:
    """English is the template from which translators start."""
    return CATALOGUES / language / f"{name}.{'pot' if language == ENGLISH else 'po'}"


@cache
def section(language: str, name: str) -> Section:
    import polib  # late, since many commands end before they have anything to say

    if not (file := section_file(language, name)).is_file():
        return Section({}, bool)
    entries = polib.pofile(str(file), encoding="utf-8")
    if language == ENGLISH:
        texts = {entry.msgctxt: (entry.msgid, *filter(None, [entry.msgid_plural])) for entry in entries}
    else:
        texts = {
            entry.msgctxt: tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
            for entry in entries.translated_entries()
        }
    rule = entries.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    return Section({code: forms for code, forms in texts.items() if code}, c2py(rule))
