"""From a comic's pages to its panels. `frontend/src/studio/comic/finder` is the same search, for the browser."""
