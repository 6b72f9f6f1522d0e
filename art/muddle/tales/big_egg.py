"""Hen finds an egg in the sand, and it hatches into a sailor."""

from dataclasses import replace

from art.muddle import sailor
from art.muddle.faces import BLISS, JOY, LOVE, UNEASY, Mood, heart
from art.muddle.hen import LEAPING, STRIDING, handbag, hen
from art.muddle.nursery import bonnet, knitting, nest, pram, ruin, sandcastle, sparkle, wool, worm
from art.muddle.palette import BROWN, STRAW, TEAL, WHITE
from art.muddle.pen import hose, ink, shadow, strokes, tin
from art.muddle.picture import Card
from art.muddle.sets import beach, drift, promenade
from art.paper.geometry import box, oval
from art.paper.svg import clipped, stamp
from art.thread.picture import Chapter


def buried(head: str, depth: int) -> str:
    """Sailor's head, with the sand up to `depth`."""
    return clipped([box(-200, -300, 400, 330 + depth)], head) + stamp(drift(), 0, depth)


def found() -> Card:
    p = Card(
        "egg found",
        story="Hen had a pram, and no baby. But look: an egg!",
        describe="On a beach, a hen with hearts in her eyes throws up her wings. Her pram holds a nest and a "
        "ball of orange wool. A huge speckled egg pokes out of the sand. It has ears. A golden sandcastle "
        "stands in front of it. The sun shines on the sea, a lighthouse, a starfish and the castle’s flag. "
        "The hen has a handbag.",
    )
    p.add(beach(300))
    p.put(buried(sailor.egg(), 44), 570, 440, 1.12)
    for x, y, scale in ((424, 200, 1), (620, 120, 0.7)):
        p.put(sparkle(), x, y, scale)
    p.add(shadow(170, 506, 100), shadow(290, 780, 120))
    p.put(hen(LOVE, (-20, -40)), 186, 350, 0.88)
    p.put(handbag(), 46, 310, 0.8)
    p.put(heart(), 330, 130, 1.1, 16)
    p.put(pram(), 290, 646, 0.72)
    p.put(wool(), 292, 566, 0.92, 20)
    p.put(nest(), 284, 618, 0.82)
    p.put(sandcastle(), 620, 770, 0.9)
    p.track("wool", "a ball", (294, 550, 50), "The wool is only a ball. Hen has not started knitting.")
    p.track("nest", "in the pram", (284, 668, 88), "The nest is in the pram.")
    p.track("sandcastle", "standing")
    return p


def sitting() -> Card:
    p = Card(
        "egg sat on",
        story="She sat on it and knitted, and the egg snored.",
        describe="A hen sits in a nest on top of a huge speckled egg, her eyes shut with bliss. Half an "
        "orange bonnet hangs from her knitting needles. The egg has ears, eyebrows, two sleeping eyes and a "
        "nose that blows a bubble. Far along the sand, two bare feet stick up. The sun shines on the sea and "
        "a lighthouse.",
    )
    p.add(beach(380))
    for x, flip in ((606, -1), (712, 1)):
        p.put(sailor.sole(), x, 640, 0.82, 8, flip)
    p.put(drift(), 660, 668, 0.64)
    p.put(buried(sailor.sleeping_egg(), 68), 270, 676, 1.1)
    p.add(ink(WHITE, oval(336, 730, 32)), strokes("318,726 324,714 336,710", colour=TEAL, width=4))
    p.put(hen(BLISS, (76, -4), ()), 270, 306, 0.96)
    p.put(nest(), 270, 388, 1.35)
    p.put(knitting(), 566, 412, 0.62, -4)
    p.track("wool", "half a bonnet", (566, 350, 130), "Hen has knitted half of the bonnet.")
    p.track("nest", "on the egg", (270, 414, 140), "Hen has put the nest on the egg.")
    return p


def gone() -> Card:
    p = Card(
        "egg gone",
        story="But when she fetched the pram, her egg was gone!",
        describe="A hen howls two fountains of tears beside an empty hole in the sand. She holds a whole "
        "orange bonnet, and her pram is empty. Behind her are two huge hairy legs. One foot hangs in the "
        "air, just over a golden sandcastle. The sun shines on the sea, a lighthouse, a starfish and the "
        "castle’s flag.",
    )
    p.add(beach(300), sailor.leg("760,-40 770,240 752,456", 62))
    p.put(sailor.foot(), 752, 462, 1.1)
    p.add(sailor.leg("650,-40 570,130 650,290", 66))
    p.put(sailor.foot(), 652, 304, 1.25, 0)
    p.add(ink(TEAL, "566,-20! 830,-20! 830,80! 724,84! 706,50! 668,110! 552,56!"))
    p.add(strokes("590,396 592,436", "620,398 620,456", width=6), shadow(620, 770, 150))
    p.add(tin(STRAW, oval(506, 504, 84, 34), ink(BROWN, oval(506, 520, 74, 32)), 0))
    p.put(drift(), 506, 530, 0.52)
    p.put(sandcastle(), 620, 770, 1)
    p.add(shadow(196, 520, 100), shadow(140, 780, 100))
    p.put(pram(), 150, 660, 0.62)
    p.put(hen(Mood(mouth="wail", worry=30, lid=0.2, pupil=22, look=(10, 12)), (76, 58)), 200, 366, 0.9)
    p.put(bonnet(), 334, 592, 0.44, -6)
    p.track("wool", "a whole bonnet", (330, 538, 98), "The bonnet is finished.")
    p.track("sandcastle", "standing", (620, 650, 134), "The sandcastle is standing. Mind that foot!")
    p.track("pram", "no baby")
    return p


def hatched() -> Card:
    p = Card(
        "egg hatched",
        story="It had hatched! And it had a beautiful beard.",
        describe="A huge sailor with a beard yawns and stretches. A nest sits on his bald, speckled head, "
        "and one of his feet has squashed a golden sandcastle flat. A hen jumps for joy and throws a whole "
        "orange bonnet in the air. Her pram is empty. He stands on a sunny beach, in shorts and a blue "
        "striped shirt.",
    )
    p.add(beach(420), shadow(680, 762, 90), shadow(150, 778, 110))
    p.put(ruin(), 426, 756, 1)
    p.add(sailor.leg("480,590 460,640 456,692"), sailor.leg("590,590 640,650 650,716"))
    p.put(sailor.foot(), 456, 696, 0.8)
    p.put(sailor.foot(), 650, 716, 0.8, 0, -1)
    p.add(tin(TEAL, "430,540! 650,540! 672,622! 572,646! 540,606! 514,644! 416,622!"))
    p.add(sailor.arm("450,420 366,356 350,240"), sailor.arm("630,420 718,356 730,240"))
    p.put(sailor.jersey(), 540, 372, 0.92)
    p.put(sailor.head(Mood(mouth="gasp", lid=0.6, look=(0, 14), worry=10)), 540, 290, 0.82)
    p.put(nest(), 540, 66, 0.86, 6)
    p.put(pram(), 166, 646, 0.68)
    p.put(hen(JOY, (-50, -50), LEAPING), 166, 430, 0.74, -6)
    p.put(bonnet(), 220, 160, 0.38, 22)
    p.track("sandcastle", "squashed", (426, 690, 94), "The foot has come down. Squash!")
    p.track("pram", "no baby", (166, 666, 112), "There is nobody in the pram.")
    p.track("nest", "on the egg")
    return p


def parade() -> Card:
    p = Card(
        "egg paraded",
        story="He was much too polite to say anything.",
        describe="A proud hen pushes a pram along the sea front and holds out a worm. A huge sailor is "
        "wedged in the pram with his legs hanging out, and its wheels bend. He wears a whole orange bonnet, "
        "tied under his beard, and stares at us in alarm. On the sand behind lies a squashed sandcastle. The "
        "sun shines, and the hen has a handbag.",
    )
    p.add(promenade(), shadow(470, 776, 210), shadow(140, 772, 100))
    p.add(shadow(150, 334, 130))
    p.put(ruin(), 150, 322, 0.8)
    p.put(sailor.jersey(), 460, 410, 0.95)
    p.add(sailor.leg("560,570 660,420 716,520", 48), hose(TEAL, 64, "550,590 600,496"))
    p.put(sailor.foot(), 718, 530, 0.6, -14, -1)
    p.put(pram(splayed=True), 470, 580, 1.12)
    p.add(sailor.leg("560,544 646,508 664,640", 50), hose(TEAL, 62, "520,552 574,530"))
    p.put(sailor.foot(), 664, 650, 0.8, 6, -1)
    p.add(hose(TEAL, 16, "316,580 624,580"))
    p.put(sailor.head(UNEASY) + bonnet(tied=True), 450, 316, 0.86)
    p.put(worm(), 256, 500, 1.05, -4)
    p.put(hen(replace(JOY, mouth="smile"), (60, -66), STRIDING), 140, 630, 0.84, -4)
    p.put(handbag(), 34, 696, 0.6)
    p.track("pram", "full of sailor", (480, 600, 170), "The pram is full at last. Very full.")
    p.track("sandcastle", "squashed")
    p.track("wool", "a whole bonnet")
    return p


CHAPTER = Chapter(
    title="The Big Egg",
    start=2,
    closing="Will he be too polite to say no to the worm?",
    tracks={
        "wool": ["a ball", "half a bonnet", "a whole bonnet"],
        "nest": ["in the pram", "on the egg"],
        "sandcastle": ["standing", "squashed"],
        "pram": ["no baby", "full of sailor"],
    },
    scenes=[found, sitting, gone, hatched, parade],
)
