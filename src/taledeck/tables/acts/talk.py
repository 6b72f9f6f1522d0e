"""Acts that only say something: chat, pointing, questions to companions, and the recital."""

from ...rules.actions import Json, Refusal, text_field, whole_field
from ..companions import answer
from ..roster import Member
from ..table import Table
from .fields import filled_text, thread_game, yes_field

CHAT_KEPT = 100


def say(table: Table, member: Member, entry: Json) -> Table:
    text = filled_text(entry, "text")
    line = {"version": table.version, "by": member.id, "name": member.name, "text": text}
    return table._replace(chat=[*table.chat[1 - CHAT_KEPT :], line])


def point(table: Table, member: Member, entry: Json) -> Table:
    card, at = text_field(entry, "card"), entry.get("at")
    if thread_game(table).image(card, None) is None:
        raise Refusal("not-placed", "That card is not on the timeline.")
    if not (
        isinstance(at, list) and len(at) == 2 and all(type(n) in (int, float) and 0 <= n <= 1 for n in at)
    ):
        raise Refusal("malformed", '"at" must be two fractions, across and down.')
    return table._replace(pointer={"version": table.version, "name": member.name, "card": card, "at": at})


def companions_answers(table: Table, entry: Json) -> Json:
    game, question = thread_game(table), filled_text(entry, "text")
    cards = [card for companion in table.roster.companions for card in game.pictures_in_hand(companion.seat)]
    if not cards:
        raise Refusal("not-now", "No companion holds a card.")
    answers = {card.id: answer(card, question, table.heard.get(card.id, ())) for card in cards}
    return {"answers": {card: lines for card, lines in answers.items() if lines}}


def ask_companions(table: Table, member: Member, entry: Json) -> Table:
    question, answers, heard = filled_text(entry, "text"), entry["answers"], dict(table.heard)
    for card, lines in answers.items():
        heard[card] = list(dict.fromkeys([*heard.get(card, ()), *lines]))
    return table._replace(heard=heard, asked={"version": table.version, "text": question, "answers": answers})


def recite(table: Table, member: Member, entry: Json) -> Table:
    _require_recital(table)
    return table._replace(reciter=table.roster.person(whole_field(entry, "member")).id)


def agree(table: Table, member: Member, entry: Json) -> Table:
    _require_recital(table)
    others = [id for id in table.agreed if id != member.id]
    return table._replace(agreed=[*others, member.id] if yes_field(entry) else others)


def _require_recital(table: Table) -> None:
    if thread_game(table).phase != "reciting":
        raise Refusal("not-now", "That belongs to the recital, once every card is placed.")
