"""Private. Checks and simulates decks, and draws their story maps."""
