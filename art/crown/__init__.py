"""Linocuts for Your Dryness: an emblem for each card, and the cover."""
