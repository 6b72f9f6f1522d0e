"""The terminal as the games use it: a column of text, and a prompt."""

from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ..analysis.markup import printable
from ..words import Message

_COLUMN = 84

Words = Message | str  # ours, or the deck's


class Quit(Exception):
    """The player leaves, by asking to or by ending the input."""


def words(text: Words, style: str = "") -> Text:
    """In the reader's language. It is never read as markup, or as an escape code."""
    return Text(printable(text if isinstance(text, str) else text.text()), style)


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
        if self._console.is_terminal:
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")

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
        """Like every command, English's yes works in any language."""
        yes = "y", "yes", Message("terminal.yes.letter").text(), Message("terminal.yes.word").text()
        return self.ask(Message("terminal.yes.or-no", question=question)) in yes
