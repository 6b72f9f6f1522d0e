"""The terminal as the games use it: a column of text, and a prompt."""

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ..analysis.markup import printable

_COLUMN = 84


class Quit(Exception):
    """The player leaves, by asking to or by ending the input."""


def words(text: str, style: str = "") -> Text:
    """Never read as markup, and never as an escape code."""
    return Text(printable(text), style)


def listing(rows: list[tuple[Text, RenderableType]], gap: int = 0) -> Table:
    """Labels down the left, each with text that wraps beside it."""
    table = Table.grid(padding=(gap, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


class Screen:
    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._console.width = min(self._console.width, _COLUMN)

    def show(self, *parts: RenderableType) -> None:
        self._console.print(Group(*parts))

    def say(self, text: str, style: str = "") -> None:
        self.show(words(text, style))

    def heading(self, text: str) -> None:
        self._console.print()
        self._console.rule(words(text, "bold"), style="dim")

    def card(self, title: str, *parts: RenderableType, colour: str = "yellow") -> None:
        heading = words(title, "bold") if title else None
        self.show(
            "", Panel(Group(*parts), title=heading, title_align="left", border_style=colour, padding=(1, 2))
        )

    def cover(self) -> None:
        """Hides what was shown, scrollback too, before the next player looks."""
        if self._console.is_terminal:
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")

    def ask(self, hint: str) -> str:
        self.show("", words(hint, "dim"))
        try:
            answer = self._console.input("> ").strip().lower()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise Quit from None
        if answer in ("q", "quit", "exit"):
            raise Quit
        return answer

    def confirm(self, question: str) -> bool:
        return self.ask(f"{question} (y/n)") in ("y", "yes")
