"""The steps of a flip game, from state to state."""

from ..actions import Json, Refusal
from ..chance import Chance
from .deck import FIRST_CARD, FRONT, Face, FlipDeck, Option
from .notation import Glossary
from .state import State
from .turn import Turn


def opening(deck: FlipDeck, seed: int) -> State:
    """F1. There is no COUNTER yet, so reading the first face changes nothing."""
    return State(
        pile=((FIRST_CARD, FRONT),),
        aside=(),
        items={},
        counter=None,
        scales={},
        stock=frozenset(deck.cards) - {FIRST_CARD},
        discards=frozenset(),
        ending=None,
        luck=Chance(seed).state,
    )


def face_up(deck: FlipDeck, state: State) -> Face | None:
    """F3: the one face that can be read."""
    if state.ending is not None or not state.pile:
        return None
    number, up = state.pile[0]
    return deck.cards[number].faces.get(up)


def is_open(option: Option, state: State) -> bool:
    return option.condition is None or option.condition.holds(state)


def open_options(deck: FlipDeck, state: State) -> list[int]:
    allowed = []
    if face := face_up(deck, state):
        for index, option in enumerate(face.options):
            if option.condition is None or option.condition.holds(state):
                allowed.append(index)
    return allowed


def status(deck: FlipDeck, state: State) -> str:
    """F19."""
    if state.ending is not None:
        return "ended"
    return "playing" if open_options(deck, state) else "stuck"


def choose(
    deck: FlipDeck, state: State, index: int, chance: Chance | None = None
) -> tuple[State, list[Json]]:
    """The state after a choice, and the events that led there. `chance` stands in for the game's own."""
    face = face_up(deck, state)
    if face is None or not face.options:
        raise Refusal("over", "There is nothing left to choose. You can still undo.")
    if not 0 <= index < len(face.options):
        raise Refusal("no-option", f"There is no such option: this card has {len(face.options)}.")
    option = face.options[index]
    if option.condition is not None and not option.condition.holds(state):
        raise Refusal("closed", option.condition.why_closed(Glossary(deck, state.counter), state))
    turn = Turn(deck, state, chance or Chance(state.luck))
    for effect in option.effects:
        effect.apply(turn)
    turn.gather()
    turn.read_top()
    return turn.state(), turn.events
