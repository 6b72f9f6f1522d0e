"""Private. The rules of both games: pure, with the standard library only."""
