"""Measures how soon, and in how much memory, a file past each limit is refused."""
