"""A deck as one table, with a row for each option or picture."""
