"""Which pages each layout has, in what order."""

from collections.abc import Iterator

from ..rules.about import About
from ..rules.actions import Json
from ..rules.flip.deck import FlipDeck
from ..rules.kinds import Deck
from . import wording
from .flip import flip_kit
from .options import MAX_OFFSET, Options
from .pieces import Kit, Spot, art, title_of
from .sheets import sheets
from .thread import thread_kit

_BLANK = {"kind": "blank"}


def kit_of(deck: Deck) -> Kit:
    return flip_kit(deck) if isinstance(deck, FlipDeck) else thread_kit(deck)


def pages(deck: Deck, options: Options) -> Iterator[Json]:
    """Each entry is one page, but for a booklet, which runs on and so comes last."""
    if options.layout == "test":
        yield {"kind": "test-front"}
        yield {"kind": "test-back", "reach": MAX_OFFSET, "offset": options.offset}
        return
    kit = kit_of(deck)
    if options.layout == "cards":
        yield from ({"kind": "side", "side": s} for piece in kit.pieces for s in (piece.front, piece.back))
        return
    has_cards = options.layout == "sheet"
    yield _cover(deck.about, wording.making(options.fold, bool(kit.secret_cards)) if has_cards else [])
    yield {"kind": "rules", "spot": Spot("the rule sheet"), "title": title_of(deck.about), **kit.rules}
    if has_cards:
        yield from sheets(kit.cards, options)
    if has_cards and kit.secret_cards:
        yield from _warning(wording.secret_cards_warning(options.fold), options)
        yield from sheets(kit.secret_cards, options)
    if kit.booklet:
        yield from _warning(kit.booklet, options)
        yield kit.booklet


def _cover(about: About, making: list[str]) -> Json:
    words = {"title": about.title, "blurb": about.blurb, "authors": about.authors, "license": about.license}
    spot = Spot("the deck's title, blurb, authors and cover")
    return {"kind": "cover", "spot": spot, "art": art(about.cover), "making": making, **words}


def _warning(words: Json, options: Options) -> Iterator[Json]:
    """A leaf to itself, so that nothing secret is on its other side."""
    yield {"kind": "warning", "name": words["name"], "text": words["warning"]}
    if not options.fold:
        yield _BLANK
