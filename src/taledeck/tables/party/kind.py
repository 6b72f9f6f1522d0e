"""How a party meets the tables' contract."""

from dataclasses import replace

from ...rules.actions import Json
from ...rules.thread.deck import ThreadDeck
from ...rules.thread.game import ThreadGame
from ..house_rules import HouseRules
from ..kind import Kind
from ..roster import Member
from ..store import Header
from ..thread.kind import ThreadKind
from .acts import ACTS
from .deck import PartyDeck
from .shapes import OwnStories, PartyFacts, PartyLobbyView, PartyView
from .state import PartyState, PartyTable, thread_table, unwritten

_THREAD = ThreadKind()


class PartyKind(Kind[PartyDeck, PartyState]):
    seats = _THREAD.seats
    acts = ACTS
    views = (PartyView, PartyLobbyView)
    growing = (*_THREAD.growing, "told")

    def under(self, deck: PartyDeck, house_rules: HouseRules) -> PartyDeck:
        return replace(self.excerpt(deck, house_rules.chapters), tokens=house_rules.tokens)

    def open(self, deck: PartyDeck, header: Header) -> PartyState:
        return PartyState(unwritten(ThreadDeck(deck.about, (), shape="landscape", tokens=deck.tokens)))

    def game(self, state: PartyState) -> ThreadGame | None:
        return state.thread.game

    def shared_view(self, table: PartyTable) -> Json:
        state, players, game = table.state, table.roster.players, table.state.thread.game
        facts: PartyFacts = {
            "round": state.round,
            "writers": [{"member": each.id, "progress": state.progress(each.seat)} for each in players],
            "teller": next((each.id for each in players if each.seat == state.teller), None),
            "bystanders": [each.id for each in players if each.seat in state.bystanders],
            "tellings": state.tellings,
            "told": state.told,
        }
        view = {**_THREAD.shared_view(thread_table(table)), **facts, "game": table.deck.game}
        if game and not game.over and len(players) > 1:
            view["chapters"] = view["story_chapters"] = len(state.tellings) + len(state.queue)
        return view

    def own_view(self, state: PartyState, seat: int | None) -> Json:
        tells = seat is not None and seat == state.teller
        cards = state.thread.deck.chapters[-1].pictures if tells else ()
        own: OwnStories = {
            "story": state.stories.get(seat),
            "answer": [{"id": card.id, "text": card.text} for card in cards],
        }
        return {**_THREAD.own_view(state.thread, seat), **own}

    def will_deal(self, state: PartyState) -> bool:
        return True

    def departed(self, table: PartyTable, leaver: Member, heir: int | None) -> PartyState:
        """Their story goes with them, unless it has been dealt. Their cards never go to the teller."""
        state, seats, game = table.state, table.roster.seats, table.state.thread.game
        if leaver.seat is not None and leaver.seat not in seats:
            state = _vacated(state, leaver.seat).with_guessers(seats)
        if game and game.phase not in ("solved", "debrief") and state.bystanders.issuperset(seats):
            return state.next_round()  # only the teller is left
        inner = thread_table(table._replace(state=state))
        guessers = [each.id for each in inner.roster.players]
        if any(each.id == heir and each.seat in state.bystanders for each in table.roster.players):
            heir = None
        if leaver.seat in state.bystanders or not guessers:  # so there is no card or task to pass on
            return state
        thread = _THREAD.departed(inner, leaver, heir)
        if thread.reciter is not None and thread.reciter not in guessers:
            thread = thread._replace(reciter=guessers[0])
        return state._replace(thread=thread)


def _vacated(state: PartyState, seat: int) -> PartyState:
    return state.without_story(seat)._replace(
        slow=state.slow - {seat},
        tellers=state.tellers - {seat},
        teller=None if state.teller == seat else state.teller,
        cards_dealt={**state.cards_dealt, seat: 0},
    )
