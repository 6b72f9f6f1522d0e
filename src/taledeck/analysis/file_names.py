"""Warns of file names with which a deck works on this system, and would not on another."""

from collections.abc import Iterator
from functools import cache
from pathlib import PurePath
from unicodedata import normalize

from ..decks.file_names import alike_pairs, differ_in_case, folded, is_portable
from ..decks.load import LoadedDeck
from ..decks.problems import Problem, quoted
from ..decks.sources import DECK_FILE
from ..decks.translations.tags import FOLDER, is_translation
from ..words import Message


def file_name_warnings(loaded: LoadedDeck) -> list[Problem]:
    """Each name is told once, at the first line that has it."""
    lines: dict[str, int | None] = {**dict(sorted(loaded.picture_lines.items(), key=lambda item: item[1]))}
    own = [DECK_FILE] if PurePath(loaded.source.file).name == DECK_FILE else []
    for path in (*own, FOLDER, *loaded.translations.paths.values()):
        lines.setdefault(path, None)

    @cache
    def names_in(folder: str) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        listed = loaded.source.pictures.listing(folder)
        for name in sorted({path.removeprefix(f"{folder}/").partition("/")[0] for path in listed}):
            names.setdefault(folded(name), []).append(name)
        return names

    told: dict[Message, int | None] = {}
    for path, line in lines.items():
        for folder, name in _steps(path):
            # Two files for one language have a warning of their own.
            alike = (
                [] if folder == FOLDER and is_translation(path) else names_in(folder).get(folded(name), [])
            )
            for reason in _reasons("" if folder == "." else f"{folder}/", name, alike):
                told.setdefault(reason, line)
    return [
        Problem.of(loaded.source.file, line, "file-name", reason, "warning") for reason, line in told.items()
    ]


def _steps(path: str) -> Iterator[tuple[str, str]]:
    names = path.split("/")
    return (("/".join(names[:at]) or ".", name) for at, name in enumerate(names))


def _reasons(prefix: str, name: str, alike: list[str]) -> Iterator[Message]:
    """`alike` are the names in its folder that fold as it does."""

    def problem(what: Message, fix: Message) -> Message:
        return Message("check.problem", what=what, fix=fix)

    written = quoted(prefix + name)
    if not is_portable(name):
        yield problem(Message("check.file-name.reserved", name=written), Message("check.file-name.rename"))
    if len({normalize("NFC", other) for other in alike}) > 1:
        first, second = next(pair for pair in alike_pairs(alike) if differ_in_case(*pair))
        what = Message("check.file-name.twins", first=quoted(prefix + first), second=quoted(prefix + second))
        yield problem(what, Message("check.file-name.rename-one"))
    elif alike and differ_in_case(name, alike[0]):
        what = Message("check.file-name.case", name=written, actual=quoted(prefix + alike[0]))
        yield problem(what, Message("check.file-name.match", name=written))
