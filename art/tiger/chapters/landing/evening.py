"""From his leaving to the dead of night, while she waits."""

from dataclasses import replace

from art.paper.geometry import Place, along, between, box, move, oval, tapered
from art.paper.svg import clipped, glow, gradient, lines, outlined, solid
from art.tiger import beast, home, poses, props
from art.tiger.beast_head import Coat
from art.tiger.lanterns import lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import GOLD, INK
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import clump, ginkgo, leaves, lily_pads, pine, reed
from art.tiger.portrait import girl_square_on
from art.tiger.scarves import scarf
from art.tiger.scenery import mist, moon, ridge, rings, river, shadow, sky, stars


def leaving() -> Picture:
    p = Picture(
        "leaving",
        story="He poles away upriver. Neither of them looks up at the crag.",
        describe="Seen from behind, a girl in a green scarf waves from a jetty, under an unlit lantern on a "
        "bamboo pole. A short way off an old man in a straw hat poles a boat away, with a basket aboard. The "
        "sun has set. High on a crag sits a tiger with a notched ear, watching him. The sky and the river "
        "are purple and pink. The old man rows off into the sunset.",
    )

    ferry = props.boat(Place(490, 860, 0.8))
    old = person(GRANDFATHER, Place(436, 836, 0.8), poses.OLD_POLING)
    afloat = props.packed_basket(Place(566, 834, 0.74)).art + old.art + ferry.art
    afloat += props.pole(old.far_hand, old.near_hand, 50, 232, 4.5) + old.hands
    afloat += props.worn_hat(old.head).art
    p.add(home.upriver_at_dusk(afloat, 861), rings(352, 874, 60))
    p.add(pine(2, [("700,380 690,280 650,200 590,160", 16), ("684,270 700,200 690,130", 8)], "#3a2264", 0.7))
    watcher = Coat("#24164a")
    p.add(
        beast.sitting(
            Place(548, 381, 0.42, -1), nod=24, tail="0,0 -44,16 -70,70 -60,140 -84,190", coat=watcher
        ).art
    )
    p.show("boat", "leaving", Piece(afloat, (490, 780), 172), "The boat has only just left.")

    girl = girl_square_on(Place(220, 1096, 1.6), (Hand(30, -80, "flat", elbow=-1), Hand(56, -176)), tilt=7)
    post, hook = home.lamp_post(Place(44, 1096, 1.6, -1))
    p.add(home.landing(Place(330, 1096, 1.5), 240, depth=90), post, girl.art)
    p.show("scarf", "hers", scarf(girl.neck, "-6,2 -22,14 -40,16 -58,28"), "The scarf is hers now.")
    p.show("lantern", "unlit", lantern(Place(*hook, 1.45), "cold"), "The lantern is not lit yet.")
    p.add(clump(2, reed, 680, 1290, 1.1))
    return p


def lighting() -> Picture:
    p = Picture(
        "lighting",
        story="She lights the lantern that he steers home by.",
        describe="At twilight a girl in a green scarf stands on tiptoe on an upturned bucket, and puts a "
        "burning taper to the wick of a dark lantern on a bamboo pole. Far off, a tiny boat with a figure in "
        "a straw hat is slipping in between two cliffs. Stars show in a purple sky, by a golden bough. She "
        "is lighting the lantern, on a jetty by the river.",
    )
    haze = "#e8a8c8"
    cliffs = ridge(14, 930, [(350, 190, 40), (650, 400, 66)], "#4a3a8c", "#a87cbc")
    p.add(sky("#17164c", "#3a3080", "#7c58ac", "#c888c0", haze, horizon=860), stars(2, 26, 380))
    p.add(ridge(13, 900, [(60, 240, 70), (470, 200, 60)], "#9c70b8", haze), cliffs, mist(936, 60, haze, 0.9))
    p.add(river(10, 940, haze, "#584496", mirrors=[(cliffs, 940)]))

    far = Place(466, 962, 0.27)
    old = person(GRANDFATHER, far.within(-60, -30), poses.OLD_POLING)
    afloat = props.boat(far).art + old.art + props.worn_hat(old.head).art
    afloat += props.pole(old.far_hand, old.near_hand, 20, 74, 2)
    p.show("boat", "far off", Piece(afloat, far.at(0, -90), 60), "The boat is a speck between the cliffs.")

    post, hook = home.lamp_post(Place(606, 1110, 2.9))
    bucket = Place(200, 1110)
    p.add(
        home.landing(Place(680, 1110, 2.4), 300),
        post,
        solid([bucket("-72,0! -60,-100! 60,-100! 72,0!")], INK),
    )
    p.add(
        solid(bucket.all(tapered("-50,-78 0,-74 50,-78", 4), tapered("-57,-26 0,-21 57,-26", 4)), GOLD, 0.7)
    )

    stretching = (Hand(58, -180, "grip"), Hand(-34, -100))
    tiptoe = Pose((4, -87), stretching, (Foot(14, -14, 36), Foot(-8, -14, 36)), 8, -6, -30)
    girl = person(GIRL, Place(180, 1012, 2.45), tiptoe)
    spark = (hook[0] - 4, hook[1] + 122)
    taper = lines([[between(girl.far_hand, spark, -0.2), spark]], "#f4dcb0", 5) + props.flame(
        Place(*spark, 1.3)
    )
    lamp = lantern(Place(*hook, 2.3), "catching") + Piece(taper, spark, 20)
    p.add(glow(*spark, 340, "#ffc890", 0.75))
    p.show("lantern", "being lit", lamp, "She is only now lighting the lantern.")
    p.add(girl.art)
    p.show("scarf", "hers", scarf(girl.neck, "-7,0 -24,4 -38,-2 -52,2"))
    boughs = [("-30,130 60,110 150,60 230,50", 18), ("30,118 80,180 140,200", 9)]
    p.add(ginkgo(4, boughs, shades=("#6a4a70", "#9a7060", "#c89a58"), size=1.2))
    return p


def _room(wood: str) -> str:
    """The lamplit wall with its beam, drying herbs and a shelf of bowls, and the floor."""
    art = sky("#4c2440", "#9c5048", "#e89850", "#ffd484", horizon=960) + glow(400, 880, 460, "#fff0b8")
    art += solid([box(x, 0, 3, 1080) for x in range(46, 700, 87)], wood, 0.13)
    art += solid(
        [box(0, 66, 700, 28), "0,210! 0,180! 110,90! 146,90!", "700,210! 700,180! 590,90! 554,90!"], wood
    )
    art += home.herbs(Place(76, 130), wood) + home.herbs(Place(628, 130, 0.8, -1), wood)

    bowls = [move(home.BOWL, x, 770, 0, size) for x, size in ((490, 1.1), (566, 1), (634, 0.88))]
    art += solid(
        [box(446, 770, 260, 10), "480,778! 492,778! 492,808!", "650,778! 662,778! 662,808!", *bowls], wood
    )
    art += solid(props.paw_print(Place(634, 752, 0.62)), GOLD)
    art += solid([box(0, 1050, 700, 150)], gradient(1050, 1200, (0, "#a85c40"), (1, "#48243c")))
    return art + lines([[(0, y), (700, y)] for y in (1050, 1078, 1114, 1160)], wood, 2.4, 0.6)


def supper() -> Picture:
    p = Picture(
        "supper",
        story="Supper is ready, one fish each. She will not start without him.",
        describe="Indoors, a girl in a green scarf kneels at a low table, chin in hand, facing an empty "
        "cushion. Two whole, browned fish steam on two plates. A round window shows stars, and a lit lantern "
        "hanging over an empty jetty. Garlic hangs from the beams. On a shelf stand three bowls, the "
        "smallest marked with a paw print. She is alone in the house, at night.",
    )
    wood, pane, haze = "#3a1c2c", oval(350, 400, 226), "#8c88d0"
    post, hook = home.lamp_post(Place(456, 556, 0.95))
    lamp = lantern(Place(*hook, 1.2), reach=130)
    night = sky("#0e1040", "#14164c", "#383c90", haze, horizon=520) + stars(5, 60, 420)
    night += ridge(15, 520, [(170, 200, 55), (300, 100, 60), (560, 170, 50)], "#20205c", haze)
    night += river(3, 524, haze, "#101040") + home.landing(Place(486, 556, 0.9), 420) + lamp.art + post
    p.add(_room(wood), outlined([pane], wood, wood, 22), outlined([pane], wood, "#b8703c", 7))
    p.show(
        "lantern", "burning", replace(lamp, art=clipped([pane], night)), "The lantern is burning on its pole."
    )

    cushion = "-86,0! -90,-16 -66,-30 66,-30 90,-16 86,0! 0,5"
    for x in (124, 630):
        p.add(shadow(x, 1112, 76, wood), outlined([move(cushion, x, 1108)], "#b8683c", INK, 3))
        p.add(solid([move(tapered("-46,-15 0,-9 46,-15", 3), x, 1108)], GOLD))
    legs = ["238,1010! 262,1010! 252,1112! 228,1112!", "522,1010! 546,1010! 550,1112! 526,1112!"]
    p.add(shadow(390, 1112, 180, wood), outlined(["244,922! 560,922! 584,996! 216,996!"], "#b06840", INK, 2))
    p.add(solid([box(212, 996, 376, 17), *legs], INK))

    moping = (Hand(22, -36, "flat"), Hand(30, -90, "cupped", -66))
    waiting = replace(poses.KNEEL, hands=moping, lean=12, curl=10, nod=-4, mood="worried")
    girl = person(GIRL, Place(134, 1088, 2.5), waiting)
    p.add(girl.body)
    p.show("scarf", "hers", scarf(girl.neck, "-7,0 -20,8 -29,22 -33,40"))
    p.add(girl.near_arm, props.smoke(Place(364, 916, 1), 0.9), props.smoke(Place(490, 916, 0.62, -1), 0.9))
    plates = props.dish(Place(354, 960, 1.1), depth=0.5) + props.dish(Place(498, 960, 1.1), depth=0.5)
    p.show("fish", "served", plates, "Both fish are whole and steaming.")
    return p


def vigil() -> Picture:
    p = Picture(
        "vigil",
        story="At last she eats hers, carries his down to the landing, and falls asleep keeping it company.",
        describe="From above: a girl in a green scarf sleeps under a quilt on a jetty, beside a lit lantern. "
        "One plate holds fish bones, the other a whole, browned fish. A mooring rope trails in the empty "
        "water, among lily pads, fallen leaves and the moon's reflection. It is night, and her head is on a "
        "pillow.",
    )
    deep = "#2c1c40"
    p.add(sky("#101648", "#22307c", "#141a50", horizon=1200), moon(520, 170, "#8ca4ff", 70))
    swell = ((132, 60, -30), (160, 80, 34), (184, 70, -36), (206, 76, 20), (224, 60, -10))
    p.add(solid([move(tapered([(-w, 0), (0, 3), (w, 0)], 5), 520 + dx, y) for y, w, dx in swell], "#6478d0"))
    waves = [(x + y % 130, y) for y in range(60, 1200, 74) for x in range(-60, 700, 210)]
    p.add(
        solid([move(tapered("-44,2 -20,-5 4,3 26,-4 46,1", 4), *spot) for spot in waves], "#6478d0", 0.45, 0)
    )
    p.add(
        lily_pads(
            "#2c6868",
            (80, 90, 1.1),
            (150, 130, 0.7),
            (650, 400, 1),
            (660, 660, 0.8),
            (60, 380, 0.9),
            squash=1.9,
        )
    )
    p.add(rings(230, 220, 120, "#9cb0ff", 1), rings(660, 520, 60, "#9cb0ff", 1))
    deck = gradient(380, 1200, (0, "#8c6c70"), (0.35, "#c89468"), (1, "#54406c"))
    p.add(home.boards(2, ((10, 440), (570, 380), (90, 1260), (650, 1200)), 11, deck, deep))

    rope = ["524,420 470,350 370,330 290,284 232,222"]
    mooring = lines(rope, INK, 12) + lines(rope, "#d8c8a8", 7)
    mooring += solid([move(tapered("-4,-4 0,0 4,4", 2), *spot) for spot in along(rope[0], 7)], "#8a5a44")
    cleat = "488,412! 506,406 542,402 560,406! 560,418! 540,420 508,424 488,424!"
    mooring += outlined([cleat], "#4c3048", INK, 2) + lines(
        ["512,400 534,428", "534,398 514,430"], "#d8c8a8", 7
    )
    p.show("boat", "gone", Piece(mooring, (270, 256), 96), "No boat is at the end of the rope.")

    p.show("lantern", "burning", lantern(Place(124, 510, 2)))

    tucked = (Hand(30, -30), Hand(58, -68, "flat", -70))
    curled = Pose((0, 0), tucked, (Foot(10, 50, 50), Foot(4, 52, 60)), 4, 22, 20, "asleep")
    bed = Place(380, 970, 2.3, turn=-56)
    girl = person(GIRL, bed, curled)
    pillow = girl.head.within(-6, -28, turn=-14)
    p.add(outlined([pillow("-42,-34! 0,-38 42,-32! 46,-4 42,24! 0,29 -42,24! -46,-4")], "#f4dcb0", deep, 3))
    cover = "-24,-56! 10,-48 50,-42! 54,-10 60,24 50,60 42,96! 12,92 -12,94 -34,88! -38,30 -33,-10 -31,-36"
    p.add(girl.art, home.quilt(bed, cover, "-24,-54 10,-46 51,-40", "-20,-20 -14,8 10,22"))
    p.add(scarf(girl.neck, "-7,0 -20,10 -30,26 -30,46"))
    bones = props.dish(Place(304, 590, 1.3, turn=-8), eaten=True)
    p.show("fish", "one eaten", bones, "Her fish is down to the bones.")
    p.add(props.dish(Place(488, 566, 1.3, turn=-4)))
    afloat = (
        (350, 90, 1),
        (630, 330, 1.2),
        (650, 760, 1.2),
        (34, 1000, 1.2),
    )
    p.add(leaves("#f2b233", *afloat, (190, 1120, 1.2)))
    return p


SCENES = [leaving, lighting, supper, vigil]
