"""F7 for an author: an option must leave its own card in one place, on a face that the card has."""

from collections.abc import Iterator

from ..rules.flip.deck import FLIPPED, FRONT, ITEM_ICON
from ..rules.flip.effects import All, DiscardPile, Draw, Effect, End, Flip, Lose, Place, Take
from . import advice
from .shapes import Entry


def handling_faults(effects: tuple[Effect, ...], card: Entry, up: str) -> Iterator[tuple[str, str]]:
    """Each fault as a code and a message, for an option on the face `up` of `card`."""
    places = [effect.where for effect in effects if isinstance(effect, Place)]
    ends = any(isinstance(effect, End) for effect in effects)
    if any(isinstance(effect, End) for effect in effects[:-1]):
        yield "effect", "nothing can happen after 'end'; make it the option's last effect"
    if len(places) > 1:
        yield (
            "placing",
            f"this option places its card more than once ({', '.join(places[:4])}); keep only one",
        )
    elif not places and not ends:
        choices = "top, back, discard or keep" if card.get("icon") == ITEM_ICON else "top, back or discard"
        yield "placing", f"this option never places its card; add {choices} to its 'do', or 'end' the game"
    if "keep" in places and card.get("icon") != ITEM_ICON and not card.misread("icon"):
        yield (
            "placing",
            f"only an item can be kept; give the card {advice.THE_ITEM_ICON}, or use top, back or discard",
        )
    left_on = _face_left_up(effects, card, up)
    if not ends and left_on is not None and left_on not in card and not card.unknown_keys:
        yield (
            "no-face",
            f"this leaves the card on its '{left_on}' face, which it lacks; add it, or change the flip",
        )


def _face_left_up(effects: tuple[Effect, ...], card: Entry, up: str) -> str | None:
    """None if the card leaves play."""
    where, number = "held", card.get("number")
    for effect in effects:
        match effect:
            case Flip(edge):
                up = FLIPPED[edge][up]
            case Place():
                where = effect.where
            case DiscardPile() if where in ("top", "back"):
                where = "discard"
            case Lose() if where == "keep" and effect.number == number:
                where = "discard"
            case Take() if where == "discard" and effect.number == number:
                where, up = "taken", FRONT
            case Draw(icon) | All(icon) if where == "discard" and icon == ITEM_ICON == card.get("icon"):
                where, up = "taken", FRONT  # F13: a discarded item can come straight back
    return None if where == "discard" else up
