"""The colours that every chapter shares. There is no red: it belongs to the thread and its loops."""

INK = "#120d22"
GOLD = "#ffd36b"
AMBER = "#f59a2e"
CREAM = "#fff3d6"

# Each of these belongs to one clue object, and to nothing else.
JADE = "#2fe0c0"
STRAW = "#f6e2a0"
FISH_BLUE = "#8fd4ff"
