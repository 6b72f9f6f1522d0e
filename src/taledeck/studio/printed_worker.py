"""The printed preview's child process: answers each pickled `Order` with a line of JSON."""

import json
import pickle
import sys
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace

from ..decks.flip import build
from ..decks.load import LoadedDeck, read_keys
from ..decks.pictures import PictureCheck
from ..decks.problems import DeckError, Report
from ..printing.availability import can_print
from ..rules.about import About
from ..rules.actions import Json
from ..words import Message
from .printed import Order


def answer(order: Order) -> Json:
    if not can_print():
        return {"refusal": Message("print.refused.no-typst").as_json()}
    from ..printing.preview import card_proof

    try:
        proof = card_proof(_as_far_as_it_goes(order), order.card, order.options)
    except DeckError as error:
        return {"refusal": error.problems[0].reason.as_json()}
    except LookupError:  # it names something that is half made
        return {"refusal": Message("studio.printed.unfinished").as_json()}
    return {
        "sides": [f"data:image/png;base64,{b64encode(png).decode()}" for png in proof.sides],
        "faces": {up: room._asdict() for up, room in proof.faces.items()},
    }


def _as_far_as_it_goes(order: Order) -> LoadedDeck:
    """A story that is being written has errors most of the time, and seldom on this card."""
    report = Report(order.source.file)
    _, root = read_keys(order.source.text, report)
    pictures = PictureCheck(order.source.pictures, report)
    about = About(title=root.prose("title"), format=root.format, font=pictures.font(root, "font"))
    deck = build(root, replace(about, language=root.get("language") or ""), pictures, report)
    # A path that the reader refused, such as one that leads out of the folder, must not be opened.
    if refused := [problem for problem in report.problems if problem.code in ("picture", "font")]:
        raise DeckError(refused)
    return LoadedDeck(deck, order.source, ())


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        while True:
            print(json.dumps(answer(pickle.load(sys.stdin.buffer))), flush=True)
