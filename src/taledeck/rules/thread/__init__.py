"""Private. Thread: a picture story that a group puts in order."""
