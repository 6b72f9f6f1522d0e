"""Thread at a table: hidden hands, the recital, pointing and companions."""
