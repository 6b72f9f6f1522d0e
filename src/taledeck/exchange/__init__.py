"""Private. Decks to and from other forms: starters, photos, sheets and packs."""
