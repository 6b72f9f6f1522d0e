"""One riverbank, over millions of years. She wants peace, gets it, and finds that she likes company."""

from art.frog import faces, skeleton
from art.frog.outdoors import below, cloud, hills, land, pebbles, rain, scatter, sky, sun, tuft
from art.frog.palette import (
    BLUE,
    CLAY,
    GREY,
    HEATHER,
    LEAF,
    LIME,
    OCHRE,
    PEAT,
    SAND,
    SLATE,
    SOIL,
    STONE,
    STRAW,
    TEAL,
    WATER,
    WHITE,
)
from art.frog.pen import dotted, faint, flat, ink, paler, rays, shadow, speckles, stain, tube, wash
from art.frog.people import DIGGER, FRIEND, NELL, Pose, figure
from art.frog.picture import PAGE, Chapter, Picture
from art.frog.pond import bubbles, surface
from art.frog.skeleton import BONE, FOSSIL
from art.frog.strata import MUD, strata
from art.frog.triceratops import conifer, fern, horn_tip, triceratops
from art.paper.geometry import Place, box, move, oval, step
from art.paper.svg import disc, glow, lines, solid, stamp


def _riverbank(horizon: float) -> str:
    ripples = lines(
        [move("0,0 24,-5 48,0", x, horizon + y) for x, y in ((70, 110), (260, 128), (440, 104), (590, 124))],
        WHITE,
        4,
    )
    return (
        sky(bottom=paler(STRAW), horizon=horizon)
        + hills(paler(SLATE, 0.6), move("0,-30 120,-90 230,-40 400,-70 520,-30 700,-60", 0, horizon))
        + hills(LIME, move("0,0 300,-14 700,4", 0, horizon))
        + scatter(conifer(), f"50,{horizon + 30} 110,{horizon + 20} 660,{horizon + 30}", 0.6)
        + wash(WATER, below(move("-10,84 250,76 500,86 710,74", 0, horizon)), shade=0)
        + ripples
        + land(SAND, move("-10,150 200,164 460,146 710,160", 0, horizon))
    )


def _mountains(foot: float) -> str:
    peaks = "0,-30! 70,-80! 170,-10! 290,-90! 370,-30! 470,-110! 520,-60! 560,-74! 700,10!"
    return hills(paler(HEATHER, 0.62), move(peaks, 0, foot)) + hills(
        paler(LEAF, 0.4), move("0,50 200,24 420,50 700,20", 0, foot)
    )


def alive() -> Picture:
    p = Picture(
        "fossil alive",
        caption="All I want is peace and quiet.",
        story="Triceratops lived between 68 and 66 million years ago.",
        describe="A living Triceratops with one snapped horn scowls on a flat riverbank, among ferns. The "
        "horn’s tip lies at her feet. Across the river, two more bellow. She is green, and they are orange "
        "and blue, by pine trees. That makes three Triceratops, with mountains behind.",
    )
    bellow = faces.Mood("squeezed", "wail", -10, 4)
    p.add(
        _riverbank(300),
        stamp(triceratops(paler(OCHRE, 0.2), bellow), 200, 366, 0, 0.4),
        stamp(triceratops(paler(SLATE, 0.3), bellow), 515, 368, 0, 0.38, -1),
    )
    p.add(ink(*rays(270, 334, 36, 60, (-20, 5, 30)), *rays(448, 336, 36, 60, (150, 175, 200))))
    p.add(
        shadow(340, 790, 240, 22),
        stamp(triceratops(LEAF, faces.SULKY, (-0.6, -0.2), snapped=True), 368, 790, 0, 0.84),
    )
    p.add(scatter(fern(), "70,890 640,900"), pebbles("230,856 290,866", 0.7))
    p.add(shadow(452, 852, 62, 8), stamp(horn_tip(), 400, 848))
    p.note("body", "alive", 520, 600, 155, "She is alive, with her skin on.")
    p.note("ground", "flat", 200, 820, 50)
    return p


def bare() -> Picture:
    p = Picture(
        "fossil bare",
        caption="I seem to have died. Lovely and quiet.",
        story="Her soft parts rotted away, and left her bones.",
        describe="A Triceratops skeleton of smooth white bones lies peacefully in the open air, on a flat "
        "riverbank among ferns. Nothing covers it. The sun shines on the river and some pine trees. Blue "
        "mountains stand behind, and pebbles lie on the sand.",
    )
    p.add(
        _riverbank(240),
        sun(520, 90, 36),
        scatter(fern(), "90,470 620,460", 0.7),
        stain(MUD, "40,690 140,610 360,570 600,590 670,680 560,748 300,756 100,740", opacity=0.6),
    )
    p.add(
        stamp(skeleton.lying(BONE, faces.ASLEEP), 350, 630, 0, 0.7),
        scatter(fern(), "70,890 640,900"),
        pebbles("300,826 370,846 220,790 500,800", 0.8),
    )
    p.note("body", "smooth bones", 530, 620, 125, "Only her smooth, white bones are left.")
    p.note("burial", "bare", 290, 600, 115, "Nothing covers her.")
    p.note("ground", "flat", 200, 820, 50)
    return p


def buried() -> Picture:
    p = Picture(
        "fossil buried",
        caption="A mud blanket. How thoughtful.",
        story="The river flooded, and buried her bones in mud.",
        describe="The ground, sliced open. A contented skeleton of smooth white bones lies in one flat layer "
        "of mud, under flood water. Trees stand in the flood, and rain falls. The clouds are grey. The "
        "skeleton is underground.",
    )
    p.add(
        sky(paler(SLATE, 0.4), STONE, 300),
        stamp(cloud(GREY), 200, 70, 0, 0.9),
        stamp(cloud(GREY), 560, 50, 0, 0.8, -1),
    )
    p.add(scatter(conifer(), "80,460 190,450 620,460", 0.95), rain(100, 260, 34))
    p.add(
        solid([below(surface(300))], paler(TEAL, 0.3), 0.8),
        ink(surface(300)),
        solid([box(0, 370, 700, 90)], speckles(SOIL, 4)),
        bubbles("400,350 430,390 300,370"),
    )
    p.add(strata(Place(350, 620, 0.7), skeleton.lying(BONE, faces.PLEASED), blankets=1))
    p.note("burial", "one layer", 200, 510, 70, "One flat layer of mud covers her.")
    p.note("body", "smooth bones", 530, 610, 125, "Her bones are smooth and white.")
    p.note("ground", "flat", 200, 740, 50)
    return p


def petrified() -> Picture:
    p = Picture(
        "fossil petrified",
        caption="More blankets. I’m turning to stone.",
        story="Layers piled up and hardened. Water left minerals in her bones, and made them stone.",
        describe="The ground, sliced open, at night. A skeleton of dark, speckled bones sleeps at the bottom "
        "of four flat layers. Water trickles down to it. The moon and stars shine over pine trees. The "
        "skeleton is brown, and buried underground.",
    )
    p.add(sky(SLATE, paler(HEATHER, 0.4), 240), flat(STRAW, "560,50! 536,84 556,122 600,122! 568,108 556,82"))
    p.add(
        *(disc(x, y, 3.5, WHITE) for x, y in ((80, 70), (230, 56), (330, 120), (440, 64), (650, 130))),
        scatter(conifer(), "90,234 140,234 640,234", 0.36),
    )
    p.add(strata(Place(350, 664, 0.7), skeleton.lying(FOSSIL, faces.ASLEEP)))
    trickles = [move("0,0 12,70 -8,150 10,230 0,300", x, 240) for x in (190, 320, 440)]
    p.add(lines(trickles, WHITE, 11, 0.6), dotted(*trickles, colour=BLUE, width=7))
    p.note("burial", "four layers", 350, 400, 170, "Three more layers lie on top of the mud.")
    p.note("body", "speckled stone", 530, 654, 125, "Her bones have turned to dark, speckled stone.")
    p.note("ground", "flat", 110, 420, 70, "The layers lie flat.")
    return p


def tilted() -> Picture:
    p = Picture(
        "fossil tilted",
        caption="Who tipped the bed? Who took my blankets?",
        story="The rocks were pushed up. Wind and rain slowly wore the top layers away.",
        describe="A hill, sliced open, in rain. Its layers are tilted, and the upper ones are worn away. A "
        "cross skeleton of dark, speckled bones lies wholly buried, under one layer. The bones are brown, "
        "and grey clouds hang over purple mountains. The skeleton is underground.",
    )
    p.add(
        sky(paler(SLATE, 0.4), STONE, 400),
        stamp(cloud(GREY), 200, 70, 0, 0.9),
        stamp(cloud(GREY), 560, 50, 0, 0.8, -1),
    )
    p.add(_mountains(330), rain(100, 340, 40))
    skyline = "-10,296 66,300! 96,366! 190,374! 226,428! 330,456 450,430 580,392 710,404"
    p.add(
        strata(
            Place(350, 620, 0.7, turn=-15), skeleton.lying(FOSSIL, faces.SULKY, (0, -0.5)), skyline=skyline
        ),
        pebbles("262,430 310,442 128,358", 0.55),
    )
    p.note(
        "ground", "tilted", 560, 440, 100, "The layers are tilted and worn, but her horn is under the ground."
    )
    p.note("body", "speckled stone", 300, 620, 100)
    return p


def found() -> Picture:
    p = Picture(
        "fossil found",
        caption="My horn is showing. Nobody look.",
        story="So much rock wore away that the fossil showed, and somebody noticed.",
        describe="A sunny, grassy slope of tilted layers, sliced open. Only one horn pokes up through the "
        "grass, and an amazed girl bends to touch it. The rest of the dark, speckled skeleton lies in shadow "
        "under the ground. The bones are brown, and purple mountains stand behind. The girl has found the "
        "horn, under the sun.",
    )
    p.add(sky(horizon=500), sun(110, 110), _mountains(360), glow(470, 460, 150, WHITE, 1))
    skyline = "-10,400 150,420 310,440 370,482 420,520 500,528 710,548"
    p.add(
        strata(
            Place(20, 740, 1.25, turn=-15), skeleton.lying(FOSSIL, faces.AMAZED, (0.6, -1)), skyline=skyline
        ),
        solid([below(skyline)], PEAT, 0.24),
        tube(LEAF, 20, skyline),
    )
    pose = Pose(
        arms=("-70,-208 -100,-166", "84,-222 62,-268"),
        legs=("-48,-74 -40,-16", "30,-68 56,-12"),
        tilt=-8,
        look=(-1, 0.8),
        lean=-14,
        toes=-1,
    )
    p.add(
        figure(NELL, Place(608, 534, 0.76), pose, faces.AMAZED),
        scatter(tuft(), "60,402 190,418 300,432", 0.7),
    )
    p.add(ink(*rays(480, 446, 36, 64, (-190, -150, -110, -70)), colour=OCHRE, width=6))
    p.note("ground", "worn through", 456, 474, 74, "Her horn pokes out, but nobody has dug.")
    p.note("body", "speckled stone", 300, 720, 100)
    return p


def plastered() -> Picture:
    p = Picture(
        "fossil plastered",
        caption="Bandages? It’s a bit late for that.",
        story="Diggers wrap a fossil in paper, then in cloth and plaster, to protect it on its journey.",
        describe="In a trench dug through tilted layers, a woman in a sun hat lays white bandages across the "
        "frill of a dark, speckled skull, which eyes her. A bucket of plaster and a spade stand by. The "
        "bones are brown, and purple mountains stand behind. She has a plait, and is digging up the fossil.",
    )
    slope, trench = (
        Place(300, 620, 1.3, turn=-15),
        "-10,330 44,334! 58,480 46,620 84,806! 330,812 626,806! 654,640 644,520 664,400! 710,404",
    )
    p.add(sky(horizon=400), _mountains(250))
    p.add(
        flat(CLAY, "560,390! 590,320 640,290 700,300 720,400!"),
        tube(SOIL, 8, "626,270 642,180", "624,176 660,184"),
        wash(GREY, "606,258! 650,266! 642,312! 598,304!", shade=4),
    )
    back = "-10,300 90,306! 130,340! 320,350 450,352 560,376 710,390"
    p.add(
        strata(slope, "", skyline=back),
        solid([below(back)], WHITE, 0.25),
        land(CLAY, "-10,750 350,740 710,750"),
        strata(slope, "", skyline=trench),
        solid([below(trench)], PEAT, 0.4),
    )
    p.add(
        wash(
            MUD, "350,640! 480,630 620,640! 600,700 616,790! 350,790! 372,710", shade=16, grain=speckles(SOIL)
        )
    )
    wary = faces.Mood("half", "frown", 10)
    p.add(stamp(skeleton.skull(FOSSIL, wary, (1, 0)) + skeleton.bandages(), 424, 540, -4, 1.08))
    roll = flat(WHITE, oval(132, -268, 24)) + ink(
        [step((132, -268), i * 60, 2 + i * 1.3) for i in range(13)], width=2
    )
    strip = skeleton.bandage("132,-278 150,-284 170,-284", 26) + roll
    pose = Pose(
        arms=("-84,-206 -50,-164", "76,-206 108,-236"),
        legs=("-36,-68 -62,-16", "54,-76 46,-14"),
        tilt=6,
        look=(1, 0.2),
        lean=7,
        toes=1,
    )
    p.add(figure(DIGGER, Place(140, 786, 1.05), pose, faces.HAPPY, held=strip))
    p.add(
        wash(SLATE, "250,726! 330,726! 322,796! 258,796!"),
        flat(WHITE, oval(290, 726, 40, 11), "268,732! 286,734! 283,760 273,760"),
    )
    p.note("ground", "dug open", 606, 290, 78, "A trench has been dug, and the earth piled up.")
    p.note("plaster", "going on", 336, 544, 100, "The plaster is going on.")
    p.note("body", "speckled stone", 500, 560, 100)
    return p


def _unpacked() -> str:
    """A crate of used bandages, and the shears that cut them."""
    planks = faint("-110,-70 110,-70", "-110,-36 110,-36", "-84,-104 -84,0", "84,-104 84,0")
    strips = (
        "-20,-112 -60,-136 -104,-114 -116,-60 -126,-24",
        "10,-112 50,-140 92,-118 104,-66",
        "30,-116 -6,-134 -36,-104 -30,-54 -46,-6 -84,18",
    )
    half = tube(TEAL, 6, "-24,0 -42,-13 -60,0 -42,13 -24,0") + flat(STONE, "-24,-5! 10,-9 66,0! -24,6!")
    return (
        flat(PEAT, "-104,-104! -84,-128! 84,-128! 104,-104!")
        + wash(OCHRE, box(-104, -104, 208, 104), marks=planks)
        + "".join(skeleton.bandage(strip) for strip in strips)
        + stamp(half, 56, 4, 20)
        + stamp(half, 56, 4, -20)
    )


def shown() -> Picture:
    p = Picture(
        "fossil shown",
        caption="Such noise! All for me? Do go on.",
        story="At the museum the plaster came off, and her bones were put together.",
        describe="In a museum, a dark, speckled Triceratops skeleton stands on a platform and smiles. Two "
        "children cheer. Between them, cut bandages hang out of an open crate, by a pair of shears. They are "
        "a girl and a boy, under three windows.",
    )
    window = wash(
        paler(BLUE, 0.6),
        "-60,0! -60,-150 0,-210 60,-150 60,0!",
        shade=0,
        marks=ink("0,0 0,-210", "-60,-70 60,-70", "-60,-140 60,-140"),
    )
    p.add(
        solid([PAGE], paler(TEAL, 0.45)),
        *(stamp(window, x, 220, 0, 0.8) for x in (130, 350, 570)),
        glow(370, 400, 400, WHITE, 0.9),
    )
    p.add(
        land(CLAY, "-10,610 710,610"),
        wash(STONE, "50,540! 650,540! 680,580! 680,630! 20,630! 20,580!"),
        ink("20,580 680,580"),
    )
    p.add(
        ink("250,560 250,370", "410,560 410,400", "130,560 130,430", colour=SLATE, width=5),
        stamp(skeleton.standing(faces.PLEASED), 352, 560, 0, 0.7),
    )
    p.add(shadow(356, 846, 130, 14), stamp(_unpacked(), 346, 836))
    jumping = Pose(
        arms=("-84,-270 -108,-322", "88,-250 128,-290"),
        legs=("-56,-84 -88,-46", "28,-70 26,-14"),
        tilt=8,
        look=(0.6, -1),
        lean=7,
    )
    waving = Pose(
        arms=("-86,-204 -54,-160", "84,-270 110,-322"),
        legs=("-36,-68 -58,-16", "46,-74 42,-14"),
        tilt=-8,
        look=(0.6, -1),
        lean=-7,
    )
    p.add(
        figure(NELL, Place(116, 868, 0.66), jumping, faces.LAUGHING),
        figure(FRIEND, Place(590, 868, 0.66, -1), waving, faces.GLEE),
    )
    p.note("plaster", "cut off", 346, 774, 110, "The plaster bandages have been cut off.")
    p.note("body", "speckled stone", 500, 400, 100)
    return p


CHAPTER = Chapter(
    title="The Fossil",
    start=7,
    closing="Who is asleep under your feet?",
    tracks={
        "body": ["alive", "smooth bones", "speckled stone"],
        "burial": ["bare", "one layer", "four layers"],
        "ground": ["flat", "tilted", "worn through", "dug open"],
        "plaster": ["going on", "cut off"],
    },
    scenes=[alive, bare, buried, petrified, tilted, found, plastered, shown],
)
