"""Chapter 4, The Thaw: down the mountain to the landing, from the breaking of the ice to ripe plums."""

from art.tiger.chapters.thaw import blossom, descent, mourning, summer
from art.tiger.picture import Chapter

CHAPTER = Chapter(
    title="The Thaw",
    start=12,
    closing="Who is the third fish for now?",
    tracks={
        "sledge": ["being built", "whole", "losing its prow", "used as a bed"],
        "plum tree": ["in flower", "shedding", "bare", "unripe", "ripe", "picked"],
        "lantern": ["holed", "being patched", "patched and lit", "gone out", "afloat"],
        "hat": ["on his head", "changing heads", "hers"],
        "scarf": ["in two halves", "coming off the leg", "knotted into one"],
    },
    scenes=[
        descent.lashing,
        descent.rafting,
        descent.hauling,
        blossom.watching,
        descent.mending,
        blossom.bequest,
        blossom.stillness,
        mourning.letting_go,
        mourning.unbinding,
        mourning.rain,
        summer.upriver,
        summer.reflection,
        summer.heir,
    ],
)
