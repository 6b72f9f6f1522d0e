"""One package to a chapter, each with a `CHAPTER`. `art.tiger.deck` lists them in order."""
