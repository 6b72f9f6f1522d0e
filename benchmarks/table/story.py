"""A thread story shaped like a real one, and as long as a run needs."""

import json
import random
from pathlib import Path

PICTURES = 13
MOVES_A_CHAPTER = 18  # twelve plays, a token's move, close, three reveals and next
_WORDS = "a girl an old man boat river fish sun over the hill beside green scarf holds kneels basket"


def write_story(folder: Path, chapters: int) -> Path:
    """JSON is YAML too, so both servers read this one file."""
    chance = random.Random(1)

    def words(count: int) -> str:
        return " ".join(chance.choices(_WORDS.split(), k=count))

    def card(place: int) -> dict[str, object]:
        clue = {"at": [0.4, 0.6], "size": 0.15, "why": words(10)}
        return {"image": f"{place}.svg", "describe": words(45), "story": words(15), "clues": [clue]}

    folder.mkdir()
    for place in range(chapters * PICTURES):
        (folder / f"{place}.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 12"/>')
    story = [
        {
            "title": words(3),
            "start": 6,
            "solutions": [5, 4, 4],
            "cards": [card(chapter * PICTURES + place) for place in range(PICTURES)],
        }
        for chapter in range(chapters)
    ]
    deck = {"format": 1, "game": "thread", "title": "A Long Way", "chapters": story}
    (folder / "deck.yaml").write_text(json.dumps(deck, indent=1))
    return folder
