"""Private. Searches a flip deck for faults, by the real rules."""
