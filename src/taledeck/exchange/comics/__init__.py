"""From a comic's pages to its panels. `frontend/src/studio/comic/finder` is the browser's copy."""
