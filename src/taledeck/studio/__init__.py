"""The author's live view of one deck, and its editor for thread stories."""
