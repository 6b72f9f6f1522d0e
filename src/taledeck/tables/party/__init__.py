"""A party: thread, played on stories that the players write at the table."""
