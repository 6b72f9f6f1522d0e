"""Fuzzes each parser that is Taledeck's own. See README.md."""
