"""Plants one rare fault in each of many copies of a large, sound deck, and counts what `check` says.

Each fault hides behind an item and one value of a scale, taken from a moment late in a real game. So it can
surely be reached. Usage: python -m tests.analysis.planted_trial crown 200
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from time import process_time

from taledeck import load_deck
from taledeck.analysis.flip import check as check_flip
from taledeck.analysis.simulation.plan import Plan, Style
from taledeck.analysis.simulation.playout import play_out
from taledeck.rules.flip.conditions import Compare, Condition, Has
from taledeck.rules.flip.deck import FRONT, Card, Face, Option
from taledeck.rules.flip.effects import DiscardPile, End, Place, Take

KINDS = (
    "a closed face",
    "an empty pile",
    "a loop on top",
    "a loop in a swept pile",
    "a door that stays shut",
)


def late_moment(deck, rng):
    while True:
        states = play_out(deck, Plan(player=Style.CAREFUL), rng.getrandbits(32)).states[:-1]
        if (state := rng.choice(states[len(states) * 2 // 3 :])).items and state.scales:
            return state


def planted(deck, seed):
    rng, kind = random.Random(seed), KINDS[seed % len(KINDS)]
    state = late_moment(deck, rng)
    (number, up), new = state.pile[0], max(deck.cards) + 1
    rare = (
        Has(rng.choice(sorted(state.items))),
        Compare(key := rng.choice([*state.scales]), "=", state.scales[key]),
    )
    lacks, ending = Has(rare[0].item, wanted=False), next(iter(deck.endings))
    effects, inside = {
        "a closed face": ((Take(new), Place("back")), ()),
        "an empty pile": ((DiscardPile(), Place("discard")), ()),
        "a loop on top": ((Take(new), Place("back")), (Option("Again.", do=(Place("top"),)),)),
        "a loop in a swept pile": (
            (DiscardPile(), Take(new), Place("discard")),
            (Option("Again.", do=(Place("back"),)),),
        ),
        "a door that stays shut": (
            (DiscardPile(), Take(new), Place("discard")),
            (
                Option("Wait.", do=(Place("back"),)),
                Option("Leave.", Condition(((lacks,),)), do=(End(ending),)),
            ),
        ),
    }[kind]
    card = deck.cards[number]
    face = replace(
        card.faces[up], options=(*card.faces[up].options, Option("Slip.", Condition((rare,)), do=effects))
    )
    cards = {
        number: replace(card, faces={**card.faces, up: face}),
        new: Card(new, faces={FRONT: Face("A pit.", inside)}),
    }
    return kind, replace(deck, cards={**deck.cards, **cards})


def trial(deck, seed):
    kind, faulty = planted(deck, seed)
    return f"{kind}: {check_flip(faulty, 'deck.yaml').verdict}"


if __name__ == "__main__":
    sound, results, slowest = load_deck(sys.argv[1]), Counter(), 0
    for seed in range(int(sys.argv[2])):
        began = process_time()
        results[result := trial(sound, seed)] += 1
        slowest = max(slowest, seconds := process_time() - began)
        print(f"{seed}: {result}, {seconds:.1f} s", file=sys.stderr)
    for result, count in sorted(results.items()):
        print(f"{count:7,}  {result}")
    print(f"The slowest took {slowest:.1f} CPU-seconds.")
