"""Private. Proves a flip deck of any size sound, from what may be true at each face."""
