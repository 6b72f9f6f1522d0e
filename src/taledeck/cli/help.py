"""Typer's help and complaints, less its types, braces and inequalities."""

import re
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

_RANGE = re.compile(r"  \[[-\d<>=]*x[-\d<>=]+\]|; [-\d<>=]*x[-\d<>=]+(?=\])")


class PlainCommand(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        if arguments := self._arguments():
            with formatter.section("Arguments"):
                formatter.write_dl(arguments)
        _write_options(self, ctx, formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.BadParameter as error:
            error.message = error.message.removeprefix("Value error, ")
            raise

    def _arguments(self) -> list[tuple[str, str]]:
        return [(p.metavar or "", p.help or "") for p in self.params if isinstance(p, TyperArgument)]


class PlainGroup(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_options(self, ctx, formatter)
        self.format_commands(ctx, formatter)


def _write_options(command: TyperCommand | TyperGroup, ctx: Any, formatter: Any) -> None:
    records = (p.get_help_record(ctx) for p in command.get_params(ctx) if not isinstance(p, TyperArgument))
    with formatter.section("Options"):
        formatter.write_dl([(name, _RANGE.sub("", about)) for name, about in filter(None, records)])
