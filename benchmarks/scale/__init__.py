"""Measures each command on the bundled decks, and on decks of ten times their size."""
