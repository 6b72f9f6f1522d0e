"""The check's child process: reads a pickled `Source`, and writes what `taledeck check --json` would."""

import json
import pickle
import sys

from ..analysis.check import malformed
from ..decks.load import read_deck
from ..decks.problems import DeckError
from ..printing.check import check_in_full

if __name__ == "__main__":
    try:
        checked = check_in_full(read_deck(pickle.load(sys.stdin.buffer)))
    except DeckError as error:  # a picture has gone since
        checked = malformed(error)
    except OSError:  # or its whole draft, during the check
        sys.exit(1)
    json.dump(checked.as_json(), sys.stdout)
