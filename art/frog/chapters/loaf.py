"""Field, windmill and bakery, before engines. Wheat wants to be big, and keeps being flattened."""

from art.frog import bakery, faces
from art.frog.farm import cog, flail, millstones, sails, scarecrow, sickle, windmill
from art.frog.lens import lens, spot
from art.frog.outdoors import cloud, hills, land, pebbles, scatter, sky, sun, tuft
from art.frog.palette import (
    BLUSH,
    CLAY,
    DOUGH,
    LEAF,
    LIME,
    OCHRE,
    PEAT,
    SAND,
    SLATE,
    SOIL,
    STONE,
    STRAW,
    WHITE,
)
from art.frog.pen import dotted, faint, flat, ink, paler, shadow, speckles, taper, tube, wash
from art.frog.people import BAKER, FARMER, NELL, Pose, figure
from art.frog.picture import Chapter, Picture
from art.frog.wheat import GRAINS, ear, empty_sack, grain, sack, sheaf, stalk
from art.paper.geometry import Place, box, oval
from art.paper.svg import glow, solid, stamp


def sowing() -> Picture:
    p = Picture(
        "loaf sowing",
        caption="I am going to be BIG.",
        story="A grain of wheat is a seed. It is sown in the soil.",
        describe="A girl drops seeds into a bare field, by a smart scarecrow with a whole coat, a tall hat "
        "and two straight arms. A magnifying glass shows one eager grain in the soil. A windmill stands far "
        "off. Her dress is purple, and a worm wriggles underground. She is planting, and smiles.",
    )
    p.add(
        sky(horizon=380),
        hills(paler(LIME, 0.2), "0,350 180,320 380,300 700,350"),
        stamp(windmill(), 345, 306, 0, 0.26),
    )
    p.add(
        land(CLAY, "-10,384 350,372 710,386"),
        faint(*(f"{350 + x / 2},380 {350 + x},520" for x in range(-660, 700, 110))),
    )
    p.add(
        stamp(scarecrow(ragged=False), 540, 450, 0, 0.9),
        land(SOIL, "-10,520 150,514 280,520 320,540 360,520 710,516"),
    )
    p.add(
        land(PEAT, "-10,790 200,770 450,800 710,776"),
        pebbles("70,620 150,720 90,830 640,580 230,850 620,840"),
    )
    p.add(tube(BLUSH, 11, "60,750 90,724 120,760 156,776 190,756"))
    bowl = flat(OCHRE, oval(-66, -190, 40, 14)) + wash(
        SAND, "-112,-190! -20,-190! -36,-154 -66,-146 -96,-154", shade=5
    )
    pose = Pose(
        arms=("-98,-204 -98,-160", "86,-232 136,-222"),
        legs=("-34,-68 -70,-22", "52,-76 48,-14"),
        lean=7,
        toes=1,
        tilt=10,
        look=(0.8, 0.9),
    )
    p.add(figure(NELL, Place(146, 514, 0.95), pose, faces.HAPPY, held=bowl))
    p.add(*(stamp(grain(), x, y, y, 0.11) for x, y in ((322, 360), (316, 424), (324, 484), (318, 556))))
    seen = solid([box(-170, -170, 340, 340)], speckles(CLAY, 6)) + stamp(
        grain(faces.KEEN, (0, -0.6)), 0, 10, 8, 1.1
    )
    p.add(spot(318, 556, (350, 600)), lens(430, 710, 150, paler(SOIL, 0.15), seen, handle=20))
    p.note("wheat", "a seed", 430, 710, 104, "The field is bare, and the seed is just going in.")
    p.note("scarecrow", "new", 545, 245, 130, "The scarecrow is brand new.")
    return p


def ripe() -> Picture:
    p = Picture(
        "loaf ripe",
        caption="Tall, golden, unstoppable. What’s that swishing?",
        story="The plant grows an ear, which fills with new grains and ripens.",
        describe="A smug ear of wheat towers over a golden field. Behind it a farmer raises a sickle. The "
        "scarecrow has a ragged coat, a split hat and a snapped arm. The sun shines. The farmer has a hat "
        "and a grey beard.",
    )
    p.add(
        sky(bottom=paler(STRAW), horizon=560),
        sun(100, 110),
        hills(paler(LIME, 0.2), "0,560 200,520 420,540 700,510"),
    )
    p.add(hills(STRAW, "0,590 350,574 700,590"), stamp(scarecrow(ragged=True), 570, 700, 3, 0.92))
    pose = Pose(arms=("-92,-270 -84,-330", "78,-204 58,-160"), tilt=10, look=(1, -0.5), lean=-7)
    p.add(
        figure(FARMER, Place(175, 810, 0.95), pose, faces.KEEN, held=stamp(sickle(), -82, -350, 0, 0.9, -1))
    )
    p.add(hills(OCHRE, "0,740 350,720 700,740"))
    p.add(*(stamp(stalk(), x, 900 + x * 7 % 40, x % 13 - 6, 0.38) for x in range(20, 700, 41)))
    p.add(*(stamp(stalk(), x, 1130, turn, 0.6) for x, turn in ((70, -4), (240, -5), (480, 5), (640, 3))))
    p.add(
        tube(STRAW, 13, "345,620 348,760 342,900"),
        flat(STRAW, taper("348,830 400,740 490,730", 12, 30, 0)),
        stamp(ear(), 345, 640, 0, 1.85),
    )
    p.add(
        solid([oval(345, 420, 66, 74)], STRAW),
        stamp(faces.face(faces.SMUG, STRAW, (-0.8, 0.3)), 345, 404, 0, 1.15),
    )
    p.note("wheat", "standing", 345, 400, 160, "The wheat has grown tall, and is not cut.")
    p.note("scarecrow", "ragged", 575, 500, 110, "Months of wind and rain have torn the scarecrow.")
    return p


def threshed() -> Picture:
    p = Picture(
        "loaf threshed",
        caption="Chopped! Whacked! Put in a BAG!",
        story="The wheat is cut, and beaten with a flail to knock out the grains.",
        describe="In a field of stubble, a farmer beats cut wheat with a flail. A dizzy grain sits on a "
        "patched sack full of grains. The scarecrow is ragged, with a snapped arm. The farmer wears a hat, "
        "and looks cross. He has a grey beard, and hits the wheat with the long stick.",
    )
    p.add(sky(bottom=paler(STRAW), horizon=340), hills(paler(LIME, 0.2), "0,320 180,290 400,310 700,280"))
    p.add(land(STRAW, "-10,350 350,338 710,350"), stamp(scarecrow(ragged=True), 590, 390, 3, 0.72))
    stubble = ink("-12,0 -14,-16", "0,2 0,-18", "12,0 15,-15", colour=SOIL)
    p.add(
        *(stamp(stubble, x + y % 70, y, 0, y / 600) for y in range(400, 900, 78) for x in range(0, 700, 96))
    )
    p.add(scatter(sheaf(), "320,520 366,524", 0.5), wash(WHITE, "20,640! 300,610! 380,730! 40,790!", shade=0))
    pose = Pose(
        arms=("-70,-186 22,-196", "98,-206 92,-262"),
        legs=("-46,-68 -78,-16", "66,-78 62,-14"),
        lean=11,
        toes=1,
        tilt=-6,
        look=(0.4, 1),
    )
    p.add(figure(FARMER, Place(130, 630, 1.05), pose, faces.EFFORT, held=stamp(flail(), 62, -236, 4)))
    p.add(
        stamp(sheaf(), 70, 720, 80, 0.95),
        *(
            stamp(grain(), x, y, x * 3, 0.08)
            for x, y in ((320, 730), (280, 745), (310, 630), (340, 690), (240, 752))
        ),
    )
    heap = wash(OCHRE, "-108,-196! -70,-244 0,-266 70,-244 108,-196! 0,-176", shade=0, grain=GRAINS)
    p.add(
        shadow(520, 858, 160, 20),
        stamp(sack(heap), 510, 850, 0, 1.08),
        stamp(grain(faces.DAZED), 510, 520, 14, 0.85),
    )
    p.note("wheat", "cut", 200, 700, 130, "The wheat has been cut down.")
    p.note("sack", "full of grain", 510, 600, 135, "The patched sack holds whole grains.")
    p.note("scarecrow", "ragged", 590, 240, 90)
    return p


def milled() -> Picture:
    p = Picture(
        "loaf milled",
        caption="Powder. This is the opposite of big.",
        story="The wind turns one millstone on another, and they grind the grains into flour.",
        describe="Inside a windmill, grain drops into the hole in the upper of two round stones. Flour runs "
        "down a chute into a patched sack, where it makes a glum white heap. Clouds pass behind the sails.",
    )
    p.add(
        sky(horizon=760),
        stamp(cloud(), 610, 380, 0, 0.5),
        stamp(cloud(), 70, 460, 0, 0.4),
        hills(paler(LIME, 0.2), "0,720 200,690 700,730"),
    )
    p.add(land(LEAF, "-10,810 350,790 710,810"), wash(STONE, "60,880! 200,190! 500,190! 640,880!", shade=24))
    boards = faint(*(f"{x},240 {350 + (x - 350) * 1.7},870" for x in range(230, 500, 48)))
    p.add(
        wash(
            SOIL,
            "104,866! 190,400 240,280 350,250 460,280 510,400 596,866!",
            shade=0,
            marks=boards + glow(350, 560, 380, STRAW, 0.8),
        )
    )
    p.add(wash(SLATE, "184,196! 230,120 350,80 470,120 516,196!"), stamp(sails(), 350, 112, -7, 0.86))
    p.add(
        flat(CLAY, box(160, 548, 380, 20)),
        stamp(millstones(), 350, 450, 0, 0.92),
        tube(CLAY, 12, "362,290 362,450"),
        stamp(cog(), 362, 290, 0, 0.8),
    )
    p.add(wash(CLAY, "466,500! 502,506! 494,590! 430,626! 414,598! 462,570!", shade=6))
    p.add(flat(WHITE, taper("422,612 392,634 378,700", 22, 34)))
    heap = wash(WHITE, "-110,-196! -84,-262 -30,-316 20,-322 76,-270 110,-196! 0,-176") + stamp(
        faces.face(faces.SULKY, WHITE), 0, -258
    )
    p.add(
        stamp(sack(heap), 310, 866, 0, 0.86),
        solid([oval(400, 650, 70, 50)], speckles(WHITE, 4, 14)),
        scatter(tuft(), "50,870 660,866"),
    )
    p.note("sack", "full of flour", 310, 720, 145, "The patched sack is filling with flour.")
    return p


def _room(fire: str, tin_hangs: bool) -> str:
    return (
        bakery.WALL
        + stamp(bakery.oven(fire), 560, 400, 0, 0.92)
        + bakery.hook(100, 130, tin_hangs)
        + stamp(bakery.shelf(), 340, 92)
    )


def kneaded() -> Picture:
    p = Picture(
        "loaf kneaded",
        caption="Water, yeast and a tickle.",
        story="The baker mixes flour, water and yeast, and kneads them into dough.",
        describe="A baker kneads a small, giggling lump of dough, between a jug and an empty patched sack. A "
        "loaf tin hangs on its hook. The logs in the oven are unlit. He has a moustache, a tall white hat "
        "and an apron, and jars stand on the kitchen shelf. The baker smiles, and flour lies on the table, "
        "by the brick oven.",
    )
    pose = Pose(arms=("-98,-190 -66,-138", "104,-212 68,-160"), tilt=10, look=(0, 0.6), lean=6)
    table = (
        bakery.table(610) + bakery.dusting(320, 720) + stamp(bakery.lump(faces.LAUGHING), 310, 724, 0, 1.05)
    )
    p.add(_room("unlit", tin_hangs=True), figure(BAKER, Place(304, 790, 1.4), pose, faces.HAPPY, table=table))
    p.add(stamp(bakery.jug(), 80, 720), stamp(empty_sack(), 560, 760, -4, 0.9))
    p.note("sack", "empty", 560, 764, 105, "The flour has just been tipped out of the patched sack.")
    p.note("dough", "mixed", 310, 664, 115, "The dough is new, small and smooth.")
    p.note("oven", "unlit", 560, 345, 85, "The oven has not been lit.")
    return p


def risen() -> Picture:
    p = Picture(
        "loaf risen",
        caption="The yeast is burping gas. I’m ENORMOUS!",
        story="Yeast gives off a gas. The stretchy dough traps it, and rises.",
        describe="A huge, joyful dough bulges over its bowl. A magnifying glass shows that it is full of "
        "bubbles. A loaf tin hangs on its hook. One small flame burns in the oven. The bowl is blue, and "
        "jars stand on the kitchen shelf. The dough is rising, and laughs, on the table by the brick oven.",
    )
    p.add(
        _room("just lit", tin_hangs=True),
        bakery.table(610),
        stamp(bakery.risen(faces.LAUGHING), 260, 800, 0, 1.05),
    )
    holes = (
        (-50, -40, 34),
        (34, -52, 26),
        (10, 16, 30),
        (-58, 42, 22),
        (68, 10, 18),
        (44, 70, 24),
        (-14, 76, 14),
    )
    seen = "".join(wash(WHITE, oval(x, y, r, r * 0.9), shade=5) for x, y, r in holes)
    p.add(spot(440, 600, (490, 640)), lens(560, 700, 104, DOUGH, seen, handle=65))
    p.note("dough", "puffed up", 260, 540, 200, "The dough is full of gas.")
    p.note("oven", "just lit", 560, 345, 85, "The fire has only just been lit.")
    p.note("tin", "hanging", 108, 230, 80, "The tin is on its hook.")
    return p


def punched() -> Picture:
    p = Picture(
        "loaf punched",
        caption="Pffff. There go my bubbles.",
        story="The baker punches the gas out, and shapes the dough for its tin.",
        describe="A baker drives his fist down into a sulky dough, and makes a deep dent. Gas puffs out. The "
        "loaf tin is on the table, and its hook is bare. The oven blazes. He has a moustache, a tall white "
        "hat and an apron, and jars stand on the kitchen shelf. The baker grins as he punches the grumpy "
        "dough.",
    )
    pose = Pose(
        arms=("-82,-240 -84,-160", "112,-204 84,-152"), tilt=-4, look=(-0.8, 1), lean=-10, fists=(True, False)
    )
    table = (
        bakery.table(610) + bakery.dusting(250, 740) + stamp(bakery.punched(faces.SULKY), 236, 760, 0, 1.1)
    )
    p.add(
        _room("blazing", tin_hangs=False), figure(BAKER, Place(350, 790, 1.4), pose, faces.KEEN, table=table)
    )
    p.add(stamp(bakery.tin(), 540, 812, 0, 1.3), ink("166,470 170,550", "142,490 148,546", width=4))
    p.add(stamp(cloud(), 74, 570, -20, 0.24), dotted("92,596 112,622"))
    p.note("dough", "punched", 236, 670, 135, "A fist knocks the gas out, and makes a dent.")
    p.note("oven", "blazing", 560, 335, 90, "The fire has grown to a blaze.")
    p.note("tin", "taken down", 544, 757, 112, "The tin is off its hook, ready for the dough.")
    return p


def baked() -> Picture:
    p = Picture(
        "loaf baked",
        caption="Another rise, a hot oven: big for ever! Why the butter?",
        story="The dough rises a second time in its tin, and is baked into bread.",
        describe="A proud, steaming loaf stands between its empty tin and a dish of butter. An eager girl "
        "leans over the table with a butter knife. The oven holds only ash. Her dress is purple, and jars "
        "stand on the kitchen shelf. The bread is baked, and the girl is happy.",
    )
    pose = Pose(arms=("-88,-216 -104,-256", "78,-196 96,-158"), tilt=8, look=(1, 0.7), lean=10)
    knife = stamp(bakery.knife(), -112, -278, -16)
    p.add(
        _room("ash", tin_hangs=False),
        figure(NELL, Place(190, 760, 1.1), pose, faces.GLEE, held=knife, table=bakery.table(610)),
    )
    p.add(glow(420, 660, 200, WHITE, 0.6), stamp(bakery.loaf(faces.SMUG), 420, 776, 0, 1.42))
    p.add(stamp(bakery.butter(), 606, 780, 0, 0.76), stamp(bakery.tin(), 168, 790, 0, 1.35, -1))
    p.note("dough", "baked", 416, 650, 150, "It has a brown crust: it is bread.")
    p.note("oven", "ash", 560, 345, 85, "The fire has burnt to ash.")
    p.note("tin", "taken down", 168, 736, 110)
    return p


CHAPTER = Chapter(
    title="The Loaf",
    start=6,
    closing="Who is going to tell him?",
    tracks={
        "scarecrow": ["new", "ragged"],
        "wheat": ["a seed", "standing", "cut"],
        "sack": ["full of grain", "full of flour", "empty"],
        "dough": ["mixed", "puffed up", "punched", "baked"],
        "oven": ["unlit", "just lit", "blazing", "ash"],
        "tin": ["hanging", "taken down"],
    },
    scenes=[sowing, ripe, threshed, milled, kneaded, risen, punched, baked],
)
