"""Private. The rules of each kind of game: pure, and with no sentences.

A mark such as F10 or T4 is a rule's number in docs/rules.md.
"""
