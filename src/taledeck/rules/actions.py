"""What every game shares: actions and views are JSON objects, and a bad action is refused."""

from collections.abc import Mapping
from typing import Any

from ..words import Message, UserError, verbatim

Action = Mapping[str, Any]
Json = dict[str, Any]


class Refusal(UserError):
    """An action that is not allowed. `code` names the kind, and `message` says why, in English."""

    def __init__(self, code: str, message: str | Message) -> None:
        super().__init__(verbatim(message) if isinstance(message, str) else message)
        self.code = code
        self.message = str(message)
        self.args = (code, self.message)

    def __str__(self) -> str:
        return self.message


class UnknownAction(Refusal):
    """A `do` that these rules lack. In a stored game, that is the work of a newer release."""


def verb(action: object) -> str:
    # `dict` is tried first because the test for a `Mapping` is slow.
    if not isinstance(action, (dict, Mapping)) or not isinstance(do := action.get("do"), str):
        raise Refusal("malformed", Message("rules.action.not-an-object"))
    return do


def whole_field(action: Action, key: str) -> int:
    value = action.get(key)
    if type(value) is not int:  # `isinstance` would let true and false through
        raise Refusal("malformed", Message("rules.action.not-whole", key=key))
    return value


def text_field(action: Action, key: str) -> str:
    value = action.get(key)
    if not isinstance(value, str):
        raise Refusal("malformed", Message("rules.action.not-text", key=key))
    return value


def unknown_action(*known: str) -> Refusal:
    return UnknownAction("malformed", Message("rules.action.unknown", known=known))
