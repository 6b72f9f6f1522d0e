"""Chapter 4, The Thaw: down the mountain to the landing, from the breaking of the ice to ripe plums."""

from art.tiger.chapters.thaw import blossom, descent, mourning, summer
from art.tiger.picture import Chapter

CHAPTER = Chapter(
    title="The Thaw",
    start=12,
    closing="Who is the third fish for now?",
    tracks={
        "sledge": ["being built", "on the snow", "afloat", "used as a bed"],
        "plum tree": ["in bud", "in flower", "shedding", "bare", "in leaf", "in fruit"],
        "lantern": ["being patched", "patched and lit", "gone out", "on the grave", "afloat"],
        "hat": ["on his head", "changing heads", "hers"],
        "scarf": ["in two halves", "coming off the leg", "knotted into one"],
        "fish": ["being caught", "in the basket", "given away"],
    },
    scenes=[*descent.SCENES, *blossom.SCENES, *mourning.SCENES, *summer.SCENES],
)
