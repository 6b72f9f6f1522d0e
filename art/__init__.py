"""The program that draws the bundled decks. Run `python -m art` from the repository's root."""
