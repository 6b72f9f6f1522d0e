"""Gathers the commands, and turns a user's mistake into one clear message."""

import gc
import sys
from typing import Annotated

import typer

from ..decks.problems import os_reason
from ..words import Message, UserError
from . import (
    backup,
    check,
    decks,
    export,
    import_,
    is_closed_pipe,
    new,
    play,
    print_,
    repair,
    schema,
    serve,
    simulate,
    site,
    studio,
    translate,
    upgrade,
)
from .help import Command, Group, command_help
from .options import tell
from .streams import tolerate_encodings

_COMMANDS = (
    play.play,
    serve.serve,
    decks.decks,
    new.new,
    check.check,
    simulate.simulate,
    studio.studio,
    print_.print_,
    export.export,
    site.site,
    import_.import_,
    translate.translate,
    upgrade.upgrade,
    schema.schema,
    backup.backup,
    repair.repair,
)

app = typer.Typer(cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in _COMMANDS:
    app.command(command.__name__.rstrip("_"), cls=Command)(command)


@app.callback(invoke_without_command=True)
@command_help(Message("cli.taledeck.about"), Message("cli.taledeck.more"))
def taledeck(
    context: typer.Context,
    lan: Annotated[bool, typer.Option("--lan"), Message("cli.taledeck.lan")] = False,
    port: Annotated[
        int | None, typer.Option(metavar="P", min=0, max=65_535), Message("cli.taledeck.port")
    ] = None,
    show_version: Annotated[bool, typer.Option("--version"), Message("cli.taledeck.version")] = False,
) -> None:
    if show_version:
        from importlib.metadata import version

        print(f"taledeck {version('taledeck')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from .launch import launch

        launch(port, lan)


def main() -> None:
    gc.freeze()  # imported objects live for ever, so the collector need not scan them
    tolerate_encodings()
    try:
        app(prog_name="taledeck")
    except UserError as error:
        tell(error.reason)
        sys.exit(1)
    except OSError as error:
        if is_closed_pipe(error):
            raise  # no mistake, so the caller ends quietly
        why = os_reason(error)
        tell(Message("common.in-file", file=str(error.filename), message=why) if error.filename else why)
        sys.exit(1)
