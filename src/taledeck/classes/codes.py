"""A class's code, which is read from a projector and typed."""

import re
import unicodedata
from collections.abc import Iterator
from random import Random

# With no vowel it spells no word, and with no digit nothing in it looks like anything else.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
LENGTH = 6


def new_codes(token: str) -> Iterator[str]:
    """The same token gives the same codes, on any server."""
    chance = Random(token)
    while True:
        yield "".join(chance.choices(LETTERS, k=LENGTH))


def read_code(typed: str) -> str | None:
    """In any case and width, with any spaces or dashes. None if no class could have it."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:100])).upper()
    return code if re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", code) else None
