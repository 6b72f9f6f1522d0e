"""Tools for those who work on Taledeck. They are not in the wheel."""
