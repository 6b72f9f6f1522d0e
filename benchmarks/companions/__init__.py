"""Measures how often companions answer a question with a card that fits it."""
