"""Taledeck's side, step for step like `peer.js`. Usage: python -m benchmarks.engine.ours TASK FILE N"""

import json
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from time import perf_counter, process_time

from taledeck import load_deck, start
from taledeck.rules.flip.deck import FlipDeck
from taledeck.rules.flip.play import choose, face_up, open_options, opening

Step = tuple[str, list[str]]  # a text, and the options that are open under it
WARM_UP = 20_000


def through_rules(deck: FlipDeck) -> Iterator[Step]:
    """Game after game, yielding before each choice, by the functions that `check` and `simulate` call."""
    luck, state = 1, opening(deck, 0)
    while True:
        if (face := face_up(deck, state)) is None:
            assert state.ending is not None
            ending, state = deck.endings[state.ending].text, opening(deck, 0)
            yield ending, []
            continue
        allowed = open_options(deck, state)
        yield face.text, [face.options[index].text for index in allowed]
        luck = luck * 48271 % 2147483647
        state, _ = choose(deck, state, allowed[luck % len(allowed)])


def through_api(deck: FlipDeck) -> Iterator[Step]:
    """The same by the public API, which also keeps the past and words every effect and condition."""
    luck, game = 1, start(deck, seed=0)
    while True:
        view = game.view(0)
        allowed = [index for index, option in enumerate(view["options"]) if option["enabled"]]
        yield view["text"], [view["options"][index]["text"] for index in allowed]
        if game.over:
            game = start(deck, seed=0)
            continue
        luck = luck * 48271 % 2147483647
        game = game.apply({"do": "choose", "option": allowed[luck % len(allowed)]})


def read(file: str) -> FlipDeck:
    deck = load_deck(file)
    assert isinstance(deck, FlipDeck)
    return deck


def rate(steps: Iterator[Step], count: int) -> float:
    sum(1 for _ in islice(steps, WARM_UP))
    began = process_time()
    choices = sum(1 for _, options in islice(steps, count) if options)
    return choices / (process_time() - began)


def first_text(file: str) -> dict[str, float]:
    began, began_cpu = perf_counter(), process_time()
    next(through_api(read(file)))
    return {"wall": perf_counter() - began, "cpu": process_time() - began_cpu}


TASKS: dict[str, Callable[[str, int], object]] = {
    "transcript-of-rules": lambda file, count: list(islice(through_rules(read(file)), count)),
    "transcript": lambda file, count: list(islice(through_api(read(file)), count)),
    "rate-of-rules": lambda file, count: rate(through_rules(read(file)), count),
    "rate": lambda file, count: rate(through_api(read(file)), count),
    "first-text": lambda file, count: [first_text(file) for _ in range(count)],
}

if __name__ == "__main__":
    print(json.dumps(TASKS[sys.argv[1]](sys.argv[2], int(sys.argv[3]))))
