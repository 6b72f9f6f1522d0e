"""Chapter 4, The Thaw."""
