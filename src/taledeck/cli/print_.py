import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..decks.load import open_deck
from ..decks.output import check_free, write_file
from ..printing.availability import require_typst
from ..printing.options import INKJET_MARGIN, LAYOUTS, MARGIN, PAPERS, SIZES, OnProgress, Options, Progress
from ..words import Message
from .help import command_help
from .language import choose
from .options import DeckName, Force, OutputLanguage, output_file, tell


@command_help(Message("print.help.about"), Message("print.help.language"))
def print_(
    deck: DeckName,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE.pdf"), Message("print.help.output")
    ] = None,
    layout: Annotated[str, typer.Option(metavar="|".join(LAYOUTS)), Message("print.help.layout")] = "sheet",
    copies: Annotated[str, typer.Option(metavar="N"), Message("print.help.copies")] = "1",
    paper: Annotated[str, typer.Option(metavar="|".join(PAPERS)), Message("print.help.paper")] = "a4",
    size: Annotated[
        str, typer.Option(metavar="|".join([*SIZES, "WxH"])), Message("print.help.size")
    ] = "tarot",
    fold: Annotated[bool, typer.Option("--fold"), Message("print.help.fold")] = False,
    low_ink: Annotated[bool, typer.Option("--low-ink"), Message("print.help.low-ink")] = False,
    bleed: Annotated[str, typer.Option(metavar="MM"), Message("print.help.bleed")] = "0",
    offset: Annotated[str, typer.Option(metavar="RIGHT,DOWN"), Message("print.help.offset")] = "0,0",
    margin: Annotated[str, typer.Option(metavar="MM"), Message("print.help.margin")] = str(MARGIN),
    font: Annotated[list[Path] | None, typer.Option(metavar="FILE"), Message("print.help.font")] = None,
    language: OutputLanguage = None,
    force: Force = False,
) -> None:
    require_typst()
    from ..printing.pdf import print_deck
    from ..studio.shareable import without_stale_cover

    loaded = without_stale_cover(open_deck(deck))
    choice = choose(loaded, language)
    options = Options.read(layout, paper, size, fold, low_ink, bleed, offset, choice.ours, margin, copies)
    file = output_file(output, options.file_name(loaded.source.name))
    check_free(file, force=force)
    with _progress_line() as on_progress, choice.blamed(loaded):
        pdf, warnings = print_deck(choice.of(loaded), options, font or (), on_progress)
    write_file(file, pdf, force=force)
    for warning in warnings:
        tell(Message("print.warning", problem=warning.located))
    form = "folded" if fold and options.layout == "sheet" else options.layout
    tell(Message(f"print.wrote.{form}", file=str(file)))
    if options.layout == "sheet" and options.margin < INKJET_MARGIN:
        tell(Message("print.advice.margin", flag=f"--margin {INKJET_MARGIN}"))


@contextmanager
def _progress_line() -> Iterator[OnProgress]:
    """One line that changes in a terminal; in a log, a line for each stage."""
    live, last_stage, width = sys.stderr.isatty(), "", 0

    def show(progress: Progress) -> None:
        nonlocal last_stage, width
        stage, done, total = progress
        message = Message(f"print.progress.{stage}")
        if live:
            if stage == "pictures":
                message = Message("print.counted.pictures", done=done, total=total)
            elif done:
                message = Message("print.counted.pages", percent=100 * done // total)
            line = message.text()
            print("\r" + line.ljust(width), end="", file=sys.stderr, flush=True)
            width = len(line)
        elif stage != last_stage:
            tell(message)
        last_stage = stage

    try:
        yield show
    finally:
        if live:
            print("\r" + " " * width, end="\r", file=sys.stderr, flush=True)
