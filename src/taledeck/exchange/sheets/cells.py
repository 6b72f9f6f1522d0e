"""Text as a spreadsheet's cell must hold it, so that it is not taken for a formula, number or date."""

import re

Value = str | int | float
Grid = list[list[str]]

MAX_ROWS, MAX_COLUMNS = 20_000, 100
TOO_LARGE = f"a sheet may fill {MAX_ROWS:,} rows and {MAX_COLUMNS} columns at most; clear the cells beyond"

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NOT_TEXT = re.compile(
    rf"['=+\-@＝＋－＠]|<r>|(true|false|#[a-z/0]+[!?]?|err:\d+)$|(?=.*\d)([\d\s.,:/%$€£()+\-e]|[ap]m|{_MONTH})+$",
    re.IGNORECASE,
)
_LONGEST_NUMBER = 40


class Unreadable(str):
    """Stands for a cell whose text the spreadsheet has lost, and says what happened."""


_RETYPE = "format the cell as text, and type it again"
LOST_TO_DATE = Unreadable(f"the spreadsheet has turned this into a date or a time; {_RETYPE}")
LOST_TO_FORMULA = Unreadable(
    f"the spreadsheet has taken this for a formula, and has no value for it; {_RETYPE}"
)


def guarded(text: str) -> str:
    """With the apostrophe that says "this is text" in front, where one is needed."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    """A typed `'Tis` keeps its apostrophe, as `Tis` would not have been given one."""
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text


def _needs_guard(text: str) -> bool:
    return bool(_NOT_TEXT.match(text[:_LONGEST_NUMBER]))


def column_letters(index: int) -> str:
    """0 is A, and 26 is AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
