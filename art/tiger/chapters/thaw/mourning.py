"""She lets go of him, and then of the tiger."""

from dataclasses import replace

from art.paper.geometry import Place, move, tapered
from art.paper.rng import Rng
from art.paper.svg import glow, gradient, lines, solid
from art.tiger import beast, home, poses, props
from art.tiger.beast import Paw
from art.tiger.beast_head import Coat
from art.tiger.chapters.thaw.grave import grave
from art.tiger.chapters.thaw.plum import plum
from art.tiger.chapters.thaw.sledge import canes
from art.tiger.injuries import scar
from art.tiger.lanterns import mended_lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import bank, clump, fern, reed
from art.tiger.scarves import bandage, half_scarf, knotted_scarf, scarf_length, wrapping
from art.tiger.scenery import birds, cloud, mist, ridge, rings, river, shadow, sky, stars, sun


def _rain(seed: int, count: int, dry: tuple[float, float, float, float]) -> str:
    """None falls within `dry`: left, top, right and bottom."""
    rng, (left, top, right, bottom) = Rng(seed), dry
    spots = [(rng.between(0, 720), rng.between(-40, 1160), rng.between(26, 64)) for _ in range(count)]
    wet = [
        [(x, y), (x - fall / 9, y + fall)]
        for x, y, fall in spots
        if not (left < x < right and top < y < bottom)
    ]
    return lines(wet, "#f0f8f8", 1.7, 0.55)


def rain() -> Picture:
    p = Picture(
        "rain",
        story="The tiger is free to go, and comes to him first. It rains. Lin holds the hat over him, so "
        "that he will not get wet.",
        describe="In heavy rain, under a bare plum tree, a weeping girl holds her straw hat over a "
        "headstone, and gets wet herself. Her long green scarf has a big knot in it. The stone stands on a "
        "cairn and bears a picture of an old ferryman. A tiger sits with its head bowed and its eyes shut; a "
        "thin scar shows on its bare foreleg. Puddles lie under a grey sky.",
    )
    haze = "#c8d8d0"
    p.add(
        sky("#44586c", "#70889c", "#a4bcc0", haze, horizon=800),
        cloud(Place(480, 90, 1.7), "#34445c", 0.3),
        cloud(Place(120, 330, 1.4, -1), "#c8d8d0", 0.2),
    )
    p.add(
        ridge(55, 900, [(60, 380, 70), (280, 260, 70), (620, 330, 80)], "#7c989c", haze),
        mist(880, 170, haze, 0.9),
    )
    tree = [
        ("740,960 700,700 690,500 590,350 440,280 280,300 170,250", 70),
        ("610,370 590,220 480,120 360,100", 26),
        ("440,280 340,190 200,140 90,150", 16),
        ("660,460 700,300 670,130", 20),
    ]
    p.show(
        "plum tree",
        "bare",
        Piece(plum(11, tree, "bare", 1, "#28343f"), (380, 220), 120),
        "No leaf has come yet.",
    )
    p.add(
        bank(7, "-20,980 200,960 480,964 720,950", gradient(950, 1200, (0, "#90aca4"), (1, "#344c54")), 0.6)
    )
    p.add(
        solid(
            [tapered("40,1140 200,1136 380,1144", 44), tapered("420,1164 540,1160 690,1166", 30)], haze, 0.5
        ),
        rings(150, 1140, 50),
        rings(290, 1144, 34),
        rings(560, 1164, 44),
    )
    tiger = beast.sitting(Place(716, 1100, 1.28, -1), nod=40, asleep=True)
    p.add(grave(Place(360, 1076, 1)), shadow(620, 1100, 120, INK), tiger.art, scar(tiger.foreleg))
    sheltering = Pose(
        (0, -80),
        (Hand(0, -76, "flat"), Hand(58, -128, "grip", -30)),
        (Foot(8), Foot(-12)),
        2,
        10,
        22,
        "weeping",
    )
    girl = person(GIRL, Place(156, 1100, 2.6), sheltering)
    x, y = girl.near_hand
    p.add(
        shadow(164, 1102, 80, INK),
        props.hat(Place(x + 84, y - 8, 2, turn=-2)),
        girl.art,
    )
    whole = knotted_scarf(girl.neck, "-7,0 -22,12 -30,32 -32,52 -31,70")
    p.show(
        "scarf",
        "knotted into one",
        whole.with_loop(*whole.centre, 62),
        "The two halves of the scarf are tied together.",
    )
    p.add(_rain(2, 330, (280, 640, 490, 1000)))
    return p


def unbinding() -> Picture:
    p = Picture(
        "unbinding",
        story="The leg has healed, and a tiger cannot live in a house. Lin unties the last thing that holds "
        "her.",
        describe="On a sunlit hillside, a weeping girl rests her brow against a tiger's. Both have their "
        "eyes shut. She has a short green scarf, and a straw hat slung on her back. From her hand a long "
        "strip of green scarf runs to two turns round the tiger's foreleg, where a thin, healed scar shows. "
        "On a knoll behind her a headstone stands on a cairn. Birds fly over the green grass. The girl hugs "
        "the tiger, and unwinds its bandage.",
    )
    haze = "#fff0b8"
    p.add(
        sky("#3c8c94", "#98c4a0", "#f0e8a8", haze, horizon=760),
        sun(330, 280, "#fffdf0", 70),
        birds("#24605c", (150, 190, 0.9), (210, 150, 0.7)),
    )
    p.add(
        ridge(55, 900, [(60, 380, 70), (280, 260, 70), (620, 330, 80)], "#98b890", haze),
        mist(880, 170, haze, 0.9),
    )
    p.add(
        bank(
            3,
            "300,900 440,600 560,510 720,500",
            gradient(500, 900, (0, "#4c8058"), (0.5, "#98b878"), (1, haze)),
            0,
        ),
        grave(Place(590, 540, 0.56)),
    )
    p.add(bank(8, "-20,930 300,910 720,900", gradient(900, 1200, (0, "#d8d888"), (1, "#4c8050")), 0.9))

    tiger = beast.sitting(Place(66, 1110, 1.75), nod=26, asleep=True)
    leg = tiger.foreleg
    p.add(shadow(300, 1112, 300, "#1c4434"), tiger.art, scar(leg.within(0, -22)))
    arms = Hand(62, -138, "flat", -40), Hand(40, -88, "grip", 30)
    girl = person(
        GIRL, Place(498, 1110, 2.7, -1), Pose((0, -80), arms, (Foot(10), Foot(-14)), 8, 6, 14, "weeping")
    )
    p.show("hat", "hers", props.hat(girl.neck.within(-17, 26, 0.8, turn=-84)))
    p.add(girl.body, half_scarf(girl.neck, "2,6 6,14 6,24"))
    x, y = girl.near_hand
    course = [
        leg.at(20, 30),
        (290, 990),
        (x - 16, y + 20),
        (x + 6, y + 4),
        (x + 14, y + 60),
        (x + 4, y + 120),
    ]
    strip = scarf_length(Place(scale=2.6), move(course, scale=1 / 2.6)) + wrapping(leg, 42, 26)
    p.show(
        "scarf",
        "coming off the leg",
        strip.with_loop(280, 970, 130),
        "She is unwinding the bandage from a leg that has healed.",
    )
    p.add(girl.near_arm, clump(3, fern, 700, 1280, 1.1, "#1c4434"), clump(5, fern, 10, 1310, 0.9, "#1c4434"))
    return p


def letting_go() -> Picture:
    p = Picture(
        "letting go",
        story="She lights the lantern once more, for him to steer by. The tiger keeps pace with it along the "
        "bank.",
        describe="At night a lit, patched lantern floats toward us on a little raft. Behind it a girl in a "
        "straw hat and a short, torn green scarf kneels on a jetty with her hand stretched after it. On the "
        "far bank a tiger walks away, a green bandage on its foreleg. The plum bough overhead is bare. Stars "
        "shine over the river.",
    )
    haze = "#78b0c0"
    hills = ridge(59, 560, [(80, 240, 70), (330, 150, 70), (700, 330, 60)], "#102c58", haze)
    p.add(
        sky("#1c3470", "#28508c", "#3c74a0", haze, horizon=520),
        stars(13, 90, 420),
        glow(540, 440, 260, "#d8f0e8", 0.8),
        hills,
        mist(550, 70, haze),
    )
    p.add(river(26, 564, "#5890b0", "#0c0c38", mirrors=[(hills, 564)]))
    p.add(solid(["330,584! 420,560 560,540 720,520! 720,600!"], "#163458"))
    tiger = beast.walking(
        Place(530, 548, 0.5, turn=-8),
        nod=14,
        fore=(Paw(60), Paw(170)),
        tail="0,0 -40,-10 -64,-50 -60,-104 -84,-140",
        coat=Coat("#0c1838"),
    )
    p.add(tiger.art)
    p.show(
        "scarf",
        "in two halves",
        bandage(tiger.foreleg).with_loop(*tiger.foreleg.at(0, 0), 36),
        "Half of the scarf is on the tiger's leg.",
    )
    reaching = replace(
        poses.KNEEL,
        hands=(Hand(40, -12, "flat", 20), Hand(84, -48, "open", 14)),
        lean=26,
        curl=10,
        nod=8,
        mood="worried",
    )
    girl = person(GIRL, Place(200, 740, 2.05), reaching)
    p.add(
        glow(290, 620, 260, "#b8dcdc", 0.7),
        rings(301, 892, 40, "#b8dcdc"),
        rings(125, 892, 40, "#b8dcdc"),
        home.landing(Place(330, 740, 1.6), 230, depth=96),
        girl.art,
        props.worn_hat(girl.head, 0.95),
    )
    p.add(half_scarf(girl.neck))

    rng = Rng(8)
    gleams = [
        tapered([(x - w, y), (x, y + 2), (x + w, y)], 6)
        for y in range(1090, 1190, 13)
        for x, w in [(440 + rng.about(30), rng.between(40, 110))]
    ]
    p.add(
        glow(440, 1084, 300, "#f08850", 0.7), solid(gleams, "#ffc24a", 0.8), rings(440, 1090, 250, "#ffd890")
    )
    lamp = mended_lantern(Place(440, 900, 2.4), "lit", 130)
    float_ = canes(
        Place(440, 1062, 1.3), "-54,-2 0,-2 54,-2", "-60,6 0,6 60,6", "-66,14 0,14 66,14", "-72,22 0,22 72,22"
    )
    p.show(
        "lantern",
        "afloat",
        Piece(lamp.art + float_, (440, 1000), 100),
        "The lantern has left its bough for good.",
    )
    boughs = [
        ("-30,170 90,120 220,140 350,90", 26),
        ("80,126 150,50 260,30", 12),
        ("50,140 90,230 180,260", 11),
    ]
    p.show(
        "plum tree",
        "bare",
        Piece(plum(13, boughs, "bare", 1.15), (170, 160), 120),
        "The last petal has fallen.",
    )
    p.add(clump(2, reed, 20, 1290, 1.2))
    return p
