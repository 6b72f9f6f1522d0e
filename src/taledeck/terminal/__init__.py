"""Private. Playing in a terminal, for people and for programs."""
