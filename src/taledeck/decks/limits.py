"""How large a deck may be, whatever it is read from."""

MAX_CARDS = 5_000
MAX_VALUES = 200_000  # YAML keys, values and lists; the reader's time goes by these, more than by bytes
MAX_NESTING = 32
MAX_PICTURE_PIXELS = 80_000_000

TOO_MANY_VALUES = f"a deck may have {MAX_VALUES:,} keys and values at most; split it"
TOO_MANY_CARDS = f"a deck may have {MAX_CARDS:,} cards at most; split it"
