"""The check's child process: reads a pickled `Source`, and writes what `taledeck check --json` would."""

import json
import pickle
import sys
from dataclasses import replace

from ..analysis.check import check, malformed
from ..decks.load import read_deck
from ..decks.problems import DeckError
from ..printing.pdf import print_warnings

if __name__ == "__main__":
    try:
        loaded = read_deck(pickle.load(sys.stdin.buffer))
        checked = check(loaded)
        checked = replace(checked, problems=(*checked.problems, *print_warnings(loaded)))
    except DeckError as error:  # a picture has gone since
        checked = malformed(error)
    json.dump(checked.as_json(), sys.stdout)
