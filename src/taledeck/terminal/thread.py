"""A thread game in words: each picture is its description."""

import re
from string import ascii_lowercase

from rich.console import Group
from rich.text import Text

from ..rules.actions import Json, Refusal
from ..rules.thread.deck import LETTERS
from ..tables.saves import Save
from .screen import Screen, listing, words

_PLAY = re.compile(r"(?:play )?([a-z]) (b|before|a|after)")
_MOVE = re.compile(r"m(?:ove)? ([0-9]{1,4}) (?:to )?([0-9]{1,4})")
_HAND = re.compile(r"p(?:ass|layer)?(?: ([0-9]{1,2}))?")
_ONWARD = {"close": "close the chapter", "reveal": "reveal a Solution card", "next": "go on"}


class ThreadTable:
    help = (
        "The pictures tell one story. Lay them in order, working outwards from the Starting card, "
        "which may belong anywhere. Look for things that change one way only.\n\n"
        "c before   plays your card c before the timeline (or: c b, c after, c a)\n"
        "move 2 5   moves the card in place 2 to place 5, for one of 3 tokens\n"
        "pass       hands the keyboard to the next player (or: pass 3)\n"
        "go         closes the chapter, reveals a Solution card, or goes on\n"
        "look       shows the table again; 'solutions' shows those revealed\n\n"
        "u takes back a slip, n starts again, and q leaves. Every step is saved."
    )

    def __init__(self, save: Save, screen: Screen) -> None:
        self._save = save
        self._screen = screen
        self._seat = 0
        self._in_private = False  # whether that seat's player alone is looking

    @property
    def _view(self) -> Json:
        return self._save.game.view(self._seat)

    def hint(self) -> str:
        view = self._view
        offers = [
            view["hand"] and "'a before' or 'a after' plays card a",
            view["phase"] == "playing" and self._save.players > 1 and "pass",
            view["onward"] and f"'go' to {_ONWARD[view['onward']]}",
            view["move_cost"] is not None and f"move FROM TO ({'1 token' if view['move_cost'] else 'free'})",
            "n new game" if self._save.game.over else "u undo",
        ]
        return " · ".join(str(offer) for offer in (*offers, "? help", "q quit") if offer)

    def obey(self, answer: str) -> None:
        view, answer = self._view, " ".join(answer.split())
        if match := _PLAY.fullmatch(answer):
            card = _pick(view["hand"], ascii_lowercase.index(match[1]))
            end = "before" if match[2].startswith("b") else "after"
            self._save.apply({"do": "play", "seat": self._seat, "card": card, "end": end})
        elif match := _MOVE.fullmatch(answer):
            card = _pick(view["timeline"], int(match[1]) - 1)
            self._save.apply({"do": "move", "card": card, "to": int(match[2]) - 1})
        elif match := _HAND.fullmatch(answer):
            self._pass_to(int(match[1]) - 1 if match[1] else (self._seat + 1) % self._save.players)
        elif answer in ("g", "go", *_ONWARD):
            self._save.apply({"do": answer if answer in _ONWARD else view["onward"] or "close"})
            if self._save.game.events[0]["event"] == "reveal":
                self._show_solution(self._view["solutions"][-1])
        elif answer in ("s", "solutions"):
            for solution in view["solutions"]:
                self._show_solution(solution)
        elif answer not in ("l", "look"):
            raise Refusal("malformed", "That is not a command here. Type ? to see them all.")
        self.show()

    def undo(self) -> None:
        self._save.apply({"do": "undo"})
        self.show()

    def show(self) -> None:
        view, screen = self._view, self._screen
        if view["phase"] != "playing":
            self._in_private = False
        elif self._save.players > 1 and not self._in_private:
            self._wait_for_player()
        if view["debrief"]:
            self._show_debrief(view["debrief"], view["errors"])
            return
        if view["phase"] == "solved":
            screen.say(f"\nThe chapter is solved. {view['closing']}", "italic")
            return
        number, title = f"Chapter {view['chapter'] + 1}", view["chapter_title"]
        screen.heading(number if title in ("", number) else f"{number}  {title}")
        screen.say(
            f"The timeline, earliest first. Tokens: {view['tokens']}. Errors: {view['errors']}.\n", "dim"
        )
        places = list(enumerate(view["timeline"], 1))[view["locked"] :]
        screen.show(listing([(words(f"{n:>3}", "bold red"), _picture(card)) for n, card in places], gap=1))
        if view["phase"] == "playing":
            rows = [
                (words(ascii_lowercase[n], "bold yellow"), _picture(c)) for n, c in enumerate(view["hand"])
            ]
            title = "Your hand" if self._save.players == 1 else f"Player {self._seat + 1}'s hand"
            screen.card(title, listing(list(rows), gap=1) if rows else "No cards left. Type 'pass'.")
        elif view["phase"] == "reciting":
            screen.say("\nEvery card is placed. Tell the story aloud, and mend it while you have tokens.")

    def _pass_to(self, seat: int) -> None:
        if not 0 <= seat < self._save.players:
            raise Refusal("no-seat", f"The players are 1 to {self._save.players}.")
        self._screen.cover()
        self._seat, self._in_private = seat, False

    def _wait_for_player(self) -> None:
        self._screen.ask(
            f"Give the keyboard to player {self._seat + 1}, who presses Enter when nobody else is looking."
        )
        self._screen.cover()  # an earlier sitting may have left a hand above
        self._in_private = True

    def _show_solution(self, solution: Json) -> None:
        rows = [
            (words(str(place), "bold red"), Group(*_told(card)))
            for place, card in enumerate(solution["cards"], solution["first"] + 1)
        ]
        verdict = "You had it right." if solution["right"] else "One error. Its cards move to their places."
        title = f"Chapter {solution['chapter'] + 1}, Solution {solution['letter']}"
        self._screen.card(title, listing(list(rows), gap=1), "", words(verdict, "bold"), colour="red")

    def _show_debrief(self, debrief: Json, errors: int) -> None:
        rows = [
            (words(row["title"] or f"Chapter {number}"), words("   ".join(map(_mark, LETTERS, row["right"]))))
            for number, row in enumerate(debrief["rows"], 1)
        ]
        total = words(f"Errors in all: {errors}", "bold")
        self._screen.card("Debrief", listing(list(rows)), "", total, words(debrief["text"]), colour="magenta")


def _pick(cards: list[Json], index: int) -> str:
    """A card that is not there gets no ID, and the rules then say what is wrong."""
    return str(cards[index]["id"]) if 0 <= index < len(cards) else ""


def _picture(card: Json) -> Text:
    return words(card["describe"] or "(This picture has no description.)")


def _told(card: Json) -> list[Text]:
    clues = [words(f"○ {clue['why']}", "red") for clue in card["clues"] if clue["why"]]
    return [words(card["story"]) if card["story"] else _picture(card), *clues]


def _mark(letter: str, right: bool) -> str:
    return f"{letter} {'right' if right else 'error'}"
