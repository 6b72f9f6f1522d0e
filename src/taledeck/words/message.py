"""Something to say, as a code and its values. It becomes a sentence only where it is shown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from typing_extensions import TypedDict

from .catalogue import template
from .languages import ENGLISH, current_language

Value: TypeAlias = "str | int | float | Message | Sequence[Value]"

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}|\{\{|\}\}")


class MessageJson(TypedDict):
    """A sentence for a page to put into its reader's language."""

    code: str
    values: dict[str, Any]


class Message:
    """A code of the catalogues, with a value for each of its placeholders.

        >>> Message("common.and", most=["Ana", "Bo"], last="Cy").text("fr")
        'Ana, Bo et Cy'

    A value is text, a number, another message, or a list of those, which is joined by commas. The one named
    `count` picks the plural form. `str()` gives English, so never put a message into an f-string.
    """

    __slots__ = ("code", "values")

    def __init__(self, code: str, /, **values: Value) -> None:
        self.code = code
        self.values = values

    def text(self, language: str | None = None) -> str:
        """By default, in the terminal's language."""
        language = language or current_language()
        count = self.values.get("count")

        def filled(match: re.Match[str]) -> str:
            return _text(self.values[match[1]], match[2], language) if match[1] else match[0][0]

        return _PLACEHOLDER.sub(filled, template(self.code, language, count if type(count) is int else 0))

    def as_json(self) -> MessageJson:
        return {"code": self.code, "values": {name: _json(value) for name, value in self.values.items()}}

    @classmethod
    def from_json(cls, data: MessageJson) -> Message:
        return cls(data["code"], **{name: _from_json(value) for name, value in data["values"].items()})

    def __str__(self) -> str:
        return self.text(ENGLISH)

    def __repr__(self) -> str:
        return f"Message({self.code!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.values) == (other.code, other.values)

    def __hash__(self) -> int:
        return hash((self.code, *(value for value in self.values.values() if isinstance(value, str | int))))


class UserError(Exception):
    """A failure that is told to a person, in place of a traceback."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


def verbatim(text: str) -> Message:
    """Words that are not ours to translate: an author's, or the operating system's."""
    return Message("common.verbatim", text=text)


def and_list(values: Iterable[Value]) -> Value:
    *most, last = values
    return Message("common.and", most=most, last=last) if most else last


def or_list(values: Iterable[Value]) -> Value:
    *most, last = values
    return Message("common.or", most=most, last=last) if most else last


def _text(value: Value, number_format: str | None, language: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Message):
        return value.text(language)
    if isinstance(value, int | float):
        marks = {",": template("common.thousands", language, 0), ".": template("common.decimal", language, 0)}
        return "".join(marks.get(sign, sign) for sign in format(value, number_format or ""))
    return template("common.comma", language, 0).join(_text(part, number_format, language) for part in value)


def _json(value: Value) -> object:
    if isinstance(value, Message):
        return value.as_json()
    return value if isinstance(value, str | int | float) else [_json(part) for part in value]


def _from_json(value: Any) -> Value:
    if isinstance(value, dict):
        return Message.from_json(MessageJson(code=value["code"], values=value["values"]))
    return value if isinstance(value, str | int | float) else [_from_json(part) for part in value]
