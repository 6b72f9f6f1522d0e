"""A flip deck as rows, and back: one for each option, scale and ending."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...decks.shapes import Choice
from ...rules.flip.deck import FACES, FRONT
from .layout import CARD, ENDING, FACE, OPTION, SCALE, Cells
from .parts import Keys, Part
from .rows import Row


def flip_rows(deck: Mapping[str, Any]) -> Iterator[Cells]:
    for card in deck["cards"]:
        for index, cells in enumerate(_card_rows(card)):
            yield (CARD.cells(card) if index == 0 else {"card": card["number"]}) | cells
    for name, ending in deck.get("endings", {}).items():
        yield {"ending": name} | ENDING.cells(ending)


def _card_rows(card: Mapping[str, Any]) -> Iterator[Cells]:
    for key, scale in card.get("counter", {}).items():
        yield {"scale": key} | SCALE.cells(scale)
    for up in filter(card.__contains__, FACES):
        for index, option in enumerate(card[up].get("options") or [{}]):
            yield {"face": up} | (FACE.cells(card[up]) if index == 0 else {}) | OPTION.cells(option)


class FlipRows:
    """Adds rows to a deck. A row that names no card or face goes on with the one above."""

    def __init__(self, deck: Part) -> None:
        self.deck = deck
        self.cards: dict[int | None, Part] = {}
        self.card: Part | None = None
        self.up = FRONT
        self.astray = False  # a card or face was misread, so a text that seems missing may be its own

    @property
    def card_count(self) -> int:
        return len(self.cards)

    def add(self, row: Row) -> None:
        if row.has("ending"):
            endings = self.deck.setdefault("endings", Keys(), row, "ending")
            endings.setdefault(row.take("ending"), Part(ENDING), row, "ending").fill(row)
            return
        card = self._card(row).fill(row)
        if row.has("scale", *SCALE.columns.values()):
            self._add_scale(card, row)
        if row.has("face", *FACE.columns.values(), *OPTION.columns.values()):
            self._add_to_face(card, row)

    def finish(self) -> None:
        """Every row is complete in itself."""

    def _card(self, row: Row) -> Part:
        if self.card is None or row.has("card"):
            number = row.read("card", CARD.record.keys["number"].shape)
            self.astray |= number is None
            if number is None or number not in self.cards:
                self.cards[number] = Part(CARD)
                self.cards[number].put("number", number, row, "card")
                self.deck.setdefault("cards", [], row, "card").append(self.cards[number])
            if self.cards[number] is not self.card:
                self.card, self.up = self.cards[number], FRONT
        return self.card

    def _add_scale(self, card: Part, row: Row) -> None:
        if not (key := row.take("scale")):
            row.fault("scale", "a scale needs the word that effects call it by")
        card.setdefault("counter", Keys(), row, "scale").setdefault(key, Part(SCALE), row, "scale").fill(row)

    def _add_to_face(self, card: Part, row: Row) -> None:
        if row.has("face"):
            self.up = row.read("face", Choice(FACES)) or f"misread in row {row.number}"
            self.astray |= self.up not in FACES
        face = card.setdefault(self.up, Part(FACE), row, "face")
        if self.astray and not row.has("text"):
            face.put("text", None, row, "text")
        face.fill(row)
        if row.has(*OPTION.columns.values()):
            face.setdefault("options", [], row, "option").append(Part(OPTION).fill(row))
