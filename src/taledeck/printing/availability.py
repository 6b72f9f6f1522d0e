"""typst is native code, which not every system has: there is none for Windows on ARM."""

from importlib import import_module

from ..rules.actions import Refusal
from ..words import Message


def can_print() -> bool:
    try:
        import_module("typst")
    except ImportError:
        return False
    return True


def require_typst() -> None:
    """Call it before importing any module that typesets."""
    if not can_print():
        raise Refusal("unprintable", Message("print.refused.no-typst"))
