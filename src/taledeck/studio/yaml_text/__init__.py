"""Changes YAML in place, so that all else in the file stays as its author typed it."""
