"""A flip deck from photos, and as a sheet with a row for each option, scale and ending."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..decks.schema import FLIP
from ..decks.shapes import Choice, Name
from ..rules.flip.deck import FACES, FRONT, ICONS
from ..words import Message
from .files import STARTERS
from .kind import Photo
from .sheets.layout import Cells, Fields, Layout, columns
from .sheets.parts import Keys, Listed, Part
from .sheets.rows import Row
from .yaml_writer import as_comment, as_line, in_one_line

STARTER = STARTERS / "flip"
BLANK = STARTERS / "flip-blank"  # for the editor, which shows each of its texts as an empty field
MIN_PHOTOS = 1

CARD = Fields(FLIP, "cards", number="card")
FACE = Fields(FLIP, "cards front", image="face_image")
PARAGRAPH = Fields(FLIP, "cards front text", **{"text": "more_text", "if": "more_if"})
OPTION = Fields(FLIP, "cards front options", text="option")
SCALE = Fields(FLIP, "cards counter", name="scale_name")
ENDING = Fields(FLIP, "endings")
ICON = Fields(FLIP, "icons", name="title")

LAYOUT = Layout(
    columns(
        "card ending title face text more_text more_if option if hidden first do on_read"
        " icon image face_image chapter scale",
        (CARD, FACE, PARAGRAPH, OPTION, SCALE, ENDING),
        card=Message("exchange.column.card"),
        ending=Message("exchange.column.ending"),
        title=Message("exchange.column.title"),
        face=Message("exchange.column.face"),
        scale=Message("exchange.column.scale"),
        more_text=Message("exchange.column.more-text"),
        more_if=Message("exchange.column.more-if"),
    ),
    key_columns=("face", "option", "do"),
    needs=Message("exchange.header.flip"),
    grouped_by="card",
    aliases={"number": "card", "card_number": "card", "choice": "option", "condition": "if", "effects": "do"},
    reported_at={"option": "do"},  # with an empty `do`, the deck reader points at the whole option
    widths={"text": 60}
    | dict.fromkeys(("more_text", "option", "do", "hint"), 36)
    | dict.fromkeys(("title", "image", "face_image", "if", "more_if", "first"), 20),
    numbers=("card",),
    choices={"face": FACES, "icon": ICONS},
    pictures=("image", "face_image"),
    about_rows=("fact", "facts", "icon"),
    since=dict.fromkeys(("more_text", "more_if", "hidden", "face_image", "carry"), 2),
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
    image: {photo.path}
    front:
      text: {face}
      options:
        - text: {option}
          do: {do}
"""
    return text


def write_rows(deck: Mapping[str, Any]) -> Iterator[Cells]:
    yield from ({"about": "fact", "text": name} for name in deck.get("facts", ()))
    for key, icon in deck.get("icons", {}).items():
        yield {"about": "icon", "icon": key} | ICON.cells(icon)
    for card in deck["cards"]:
        for index, cells in enumerate(_card_rows(card)):
            yield (CARD.cells(card) if index == 0 else {"card": card["number"]}) | cells
    for name, ending in deck.get("endings", {}).items():
        yield from ({"ending": name} | cells for cells in _text_rows(ENDING, ending))


def _card_rows(card: Mapping[str, Any]) -> Iterator[Cells]:
    for key, scale in card.get("counter", {}).items():
        yield {"scale": key} | SCALE.cells(scale)
    for up in filter(card.__contains__, FACES):
        *above, last = _text_rows(FACE, card[up])
        first, *below = map(OPTION.cells, card[up].get("options") or [{}])
        yield from ({"face": up} | cells for cells in (*above, last | first, *below))


def _text_rows(fields: Fields, part: Mapping[str, Any]) -> list[Cells]:
    """A face's or an ending's own cells, with a row for each paragraph."""
    cells = fields.cells(part)
    if not isinstance(paragraphs := part.get("text"), list):
        return [cells]
    first, *rest = paragraphs
    if rest and "if" not in first:
        return [cells | {"text": first["text"]}, *map(PARAGRAPH.cells, rest)]
    return [cells | {"text": ""} | PARAGRAPH.cells(first), *map(PARAGRAPH.cells, rest)]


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
        self.ending: Part | None = None  # that of the row above
        self.more: dict[int, tuple[Part, list[Part]]] = {}  # the paragraphs of each face and ending, by `id`

    @property
    def card_count(self) -> int:
        return len(self.cards)

    def add(self, row: Row) -> None:
        if row.has("ending"):
            endings = self.deck.setdefault("endings", Keys(), row, "ending")
            self.ending = endings.setdefault(row.take("ending"), Part(ENDING), row, "ending")
        elif not row.cells.keys() <= {*PARAGRAPH.columns.values()}:
            self.ending = None
        if self.ending is not None:
            self._add_text(self.ending, row)
            return
        card = self._card(row).fill(row)
        if row.has("scale", *SCALE.columns.values()):
            self._add_scale(card, row)
        if row.has("face", *FACE.columns.values(), *PARAGRAPH.columns.values(), *OPTION.columns.values()):
            self._add_to_face(card, row)

    def add_about(self, name: str, row: Row) -> None:
        if name == "icon":
            key, icons = row.read("icon", Name()), self.deck.setdefault("icons", Keys(), row, "about")
            icons.setdefault(key or "", Part(ICON), row, "icon").fill(row)
        elif row.has("text"):
            names = filter(None, map(str.strip, re.split("[,\n]", row.take("text"))))
            self.deck.setdefault("facts", Listed(), row, "text").add(names, row.cell("text"))

    def finish(self) -> None:
        """`text` comes before any `more_text`."""
        for part, more in self.more.values():
            if "text" in part:
                more.insert(0, first := Part(PARAGRAPH))
                first.data["text"], first.cells["text"] = part["text"], part.cells["text"]
            part.data["text"] = more

    def _add_text(self, part: Part, row: Row) -> None:
        if row.has(*PARAGRAPH.columns.values()):
            self.more.setdefault(id(part), (part, []))[1].append(Part(PARAGRAPH).fill(row))
        part.fill(row, optional="text" if id(part) in self.more else "")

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
        self._add_text(face, row)
        if row.has(*OPTION.columns.values()):
            face.setdefault("options", [], row, "option").append(Part(OPTION).fill(row))
