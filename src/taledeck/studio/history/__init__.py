"""The versions of a deck that the studio has written or seen, kept in a hidden folder beside it."""
