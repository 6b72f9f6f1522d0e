"""A flip game in words."""

from rich.console import Group
from rich.text import Text

from ..rules.actions import Json, Refusal
from ..rules.flip.game import FlipGame
from ..tables.saves import Save
from .screen import Screen, listing, words


class FlipTable:
    help = (
        "Read the top card, and type the number of your choice. Under each is what it will do.\n\n"
        "A flipped card shows another face when it comes round again: that is how it remembers you. "
        "Scales run from 0 to 7, and reaching an end can bring a card of its own. "
        "Items stay on the table, and open choices later.\n\n"
        "u takes a choice back, j shows the story so far, n starts again, and q leaves. Every step is saved."
    )

    def __init__(self, save: Save, screen: Screen) -> None:
        self._save = save
        self._screen = screen

    def hint(self) -> str:
        view = self._save.game.view()
        choose = "a number to choose" if view["status"] == "playing" else "n new game"
        return f"{choose} · u undo · j journal · ? help · q quit"

    def obey(self, answer: str) -> None:
        if answer in ("j", "journal"):
            self._show_journal()
        elif answer.isdecimal() and len(answer) < 9:
            self._save.apply({"do": "choose", "option": int(answer) - 1})
            self.show()
        else:
            raise Refusal("malformed", "Type the number of an option, or one of the letters below.")

    def undo(self) -> None:
        self._save.apply({"do": "undo"})
        self._screen.say("You take that back.", "dim")
        self.show()

    def show(self) -> None:
        game, screen = self._save.game, self._screen
        view = game.view()
        if any(event["event"] == "counter" for event in game.events) and view["counter"]["chapter"]:
            screen.heading(view["counter"]["chapter"])
        if view["status"] == "ended":
            screen.card(f"The end: {view['ending_title']}", words(view["text"]), colour="magenta")
            return
        screen.show("", _table(view))
        if view["heading"]:
            on_read = [words(_signs(view["on_read"]) + "\n", "cyan")] if view["on_read"] else []
            screen.card(f"{view['card']}  {view['heading']['title']}".strip(), *on_read, words(view["text"]))
            screen.show(listing([_option(n, option) for n, option in enumerate(view["options"], 1)], gap=1))
        if view["status"] == "stuck":
            screen.say(
                "\nThe story cannot go on from here. That is a fault in the deck: undo to go back.", "red"
            )

    def _show_journal(self) -> None:
        game = self._save.game
        assert isinstance(game, FlipGame)
        self._screen.heading("The story so far")
        for entry in game.journal():
            self._screen.show("", words(entry["title"], "bold"), words(entry["text"]))
            self._screen.say(f"→ {entry['choice']}", "italic")
        self.show()


def _table(view: Json) -> Group:
    scales = view["counter"]["scales"] if view["counter"] else []
    rows = [(words(scale["name"]), _track(scale, view["scales"][scale["key"]])) for scale in scales]
    if view["kept"]:
        rows.append(
            (words("Items"), words(", ".join(i["title"] or f"item {i['number']}" for i in view["kept"])))
        )
    return Group(listing(list(rows)))


def _track(scale: Json, value: int) -> Text:
    marks = (
        ("●", "bold yellow") if at == value else ("·", "dim") for at in range(scale["min"], scale["max"] + 1)
    )
    return Text(" ").join(Text(*mark) for mark in marks) + Text(f"  {value}", "bold")


def _option(number: int, option: Json) -> tuple[Text, Group]:
    if not option["enabled"]:
        return words(f" {number}", "dim"), Group(
            words(option["text"], "dim"), words(f"Closed. {option['why']}", "dim")
        )
    notes = [option["needs"], option["first"] and f"First: {_signs(option['first'])}", _signs(option["do"])]
    return words(f" {number}", "bold yellow"), Group(
        words(option["text"], "bold"), words(" · ".join(filter(None, notes)), "dim")
    )


def _signs(signs: list[Json]) -> str:
    return " · ".join(sign["words"] for sign in signs)
