"""Private. What can be learned about a deck without a person playing it."""
