"""Help and usage errors, from the catalogue. Typer parses the command line, but none of its text is shown.

A command gives its help as messages, which are not looked up until they are shown:

    @command_help(Message("cli.check.about"))
    def check(json: Annotated[bool, typer.Option("--json"), Message("cli.check.json")] = False) -> None:

For arguments that parse but make no sense, it raises `BadUsage`.
"""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from enum import Enum
from inspect import unwrap
from pathlib import Path
from typing import IO, Any, TypeVar, get_args, get_type_hints

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from ..decks.problems import quoted
from ..words import Message, verbatim
from .options import tell

F = TypeVar("F", bound=Callable[..., None])

_COMMAND_HELP: dict[Callable[..., None], tuple[Message, ...]] = {}


def command_help(summary: Message, *details: Message) -> Callable[[F], F]:
    """The list of commands shows the summary alone."""

    def register(function: F) -> F:
        _COMMAND_HELP[function] = (summary, *details)
        return function

    return register


class BadUsage(typer.BadParameter):
    """Shown under the command's usage line, with exit status 2. `option` names the flag that is at fault."""

    def __init__(self, reason: Message, option: str | None = None, ctx: Any = None) -> None:
        self.reason = Message("cli.error.value", name=quoted(option), reason=reason) if option else reason
        super().__init__(self.reason.text(), ctx)

    def show(self, file: IO[Any] | None = None) -> None:
        if self.ctx:
            tell(self.ctx.get_usage())
            tell(Message("cli.error.try-help", command=self.ctx.command_path))
            tell("")
        tell(Message("cli.error.line", reason=self.reason))


class Command(TyperCommand):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        names = [param.metavar or "" for param in self.params if isinstance(param, TyperArgument)]
        _write_usage(ctx, formatter, " ".join([Message("cli.help.any-options").text(), *names]))

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return _parse(super().parse_args, ctx, args)


class Group(TyperGroup):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(ctx, formatter, Message("cli.help.any-command").text())

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)
        rows = [(name, _about(command)[0]) for name, command in self.commands.items()]
        _write_section(formatter, Message("cli.help.commands"), rows)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return _parse(super().parse_args, ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in self.commands:
            return super().resolve_command(ctx, args)
        name = quoted(args[0])
        if near := [quoted(match) for match in get_close_matches(args[0], self.commands)]:
            raise BadUsage(Message("cli.error.no-command-but", name=name, near=near), ctx=ctx)
        raise BadUsage(Message("cli.error.no-command", name=name), ctx=ctx)


def _write_usage(ctx: Any, formatter: Any, pieces: str) -> None:
    formatter.write_usage(ctx.command_path, pieces, prefix=Message("cli.help.usage").text() + " ")


def _write_help(command: Command | Group, ctx: Any, formatter: Any) -> None:
    command.format_usage(ctx, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(" ".join(sentence.text() for sentence in _about(command)))
    arguments, options = [], []
    for param in command.params:
        [about] = (part for part in _declared(command, param) if isinstance(part, Message))
        if isinstance(param, TyperOption):
            notes = list(_notes(param))
            about = Message("cli.help.with-notes", about=about, notes=notes) if notes else about
            options.append((_flags(param), about))
        else:
            arguments.append((param.metavar or "", about))
    _write_section(formatter, Message("cli.help.arguments"), arguments)
    _write_section(formatter, Message("cli.help.options"), [*options, ("--help", Message("cli.help.help"))])


def _write_section(formatter: Any, heading: Message, rows: list[tuple[str, Message]]) -> None:
    if rows:
        formatter.write(f"\n{heading.text()}\n")
        with formatter.indentation():
            formatter.write_dl([(name, about.text()) for name, about in rows])


def _about(command: Any) -> tuple[Message, ...]:
    return _COMMAND_HELP[unwrap(command.callback)]


def _declared(command: Any, param: Any) -> tuple[Any, ...]:
    """What stands in a parameter's `Annotated`: its type first."""
    return get_args(get_type_hints(unwrap(command.callback), include_extras=True)[param.name])


def _flags(option: TyperOption) -> str:
    flags = " / ".join([", ".join(sorted(option.opts, key=len)), *option.secondary_opts])
    return flags if option.is_flag else f"{flags} {option.metavar}"


def _notes(option: TyperOption) -> Iterator[Message]:
    if option.envvar:
        yield Message("cli.help.variable", name=option.envvar)
    if option.secondary_opts:
        flag = (option.opts if option.default else option.secondary_opts)[0]
        yield Message("cli.help.default", value=flag.lstrip("-"))
    elif option.default is not None and not option.is_flag:
        yield Message("cli.help.default", value=str(option.default))
    if option.required:
        yield Message("cli.help.required")


def _parse(parse: Callable[[Any, list[str]], list[str]], ctx: Any, args: list[str]) -> list[str]:
    try:
        return parse(ctx, args.copy())
    except BadUsage:
        raise
    except typer.TyperException as error:
        raise BadUsage(_complaint(error, ctx, args), ctx=ctx) from None


def _complaint(error: Any, ctx: Any, args: list[str]) -> Message:
    """Most of typer's exception classes are private, so they are told apart by their fields."""
    if flag := getattr(error, "option_name", None):
        options = [param for param in ctx.command.get_params(ctx) if isinstance(param, TyperOption)]
        if option := next((o for o in options if flag in (*o.opts, *o.secondary_opts)), None):
            return Message(
                "cli.error.no-value" if option.is_flag else "cli.error.needs-value", name=quoted(flag)
            )
        if near := sorted(error.possibilities or ()):
            return Message("cli.error.no-option-but", name=flag, near=near)
        return Message("cli.error.no-option", name=flag)
    given, extra, _ = ctx.command.make_parser(ctx).parse_args(args.copy())
    if (param := getattr(error, "param", None)) is None:
        return Message("cli.error.extra", words=" ".join(extra))
    is_option = isinstance(param, TyperOption)
    name = " / ".join(map(quoted, param.opts if is_option else [param.metavar]))
    if (value := given.get(param.name)) is None and param.required:
        return Message("cli.error.missing-option" if is_option else "cli.error.missing-argument", name=name)
    return Message("cli.error.value", name=name, reason=_expected(ctx.command, param, value, error.message))


def _expected(command: Any, param: Any, value: object, otherwise: str) -> Message:
    """What the parameter takes, going by its declaration."""
    declared, *metadata = _declared(command, param)
    types = get_args(declared) or (declared,)  # of `int | None` or `list[Path] | None`, say
    given = [quoted(str(one)) for one in (value if isinstance(value, list | tuple) else [value])]
    for kind in types:
        if isinstance(kind, type) and issubclass(kind, Enum):
            return Message("cli.error.choice", value=given, choices=[quoted(one.value) for one in kind])
    if int in types:
        if param.min is None:
            return Message("cli.error.number", value=given)
        if param.max is None:
            return Message("cli.error.number-from", value=given, least=param.min)
        return Message("cli.error.number-between", value=given, least=param.min, most=param.max)
    if any(getattr(part, "file_okay", True) is False for part in metadata):
        return Message("cli.error.folder", value=given)
    if Path in types or list[Path] in types:
        return Message("cli.error.path", value=given)
    return verbatim(otherwise)  # a callback's own complaint
