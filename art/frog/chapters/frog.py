"""A pond, from spring to summer. He wants a fly, loses his tail, and needed legs all along."""

from art.frog import amphibian, faces
from art.frog.lens import lens, spot
from art.frog.outdoors import (
    below,
    cloud,
    daisy,
    frond,
    hills,
    land,
    pebbles,
    reeds,
    scatter,
    sky,
    sun,
    tree,
    tuft,
)
from art.frog.palette import CLAY, GREY, LEAF, LIME, MOSS, PINE, SOIL, STONE, TEAL, WATER, WHITE
from art.frog.pen import darker, dotted, faint, flat, ink, paler, rays, rings, shadow, stain, tube, wash
from art.frog.people import NELL, Pose, figure
from art.frog.picture import PAGE, Chapter, Picture
from art.frog.pond import bed, bubbles, far_bank, fly, lily_pad, slime, surface, water
from art.paper.geometry import Place, box, oval
from art.paper.svg import glow, lines, solid, stamp


def _nursery(inside: str, hatching: bool) -> str:
    """The clump of spawn at the surface, with one egg under the glass."""
    neighbours = "".join(
        stamp(amphibian.egg(), x, y) for x, y in ((-290, -90), (250, -200), (260, 180), (-150, 280))
    )
    return (
        far_bank(290)
        + scatter(reeds(), "62,330 650,340", 0.7)
        + water(290)
        + bed()
        + stamp(amphibian.spawn(hatching), 160, 298)
        + spot(182, 326, (250, 410))
        + lens(380, 570, 215, WATER, neighbours + stamp(amphibian.egg(inside), 0, 0, scale=1.2))
    )


def dot() -> Picture:
    p = Picture(
        "frog dot",
        caption="I am a dot. I want that fly.",
        story="A frog begins as an egg in a ball of jelly.",
        describe="A clump of frogspawn floats in a pond. Under a magnifying glass, one whole ball of jelly "
        "holds a round black dot with no tail. It gazes up at a fly. Reeds stand above the water, and weeds "
        "and pebbles lie below. The egg has a surprised face, and trees stand on the bank.",
    )
    p.add(_nursery(amphibian.dot(faces.LONGING, (0.5, -1)), hatching=False))
    p.add(fly(450, 130, faces.HAPPY, "510,130 570,100 560,60 530,80 590,130 680,90"))
    p.note("jelly", "holding a dot", 380, 570, 120, "In the jelly he is a round dot, with no tail.")
    return p


def comma() -> Picture:
    p = Picture(
        "frog comma",
        caption="A tail! Tremble, fly.",
        story="Inside the jelly, the dot grows a head and a tail.",
        describe="A clump of frogspawn floats in a pond. Under a magnifying glass, one whole ball of jelly "
        "holds a black comma with a short, curled tail. It strains, eyes screwed shut. A fly laughs. Reeds "
        "stand above the water, and weeds and pebbles lie below. The egg holds a tiny tadpole, and trees "
        "stand on the bank.",
    )
    wriggle = ink("-96,14 -84,30 -66,36", "-84,-12 -74,4 -60,12", colour=TEAL, width=4)
    p.add(_nursery(amphibian.comma(faces.EFFORT) + wriggle, hatching=True))
    p.add(fly(450, 130, faces.LAUGHING, "510,130 570,100 560,60 530,80 590,130 680,90"))
    p.note("jelly", "holding a comma", 375, 575, 135, "He has a tail, but the jelly is not broken.")
    return p


def hatched() -> Picture:
    p = Picture(
        "frog hatched",
        caption="Out! Do you like my feathery gills?",
        story="The tadpole hatches. He breathes under water with his gills.",
        describe="Under water, a smug black tadpole swims out of a burst, empty ball of jelly. He has a long "
        "tail, no legs, and a feathery gill on each side of his head. The gills are red, and bubbles rise "
        "among green weeds. He has just hatched.",
    )
    p.add(sky(), water(90), stamp(frond(TEAL), 540, 930, 0, 1.3))
    p.add(
        stamp(frond(MOSS), 60, 920, -4, 2.2),
        stamp(frond(PINE), 660, 930, 0, 1.5, -1),
        glow(440, 350, 330, WHITE, 0.6),
    )
    p.add(stamp(amphibian.burst_egg(), 250, 722, 0, 1))
    p.add(
        stamp(amphibian.hatchling(faces.SMUG), 480, 290, -44, 1.2),
        bubbles("630,200 646,156 610,126 470,600 500,650"),
    )
    p.note("jelly", "burst", 250, 720, 150, "The jelly has burst, and he is out.")
    p.note("gills", "feathery", 455, 312, 180, "His gills stick out like feathers.")
    p.note("legs", "none", 380, 420, 60)
    return p


def grazing() -> Picture:
    p = Picture(
        "frog grazing",
        caption="Gills tucked away. Slime for dinner.",
        story="Skin grows over his gills. He scrapes up algae to eat.",
        describe="A girl on a jetty leans over a pond. A magnifying glass shows a tiny tadpole: plump and "
        "brown, with smooth cheeks, a long tail and no legs. He sticks out his tongue beside a stone covered "
        "in green slime. A fly passes the reeds. Weeds and bubbles are under the water, and trees stand on "
        "the bank.",
    )
    pose = Pose(
        arms=("-84,-222 -130,-214", "64,-196 34,-156"),
        legs=("-24,-68 -62,-20", "48,-74 30,-14"),
        tilt=10,
        look=(0.5, 1),
        lean=24,
        toes=1,
    )
    p.add(
        far_bank(340), scatter(reeds(), "640,380 570,390", 0.7), tube(SOIL, 20, "56,320 56,860"), water(340)
    )
    p.add(lines(["56,346 56,860"], darker(TEAL), 22, 0.6), bed(), wash(CLAY, box(-10, 300, 250, 24), shade=5))
    p.add(figure(NELL, Place(150, 298, 0.62), pose, faces.PUZZLED))
    p.add(fly(460, 130, faces.HAPPY, "500,130 550,90 610,100", 0.45))
    stone = "376,830 404,764 480,706 590,690 668,734 684,830 600,868 450,868"
    green = stain(MOSS, "380,780 460,680 600,660 700,740 620,770 560,750 500,790 450,776")
    dinner = wash(GREY, stone, shade=20, marks=green) + slime(
        "410,764 440,736 474,714 510,702 548,696 586,696 620,706 652,724"
    )
    tadpole = stamp(amphibian.tadpole(faces.DISGUST, (0.3, 0.8)), 102, 6, 14, 0.8)
    p.add(stamp(dinner, 10, 650, 0, 0.25), stamp(tadpole, 146, 780, 0, 0.07), spot(150, 780, (240, 716)))
    p.add(
        lens(420, 590, 228, WATER, stamp(dinner, -430, -500, 0, 0.9) + tadpole + bubbles("120,-110 90,-150"))
    )
    p.note("gills", "covered", 530, 596, 88, "Skin has covered the feathery gills.")
    p.note("legs", "none", 426, 572, 52, "He has no legs at all.")
    p.note("tail", "long", 310, 540, 105)
    return p


def back_legs() -> Picture:
    p = Picture(
        "frog back legs",
        caption="Who ordered these? They spoil my tail.",
        story="His back legs grow before his front legs show.",
        describe="Seen from above, among lily pads, a furious brown tadpole glares back at himself. He has "
        "smooth cheeks, a long tail, two back legs with webbed toes, and no front legs. A fly sits on a pad. "
        "Ripples spread on the pond, over pebbles.",
    )
    p.add(solid([PAGE], WATER), glow(350, 430, 460, WHITE, 0.6))
    p.add(pebbles("70,300 60,590 620,500 590,570 380,830 440,800"), solid([PAGE], WATER, 0.55))
    p.add(rings(*(oval(380, 380, r) for r in (230, 280, 345)), colour=paler(WATER, 0.6), width=4))
    for x, y, turn, size in (
        (90, 120, 40, 1.4),
        (640, 770, 200, 1.5),
        (40, 800, 300, 0.9),
        (670, 80, 120, 0.8),
    ):
        p.add(shadow(x + 16, y + 22, 98 * size, 98 * size), stamp(lily_pad(), x, y, turn, size))
    p.add(stamp(amphibian.tadpole(faces.OUTRAGE, (-1, 0.4), legs=True), 450, 280, -58, 1.35))
    p.add(ink(*rays(456, 266, 166, 196, (-140, -115, -90, -65)), width=5))
    p.add(fly(600, 750, faces.LAUGHING, "650,750 690,720", 0.65))
    p.note("legs", "two", 315, 465, 200, "He has back legs, but no front legs.")
    p.note("tail", "long", 215, 660, 110, "He has his long tail.")
    p.note("gills", "covered", 430, 290, 110)
    return p


def stump() -> Picture:
    p = Picture(
        "frog stump",
        caption="My beautiful tail! How will I catch anything?",
        story="His front legs are out, and his body soaks up his tail.",
        describe="A froglet with four legs sits on a stone at the water’s edge, and wails in floods of "
        "tears. His tail is a short stump. A fly passes over his head. He is green, with reeds beside him "
        "and a cloud above. The frog is crying, among weeds in the pond.",
    )
    p.add(
        far_bank(700),
        scatter(reeds(), "50,740 670,750", 0.6),
        stamp(cloud(), 590, 110, 0, 0.5),
        water(720),
        bed(),
    )
    p.add(
        wash(
            STONE, "130,850 140,750 200,670 300,624 450,612 560,636 616,720 606,830 520,868 300,874", shade=24
        )
    )
    p.add(
        faint("230,700 270,690 300,710", "520,690 560,720 556,750"), solid([below(surface(720))], TEAL, 0.35)
    )
    p.add(lines([surface(730)], WHITE, 5, 0.8), shadow(400, 650, 180, 20))
    p.add(stamp(amphibian.sitting(faces.WOE, (-1, 0.6), stump=True), 460, 410, 0, 1.25))
    p.add(stamp(amphibian.tears(), 460, 410, 0, 1.25))
    p.add(fly(290, 150, faces.SMUG, "340,150 400,110 410,70 376,84 430,150 480,170"))
    p.note("legs", "four", 440, 580, 125, "He has all four legs.")
    p.note("tail", "a stump", 168, 552, 66, "A stump of tail is left.")
    return p


def leap() -> Picture:
    p = Picture(
        "frog leap",
        caption="Oh! THAT is what legs are for.",
        story="The young frog leaves the pond, and hunts insects on land.",
        describe="A gleeful frog with four legs and no tail leaps high over the grass, and flicks his tongue "
        "at a frightened fly. Far away, a girl cheers. The sun shines on the green frog, a tree and two "
        "daisies. His tongue is long and pink.",
    )
    p.add(sky(horizon=760), sun(110, 110), hills(paler(LIME, 0.3), "0,690 200,650 450,690 700,640"))
    cheering = Pose(
        arms=("-84,-270 -116,-318", "88,-240 130,-270"),
        legs=("-30,-70 -26,-14", "62,-84 100,-50"),
        tilt=-10,
        look=(-0.8, -1),
        lean=-8,
    )
    p.add(stamp(tree(), 590, 672, 0, 0.62), figure(NELL, Place(460, 700, 0.27), cheering, faces.GLEE))
    p.add(land(LEAF, "-10,790 200,800 450,816 710,790"))
    p.add(flat(WATER, "-20,830 110,826 190,856 130,900 -20,900"))
    p.add(scatter(tuft(), "270,930 500,920 680,900", 2.6), scatter(daisy(), "400,950 610,960", 2.4))
    p.add(dotted("90,830 100,740 140,650"), stamp(amphibian.leaping(faces.GLEE), 430, 290, -4, 0.96))
    p.add(stamp(amphibian.tongue(), 430, 290, -4, 0.96), fly(610, 96, faces.PANIC, "650,90 690,60", 0.7))
    p.note("tail", "gone", 268, 452, 72, "His tail has gone.")
    p.note("legs", "four", 320, 510, 150)
    return p


CHAPTER = Chapter(
    title="The Frog",
    start=3,
    closing="What will he want next?",
    tracks={
        "jelly": ["holding a dot", "holding a comma", "burst"],
        "gills": ["feathery", "covered"],
        "legs": ["none", "two", "four"],
        "tail": ["long", "a stump", "gone"],
    },
    scenes=[dot, comma, hatched, grazing, back_legs, stump, leap],
)
