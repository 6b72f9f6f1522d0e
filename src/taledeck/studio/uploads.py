"""A picture that was dropped on the page, made ready for a card."""

import secrets

from ..decks.problems import quoted
from ..decks.sources import MAX_PICTURE_BYTES
from ..exchange.photos import SUFFIX, BadPhoto, fit_photo
from ..rules.actions import Refusal
from ..words import Message


def prepare(name: str, data: bytes) -> tuple[str, bytes]:
    """Its path in the deck, which tells nothing of its place, and its bytes. A drawing stays as it is."""
    try:
        suffix, data = (
            (".svg", _drawing(data)) if name.lower().endswith(".svg") else (SUFFIX, fit_photo(data))
        )
    except BadPhoto as reason:
        raise Refusal("picture", f"{quoted(name)} {reason}.") from None
    return f"art/{secrets.token_hex(6)}{suffix}", data


def _drawing(data: bytes) -> bytes:
    if len(data) > MAX_PICTURE_BYTES:
        raise BadPhoto(Message("exchange.photo.too-large", megabytes=MAX_PICTURE_BYTES // 10**6))
    if b"<svg" not in data:
        raise BadPhoto(Message("exchange.photo.not-svg"))
    return data
