"""Chapter 1, The Landing: one autumn day on the river, from afternoon to the next dawn."""

from art.tiger.chapters.landing import afternoon, evening, night
from art.tiger.picture import Chapter

CHAPTER = Chapter(
    title="The Landing",
    start=5,
    closing="What has the tiger done with Grandfather?",
    tracks={
        "fish": ["being caught", "carried home", "shared out", "in the basket", "served", "one eaten"],
        "scarf": ["his", "changing hands", "hers"],
        "boat": ["out fishing", "tied up", "leaving", "far off", "gone", "drifting in", "back"],
        "lantern": ["unlit", "being lit", "burning", "carried", "falling", "broken"],
        "hat": [
            "on his head",
            "in the mist",
            "in the tiger's mouth",
            "on the planks",
            "in her arms",
            "on her head",
        ],
    },
    scenes=[*afternoon.SCENES, *evening.SCENES, *night.SCENES],
)
