import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.output import check_free, write_file
from ..printing.options import LAYOUTS, PAPERS, SIZES, Options
from .options import DeckName, Force, output_file, tell

_LAYOUT_HELP = (
    "sheet: everything, for a home printer. cards: one side a page, for a print shop. "
    "booklet: the rules and other pages that go with those. test: measures a printer's offset."
)
_NEXT = {
    "sheet": "Print it at actual size, on both sides, flipping on the long edge.",
    "cards": "It holds only cards: --layout booklet makes the rules and the pages that go with them.",
    "booklet": "Keep the pages after its warning unread.",
    "test": "Print it as you will print the cards, and follow its steps.",
}


def print_(
    deck: DeckName,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="FILE.pdf", help="By default, the deck's name."),
    ] = None,
    layout: Annotated[str, typer.Option(metavar="|".join(LAYOUTS), help=_LAYOUT_HELP)] = "sheet",
    paper: Annotated[str, typer.Option(metavar="|".join(PAPERS), help="The paper's size.")] = "a4",
    size: Annotated[
        str, typer.Option(metavar="|".join([*SIZES, "WxH"]), help="The cards' size; tarot is 70x120 mm.")
    ] = "tarot",
    fold: Annotated[bool, typer.Option("--fold", help="Fold-over cards, printed on one side.")] = False,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="No fills, and paler pictures.")] = False,
    bleed: Annotated[str, typer.Option(metavar="MM", help="Print this far past each cut.")] = "0",
    offset: Annotated[
        str, typer.Option(metavar="RIGHT,DOWN", help="Move the backs by these millimetres.")
    ] = "0,0",
    font: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A TTF, OTF or TTC font to use first. Repeatable."),
    ] = None,
    force: Force = False,
) -> None:
    """Make a PDF of a deck, to cut out and play with no screen."""
    from ..printing.pdf import make_pdf

    options = Options.read(layout, paper, size, fold, low_ink, bleed, offset)
    loaded = open_deck(deck)
    file = output_file(output, options.file_name(loaded.source.name))
    check_free(file, force=force)
    with _progress() as progress:
        pdf = make_pdf(loaded, options, font or (), progress)
    write_file(file, pdf, force=force)
    is_folded = fold and options.layout == "sheet"
    tell(f"Wrote {file}. {'Print it at actual size, on one side.' if is_folded else _NEXT[options.layout]}")


@contextmanager
def _progress() -> Iterator[Callable[[str], None]]:
    """One line that changes in a terminal; in a log, a line for each stage."""
    live, last = sys.stderr.isatty(), ""

    def show(message: str) -> None:
        nonlocal last
        if live:
            print("\r" + f"{message}…".ljust(len(last) + 1), end="", file=sys.stderr, flush=True)
        elif (stage := message.partition(":")[0]) != last.partition(":")[0]:
            tell(f"{stage}…")
        last = message

    try:
        yield show
    finally:
        if live:
            print("\r" + " " * (len(last) + 1), end="\r", file=sys.stderr, flush=True)
