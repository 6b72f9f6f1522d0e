"""A thread table in a translation's words. What companions have said is kept in the source's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from ...rules.thread.deck import Picture, ThreadDeck
from ...rules.thread.game import ThreadGame
from .companions.lines import sentences, state_line
from .state import ThreadState

Lines = Mapping[str, Sequence[str]]  # by card


def translated(state: ThreadState, earlier: ThreadState) -> ThreadState:
    deck, asked = earlier.deck, state.asked
    read = state._replace(deck=deck, source=state.deck)
    if state.game is None:
        return read
    game: ThreadGame = replace(state.game, deck=deck)
    solutions = earlier.solutions
    if len(solutions) != len(state.solutions):
        pairs = zip(game.solutions(), state.solutions, strict=True)
        solutions = [{**solution, "laid": original["laid"]} for solution, original in pairs]
    return read._replace(
        game=game,
        solutions=solutions,
        heard=restated(state.heard, state.deck, deck),
        asked=asked and {**asked, "answers": restated(asked["answers"], state.deck, deck)},
    )


def restated(said: Lines, deck: ThreadDeck, other: ThreadDeck) -> dict[str, list[str]]:
    """What was said of some cards in the words of `deck`, in those of `other`."""
    if not said:
        return {}
    cards = {card.id: (card, twin) for card, twin in zip(_cards(deck), _cards(other), strict=True)}
    return {id: _restated(lines, *cards[id]) for id, lines in said.items()}


def _cards(deck: ThreadDeck) -> Iterator[Picture]:
    return (card for chapter in deck.chapters for card in chapter.pictures)


def _restated(lines: Sequence[str], card: Picture, twin: Picture) -> list[str]:
    """Sentence for sentence. Where a translator has joined or split some, the whole description is said."""
    pairs = [
        (state_line(*ours), state_line(*theirs))
        for ours, theirs in zip(card.shows.items(), twin.shows.items(), strict=True)
    ]
    pairs.append((card.text, twin.text))
    ours, theirs = sentences(card.describe), sentences(twin.describe)
    pairs += zip(ours, theirs, strict=True) if len(ours) == len(theirs) else product(ours, theirs)
    found = ([other for one, other in pairs if one == line] or [line] for line in lines)
    return list(dict.fromkeys(line for each in found for line in each))
