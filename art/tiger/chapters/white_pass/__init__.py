"""Chapter 2, The White Pass: three days of deep winter, through bamboo, over a gorge and into a blizzard."""

from art.tiger.chapters.white_pass import gorge, grove, storm
from art.tiger.picture import Chapter

CHAPTER = Chapter(
    title="The White Pass",
    start=9,
    closing="Why would a tiger save her hunter?",
    tracks={
        "sandal": ["in the tiger's mouth", "lying in the snow", "laid on her cloth", "at her belt"],
        "ball": ["in the tiger's mouth", "set down", "in her hand"],
        "bridge": ["whole", "breaking", "hanging down"],
        "spear": ["whole", "snapping", "a stump"],
        "basket": [
            "caught on a thorn",
            "in the tiger's mouth",
            "in her hand",
            "dropped",
            "buried",
            "dug out",
        ],
        "hat": ["on her head", "blowing away", "caught in thorns", "in the tiger's mouth", "laid over her"],
    },
    scenes=[*grove.SCENES, *gorge.SCENES, *storm.SCENES],
)
