"""What both games share: actions and views are JSON objects, and a bad action is refused."""

from collections.abc import Mapping
from typing import Any

Action = Mapping[str, Any]
Json = dict[str, Any]


class Refusal(Exception):
    """An action that is not allowed. `code` names the kind, and the message says why to a player."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def verb(action: object) -> str:
    if not isinstance(action, Mapping) or not isinstance(action.get("do"), str):
        raise Refusal("malformed", 'An action is an object with a "do", such as {"do": "reveal"}.')
    return str(action["do"])


def whole_field(action: Action, key: str) -> int:
    value = action.get(key)
    if type(value) is not int:  # a bool is no number here
        raise Refusal("malformed", f'"{key}" must be a whole number.')
    return value


def text_field(action: Action, key: str) -> str:
    value = action.get(key)
    if not isinstance(value, str):
        raise Refusal("malformed", f'"{key}" must be text.')
    return value


def unknown_action(*known: str) -> Refusal:
    return Refusal("malformed", f'"do" must be one of: {", ".join(known)}.')
