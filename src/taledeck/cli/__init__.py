"""Private. The `taledeck` command: one thin file for each of its commands."""

from .app import main

__all__ = ["main"]
