"""Private. Proves by abstract interpretation that a flip deck of any size has no dead end and no trap."""
