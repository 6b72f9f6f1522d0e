"""Asks companions a file of questions, and lists those that they get wrong. Usage: [FILE]

Each line is JSON: a bundled `deck`, a `chapter`, a `question`, the pictures of the `cards` that fit it,
and perhaps a `language`. One companion holds the whole chapter: the one that the question names, if any.
They are right if their first card fits, or if they offer none where none does.

docs/companions.md tells where each file here is from. Never tune on `kept-aside.jsonl`.
"""

import json
import sys
from pathlib import Path

from taledeck.decks.load import open_deck
from taledeck.tables.thread.companions import NAMES, reply
from taledeck.words.spelling import split


def first_card(asked, loaded):
    deck = loaded.translations.preferred([asked.get("language", "en")]) or loaded.deck
    cards = sorted(deck.chapters[asked["chapter"] - 1].pictures, key=lambda card: card.image)
    holder = next((name for name in NAMES[:3] if name.lower() in split(asked["question"])), NAMES[0])
    hands = [(name, cards if name == holder else []) for name in NAMES[:3]]
    ranked = reply(asked["question"], hands, {}, deck.words, deck.about.language)["ranked"]
    return next((card.image for card in cards if [card.id] == ranked[:1]), None)


def mistakes(questions):
    decks = {name: open_deck(name) for name in {asked["deck"] for asked in questions}}
    for asked in questions:
        if (card := first_card(asked, decks[asked["deck"]])) not in (asked["cards"] or [None]):
            yield f"{asked['deck']} {asked['chapter']}: {asked['question']!r} got {card or 'no card'}"


def read(file):
    return [json.loads(line) for line in Path(file).read_text(encoding="utf-8").splitlines() if line.strip()]


if __name__ == "__main__":
    questions = read(sys.argv[1] if sys.argv[1:] else Path(__file__).with_name("questions.jsonl"))
    wrong = [*mistakes(questions)]
    print(*wrong, f"Right: {len(questions) - len(wrong)} of {len(questions)}", sep="\n")
