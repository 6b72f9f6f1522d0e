"""A deck as a saved object for Tabletop Simulator, with its sheets of faces and of backs."""

import io
import json
from collections.abc import Iterator
from hashlib import sha256
from math import ceil
from pathlib import Path

from PIL import Image

from ..decks.load import LoadedDeck
from ..rules.actions import Json
from ..rules.flip.deck import FlipDeck
from ..rules.thread.deck import TOKENS
from .options import Options
from .pages import kit_of, pages
from .pieces import Piece
from .press import Press, press

_PIXELS_PER_MM = 8  # at which the smallest text can still be read
_COLUMNS, _ROWS = 5, 3  # it takes up to 10 × 7, but advises sheets of under 4096 pixels a side
_TO_A_SHEET = _COLUMNS * _ROWS - 1  # it reserves the last place for the look of a hidden card
_THUMBNAIL = 256
_SPACING, _TO_A_ROW = 4, 6  # of things on the table


def as_saved_object(loaded: LoadedDeck, file: Path) -> dict[str, bytes]:
    options, pieces = Options("booklet"), kit_of(loaded.deck).pieces
    folder = f"{file.stem.strip()}-files"
    files: dict[str, bytes] = {}

    def saved(name: str, suffix: str, data: bytes) -> str:
        """Named by its content, as that program keeps using whatever it once loaded from an address."""
        path = f"{folder}/{name}-{sha256(data).hexdigest()[:8]}{suffix}"
        files[path] = data
        return "file:///" + (file.parent.resolve() / path).as_posix().lstrip("/")

    stacks: dict[str, list[Json]] = {}
    with press(loaded, options) as running:
        running.proof(pages(loaded.deck, Options()))  # so that all problems are told at once
        for number, first in enumerate(range(0, len(pieces), _TO_A_SHEET), 1):
            some = pieces[first : first + _TO_A_SHEET]
            columns = max(2, min(_COLUMNS, len(some) + 1))
            grid = columns, max(2, ceil((len(some) + 1) / columns))
            sheet = {
                "FaceURL": saved(f"faces-{number}", ".jpg", _sheet(running, [p.front for p in some], *grid)),
                "BackURL": saved(f"backs-{number}", ".jpg", _sheet(running, [p.back for p in some], *grid)),
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": True,
                "UniqueBack": True,
            }
            for place, piece in enumerate(some):
                stacks.setdefault(piece.stack, []).append(_card(piece, number, place, sheet))
        booklet = saved("booklet", ".pdf", running.pdf(pages(loaded.deck, options)))
        files[f"{file.stem}.png"] = _thumbnail(running, pieces[0], loaded)
    things = [_stack(name, cards, face_up=_starts_face_up(loaded, name)) for name, cards in stacks.items()]
    things.append(_thing("Custom_PDF", "Rules and booklet") | {"CustomPDF": {"PDFUrl": booklet}})
    things += _markers(loaded)
    for index, thing in enumerate(things):
        row, column = divmod(index, _TO_A_ROW)
        thing["Transform"] |= {"posX": column * _SPACING, "posZ": -row * _SPACING * 1.5}
    return files | {file.name: json.dumps({"SaveName": "", "ObjectStates": things}, indent=1).encode()}


def _sheet(running: Press, sides: list[Json], columns: int, rows: int) -> bytes:
    page = {"kind": "atlas", "sides": sides, "columns": columns, "rows": rows}
    with Image.open(io.BytesIO(running.png(page, _PIXELS_PER_MM))) as drawn:
        drawn.convert("RGB").save(sheet := io.BytesIO(), "jpeg", quality=85, subsampling=0)
    return sheet.getvalue()


def _thumbnail(running: Press, first: Piece, loaded: LoadedDeck) -> bytes:
    side = first.front if isinstance(loaded.deck, FlipDeck) else first.back
    page = {"kind": "atlas", "sides": [side], "columns": 1, "rows": 1}
    square = Image.new("RGBA", (_THUMBNAIL, _THUMBNAIL))
    with Image.open(io.BytesIO(running.png(page, _THUMBNAIL / Options().card.height))) as drawn:
        square.paste(drawn, ((_THUMBNAIL - drawn.width) // 2, 0))
    square.save(thumbnail := io.BytesIO(), "png")
    return thumbnail.getvalue()


def _starts_face_up(loaded: LoadedDeck, stack: str) -> bool:
    return isinstance(loaded.deck, FlipDeck) or stack == "Aid"


def _card(piece: Piece, number: int, place: int, sheet: Json) -> Json:
    card = {"CardID": 100 * number + place, "CustomDeck": {str(number): sheet}, "HideWhenFaceDown": False}
    return _thing("Card", piece.name) | card | {"SidewaysCard": False, "Hands": True}


def _stack(name: str, cards: list[Json], face_up: bool) -> Json:
    """With its first card on top. That program lists a deck from the top as it lies face down."""
    cards = cards[::-1] if face_up else cards
    stack = cards[0]
    if len(cards) > 1:
        stack = _thing("DeckCustom", name) | {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }
    stack["Transform"]["rotZ"] = 0 if face_up else 180
    return stack


def _markers(loaded: LoadedDeck) -> Iterator[Json]:
    """In place of paper clips and tokens."""
    if isinstance(loaded.deck, FlipDeck):
        clips = max(len(card.scales) for card in loaded.deck.cards.values())
        yield from (_thing("go_game_piece_black", "Clip", scale=0.4) for _ in range(clips))
    else:
        yield from (_thing("go_game_piece_white", "Token") for _ in range(TOKENS))


def _thing(kind: str, name: str, scale: float = 1) -> Json:
    """`name` is never an author's text, which that program would read as markup."""
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return {"Name": kind, "Nickname": name, "Transform": place | {f"scale{axis}": scale for axis in "XYZ"}}
