"""What can be done at a party. The cards are thread's business, and its own actions move them."""

from dataclasses import replace
from hashlib import blake2s

from ...rules.actions import Json, Refusal
from ...rules.chance import Chance
from ...rules.thread.deck import Chapter, Picture, even_solutions
from ...words import Message
from ..acts import Act, Attempt, host_or_stand_in, player
from ..roster import Member, Roster
from ..thread.acts import ACTS as THREAD_ACTS
from ..thread.state import ThreadState
from . import shapes
from .state import STORIES_KEPT, PartyState, PartyTable, thread_table
from .stories import tidied

_FOR_COMPANIONS = ("add-companion", "ask", "tell")
# Each would tell the others something of the order, or decide it for them.
_NOT_FOR_TELLER = ("play", "move", "point", "agree", "recite", "close")


def _write(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    state, seat = table.state, member.seat
    story = shapes.PartyStory(title=entry["title"], lines=entry["lines"])
    stories = {**state.stories, seat: story}
    return table._replace(
        state=state._replace(stories=stories, storyless=state.storyless - {seat}, slow=state.slow - {seat})
    )


def _take_back(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    if table.state.progress(member.seat) == "told":
        raise Refusal("not-now", Message("party.refused.dealt"))
    return table._replace(state=table.state.without_story(member.seat))


def _just_play(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    state = table.state.without_story(seat := member.seat)
    return table._replace(state=state._replace(storyless=state.storyless | {seat}, slow=state.slow - {seat}))


def _start(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    state, seats = table.state, table.roster.seats
    if state.thread.game is not None:
        raise Refusal("not-now", Message("table.thread.started"))
    if len(seats) < 2:
        raise Refusal("players", Message("party.refused.alone"))
    if not state.queue:
        raise Refusal("not-now", Message("party.refused.no-stories"))
    slow = frozenset(seat for seat in seats if state.progress(seat) == "writing")
    return _deal(table._replace(state=state._replace(slow=slow)), member, entry)


def _next(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    game = table.state.thread.game
    if game and game.phase == "solved" and table.state.queue and len(table.roster.seats) > 1:
        return _deal(table, member, entry)
    # Unless thread refuses, this is the Debrief.
    state = _as_in_thread(table, member, entry).state
    return table._replace(state=state._replace(teller=None))


def _deal(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    """Makes the next story a chapter, and has thread's `start` or `next` deal it."""
    state, seats, seat = table.state, table.roster.seats, table.state.queue[0]
    story, name = state.stories[seat], next(p.name for p in table.roster.players if p.seat == seat)
    chance = Chance(table.header.seed + table.version)  # so that no two rounds are shuffled alike
    state = state.without_story(seat)._replace(
        thread=_with_chapter(state.thread, _chapter(table, story, chance)),
        teller=seat,
        tellers=state.tellers | {seat},
        tellings=[*state.tellings, {"name": name, "title": story["title"]}],
    )
    state = state.with_guessers(seats)
    inner = thread_table(table._replace(state=state), {*seats} - {*_holders(state, table.roster, story)})
    inner = inner._replace(header=inner.header._replace(seed=chance.next()))
    thread = THREAD_ACTS[entry["do"]].apply(inner, member, entry).state
    assert thread.game is not None
    dealt = {each: state.cards_dealt.get(each, 0) + len(thread.game.hand(each)) for each in seats}
    return table._replace(
        state=state._replace(thread=thread, cards_dealt=dealt), roster=table.roster.with_all_dealt_in()
    )


def _holders(state: PartyState, roster: Roster, story: shapes.PartyStory) -> list[int]:
    """Those who seem to be there. With more of them than cards, those who have had the fewest so far."""
    guessers = [each for each in roster.players if each.seat not in state.bystanders]
    there = {each.seat for each in [each for each in guessers if not each.is_called] or guessers}
    by_need = sorted(
        (seat for seat in roster.seats if seat in there), key=lambda s: state.cards_dealt.get(s, 0)
    )
    return by_need[: len(story["lines"]) - 1]


def _chapter(table: PartyTable, story: shapes.PartyStory, chance: Chance) -> Chapter:
    def card(place: int, line: str) -> Picture:
        name = f"{table.version}/{place}".encode()
        return Picture(
            blake2s(name, key=table.header.secret.encode(), digest_size=8).hexdigest(), "", text=line
        )

    cards = tuple(card(place, line) for place, line in enumerate(story["lines"]))
    return Chapter(story["title"], cards, chance.below(len(cards)), even_solutions(len(cards)))


def _with_chapter(thread: ThreadState, chapter: Chapter) -> ThreadState:
    deck = replace(thread.deck, chapters=(*thread.deck.chapters, chapter))
    return thread._replace(deck=deck, game=thread.game and replace(thread.game, deck=deck))


def _as_in_thread(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    state = table.state
    thread = THREAD_ACTS[entry["do"]].apply(thread_table(table), member, entry).state
    return table._replace(state=state._replace(thread=thread))


def _pass_hand(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    """Its holder is called too, and so gets no more cards until they are back to answer."""
    table = _as_in_thread(table, member, entry)
    return table._replace(roster=table.roster.with_called(entry["member"], True))


def _reveal(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    table = _as_in_thread(table, member, entry)
    state, thread = table.state, table.state.thread
    if not (thread.game and thread.game.phase == "solved"):
        return table
    lines = [card.text for card in thread.deck.chapters[-1].pictures]
    story: shapes.ToldStory = {**state.tellings[-1], "lines": lines}
    return table._replace(state=state._replace(told=[*state.told[1 - STORIES_KEPT :], story]))


def _set_house_rules(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    ruled = THREAD_ACTS[entry["do"]].apply(thread_table(table), member, entry)
    state = table.state._replace(thread=ruled.state._replace(described=False))
    return table._replace(house_rules=ruled.house_rules, has_house_rules=True, state=state)


def _new_round(table: PartyTable, member: Member, entry: Json) -> PartyTable:
    if table.state.thread.game is None:
        raise Refusal("not-now", Message("table.thread.not-started"))
    return table._replace(state=table.state.next_round())


def _borrowed(do: str, act: Act[ThreadState]) -> Act[PartyState]:
    def admit(table: PartyTable, entry: Json) -> Json:
        if "first_chapter" in entry:
            raise Refusal("no-chapter", Message("table.chapters.none"))
        return act.admit(thread_table(table), entry) if act.admit else {}

    def condition(table: PartyTable, attempt: Attempt) -> None:
        seat = attempt.member.seat
        if do in _NOT_FOR_TELLER and seat is not None and seat == table.state.teller:
            raise Refusal("teller", Message("party.refused.teller"))
        if act.condition:
            act.condition(thread_table(table), attempt)

    own = {
        "start": _start,
        "next": _next,
        "reveal": _reveal,
        "pass-hand": _pass_hand,
        "house-rules": _set_house_rules,
    }
    parts: Json = act._asdict() | {
        "apply": own.get(do, _as_in_thread),
        "admit": admit,
        "condition": condition,
    }
    return Act(**parts)


ACTS: dict[str, Act[PartyState]] = {
    **{do: _borrowed(do, act) for do, act in THREAD_ACTS.items() if do not in _FOR_COMPANIONS},
    "write": Act(shapes.WriteAction, player, _write, admit=lambda _, entry: tidied(entry), is_talk=True),
    "take-back": Act(shapes.TakeBackAction, player, _take_back, is_talk=True),
    "just-play": Act(shapes.JustPlayAction, player, _just_play, is_talk=True),
    "new-round": Act(shapes.NewRoundAction, host_or_stand_in, _new_round, stale="party.stale.new-round"),
}
