"""The steps of a thread game, from state to state. No refusal tells anything about a hidden card."""

from collections.abc import Sequence

from ..actions import Refusal
from ..chance import Chance
from .deck import MAX_PLAYERS, TOKENS, Chapter, ThreadDeck
from .state import State

_NOT_NOW = {
    "playing": "Not yet: some cards are still in hand.",
    "reciting": "Not now: every card is placed, and the chapter is waiting to be closed.",
    "revealing": "Not now: the chapter is closed, and Solution cards are still to be revealed.",
    "solved": "Not now: this chapter is solved.",
    "debrief": "The story is over.",
}


def opening(deck: ThreadDeck, seed: int, seats: Sequence[int]) -> State:
    return _deal(deck, (), seats, Chance(seed))


def _deal(
    deck: ThreadDeck, marks: tuple[tuple[bool, ...], ...], seats: Sequence[int], chance: Chance
) -> State:
    """T2, T3 and T9, for the chapter after those in `marks`."""
    if not seats or not all(0 <= seat < MAX_PLAYERS for seat in seats) or len(set(seats)) < len(seats):
        raise Refusal("players", f"A thread story is for 1 to {MAX_PLAYERS} players.")
    chapter = deck.chapters[len(marks)]
    cards = [card for card in range(len(chapter.pictures)) if card != chapter.start]
    chance.shuffle(cards)
    dealt = {seat: tuple(cards[turn :: len(seats)]) for turn, seat in enumerate(seats)}
    hands = tuple(dealt.get(seat, ()) for seat in range(max(seats) + 1))
    return State(len(marks), "playing", (chapter.start,), hands, TOKENS, (*marks, ()), chance.state)


def play(state: State, seat: int, card: int | None, end: str) -> State:
    """T5 and T6."""
    _require(state, "playing")
    if end not in ("before", "after"):
        raise Refusal("not-an-end", 'A card is played "before" or "after" the timeline, never inside it.')
    if not 0 <= seat < len(state.hands) or card is None or card not in state.hands[seat]:
        raise Refusal("not-in-hand", "That card is not in your hand.")
    hand = tuple(other for other in state.hands[seat] if other != card)
    hands = (*state.hands[:seat], hand, *state.hands[seat + 1 :])
    return state._replace(
        timeline=(card, *state.timeline) if end == "before" else (*state.timeline, card),
        hands=hands,
        phase="playing" if any(hands) else "reciting",
    )


def pass_hand(state: State, giver: int, taker: int) -> State:
    """Someone leaves the table, and their cards go to someone who stays."""
    if not (0 <= giver < MAX_PLAYERS and 0 <= taker < MAX_PLAYERS):
        raise Refusal("no-seat", "There is no such seat.")
    hands = [*state.hands, *[()] * (max(giver, taker) + 1 - len(state.hands))]
    cards, hands[giver] = hands[giver], ()
    hands[taker] += cards
    return state._replace(hands=tuple(hands))


def locked(chapter: Chapter, state: State) -> int:
    """T13: how many places the revealed Solution cards have settled."""
    return sum(chapter.solutions[: state.revealed])


def move_cost(state: State) -> int | None:
    """T7, T8 and T13: the tokens that a move takes, or None while no card may be moved."""
    if state.phase in ("playing", "reciting"):
        return 1 if state.tokens else None
    if state.phase == "revealing" and state.marks[-1][-1:] == (False,):
        return 0
    return None


def move(chapter: Chapter, state: State, card: int | None, to: int) -> State:
    cost = move_cost(state)
    if cost is None:
        _require(state, "playing", "reciting", "revealing")
        if state.phase == "revealing":
            raise Refusal("no-free-move", "Cards move for free only after a wrong Solution card.")
        raise Refusal("no-tokens", "There are no tokens left.")
    if card is None or card not in state.timeline:
        raise Refusal("not-placed", "That card is not on the timeline.")
    if not 0 <= to < len(state.timeline):
        raise Refusal("no-place", "The timeline has no such place.")
    origin = state.timeline.index(card)
    if min(origin, to) < locked(chapter, state):
        raise Refusal("locked", "The places that a Solution card has shown are locked.")
    if origin == to:
        raise Refusal("same-place", "That card is already there.")
    timeline = list(state.timeline)
    timeline.insert(to, timeline.pop(origin))
    return state._replace(timeline=tuple(timeline), tokens=state.tokens - cost)


def close(state: State) -> State:
    """T9."""
    _require(state, "reciting")
    return state._replace(phase="revealing", tokens=0)


def reveal(chapter: Chapter, state: State) -> State:
    """T10 to T12."""
    _require(state, "revealing")
    settled = tuple(range(chapter.places(state.revealed).stop))
    right = state.timeline[: len(settled)] == settled
    return state._replace(
        timeline=settled + tuple(card for card in state.timeline if card >= len(settled)),
        marks=(*state.marks[:-1], (*state.marks[-1], right)),
        errors=state.errors + (not right),
        phase="solved" if len(settled) == len(state.timeline) else "revealing",
    )


def next_chapter(deck: ThreadDeck, state: State, seats: Sequence[int]) -> State:
    """T1 and T15."""
    _require(state, "solved")
    if state.chapter + 1 == len(deck.chapters):
        return state._replace(phase="debrief")
    return _deal(deck, state.marks, seats, Chance(state.luck))._replace(errors=state.errors)


def _require(state: State, *phases: str) -> None:
    if state.phase not in phases:
        raise Refusal("not-now", _NOT_NOW[state.phase])
