"""A flip deck from photos, and as a sheet with a row for each option, scale and ending."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..decks.schema import FLIP
from ..decks.shapes import Choice
from ..rules.flip.deck import FACES, FRONT, ICONS
from ..words import Message
from .files import STARTERS
from .kind import Photo
from .sheets.layout import Cells, Fields, Layout, columns
from .sheets.parts import Keys, Part
from .sheets.rows import Row
from .yaml_writer import as_comment, as_line, in_one_line

STARTER = STARTERS / "flip"
MIN_PHOTOS = 1

CARD = Fields(FLIP, "cards", number="card")
FACE = Fields(FLIP, "cards front")
OPTION = Fields(FLIP, "cards front options", text="option")
SCALE = Fields(FLIP, "cards counter", name="scale_name")
ENDING = Fields(FLIP, "endings")

LAYOUT = Layout(
    columns(
        "card ending title face text option if first do on_read icon image chapter scale",
        (CARD, FACE, OPTION, SCALE, ENDING),
        card=Message("exchange.column.card"),
        ending=Message("exchange.column.ending"),
        title=Message("exchange.column.title"),
        face=Message("exchange.column.face"),
        scale=Message("exchange.column.scale"),
    ),
    key_columns=("face", "option", "do"),
    needs=Message("exchange.header.flip"),
    grouped_by="card",
    aliases={"number": "card", "card_number": "card", "choice": "option", "condition": "if", "effects": "do"},
    reported_at={"option": "do"},  # with an empty `do`, the deck reader points at the whole option
    widths={"text": 60, "option": 36, "do": 36, "hint": 36, "title": 20, "image": 20, "if": 20, "first": 20},
    numbers=("card",),
    choices={"face": FACES, "icon": ICONS},
)


def from_photos(photos: Sequence[Photo]) -> str:
    text = f"""
endings:
  done: {{title: {in_one_line([Message("exchange.flip.ending").text()])}}}

{as_comment(Message("exchange.flip.comment"))}
cards:"""
    face, option = as_line(Message("exchange.flip.face")), as_line(Message("exchange.flip.option"))
    for number, photo in enumerate(photos, 1):
        do = f"take {number + 1}, discard" if number < len(photos) else "end done"
        text += f"""
  - number: {number}
    image: {photo.path}  {photo.comment}
    front:
      text: {face}
      options:
        - text: {option}
          do: {do}
"""
    return text


def write_rows(deck: Mapping[str, Any]) -> Iterator[Cells]:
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


def row_reader(deck: Part) -> "_RowReader":
    return _RowReader(deck)


class _RowReader:
    """Adds rows to a deck. A row that names no card or face goes on with the one above."""

    def __init__(self, deck: Part) -> None:
        self.deck = deck
        self.cards: dict[int | None, Part] = {}
        self.card: Part | None = None
        self.up = FRONT
        self.misread = False  # once a card or face is unreadable, a text that seems missing may belong to it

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
            self.misread |= number is None
            if number is None or number not in self.cards:
                self.cards[number] = Part(CARD)
                self.cards[number].put("number", number, row, "card")
                self.deck.setdefault("cards", [], row, "card").append(self.cards[number])
            if self.cards[number] is not self.card:
                self.card, self.up = self.cards[number], FRONT
        return self.card

    def _add_scale(self, card: Part, row: Row) -> None:
        if not (key := row.take("scale")):
            row.fault("scale", Message("exchange.cell.no-scale-key"))
        card.setdefault("counter", Keys(), row, "scale").setdefault(key, Part(SCALE), row, "scale").fill(row)

    def _add_to_face(self, card: Part, row: Row) -> None:
        if row.has("face"):
            self.up = row.read("face", Choice(FACES)) or f"?{row.number}"  # a face of its own
            self.misread |= self.up not in FACES
        face = card.setdefault(self.up, Part(FACE), row, "face")
        if self.misread and not row.has("text"):
            face.put("text", None, row, "text")
        face.fill(row)
        if row.has(*OPTION.columns.values()):
            face.setdefault("options", [], row, "option").append(Part(OPTION).fill(row))
