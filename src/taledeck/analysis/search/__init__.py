"""Private. Plays a flip deck by the real rules, in search of a fault."""
