"""A flip game's seed as a short code, which gives a friend the same shuffle."""

import re

from ..rules.actions import Refusal

SEED_BITS = 40
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, with no letter that looks like another
_LOOKALIKES = str.maketrans("ILO", "110")


def code_of(seed: int) -> str:
    letters = "".join(_LETTERS[seed >> shift & 31] for shift in range(SEED_BITS - 5, -1, -5))
    return f"{letters[:4]}-{letters[4:]}"


def seed_of(code: str) -> int:
    letters = re.sub(r"[\s-]", "", code.upper().translate(_LOOKALIKES))
    if not re.fullmatch(f"[{_LETTERS}]{{8}}", letters):
        raise Refusal("no-code", "A shuffle code has eight letters and digits, like 7K2M-QX94.")
    return sum(_LETTERS.index(letter) << 5 * place for place, letter in enumerate(reversed(letters)))
