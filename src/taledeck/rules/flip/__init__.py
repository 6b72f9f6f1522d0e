"""Private. Flip: a solo story on four-faced cards."""
