"""Figures and names as the summary and the report say them."""

from ...rules.flip.deck import Card, FlipDeck
from .findings import minutes
from .playout import Outcome
from .tally import Reading


def percent(part: float, whole: float = 1) -> str:
    """Never rounds a rare thing to nothing, nor a near certainty to all."""
    share = 100 * part / whole
    if 0 < share < 0.1:
        return "<0.1%"
    if 99.9 < share < 100:
        return ">99.9%"
    return f"{share:.1f}%" if 0 < share < 10 or 99 < share < 100 else f"{share:.0f}%"


def reading_time(reading: Reading) -> str:
    return f"{minutes(reading):.0f} min" if minutes(reading) >= 1 else "<1 min"


def card_name(card: Card) -> str:
    title = card.chapter or card.title
    return f"{card.number} · {title}" if title else f"Card {card.number}"


def outcome_name(deck: FlipDeck, outcome: Outcome) -> str:
    if outcome.ending is None:
        return outcome.status.capitalize()
    return deck.endings[outcome.ending].title or outcome.ending
