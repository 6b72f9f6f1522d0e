"""Chapter 3, The Den: one night in a cave behind a frozen waterfall."""
