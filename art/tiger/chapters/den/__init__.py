"""Chapter 3, The Den: one night in a cave behind a frozen waterfall."""

from art.tiger.chapters.den import amends, finding, shadow_play, tending
from art.tiger.picture import Chapter

CHAPTER = Chapter(
    title="The Den",
    start=2,
    closing="How can a child and a lame tiger bring him down the mountain?",
    tracks={
        "girl": ["outside the cave", "in the doorway"],
        "hat": ["on her head", "flying off", "on the floor", "on his head"],
        "leg": ["broken", "being splinted", "splinted"],
        "fire": ["unlit", "being lit", "blazing", "low", "embers", "ash"],
        "fish": ["in the tiger's mouth", "on the spit", "eaten"],
        "scarf": ["whole", "being torn", "half each"],
    },
    scenes=[
        finding.waterfall,
        finding.found,
        finding.embrace,
        tending.spark,
        shadow_play.known,
        tending.splinting,
        shadow_play.ferried,
        shadow_play.nursed,
        shadow_play.snared,
        amends.tearing,
        shadow_play.freed,
        amends.forgiven,
        amends.morning,
    ],
)
