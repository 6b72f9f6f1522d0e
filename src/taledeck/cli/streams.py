"""Fits our output to a stream that is not Unicode, such as a pipe or a file on Windows."""

import codecs
import io
import sys
from collections.abc import Callable
from functools import partial

# One for one, so that columns stay in line.
_STAND_INS = {"■": "#", "●": "*", "○": "o", "→": ">", "−": "-", "\N{NARROW NO-BREAK SPACE}": " "}
_STAND_INS |= {"\N{NO-BREAK SPACE}": " ", "·": "-", "–": "-", "—": "-", "×": "x"}
_STAND_INS |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”„«»", '"')

_Handler = Callable[[UnicodeEncodeError], tuple[str | bytes, int]]


def tolerate_encodings() -> None:
    """Our signs get plain stand-ins. A story's letter becomes `?`, or an escape in a message about a file."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for stream, otherwise in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            name = f"taledeck-{otherwise}"
            codecs.register_error(name, partial(_stand_in, codecs.lookup_error(otherwise)))
            stream.reconfigure(errors=name)


def _stand_in(otherwise: _Handler, error: UnicodeError) -> tuple[str | bytes, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    at = error.start
    if error.object[at] in _STAND_INS:
        return _STAND_INS[error.object[at]], at + 1
    return otherwise(UnicodeEncodeError(error.encoding, error.object, at, at + 1, error.reason))
