"""Pelican's lunch climbs into his beak, because it takes him for the bus."""

from dataclasses import replace

from art.muddle import pelican
from art.muddle.faces import BORED, GLAD, JOY, SHOCK, SMUG, Mood, drop
from art.muddle.harbour import (
    bus_stop,
    cart,
    coin,
    ice_cream,
    pepper_cloud,
    pepper_pot,
    plate,
    towel,
    umbrella,
)
from art.muddle.palette import BLUE, LEMON, MINT, SEA, VIOLET, WHITE
from art.muddle.passengers import COLOURS, fish, flukes, raised_fin, suitcase, whale
from art.muddle.pen import ink, scalloped, strokes
from art.muddle.picture import Card
from art.muddle.sets import bay, cloud, quay, rays, rock, sea, sky, wave
from art.paper.svg import stamp
from art.thread.picture import Chapter


def riders(mood: Mood, count: int = 3) -> str:
    """Fish in a row, in the units of Pelican's head."""
    return "".join(stamp(fish(COLOURS[i], mood), 160 + 92 * i, 22, scale=0.7) for i in range(count))


def waiting() -> Card:
    p = Card(
        "lunch waits",
        story="Pelican was hungry, and three fish were waiting for something.",
        describe="A sad pelican in a napkin droops over an empty plate. A striped towel hangs over the top "
        "of the post beside him. Three bored fish in bowler hats queue on the harbour steps, and each holds "
        "up a huge gold coin. The sun shines on the sea and a lighthouse.",
    )
    p.add(bay(380), quay())
    p.put(bus_stop(covered=True), 160, 130)
    p.put(pelican.body(), 140, 590, 0.7)
    p.add(pelican.neck("150,540 130,480 140,400", 52))
    p.put(pelican.napkin(), 120, 520, 0.75)
    p.put(pelican.head(Mood(mouth="wobble", worry=28, lid=0.3, look=(8, 14)), sag=60), 146, 420, 0.78, 44)
    p.put(pelican.wing(), 140, 600, 0.5, 20, -1)
    p.put(plate(), 300, 756)
    for i, colour in enumerate(COLOURS):
        fare = stamp(coin(), 0, -214, scale=1.15) + raised_fin(colour)
        p.put(fare + fish(colour, BORED, 76), 446 + 138 * i, 554 + 36 * i, 0.88)
    p.track("fish", "waiting", (590, 580, 190), "The fish are waiting on the steps.")
    p.track("coins", "with the fish")
    p.track("sign", "under the towel")
    return p


def boarding() -> Card:
    p = Card(
        "lunch boards",
        story="He opened his beak, and lunch got in by itself.",
        describe="A pelican's beak hangs wide open, and his eyes slide towards us in amazement. Two fish in "
        "bowler hats sit inside it. A third hops in with a suitcase. Behind them, a striped towel hangs over "
        "the top of a post. The fish are green, pink and blue. The sun shines, among clouds.",
    )
    p.add(bay(440), quay())
    p.put(bus_stop(covered=True), 160, 130)
    p.put(pelican.body(), 110, 730, 1.1)
    p.add(pelican.neck("150,680 130,580 140,480", 80))
    p.put(pelican.napkin(), 136, 596, 1.15)
    p.put(pelican.head(Mood(worry=6, pupil=11, look=(-14, 0)), 52, 140, riders(GLAD, 2)), 140, 470, 1.25)
    p.add(strokes("760,640 764,580 750,530", "724,650 728,600 718,560", colour=WHITE, width=8))
    p.put(suitcase(), 744, 372, 0.95, -10)
    p.put(fish(BLUE, JOY, -10), 640, 376, 1.05, -22)
    p.track("fish", "getting in", (610, 400, 170), "Two fish are in, and one is getting in.")
    p.track("sign", "under the towel")
    return p


def flying() -> Card:
    p = Card(
        "lunch flies",
        story="Off he flew, to eat them somewhere nice.",
        describe="A smug pelican flies high over the sea. Three smug fish ride in his beak, and one reads a "
        "newspaper. His feet carry a plate and a big, full pepper pot with a cork in it. The fish are green, "
        "pink and blue. The sun shines, among clouds.",
    )
    p.add(sky(), sea(700))
    p.put(cloud(), 660, 600, 1.3)
    p.put(pelican.wing(), 190, 420, 1.2, -84, -1)
    p.put(plate(), 120, 680, 0.8, -30)
    p.put(pepper_pot("corked"), 366, 650, 1.2, 8)
    p.put(pelican.body("flying"), 200, 480, 0.95, -4)
    p.add(pelican.neck("250,450 310,390 340,290"))
    p.put(pelican.wing(), 190, 470, 1.05, -48, -1)
    p.put(pelican.napkin(), 304, 396, 0.8, 24)
    paper = ink(WHITE, "-44,-26! 0,-18! 44,-26! 44,30! 0,38! -44,30!")
    paper += strokes(
        "0,-18 0,38", *(f"{x},{y} {x + 24},{y}" for x in (-34, 10) for y in (-8, 6, 20)), width=3
    )
    p.put(pelican.head(SMUG, 44, 130, riders(SMUG)) + stamp(paper, 344, 66, 6), 346, 270, 1.08)
    p.track("fish", "inside", (610, 300, 166), "All three fish are in the beak.")
    p.track("pepper", "corked", (370, 630, 136), "The cork is in the pepper pot.")
    return p


def peppered() -> Card:
    p = Card(
        "lunch peppered",
        story="All they needed was a little pep... a little pep...",
        describe="On a rock, a pelican shakes an open pepper pot upside down, and a great cloud of pepper "
        "pours over his beak. The three fish inside have put up umbrellas. His face crumples for a sneeze. "
        "The sun shines on the sea.",
    )
    p.add(bay(520), rock())
    p.put(pepper_pot("open"), 246, 126, 1.15, 116)
    p.put(pelican.raised_wing(), 100, 690)
    p.put(pelican.body(), 130, 740, 1)
    p.add(pelican.neck("160,700 140,620 150,540", 80))
    p.put(pelican.napkin(), 140, 664, 1.05)
    shelters = "".join(
        stamp(umbrella(c), 176 + 92 * i, 30, 8 * i - 6, 0.74) for i, c in enumerate((VIOLET, LEMON, MINT))
    )
    sheltered = shelters + riders(replace(GLAD, look=(0, -14), mouth="flat"))
    p.put(pelican.head(Mood("squeezed", "wobble", 30), 52, 120, sheltered), 190, 550, 1.36)
    p.put(pepper_cloud(), 318, 166, 1.05)
    p.put(drop(), 96, 570, 0.9, 24)
    p.track("pepper", "pouring", (320, 170, 150), "The cork is out, and the pepper is pouring.")
    p.track("fish", "inside")
    return p


def sneeze() -> Card:
    p = Card(
        "lunch sneezed",
        story="ATCHOO! went Pelican. “Thank you, driver!” said lunch.",
        describe="A giant sneeze knocks a pelican onto his back. Three laughing fish fly out of his beak "
        "towards the sea, lifting their hats. Three huge gold coins tumble through the air. An empty pepper "
        "pot rolls off the rock. The fish are green, pink and blue. The fish jump out of his mouth.",
    )
    p.add(rays(LEMON, 220, 480), sea(660), rock())
    p.add(ink(WHITE, scalloped("200,480 250,300 330,170 450,130 560,210 600,320 540,420 400,470", 26)))
    p.add(strokes("310,380 370,280", "330,410 470,290", "370,430 520,380", colour=SEA, width=10))
    p.put(pelican.body("flying"), 140, 660, 0.76, -66)
    p.put(pelican.wing(), 130, 670, 0.55, 10, -1)
    p.add(pelican.neck("120,620 110,560 120,500", 54))
    p.put(pelican.napkin(), 130, 566, 0.7, -20)
    p.put(pelican.head(SHOCK, 62, 64), 124, 480, 0.88, -10)
    for (x, y, turn), colour in zip(((340, 150, 10), (540, 170, 32), (672, 330, 50)), COLOURS, strict=True):
        p.put(fish(colour, JOY, -30, 26), x, y, 0.82, turn)
    for x, y, turn in ((690, 540, 0), (420, 590, 20), (556, 540, -14)):
        p.add(strokes([(x + 30, y - 70), (x + 44, y - 92)], [(x + 54, y - 54), (x + 72, y - 72)]))
        p.put(coin(), x, y, 1.02, turn)
    p.put(pepper_pot("empty"), 400, 722, 0.85, 100)
    p.track("pepper", "all gone", (400, 708, 76), "The pepper pot is empty.")
    p.track("coins", "in the air", (556, 550, 196), "The fish toss their coins to Pelican.")
    p.track("fish", "flying out")
    return p


def sign() -> Card:
    p = Card(
        "lunch explained",
        story="Oh! He had been standing at the bus stop.",
        describe="A tearful pelican wipes his beak on a striped towel, and his eyes go very round. He is "
        "looking up at the post beside him, which has a big sign with an orange bus on it. Three huge gold "
        "coins lie on his plate. The sun shines on the sea.",
    )
    p.add(bay(380), quay())
    p.put(bus_stop(covered=False), 200, 150, 1.2)
    p.put(pelican.body(), 590, 570, 0.85, 0, -1)
    p.add(pelican.neck("560,520 590,440 590,340"))
    p.put(pelican.napkin(), 580, 440, 0.9)
    p.put(pelican.head(replace(SHOCK, look=(14, -16)), 0, 70), 590, 330, 1.02, 14, -1)
    p.put(towel(), 340, 400, 0.72, -14)
    p.put(pelican.wing(), 570, 570, 0.85, -18, -1)
    for x, y in ((652, 372), (690, 410)):
        p.put(drop(), x, y, 0.9, -24)
    p.add(strokes("470,190 440,160", "520,150 506,112", "700,230 736,208", width=8))
    p.put(plate(), 250, 716, 1.9)
    for x, y in ((126, 674), (250, 682), (374, 674)):
        p.put(coin(), x, y)
    p.track("coins", "on the plate", (250, 660, 124), "The three coins have landed on his plate.")
    p.track("sign", "showing", (200, 166, 150), "The towel is off, so we can see the bus sign.")
    return p


def driver() -> Card:
    p = Card(
        "lunch earned",
        story="Being a bus was the best job in the world. So far.",
        describe="Under a sign with an orange bus on it, a happy pelican in a driver's cap hugs an ice cream "
        "taller than himself. Three huge gold coins are stacked on the ice-cream cart. Behind him an "
        "enormous whale in a bowler hat waits in the sea, beaming at us. A tiny suitcase stands on the quay. "
        "The whale is blue, and spouts water. The sun shines, among clouds.",
    )
    p.add(bay(380))
    p.put(whale(), 604, 236, 0.82, 3)
    p.add(wave(424, SEA, 20))
    p.put(flukes(), 724, 590, 0.7, 8)
    p.add(wave(580, SEA, 60), quay(steps=False))
    p.put(suitcase(), 740, 660, 0.9)
    p.put(bus_stop(covered=False), 140, 130)
    p.put(cart(), 136, 616)
    for x, y in ((78, 548), (194, 548), (136, 448)):
        p.put(coin(), x, y, 0.95)
    p.put(pelican.body(), 530, 670, 0.66, 0, -1)
    p.add(pelican.neck("506,640 536,590 550,520", 50))
    p.put(ice_cream(), 364, 780, 1.12, -3)
    p.put(pelican.wing(), 510, 676, 0.7, 0, -1)
    p.put(pelican.head(JOY, 26, 64, cap=True), 560, 524, 0.72, -4, -1)
    p.track("coins", "buying ice cream", (140, 516, 124), "He spends the three coins on an ice cream.")
    p.track("sign", "showing")
    return p


CHAPTER = Chapter(
    title="Lunch",
    start=3,
    closing="Room for one more?",
    tracks={
        "fish": ["waiting", "getting in", "inside", "flying out"],
        "pepper": ["corked", "pouring", "all gone"],
        "coins": ["with the fish", "in the air", "on the plate", "buying ice cream"],
        "sign": ["under the towel", "showing"],
    },
    scenes=[waiting, boarding, flying, peppered, sneeze, sign, driver],
)
