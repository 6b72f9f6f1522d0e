"""Which pages each layout has, in what order."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ..rules.about import About
from ..rules.actions import Json, Refusal
from ..words import Message
from .booklet import runs
from .kind import (
    Booklet,
    Components,
    Location,
    PrintedCard,
    RuleSheet,
    SecretCards,
    deck_title,
    in_parts,
    picture,
)
from .options import MARGIN, MAX_MARGIN, MAX_OFFSET, Options
from .sheets import has_two_directions, sheets

MAX_COPIED_CARDS = 2_500

_COVER_SCALE = 2
_OFFSET_EXAMPLE, _MARGIN_EXAMPLE = "--offset 1.5,-2", "--margin 13"


def pages(about: About, game: Components, options: Options) -> Iterator[Json]:
    """Each entry is one page, except the booklet's runs, whose lengths are not known, so they come last."""
    if options.layout == "test":
        yield from _test_pages(options)
        return
    if options.copies > (most := max(1, MAX_COPIED_CARDS // len(game.all_cards))):
        raise Refusal("print-option", Message("print.option.copies-of-deck", count=most))
    if options.layout == "worksheet":
        yield from _worksheets(game, options)
        return
    if options.layout == "cards":
        for card in chain(*_sets(game.all_cards, options)):
            yield from ({"draw": "side", "side": side} for side in (card.front, card.back))
        return
    has_cards = options.layout == "sheet"
    yield _cover(about, _making_steps(game, options) if has_cards else [])
    yield from _rules(about, game.rules, options)
    if has_cards:
        for cards in _sets(game.cards, options):  # each on sheets of its own, to hand to its group
            yield from sheets(cards, options)
    if has_cards and game.secret:
        yield from _warning(game.secret, options)
        yield from sheets([*chain(*_sets(game.secret.cards, options))], options)
    if game.booklet:
        yield from _warning(game.booklet, options)
        yield from runs(game.booklet.sections)


def _sets(cards: list[PrintedCard], options: Options) -> list[list[PrintedCard]]:
    """Where there are several, every back has its set's number, so that mixed cards can be sorted."""
    if options.copies == 1:
        return [cards]
    numbers = range(1, options.copies + 1)
    return [[card._replace(back=card.back | {"set": number}) for card in cards] for number in numbers]


def _worksheets(game: Components, options: Options) -> Iterator[Json]:
    """The answers come last, and once, as every group has the same shuffle."""
    if not game.worksheets:
        raise Refusal("print-option", Message("print.option.no-worksheet"))
    for number in range(1, options.copies + 1):
        mark = {"group": Message("paper.worksheet.set", number=number)} if options.copies > 1 else {}
        yield from (sheet.task | mark for sheet in game.worksheets)
    yield from (sheet.answer for sheet in game.worksheets)


def _cover(about: About, steps: list[Message]) -> Json:
    return {
        "draw": "cover",
        "location": Location(Message("print.where.cover")),
        "picture": picture(about.cover, _COVER_SCALE),
        "title": about.title,
        "blurb": about.blurb,
        "authors": about.authors,
        "license": about.license,
        "suits": _suits(about),
        "heading": Message("paper.cover.making"),
        "steps": steps,
    }


def _rules(about: About, rules: RuleSheet, options: Options) -> Iterator[Json]:
    parts = in_parts(rules.columns, 2)
    for number, columns in enumerate(parts, 1):
        yield {
            "draw": "rules",
            "location": Location(Message("print.where.rules")),
            "title": deck_title(about),
            "heading": Message("paper.rules.title"),
            "lead": rules.lead if number == 1 else "",
            "suits": _suits(about) if number == 1 else [],
            "columns": columns,
            "credit": rules.credit if number == len(parts) else "",
        }
    if len(parts) % 2 == 0 and not options.fold:  # with the cover, they must fill whole sheets
        yield {"draw": "blank"}


def _suits(about: About) -> list[Message]:
    minutes = [Message("paper.suits.minutes", count=about.minutes)] if about.minutes else []
    return minutes + ([Message("paper.suits.age", age=about.age)] if about.age else [])


def _making_steps(game: Components, options: Options) -> list[Message]:
    if options.fold:
        before, cutting = ["print-one-side", "try-one-side"], ["cut-pairs", "fold"]
    else:
        before, cutting = ["print-both-sides", "try-one-sheet"], ["cut-from-backs" if game.secret else "cut"]
    steps = [*before, *(["cut-between"] if has_two_directions(options) else []), *cutting]
    return [*(Message(f"paper.cover.{step}") for step in steps), game.advice]


def _warning(spoiler: SecretCards | Booklet, options: Options) -> Iterator[Json]:
    """On a sheet of its own, so that nothing secret is on its other side."""
    label = Message("paper.warning.spoilers")
    yield {"draw": "warning", "label": label, "title": spoiler.title, "text": spoiler.warning}
    if not options.fold:
        yield {"draw": "blank"}


def _test_pages(options: Options) -> Iterator[Json]:
    steps: Sequence[str] = "print", "measure", "reach", "edge", "turn"
    yield {
        "draw": "test-front",
        "top": Message("paper.test.top"),
        "title": Message("paper.test.front"),
        "steps": [
            Message(f"paper.test.front.{step}", usual=MARGIN, example=_MARGIN_EXAMPLE) for step in steps
        ],
        "example": _MARGIN_EXAMPLE,
        "reach": MAX_MARGIN,
        "bar": Message("paper.test.bar"),
    }
    steps = "cross", "read", "offset", "confirm"
    yield {
        "draw": "test-back",
        "top": Message("paper.test.top"),
        "title": Message("paper.test.back"),
        "steps": [Message(f"paper.test.back.{step}", example=_OFFSET_EXAMPLE) for step in steps],
        "example": _OFFSET_EXAMPLE,
        "right": Message("paper.test.right"),
        "down": Message("paper.test.down"),
        "reach": MAX_OFFSET,
        "offset": options.offset,
    }
