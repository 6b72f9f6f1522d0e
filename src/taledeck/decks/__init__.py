"""Private. From `deck.yaml` to a checked, immutable deck."""
