"""Cut-paper drawing for any deck: `geometry` shapes outlines, `svg` inks them, `dice` scatters texture."""
