"""Private. Every sentence that Taledeck says, by code, in each of its languages."""

from .languages import ENGLISH, best_language, current_language, find_language, languages, set_language
from .message import Message, MessageJson, UserError, Value, and_list, or_list, verbatim

__all__ = [
    "ENGLISH",
    "Message",
    "MessageJson",
    "UserError",
    "Value",
    "and_list",
    "best_language",
    "current_language",
    "find_language",
    "languages",
    "or_list",
    "set_language",
    "verbatim",
]
