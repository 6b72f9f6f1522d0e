"""A flip game that starts wherever the author likes."""

from typing import Annotated

from pydantic import BaseModel, Field

from ..rules.actions import Json, Refusal
from ..rules.chance import Chance
from ..rules.flip.deck import FRONT, SCALE_MAX, SCALE_MIN, FlipDeck
from ..rules.flip.game import FlipGame
from ..rules.flip.play import choose, finish, open_options, opening
from ..rules.flip.state import Placed, State
from ..rules.flip.turn import Turn

_SCOUTED_CHOICES = 20_000
_CHOICES_A_WALK = 25


class Setup(BaseModel):
    card: int
    face: str = FRONT
    counter: int | None = None
    scales: dict[str, Annotated[int, Field(ge=SCALE_MIN, le=SCALE_MAX)]] = {}
    items: list[int] = []
    pile: list[Placed] = []  # under the card
    discards: list[int] = []


class Trial(BaseModel):
    setup: Setup | None = None  # None for a game from its true start
    seed: int = 0
    choices: list[int] = Field([], max_length=100_000)


def play(deck: FlipDeck, trial: Trial) -> Json:
    """As far as the choices go: an edit may have closed one of them since."""
    game = (
        FlipGame(deck, _laid_out(deck, trial.setup, trial.seed))
        if trial.setup
        else FlipGame.start(deck, trial.seed)
    )
    for option in trial.choices:
        try:
            game = game.apply({"do": "choose", "option": option})
        except Refusal:
            break
    hidden = game.referee_view()
    return game.view() | {"pile": hidden["pile"], "aside": hidden["aside"], "journal": game.journal()}


def _laid_out(deck: FlipDeck, setup: Setup, seed: int) -> State:
    """Whatever else an edit has taken from the deck is left out."""
    cards = deck.cards
    if setup.card not in cards or setup.face not in cards[setup.card].faces:
        raise Refusal("gone", f"The deck has no card {setup.card} with that face.")
    counter = next((card for card in cards.values() if card.number == setup.counter and card.scales), None)
    items = {n: FRONT for n in setup.items if n in cards and cards[n].is_item and n != setup.card}
    pile = {setup.card: setup.face}
    for number, up in setup.pile:
        if number in cards and up in cards[number].faces and number not in items:
            pile.setdefault(number, up)
    in_play = {*pile, *items, counter and counter.number}
    discards = frozenset(
        n for n in setup.discards if n in cards and not cards[n].is_item and n not in in_play
    )
    state = opening(deck, seed)._replace(
        pile=tuple(pile.items()),
        items=items,
        counter=counter.number if counter else None,
        scales={key: setup.scales.get(key, s.start) for key, s in counter.scales.items()} if counter else {},
        stock=frozenset(cards).difference(in_play, discards),
        discards=discards,
    )
    return finish(deck, Turn(deck, state, Chance(state.luck)))


def likely_setup(deck: FlipDeck, card: int, face: str) -> Json:
    """The table in a real game that gets to the card. With nothing under it, most cards are a dead end."""
    met = _scout(deck, (card, face))
    state = met.get((card, face)) or next((met[placed] for placed in met if placed[0] == card), None)
    if state is None:
        return {"setup": Setup(card=card, face=face).model_dump(), "reached": False}
    setup = Setup(
        card=card,
        face=face,
        counter=state.counter,
        scales=dict(state.scales),
        items=list(state.items),
        pile=[*state.aside, *state.pile[1:]],
        discards=sorted(state.discards),
    )
    return {"setup": setup.model_dump(), "reached": True}


def _scout(deck: FlipDeck, wanted: Placed) -> dict[Placed, State]:
    """Short random walks, each from a face that was met before, get deeper than whole games would."""
    chance, start = Chance(0), opening(deck, 0)
    met = {start.pile[0]: start}
    for _ in range(_SCOUTED_CHOICES // _CHOICES_A_WALK):
        if wanted in met:
            break
        state = list(met.values())[chance.below(len(met))]
        for _ in range(_CHOICES_A_WALK):
            if not (options := open_options(deck, state)):
                break
            state, _events = choose(deck, state, options[chance.below(len(options))], chance)
            if state.pile and state.ending is None:
                met.setdefault(state.pile[0], state)
    return met
