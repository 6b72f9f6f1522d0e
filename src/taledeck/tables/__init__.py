"""Private. Games that are kept: their seats, their saves and the stores that hold them."""
