"""Crab wants one perfectly flat haircut, and snips his customer away to nothing."""

from dataclasses import replace

from art.muddle.crab import crab
from art.muddle.customer import bulge, clippings, hair, heap, key, mouse, paw, tail, tuft
from art.muddle.faces import GLAD, HOWL, JOY, SHOCK, SMUG, UNEASY, Mood, drop, heart
from art.muddle.palette import LILAC, ORANGE
from art.muddle.pen import hose, shadow, strokes
from art.muddle.picture import Card
from art.muddle.salon import arrow, broken_cup, broom, cape, chair, cup, daisy, ladder, poster, shelf
from art.muddle.sets import door_frame, open_door, puff, rays, shop, street
from art.paper.geometry import box, points
from art.paper.svg import clipped, stamp
from art.thread.picture import Chapter


def seated(cut: str, mood: Mood) -> str:
    """The Heap in the chair, from the top of her cape; the floor is 240 below."""
    return (
        shadow(0, 240, 130)
        + stamp(chair(), 0, 84)
        + stamp(heap(cut, mood), 0, 0)
        + stamp(cape("worn"), 0, 0, scale=0.92)
    )


def furnish(p: Card, cups: int) -> None:
    p.add(shop())
    p.put(poster(), 150, 196)
    p.put(shelf(cups), 16, 424)


def spotted() -> Card:
    p = Card(
        "trim spotted",
        story="Crab had waited all his life for hair like this.",
        describe="A huge heap of orange hair with two eyes pushes at a little doorway in a stone wall, and "
        "does not fit. It has tiny feet, and a tail that holds a key. A crab with stars in his eyes and "
        "scissors for claws tugs one lock. On his hut, a spotted cape hangs from a hook beside three gold "
        "cups. They are outside in the sun, by the sea and a pink door.",
    )
    p.add(street(), open_door())
    p.put(cape("hanging"), 442, 190)
    p.put(shelf(3), 504, 290)
    p.add(shadow(330, 730, 170), shadow(620, 762, 160))
    p.put(paw(), 336, 700, 1, -34, -1)
    p.put(paw(), 392, 690, 1, -50, -1)
    p.add(hose(ORANGE, 22, "380,520 430,540 480,520"))
    p.put(tail(), 262, 706, 0.9, 34, -1)
    p.put(heap("wild", Mood(worry=24, look=(-14, 0), lid=0.15)), 334, 688, 0.84, -13)
    p.add(strokes("140,396 112,372", "166,366 150,334", "320,752 380,756", "376,738 414,740", width=7))
    p.put(drop(), 150, 560, 1, 24)
    p.put(crab(Mood("stars", "laugh", 8), ((-150, -90), (130, -130))), 620, 630, 0.95, 6)
    p.track("cape", "on the hook", (442, 304, 116), "The cape is on its hook.")
    p.track("cups", "three")
    p.track("hair", "on the customer")
    return p


def promised() -> Card:
    p = Card(
        "trim promised",
        story="“Just a trim,” he said. “Flat enough for a teacup!”",
        describe="A tall heap of orange hair with two eyes sits in a barber's chair, in a spotted cape. A "
        "crab swaggers and points to a poster of a poodle, whose hair is so flat that a cup stands on it. "
        "Three gold cups stand on the shelf. Inside the shop, the poodle is pink and the crab is purple, "
        "with a black moustache.",
    )
    furnish(p, 3)
    p.put(seated("wild", replace(GLAD, look=(-14, -8))), 570, 520, 1.04)
    p.add(shadow(190, 778, 150))
    p.put(crab(replace(SMUG, mouth="laugh"), ((-140, -30), (190, -290))), 186, 664, 0.86)
    p.track("cape", "on the customer", (570, 590, 180), "The customer is wearing the cape.")
    p.track("cups", "three", (160, 392, 142), "There are three whole cups.")
    p.track("poster", "whole")
    return p


def oops() -> Card:
    p = Card(
        "trim slopes left",
        story="Oops. A little more off the other side.",
        describe="The top of a heap of hair in a spotted cape is cut like a slide. One cup has shot off it "
        "and smashes on the floor. Two gold cups stand on the shelf, under a whole poster of a poodle. A "
        "crab on a ladder grins at us and sweats.",
    )
    furnish(p, 2)
    p.put(ladder(), 690, 470)
    p.put(seated("left", replace(GLAD, look=(-14, 12), worry=20)), 424, 540, 0.84)
    p.add(arrow("480,220 300,346 210,480 172,590"))
    p.put(broken_cup(crashing=True), 150, 716, 1.3)
    p.put(crab(Mood(mouth="teeth", worry=26, pupil=12), ((-140, -130), (120, -150))), 682, 372, 0.7)
    p.put(drop(), 630, 190, 0.9, -20)
    p.put(drop(), 734, 180, 0.9, 20)
    p.track("cups", "two", (120, 392, 104), "Two cups are left. One is broken.")
    p.track("poster", "whole")
    p.track("cape", "on the customer")
    return p


def oops_again() -> Card:
    p = Card(
        "trim slopes right",
        story="OOPS. A little more off the OTHER other side.",
        describe="A short heap of hair in a spotted cape is cut like a slide. A cup smashes on the floor, "
        "and the pieces of another lie near by. One gold cup stands on the shelf, under a whole poster of a "
        "poodle. A crab on a ladder is so cross that his eye stalks are tied in a knot.",
    )
    furnish(p, 1)
    p.put(ladder(), 690, 470)
    p.put(seated("right", replace(UNEASY, look=(14, 10))), 424, 540, 0.84)
    p.add(arrow("340,280 520,368 596,490 626,598"))
    p.put(broken_cup(crashing=False), 150, 716, 1.3)
    p.put(broken_cup(crashing=True), 640, 724, 1.3)
    p.put(puff(), 600, 150, 0.8)
    p.put(puff(), 756, 116, 0.7)
    p.put(
        crab(Mood(mouth="teeth", worry=-32, lid=0.3, pupil=11), ((-150, -90), (130, -90)), knotted=True),
        682,
        372,
        0.7,
    )
    p.track("cups", "one", (76, 392, 60), "One cup is left. Two are broken.")
    p.track("poster", "whole", (156, 196, 140), "The poster is in one piece.")
    p.track("cape", "on the customer")
    return p


def frenzy() -> Card:
    p = Card(
        "trim frenzy",
        story="Snip, snip, snippety-snippety-SNIP!",
        describe="A crab laughs wildly, snipping so fast that he seems to have six claws. Orange hair flies "
        "everywhere. A little stump of hair with shut eyes pokes out of a spotted cape. The poster of the "
        "poodle is cut in half. The poster is torn apart, and the crab is cutting hair with scissors for "
        "claws.",
    )
    p.add(rays(LILAC, 520, 300))
    p.put(poster(cut=True), 140, 180, 0.95)
    p.put(seated("stubble", Mood("squeezed", worry=26)), 480, 716, 0.95)
    hands = ((-150, -130), (150, -130), (-200, -30), (190, -30), (-190, 100), (190, 100))
    p.put(crab(Mood(mouth="laugh", worry=-20, pupil=9), hands), 530, 300, 0.92, 4)
    flying = (
        "320,50 750,50 70,400 190,420 110,510 240,540 60,620 180,640 90,740 220,750 720,560 740,670 720,760"
    )
    for i, (x, y, _) in enumerate(points(flying)):
        p.put(tuft(), x, y, 1.15, 70 * i)
    p.track("poster", "cut in half", (160, 186, 144), "Snip! The poster is cut in half.")
    p.track("hair", "flying", (156, 570, 140), "The hair is flying through the air.")
    p.track("cape", "on the customer")
    return p


def vanished() -> Card:
    p = Card(
        "trim vanished",
        story="He had run out of customer.",
        describe="Orange hair lies all over the floor. On the barber's chair there is only a flat spotted "
        "cape and a key. A crab stares at us in horror, with his mouth wide open and his moustache hanging "
        "straight down. The chair is pink, and the cape is green. The crab is screaming.",
    )
    p.add(shop(400), clippings(400))
    p.put(chair(), 190, 300)
    p.put(cape("flat"), 190, 296)
    p.put(key(), 140, 254, 1.1, -84)
    p.put(crab(SHOCK, ((-170, 30), (140, -130)), "limp"), 550, 540, 1.25)
    p.track("hair", "all over the floor", (160, 650, 130), "The hair is all over the floor.")
    p.track("cape", "flat")
    return p


def mourned() -> Card:
    p = Card(
        "trim mourned",
        story="He was very, very sorry.",
        describe="The floor is clean, and the orange hair is swept into one big pile beside a broom. A crab "
        "cries two fountains of tears. A daisy lies on the flat spotted cape on the chair. There is one "
        "small bump under the cape. The chair is pink, and the cape is green.",
    )
    p.add(shop(400), shadow(600, 446, 190), shadow(400, 780, 170))
    p.put(broom(), 740, 470, 0.95, -8)
    p.put(hair("pile"), 570, 434, 0.9)
    p.put(chair(), 190, 300)
    p.put(cape("bump"), 190, 296)
    p.put(daisy(), 226, 244, 1.15, -76)
    p.put(crab(HOWL, ((-170, 30), (170, 30)), "limp"), 420, 664, 0.94)
    p.track("hair", "in a pile", (580, 320, 170), "The hair has been swept into a pile.")
    p.track("cape", "flat", (190, 300, 170), "The cape lies on the chair. But what is that bump?")
    return p


def emerged() -> Card:
    p = Card(
        "trim emerged",
        story="“My feet!” squeaked somebody. “I can see my feet!”",
        describe="A tiny mouse with perfectly flat orange hair jumps up from the chair, and the spotted cape "
        "flies off. She holds a daisy, and her tail holds a key. She kisses an astonished crab. Behind him "
        "is a big pile of hair. Pink hearts float above them.",
    )
    p.add(shop(400), shadow(650, 436, 140), shadow(540, 784, 190))
    p.put(hair("pile"), 640, 424, 0.72)
    p.put(chair(), 170, 650)
    p.put(cape("spread"), 190, 160, 0.95, -14)
    p.put(tail(), 226, 590, 1, -4, -1)
    p.put(crab(replace(SHOCK, look=(-12, 0), pupil=11), ((-130, -30), (180, -10))), 510, 654, 1.05, -6)
    p.put(mouse(JOY, kissing=True) + stamp(daisy(), -150, 20, -46, 0.8), 322, 414, 1.1, 22)
    p.put(heart(), 460, 270, 1.4, 10)
    p.put(heart(), 520, 170, 0.9, 20)
    p.track("cape", "thrown off", (190, 166, 150), "Mouse has thrown off the cape.")
    p.track("hair", "in a pile", (640, 330, 140), "The hair is in a pile on the floor.")
    return p


def home() -> Card:
    p = Card(
        "trim home",
        story="At last Mouse fitted through her door. Crab kept the leftovers.",
        describe="A happy mouse stands in a little doorway in a stone wall, with a key in the door and one "
        "gold cup balanced on her flat hair. A crab wears a huge heap of orange hair as a wig. He is stuck "
        "in the doorway of his hut, and looks worried. They are outside in the sun, by the sea and a pink "
        "door.",
    )
    p.add(street(), open_door())
    p.put(shelf(0), 504, 290)
    p.put(key(), 60, 590, 0.7, 0)
    p.put(mouse(JOY), 194, 520, 0.78)
    p.put(cup(), 194, 430)
    p.add(clipped([box(530, 350, 230, 330)], stamp(hair("wild"), 645, 496, scale=0.7)), door_frame())
    for x, y, turn in ((550, 420, -90), (740, 420, 90), (645, 370, 0)):
        p.put(bulge(), x, y, 0.62, turn)
    p.put(crab(replace(UNEASY, look=(0, -12)), ((-150, -10), (140, -10))), 645, 660, 0.8)
    p.add(strokes("470,390 440,366", "446,470 412,470", "520,310 496,280", width=7))
    p.track("hair", "on the crab", (645, 410, 140), "Crab is wearing the whole pile.")
    p.track("cups", "one")
    return p


CHAPTER = Chapter(
    title="Just a Trim",
    start=6,
    closing="Does anyone know a good barber?",
    tracks={
        "cape": ["on the hook", "on the customer", "flat", "thrown off"],
        "cups": ["three", "two", "one"],
        "poster": ["whole", "cut in half"],
        "hair": ["on the customer", "flying", "all over the floor", "in a pile", "on the crab"],
    },
    scenes=[spotted, promised, oops, oops_again, frenzy, vanished, mourned, emerged, home],
)
