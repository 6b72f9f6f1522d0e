"""The state of a thread game, and its steps. No refusal tells anything about a hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

from ...words import Message
from ..actions import Refusal
from ..chance import Chance
from .deck import MAX_PLAYERS, Chapter, ThreadDeck
from .shapes import ENDS, Phase


class State(NamedTuple):
    """Where every card lies. A card is known by its true place in the chapter."""

    chapter: int
    phase: Phase
    timeline: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    tokens: int
    marks: tuple[tuple[bool, ...], ...]  # by chapter, whether each revealed Solution card was right
    luck: int  # the generator's state
    errors: int = 0  # the wrong ones among `marks`

    @property
    def revealed(self) -> int:
        return len(self.marks[-1])


def opening(deck: ThreadDeck, seed: int, seats: Sequence[int]) -> State:
    return _deal(deck, (), seats, Chance(seed))


def _deal(
    deck: ThreadDeck, marks: tuple[tuple[bool, ...], ...], seats: Sequence[int], chance: Chance
) -> State:
    """Opens the chapter after those in `marks`: lays its Starting card, and deals the rest (T2, T3)."""
    if not seats or not all(0 <= seat < MAX_PLAYERS for seat in seats) or len(set(seats)) < len(seats):
        raise Refusal("players", Message("rules.thread.players", most=MAX_PLAYERS))
    chapter = deck.chapters[len(marks)]
    cards = [card for card in range(len(chapter.pictures)) if card != chapter.start]
    chance.shuffle(cards)
    dealt = {seat: tuple(cards[turn :: len(seats)]) for turn, seat in enumerate(seats)}
    hands = tuple(dealt.get(seat, ()) for seat in range(max(seats) + 1))
    return State(len(marks), "playing", (chapter.start,), hands, deck.tokens, (*marks, ()), chance.state)


def play(state: State, seat: int, card: int | None, end: str) -> State:
    """Lays a card from a hand at one end of the timeline (T6). There are no turns (T5)."""
    _require(state, "playing")
    if end not in ENDS:
        raise Refusal("not-an-end", Message("rules.thread.not-an-end"))
    if not 0 <= seat < len(state.hands) or card is None or card not in state.hands[seat]:
        raise Refusal("not-in-hand", Message("rules.thread.not-in-hand"))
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
        raise Refusal("no-seat", Message("rules.thread.no-seat"))
    hands = [*state.hands, *[()] * (max(giver, taker) + 1 - len(state.hands))]
    cards, hands[giver] = hands[giver], ()
    hands[taker] += cards
    return state._replace(hands=tuple(hands))


def deal_in(state: State, seat: int) -> State:
    """Someone sits down, and takes cards from the fullest hands until none has two more than theirs."""
    hands = [*state.hands, *[()] * (seat + 1 - len(state.hands))]
    while len(hands[giver := hands.index(max(hands, key=len))]) > len(hands[seat]) + 1:
        hands[giver], hands[seat] = hands[giver][:-1], (*hands[seat], hands[giver][-1])
    return state._replace(hands=tuple(hands))


def locked(chapter: Chapter, state: State) -> int:
    """How many places the revealed Solution cards have settled (T13)."""
    return sum(chapter.solutions[: state.revealed])


def move_cost(state: State) -> int | None:
    """The tokens that a move takes (T7, T13), or None while no card may be moved."""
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
            raise Refusal("no-free-move", Message("rules.thread.no-free-move"))
        raise Refusal("no-tokens", Message("rules.thread.no-tokens"))
    if card is None or card not in state.timeline:
        raise Refusal("not-placed", Message("rules.thread.not-placed"))
    if not 0 <= to < len(state.timeline):
        raise Refusal("no-place", Message("rules.thread.no-place"))
    origin = state.timeline.index(card)
    if min(origin, to) < locked(chapter, state):
        raise Refusal("locked", Message("rules.thread.locked"))
    if origin == to:
        raise Refusal("same-place", Message("rules.thread.same-place"))
    timeline = list(state.timeline)
    timeline.insert(to, timeline.pop(origin))
    return state._replace(timeline=tuple(timeline), tokens=state.tokens - cost)


def close(state: State) -> State:
    """Closes the chapter, which takes away the tokens that are left (T9)."""
    _require(state, "reciting")
    return state._replace(phase="revealing", tokens=0)


def reveal(chapter: Chapter, state: State) -> State:
    """Checks the next Solution card against the timeline (T11), and moves its cards into place (T12)."""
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
    """Deals the next chapter, or after the last one opens the Debrief (T15)."""
    _require(state, "solved")
    if state.chapter + 1 == len(deck.chapters):
        return state._replace(phase="debrief")
    return _deal(deck, state.marks, seats, Chance(state.luck))._replace(errors=state.errors)


def _require(state: State, *phases: Phase) -> None:
    if state.phase not in phases:
        raise Refusal("not-now", Message(f"rules.thread.not-now.{state.phase}"))
