"""From the boat's return to the dawn."""

from dataclasses import replace
from itertools import pairwise

from art.paper.geometry import Place, along, box, heading, move, tapered
from art.paper.svg import clipped, glow, gradient, lines, mix, outlined, solid
from art.tiger import beast, home, poses, props
from art.tiger.beast import Paw
from art.tiger.beast_head import Coat
from art.tiger.lanterns import broken_lantern, lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import CREAM, INK
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture
from art.tiger.plants import bank, clump, fir, pine, reed
from art.tiger.portrait import girl_square_on
from art.tiger.scarves import scarf
from art.tiger.scenery import cloud, mist, moon, ridge, rings, river, shadow, sky, snowfall, stars
from art.tiger.winter import snowfield

_GAP = "#2c1c40"


def hope() -> Picture:
    p = Picture(
        "hope",
        story="A hat in the mist! She snatches up the lantern and runs to meet him.",
        describe="Under a high moon, a laughing girl in a green scarf runs along a jetty holding out a lit "
        "lantern. Some way off a boat drifts in through thick mist. A straw hat shows above it, but the mist "
        "hides whoever is aboard, all but the tip of something striped. It is night, with stars.",
    )
    haze = "#b4c4ec"
    p.add(sky("#0c1240", "#203478", "#5470b8", haze, horizon=700), stars(4, 44, 380))
    p.add(moon(400, 150, "#9cb8ff", 70), cloud(Place(570, 250, 0.9), "#8ca4e0", 0.3))
    p.add(
        ridge(17, 700, [(50, 330, 66), (230, 220, 60), (690, 370, 60)], "#243878", haze),
        mist(680, 300, haze, 0.8),
    )

    ferry = props.boat(Place(504, 750, 0.76, -1), "#3c4a8c")
    tail = beast.striped_tail(
        Place(600, 720, 0.6), "0,0 40,-30 56,-90 40,-150 64,-190", Coat("#3c4a8c"), "#c8a890"
    )
    p.add(river(12, 720, haze, "#2c4088", mirrors=[(ferry.art, 751)]), tail)
    p.add(glow(490, 650, 150, "#3c4a8c", 1), glow(490, 610, 90, "#3c4a8c", 1))
    p.show("hat", "in the mist", props.hat(Place(474, 580, 1.15, turn=-5)))
    p.add(cloud(Place(480, 640, 1.15), "#b4c4ec", 0.94), cloud(Place(570, 700, 1.2, -1), "#c4d0f4", 0.96))
    p.add(cloud(Place(400, 716, 1), "#ccd6f6", 0.96), cloud(Place(130, 600, 0.9), "#d4dcf8", 0.5))
    p.show("boat", "drifting in", ferry, "The boat is coming in, but has not reached the landing.")
    p.add(mist(764, 50, haze, 0.6), cloud(Place(300, 766, 0.9, -1), "#d4dcf8", 0.5))

    girl = person(
        GIRL, Place(190, 1064, 1.9), replace(poses.RUN, feet=(Foot(40, -10, -8), poses.RUN.feet[1]), nod=-18)
    )
    lamp = lantern(Place(*girl.far_hand, 1.6, turn=8))
    p.show("lantern", "carried", lamp, "She has picked the lantern up, and it is whole.")
    p.add(home.landing(Place(580, 1060, 1.6), 380, depth=110), girl.art)
    p.add(scarf(girl.neck, "-7,0 -28,-4 -50,-16 -74,-12"))
    p.add(pine(5, [("-30,270 50,220 130,220 210,190", 22), ("30,230 60,140 130,90", 11)]))
    p.add(clump(3, reed, 700, 1270, 1.1))
    return p


def stranger() -> Picture:
    p = Picture(
        "stranger",
        story="It is not Grandfather.",
        describe="A huge tiger with a notched ear sits in a boat at the very end of a jetty, the moon behind "
        "its head, and stares straight out. It holds a straw hat in its mouth, by the crown. In front, seen "
        "from behind, a girl in a green scarf reels back with one hand up, and a lit lantern drops from her "
        "other hand. It is night, with stars.",
    )
    haze = "#8ca0e0"
    p.add(
        sky("#0a0e38", "#1c2870", "#4c64b8", haze, horizon=720),
        stars(6, 30, 400),
        moon(360, 300, "#a8bcff", 230),
    )
    p.add(ridge(19, 700, [(10, 300, 66), (710, 260, 60)], "#2c3c8c", haze), mist(690, 110, haze))
    p.add(river(5, 705, haze, "#182060"))

    p.add(outlined(["34,690! 200,684 356,682 520,694 672,732! 560,800! 150,800!"], "#5c4060", INK, 5))
    hat = props.hat(Place(370, 574, 3.1, turn=-4))
    p.add(clipped([box(0, 0, 700, 790)], beast.facing(Place(360, 836, 1.3), tilt=-4, holds=hat.art)))
    p.show("hat", "in the tiger's mouth", replace(hat, art=""), "The tiger still has the hat in its mouth.")
    p.add(outlined(["34,692! 150,744 356,762 560,756 672,733! 600,800! 110,800!"], INK, "#b8703c", 2.4))
    p.show("boat", "back", props.boat(Place(356, 830, 1.6, -1)))

    deck = gradient(840, 1200, (0, "#8c7080"), (0.55, "#e0a870"), (1, "#a87070"))
    p.add(
        rings(356, 834, 340, haze, 0.06),
        home.boards(4, ((130, 856), (580, 856), (-160, 1210), (860, 1210)), 7, deck, _GAP),
    )
    girl = girl_square_on(
        Place(226, 1376, 2.4, turn=-7), (Hand(44, -164, aim=-70), Hand(72, -170, aim=-30)), tilt=-6
    )
    p.add(
        shadow(500, 1156, 60, _GAP, 0.4),
        lines(["414,950 436,962 450,984", "424,926 456,940 478,970"], CREAM, 4),
    )
    lamp = lantern(Place(446, 996, 1.7, turn=-40))
    p.show("lantern", "falling", lamp, "The lantern has left her hand and not yet landed.")
    p.add(girl.art, scarf(girl.neck, "-6,2 -14,18 -28,32 -40,52"))
    return p


def offering() -> Picture:
    p = Picture(
        "offering",
        story="She seizes the fishing spear. The tiger only lies down, and nudges the hat toward her.",
        describe="On a jetty a shouting girl in a green scarf levels a fishing spear over a tiger. The tiger "
        "lies flat, chin on its paws, behind a straw hat that rests on the planks. In front, a crushed "
        "lantern smokes. The moon hangs just above the hills. It is night, and the girl looks angry. She "
        "points the spear at the tiger.",
    )
    haze = "#c4ccf4"
    hills = ridge(21, 770, [(20, 330, 60), (300, 220, 60), (500, 270, 70), (720, 380, 56)], "#4858a8", haze)
    p.add(
        sky("#0c1040", "#24307c", "#6878c8", haze, horizon=760),
        stars(7, 40, 400),
        moon(420, 360, "#a8b8ff", 84),
    )
    p.add(
        hills,
        mist(750, 150, haze, 0.85),
        river(14, 770, haze, "#0c1040", mirrors=[(hills, 770)], glitter=420),
    )
    deck = gradient(890, 1200, (0, "#d4bcd0"), (0.5, "#a888b0"), (1, "#54406c"))
    p.add(home.boards(6, ((-40, 890), (740, 890), (-300, 1210), (1000, 1210)), 7, deck, _GAP))
    p.add(solid([box(0, 884, 700, 7)], _GAP))

    p.add(shadow(600, 966, 190, _GAP), shadow(130, 984, 110, _GAP), shadow(340, 976, 76, _GAP))
    p.add(beast.lying(Place(672, 964, 0.92, -1), head_at=(196, -108), nod=2).art)
    hat = props.hat(Place(346, 968, 1.5, turn=-3))
    p.show("hat", "on the planks", hat, "The hat has been set down, and not yet picked up.")

    levelling = (Hand(56, -98, "grip", 50), Hand(12, -98, "grip", 70))
    guard = Pose((0, -70), levelling, (Foot(38), Foot(-42, -8, 14)), 6, 4, 8, "fierce")
    girl = person(GIRL, Place(140, 982, 2.05), guard)
    p.add(girl.art)
    p.show("scarf", "hers", scarf(girl.neck, "-7,0 -20,-4 -34,-14 -48,-12"))
    aim = heading(girl.near_hand, girl.far_hand)
    p.add(props.spear(Place(*girl.far_hand, 1.8, turn=aim).within(-30, 0)), girl.hands)
    p.add(shadow(484, 1112, 90, _GAP))
    p.show("lantern", "broken", broken_lantern(Place(480, 1110, 2)), "The lantern lies crushed.")
    boughs = [
        ("730,170 620,130 500,140 400,90", 30),
        ("640,135 580,70 490,30", 13),
        ("620,132 590,200 520,226", 10),
    ]
    p.add(pine(9, boughs, size=1.1))
    return p


def grief() -> Picture:
    p = Picture(
        "grief",
        story="It walks away along the bank, and stops, and looks back. She does not see.",
        describe="Close up, a girl in a green scarf kneels and weeps, holding a straw hat to her chest. A "
        "spear and a crushed lantern lie on the planks. Far behind her, where the moon sinks behind a hill, "
        "a tiger has stopped and turned to look at her. It is night, with stars. The tiger stands on a rock, "
        "in front of the full moon.",
    )
    haze = "#b8b4e4"
    p.add(
        sky("#12123c", "#2c2c70", "#6864ac", haze, horizon=700),
        stars(8, 30, 300),
        moon(520, 310, "#b0b0f4", 124),
    )
    p.add(ridge(22, 780, [(50, 360, 70), (230, 250, 60)], "#5c58a4", haze))
    p.add(ridge(23, 780, [(510, 416, 250)], "#3c3c88", haze, wooded=False))
    pausing = (Paw(80), Paw(160))
    p.add(
        beast.walking(
            Place(524, 370, 0.38, -1),
            nod=16,
            hind=(Paw(-120), Paw(-220)),
            tail="0,0 -44,10 -80,-16 -92,-70",
            fore=pausing,
            coat=Coat("#1c1848"),
        ).art
    )
    p.add(mist(760, 220, haze, 0.95), river(16, 800, haze, "#1c1c54", glitter=560))
    deck = gradient(950, 1200, (0, "#c8b0cc"), (1, "#6c5484"))
    p.add(home.boards(8, ((-40, 950), (740, 950), (-240, 1210), (940, 1210)), 5, deck, _GAP))
    p.add(solid([box(0, 944, 700, 8)], _GAP))

    hugging = (Hand(30, -50, "flat"), Hand(40, -46, "flat", -16))
    bowed = replace(poses.KNEEL, hands=hugging, lean=2, curl=14, nod=22, mood="weeping")
    girl = person(GIRL, Place(390, 1076, 3.8, -1), bowed)
    p.add(shadow(430, 1078, 210, _GAP), girl.body)
    hat = props.hat(Place(262, 900, 2.7, turn=-28))
    p.show("hat", "in her arms", hat, "She has picked up the hat, and not yet put it on.")
    p.add(girl.near_arm)
    p.show("scarf", "hers", scarf(girl.neck, "-7,0 -22,6 -33,22 -38,46"))
    p.add(shadow(584, 1112, 80, _GAP))
    p.show("lantern", "broken", broken_lantern(Place(584, 1110, 1.7)))
    p.add(props.spear(Place(300, 1136, 1.9, -1, turn=-2)))
    return p


def pursuit() -> Picture:
    p = Picture(
        "pursuit",
        story="At dawn the first snow shows her which way it went. She puts on his hat and takes the spear.",
        describe="Snow falls at dawn. A girl in a green scarf and a straw hat too big for her strides away "
        "from a stilt house, gripping a spear. She follows a line of big paw prints that winds up a white "
        "slope between fir trees, toward the mountains.",
    )
    haze, blue = "#ffe0cc", "#484890"
    p.add(sky("#4c5ca4", "#a498c8", "#f4c0c4", haze, horizon=540), glow(500, 440, 320, "#fff6d8", 0.9))
    p.add(ridge(26, 540, [(230, 380, 70), (420, 270, 60)], "#b0a4d0", haze))
    p.add(
        ridge(25, 580, [(70, 330, 70), (320, 220, 64), (680, 380, 70)], "#7074b8", haze), mist(570, 80, haze)
    )
    p.add(river(18, 590, haze, "#6c78c0"), home.landing(Place(220, 644, 0.45), 520, blue))
    p.add(snowfield(4, "-20,640 60,640 130,664 170,730", "#fffaf4", "#c4c0e8", 800))
    p.add(home.house(Place(100, 644, 0.5), blue, "#b8b4dc"))
    p.add(
        solid(
            [
                move(
                    "-60,-88! -36,-100 -26,-120! 0,-121 26,-120! 36,-100 60,-88! 30,-92 0,-100 -30,-92",
                    100,
                    644,
                )
            ],
            "#ffffff",
        )
    )
    p.add(
        bank(
            1,
            "150,760 300,620 420,540 540,500 720,490",
            gradient(490, 720, (0, "#fffaf4"), (1, "#c4c0e8")),
            0,
        )
    )
    for x, y, size in ((400, 566, 0.42), (440, 544, 0.32), (620, 530, 0.5), (664, 560, 0.66)):
        p.add(fir(Place(x, y, size), "#7c7cbc", "#fff4f0"))
    slope = gradient(660, 1200, (0, "#fffaf6"), (0.55, "#e4e0f8"), (1, "#9c9cd4"))
    p.add(
        bank(1, "-20,800 160,770 380,700 560,664 720,680", slope, 0),
        fir(Place(668, 860, 1.3), blue, "#ffffff"),
    )
    drifts = (
        "-10,880 60,862 130,866",
        "380,790 420,772 470,770",
        "540,1130 620,1100 710,1104",
        "20,1160 150,1140 280,1156",
    )
    p.add(solid([tapered(line, 7) for line in drifts], "#a8a4dc", 0.5))

    trail = along("30,1160 230,1156 440,1116 556,960 550,800 500,700 506,610 540,516", 2)
    for i, (spot, ahead) in enumerate(pairwise(trail)):
        foot = Place(*spot, 1.3 * 0.88 ** max(0, i - 4), turn=heading(spot, ahead) + 90).within(
            13 - i % 2 * 26, 0
        )
        p.add(solid(props.paw_print(foot), mix(blue, "#9894d0", i / 14)))

    marching = (Hand(60, -116, "grip", 0), Hand(-34, -92, "grip"))
    stride = Pose((0, -77), marching, (Foot(38, -10, -12), Foot(-38, -10, 30)), 12, -4, -12, "resolute")
    girl = person(GIRL, Place(290, 1080, 1.9), stride)
    p.add(
        shadow(290, 1082, 120, blue),
        props.spear(Place(*girl.far_hand, 1.9, turn=-84).within(14, 0)),
        girl.art,
    )
    p.show("scarf", "hers", scarf(girl.neck, "-7,0 -28,6 -50,0 -72,8"))
    p.show("hat", "on her head", props.worn_hat(girl.head, 1.05), "She is wearing the hat.")
    p.add(snowfall(2, 120))
    return p


SCENES = [hope, stranger, offering, grief, pursuit]
