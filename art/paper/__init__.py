"""Drawing for any deck: `geometry` makes outlines, `svg` writes them, and `rng` scatters texture."""
