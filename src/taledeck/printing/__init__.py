"""A deck on paper. Python decides what is said and where it lies, and the templates draw it."""
