"""Private. Watches, previews, checks and edits a deck for its author. The routes are in `web/studio`."""
