"""The terminal as the games use it: a column of text, and a prompt."""

import os
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ..analysis.markup import printable
from ..rules.styled import Styled, has_styles, runs
from ..words import Message

_COLUMN = 84

Words = Message | str  # ours, or the deck's


class Quit(Exception):
    """The player leaves, by asking to or by ending the input."""


def words(text: Words, style: str = "") -> Text:
    """In the reader's language. It is never read as markup, or as an escape code."""
    shown = Text(printable(text if isinstance(text, str) else text.text()), style)
    for part in [text] if isinstance(text, str) else text.values.values():
        if isinstance(part, str) and has_styles(part):
            _stylize(shown, part, upright="italic" in style)
    return shown


def _stylize(shown: Text, part: str, upright: bool) -> None:
    """Gives a deck's text its styles where it stands. Among italics, its own are `upright`."""
    at = shown.plain.rfind(printable(part))
    for run in runs(part) if at >= 0 else ():
        start, at = at, at + len(run["text"])
        for style in run["styles"]:
            shown.stylize("not italic" if upright and style == "italic" else style, start, at)


def prose(view: Mapping[str, Any], key: str) -> str:
    """One of a view's texts, with its styles."""
    plain: str = view[key] or ""
    parts = [(run["text"], tuple(run["styles"])) for run in view.get("styled", {}).get(key, ())]
    return Styled.of(parts, plain) if parts else plain


def dotted(parts: Iterable[Words]) -> str:
    return " · ".join(words(part).plain for part in parts if part)


def listing(rows: Iterable[tuple[Text, RenderableType]], gap: int = 0) -> Table:
    """Labels down the left, each with text that wraps beside it."""
    table = Table.grid(padding=(gap, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _unaccented(word: str) -> str:
    return "".join(sign for sign in unicodedata.normalize("NFD", word) if not unicodedata.combining(sign))


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._console.width = min(self._console.width, _COLUMN)

    def show(self, *parts: RenderableType) -> None:
        self._console.print(Group(*parts))

    def say(self, text: Words, style: str = "") -> None:
        self.show(words(text, style))

    def heading(self, text: Words) -> None:
        self._console.print()
        self._console.rule(words(text, "bold"), style="dim")

    def card(self, title: Words, *parts: RenderableType, colour: str = "yellow") -> None:
        heading = words(title, "bold") if title else None
        self.show(
            "", Panel(Group(*parts), title=heading, title_align="left", border_style=colour, padding=(1, 2))
        )

    def clear(self) -> None:
        """Hides what was shown, scrollback too, before the next player looks."""
        if not self._console.is_terminal:
            return
        if self._console.legacy_windows and self._console.file.isatty():  # it would print the codes
            os.system("cls")
        else:
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")
            self._console.file.flush()

    def ask(self, *hints: Message) -> str:
        self.show("", words(dotted(hints), "dim"))
        try:
            answer = self._console.input("> ").strip().lower()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise Quit from None
        if answer in ("q", "quit", "exit"):
            raise Quit
        return answer

    def confirm(self, question: Message) -> bool:
        """Like every command, English's yes works in any language. Accents may be left out."""
        yes = "y", "yes", Message("terminal.yes.letter").text(), Message("terminal.yes.word").text()
        answer = self.ask(Message("terminal.yes.or-no", question=question))
        return _unaccented(answer) in map(_unaccented, yes)
