"""Chapter 2, The White Pass."""
