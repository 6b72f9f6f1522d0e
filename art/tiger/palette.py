"""The colours that every chapter shares. Red is kept for the thread and the loops round clues."""

INK = "#120d22"
GOLD = "#ffd36b"
AMBER = "#f59a2e"
CREAM = "#fff3d6"

# Each of these belongs to one clue object, and to nothing else.
JADE = "#2fe0c0"
STRAW = "#f6e2a0"
FISH_BLUE = "#8fd4ff"

# Clothes are dyed deep, so that faces and hands show against them.
MULBERRY = "#6a2a66"
WOAD = "#2a3f7e"
SKIN = "#e8b07e"
CHEEK = "#e49878"
FEATURE = "#40202c"  # Eyes, brows and the lines between fingers.
SEAM = "#886f46"  # Separates dark shapes from each other.

WOOD = "#b47a42"
BAMBOO = "#dfe0a0"
ROSE = "#f08cac"
