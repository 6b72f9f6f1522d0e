"""Acts that set out or move the cards. The rules judge them; the table notes who did what."""

from ...rules.actions import Json, Refusal, whole_field
from ...rules.thread.deck import TOKENS, ThreadDeck
from ...rules.thread.game import ThreadGame
from ..roster import Member
from ..table import Table
from .fields import filled_text, started, thread_game


def choose_things(table: Table, member: Member, entry: Json) -> Table:
    if table.game is not None:
        raise Refusal("not-now", "Tokens are chosen before the game starts.")
    things = entry.get("things")
    if not isinstance(things, list) or len(things) != TOKENS:
        raise Refusal("malformed", f'"things" must list {TOKENS} small things.')
    return table._replace(things=[filled_text({"things": thing}, "things") for thing in things])


def start(table: Table, member: Member, entry: Json) -> Table:
    if table.game is not None or not isinstance(table.deck, ThreadDeck):
        raise Refusal("not-now", "The game has already started.")
    return table._replace(game=ThreadGame.start(table.deck, table.header.seed, table.roster.seats))


def by_the_rules(table: Table, member: Member, entry: Json) -> Table:
    return table._replace(game=started(table).apply(entry))


def play(table: Table, player: Member, entry: Json) -> Table:
    game = thread_game(table).apply(entry | {"do": "play", "seat": player.seat})
    reciter = _pick_reciter(table, game) if game.phase == "reciting" else None
    return table._replace(
        game=game, played_by={**table.played_by, entry["card"]: player.name}, reciter=reciter
    )


def tell(table: Table, member: Member, entry: Json) -> Table:
    companion = table.roster.member(whole_field(entry, "member"))
    if not companion.is_companion:
        raise Refusal("not-companion", f"{companion.name} plays their own cards.")
    return play(table, companion, entry)


def reveal(table: Table, member: Member, entry: Json) -> Table:
    game = thread_game(table).apply(entry)
    return table._replace(game=game, solutions=[*table.solutions, game.last_solution()])


def go_on(table: Table, member: Member, entry: Json) -> Table:
    game = thread_game(table).next_chapter(table.roster.seats)  # which deals latecomers in
    return table._replace(game=game, played_by={}, reciter=None, heard={}, asked=None)


def _pick_reciter(table: Table, game: ThreadGame) -> int:
    """T8. The task goes round the table, chapter by chapter."""
    people, chapter = table.roster.people, int(game.table_view()["chapter"])
    return people[(int(table.header.secret, 16) + chapter) % len(people)].id
