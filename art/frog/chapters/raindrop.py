"""A yard, then the park. Puddle wants to be jumped in, and dries up; but vanishing is the way back."""

from art.frog import faces, water
from art.frog.lens import lens, spot
from art.frog.outdoors import cloud, rain, sky, sun
from art.frog.palette import GREY, SAND, SKY, SLATE, SOIL, STONE, WHITE
from art.frog.pen import dotted, flat, ink, paler, shadow, stain, wash
from art.frog.people import BOOT, MUDDY_BOOT, NELL, SOCK, Pose, figure
from art.frog.picture import Chapter, Picture
from art.frog.yard import apple, parcel, park, umbrella, wrapping, yard
from art.paper.geometry import Place, move
from art.paper.svg import lines, stamp


def _sunny_yard() -> str:
    chalk = flat(WHITE, "600,838! 650,820! 656,836! 606,854!")
    return sky(horizon=260) + sun(590, 100) + yard(350) + stamp(water.chalk_ring(), 350, 700, 0, 1.1) + chalk


def full() -> Picture:
    p = Picture(
        "rain full",
        caption="Jump in me! What do you mean, no boots?",
        story="A puddle lies in the sun. Nell has drawn round its edge with chalk.",
        describe="In a sunny yard, a hopeful puddle fills a chalk ring. A girl in striped socks holds a "
        "parcel tied with string. A whole apple sits on the wall. The apple is green, and a flower grows in "
        "a pot. The big puddle smiles, but the girl looks worried, in her purple dress. A stick of chalk "
        "lies by the brick wall.",
    )
    pose = Pose(
        arms=("-84,-206 -80,-168", "84,-206 80,-168"),
        legs=("-22,-70 -20,-14", "44,-74 30,-22"),
        lean=-6,
        tilt=14,
        look=(0.6, 1),
    )
    p.add(_sunny_yard(), stamp(apple("whole"), 440, 174, 0, 0.9), shadow(180, 530, 90, 14))
    p.add(figure(NELL, Place(175, 526), pose, faces.PUZZLED, SOCK, stamp(parcel(), 0, -168)))
    p.add(stamp(water.puddle(faces.GLEE, look=(-0.6, -0.8)), 350, 700, 0, 1.1))
    p.note("ring", "full", 560, 700, 90, "The water reaches the chalk line.")
    p.note("boots", "wrapped", 170, 354, 85, "The parcel is tied up.")
    p.note("apple", "whole", 440, 168, 44)
    return p


def shrinking() -> Picture:
    p = Picture(
        "rain shrinking",
        caption="Hurry! The sun is shrinking me.",
        story="The sun warms the puddle, and its water evaporates.",
        describe="In a sunny yard, a small, panicking puddle lies in the middle of a big chalk ring. A girl "
        "in striped socks holds up two clean boots, beside torn paper. A whole apple sits on the wall. The "
        "boots are yellow, the apple is green, and a flower grows in a pot. The girl is happy, in her purple "
        "dress. A stick of chalk lies by the brick wall.",
    )
    pose = Pose(
        arms=("-76,-240 -116,-262", "76,-240 116,-262"),
        legs=("-24,-70 -18,-14", "62,-84 96,-44"),
        tilt=-6,
        look=(0.6, 0),
        lean=-8,
    )
    boots = stamp(BOOT, -132, -190, 0, 1.1, -1) + stamp(BOOT, 132, -190, 0, 1.1)
    p.add(
        _sunny_yard(),
        stamp(apple("whole"), 440, 174, 0, 0.9),
        shadow(240, 530, 90, 14),
        stamp(wrapping(), 470, 480),
    )
    p.add(figure(NELL, Place(245, 526), pose, faces.GLEE, SOCK, boots))
    p.add(
        stain(GREY, move(water.PUDDLE, 350, 700, 0, 0.75)),
        stamp(water.puddle(faces.PANIC, 0.45, (-0.5, -0.8)), 350, 704, 0, 1.1),
    )
    p.note("ring", "half empty", 540, 700, 100, "The puddle has shrunk away from the chalk line.")
    p.note("boots", "unwrapped", 368, 286, 62, "The boots are out of the parcel, but not on her feet.")
    p.note("apple", "whole", 440, 168, 44)
    return p


def vanished() -> Picture:
    p = Picture(
        "rain vanished",
        caption="Up here! I’m a gas. You can’t see me.",
        story="The water has become vapour, a gas. The dotted line is make-believe: vapour is invisible.",
        describe="A puzzled girl in clean boots stands in a dry chalk ring, by torn paper. She holds a whole "
        "apple. Above her a dotted outline with a face floats up, waving. The sun shines on her purple "
        "dress, her yellow boots and a flower in a pot. The puddle has dried up, by the brick wall.",
    )
    pose = Pose(
        arms=("-84,-214 -122,-232", "84,-214 58,-172"),
        legs=("-44,-72 -50,-14", "26,-70 44,-16"),
        lean=8,
        tilt=10,
        look=(0, 1),
    )
    p.add(
        sky(horizon=420),
        sun(590, 100),
        yard(520),
        stamp(water.chalk_ring(), 320, 736, 0, 1),
        stamp(wrapping(), 590, 600, 0, 0.8),
    )
    p.add(
        shadow(290, 782, 110, 16),
        figure(NELL, Place(285, 776, 1.15), pose, faces.PUZZLED, BOOT, stamp(apple("whole"), -142, -276)),
    )
    p.add(
        dotted("470,700 490,600 466,470 490,340 440,250", colour=SLATE, width=4),
        stamp(water.vapour(faces.WOE), 345, 150, 6, 1),
    )
    p.note("ring", "dry", 480, 750, 100, "The chalk ring is dry.")
    p.note("drop", "vapour", 345, 150, 125, "The water is a gas, on its way up.")
    p.note("apple", "whole", 148, 434, 52, "Her apple has no bite in it.")
    return p


def condensing() -> Picture:
    p = Picture(
        "rain condensing",
        caption="Brrr! Hold me, speck. I’m turning wet.",
        story="High up, the air is cold. Vapour condenses on specks of dust, and the droplets make a cloud.",
        describe="A magnifying glass shows a tiny, shivering droplet hugging a fluffy grey speck of dust, in "
        "a small white cloud. Below, a girl in clean boots walks in a park with a rolled umbrella and a "
        "bitten apple. Her boots are yellow, and trees stand on the grass. The droplet looks scared and "
        "cold. The girl smiles, and eats her apple.",
    )
    shivers = ink("-84,-30 -94,-14! -84,0! -94,16", "84,-30 94,-14! 84,0! 94,16", colour=SLATE)
    seen = (
        stamp(water.droplet(faces.SHIVERY), 0, -6, 0, 0.85)
        + shivers
        + water.bead(70, -104, 9)
        + water.bead(-60, 112, 8)
    )
    p.add(sky(horizon=620), park(620), stamp(cloud(), 160, 150, 0, 0.55), spot(200, 150, (330, 190)))
    p.add(lens(485, 230, 160, paler(SKY, 0.3), seen, handle=55))
    pose = Pose(
        arms=("-76,-208 -104,-186", "82,-214 122,-228"),
        legs=("-34,-68 -78,-30", "50,-76 62,-16"),
        toes=1,
        lean=5,
        tilt=6,
        look=(0.8, 0),
    )
    held = stamp(umbrella("rolled"), -124, -176, 200, 0.66) + stamp(apple("bitten"), 144, -272)
    p.add(shadow(255, 852, 110, 14), figure(NELL, Place(255, 846, 1.05), pose, faces.HAPPY, BOOT, held))
    p.note("drop", "tiny", 485, 230, 100, "The gas has turned into one tiny droplet.")
    p.note("apple", "bitten", 420, 572, 50, "She has taken a bite of the apple.")
    p.note("umbrella", "rolled", 96, 744, 78, "Her umbrella is rolled up.")
    return p


def merging() -> Picture:
    p = Picture(
        "rain merging",
        caption="Bump! Sorry. Bump! We’re getting heavy.",
        story="Droplets bump into each other, and join into bigger drops.",
        describe="A magnifying glass shows small drops running into a fat, giddy one with a speck of dust "
        "inside, in a big grey cloud. Below, a girl in clean boots holds a half-open umbrella and an apple "
        "core. Her boots are yellow, and trees stand on the grass. The clouds are dark, and the girl looks "
        "surprised.",
    )
    seen = stamp(water.fat_drop(faces.DAZED), 0, 8, 0, 1.02) + water.bead(70, 116, 14)
    p.add(
        sky(paler(SLATE, 0.4), STONE, 620),
        park(620),
        stamp(cloud(GREY), 520, 110, 0, 1.1, -1),
        stamp(cloud(GREY), 190, 160, 0, 1.05),
    )
    p.add(spot(200, 150, (330, 190)), lens(485, 230, 160, paler(SKY, 0.3), seen, handle=55))
    pose = Pose(
        arms=("-80,-210 -126,-206", "82,-214 122,-228"),
        legs=("-40,-72 -34,-14", "40,-70 62,-18"),
        tilt=-8,
        look=(0.2, -1),
        lean=-5,
    )
    held = stamp(umbrella("opening"), -144, -206, -12, 0.85) + stamp(apple("a core"), 144, -272)
    p.add(shadow(255, 852, 110, 14), figure(NELL, Place(295, 846, 1.05), pose, faces.AMAZED, BOOT, held))
    p.note("drop", "fat", 485, 232, 118, "Droplets are joining into one fat drop.")
    p.note("apple", "a core", 432, 546, 50, "Only the core is left.")
    p.note("umbrella", "opening", 102, 484, 86, "Her umbrella is half open.")
    return p


def falling() -> Picture:
    p = Picture(
        "rain falling",
        caption="Tear-shaped? Me? I’m a falling bun!",
        story="The heavy drop falls. Air pushes on it from below, and flattens it like a bun.",
        describe="Rain falls from grey clouds. A magnifying glass shows one thrilled drop, round on top and "
        "flat underneath, with a speck of dust inside. Below, a girl in clean boots skips under an open "
        "umbrella, on a path with no puddles. She smiles, and trees stand on the grass. The clouds are dark, "
        "and her boots are yellow.",
    )
    p.add(
        sky(paler(SLATE, 0.3), STONE, 700),
        park(690),
        rain(110, 620, 44),
        stamp(cloud(GREY), 540, 70, 0, 1.1, -1),
        stamp(cloud(GREY), 170, 56, 0, 1.05),
    )
    rush = [f"{x},{y} {x},{y + 46}" for x, y in ((-70, -150), (-24, -166), (24, -160), (70, -146))]
    air = ["-14,140 -40,104 -110,96 -156,64", "14,140 40,104 110,96 156,64"]
    seen = lines([*rush, *air], SLATE, 4, 0.7) + stamp(water.bun(faces.GLEE), 0, 16, -4, 0.94)
    p.add(
        spot(560, 240, (420, 270)),
        water.bead(560, 240, 7),
        lens(250, 300, 185, paler(SKY, 0.3), seen, handle=115),
    )
    pose = Pose(
        arms=("-80,-214 -124,-226", "84,-206 114,-236"),
        legs=("-56,-84 -92,-48", "26,-70 22,-14"),
        tilt=-8,
        look=(-0.5, -1),
        lean=6,
    )
    p.add(
        shadow(410, 858, 80, 10),
        figure(
            NELL,
            Place(410, 854, 0.68),
            pose,
            faces.GLEE,
            BOOT,
            stamp(umbrella("up", 50), 126, -252, -10, 1.05),
        ),
    )
    p.note("drop", "falling", 250, 305, 160, "The drop has left the cloud.")
    p.note("umbrella", "up", 486, 526, 135, "Her umbrella is right up.")
    p.note("boots", "worn and clean", 392, 822, 62, "Her boots are clean.")
    return p


def splash() -> Picture:
    p = Picture(
        "rain splash",
        caption="New puddle, same me. SPLASH!",
        story="The rain makes a new puddle, and the water can go round again.",
        describe="In a rainy park, a laughing girl with an open umbrella stamps in a laughing puddle. Her "
        "yellow boots are spattered with mud. There is no chalk ring. Water splashes up at her purple dress. "
        "The happy girl is jumping in the big puddle, by some trees.",
    )
    p.add(
        sky(paler(SLATE, 0.45), paler(SAND), 560),
        park(500),
        rain(20, 600),
        wash(SOIL, move(water.PUDDLE, 350, 766, 0, 1.14), shade=0),
    )
    p.add(stamp(water.puddle(faces.LAUGHING), 350, 764, 0, 1.04))
    p.add(
        *(
            water.bead(x, y, r)
            for x, y, r in (
                (100, 560, 14),
                (150, 490, 11),
                (490, 580, 12),
                (610, 556, 15),
                (60, 630, 9),
                (644, 630, 9),
            )
        )
    )
    pose = Pose(
        arms=("-84,-250 -128,-284", "82,-222 118,-252"),
        legs=("-72,-98 -116,-52", "26,-70 24,-14"),
        tilt=-8,
        lean=7,
    )
    p.add(
        figure(
            NELL,
            Place(310, 694, 1.1),
            pose,
            faces.LAUGHING,
            MUDDY_BOOT,
            stamp(umbrella("up", 70), 128, -268, -6, 0.84),
        )
    )
    p.add(stamp(water.splash(), 348, 684))
    p.note("boots", "muddy", 270, 630, 125, "Her boots are muddy at last.")
    p.note("umbrella", "up", 480, 150, 100)
    return p


CHAPTER = Chapter(
    title="The Raindrop",
    start=5,
    closing="Where will this puddle go?",
    tracks={
        "ring": ["full", "half empty", "dry"],
        "boots": ["wrapped", "unwrapped", "worn and clean", "muddy"],
        "apple": ["whole", "bitten", "a core"],
        "drop": ["vapour", "tiny", "fat", "falling"],
        "umbrella": ["rolled", "opening", "up"],
    },
    scenes=[full, shrinking, vanished, condensing, merging, falling, splash],
)
