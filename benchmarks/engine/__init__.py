"""Plays one generated story in Taledeck and in inkjs, and compares their speed."""
