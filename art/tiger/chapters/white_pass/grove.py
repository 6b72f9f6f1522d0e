"""From the bamboo to the gorge: the tiger lays a trail."""

from dataclasses import replace

from art.paper.geometry import Place, box, tapered
from art.paper.svg import glow, gradient, solid
from art.tiger import beast, gear, poses, props
from art.tiger.beast_head import Coat
from art.tiger.chapters.white_pass import bridge
from art.tiger.chapters.white_pass.memory import remembered
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.portrait import girl_square_on
from art.tiger.scarves import scarf
from art.tiger.scenery import mist, shadow, sky, snowfall, stars, sun
from art.tiger.winter import SNOW, boulder, crag, paw_prints, peak, snow_cap, snowfield
from art.tiger.woods import bamboo, firs, laden_pine

DUSK = ("#06202c", "#0c4448", "#2c7c68", "#9cc890", "#f4f0b4")
CAKES = ["none", "one", "two", "three"]


def plant_spear(p: Picture, spear: Place, left: str, why: str) -> None:
    """Upright in the snow at dusk, with the cakes that are `left`."""
    x, y = spear.at(-92, 0)
    p.add(shadow(x, y + 10, 60, "#14484c"))
    p.show("spear", "whole", gear.spear(spear))
    p.add(solid([Place(x, y)("-44,8! -22,-6 0,-14 24,-5 46,8! 0,13")], "#e4f4dc"))
    p.show("cakes", left, gear.cakes(Place(*spear.at(66, 0), 2), CAKES.index(left)), why)


def tunnel() -> Picture:
    p = Picture(
        "tunnel",
        story="One cake for breakfast. She watches the prints so hard that she never once looks up.",
        describe="Snow bends tall bamboo into a tunnel. Seen from behind, a girl in a straw hat and green "
        "scarf follows paw prints into it. Two rice cakes hang on a blue cord from her whole, "
        "three-pronged spear. In the bright far opening a tiger walks with a sandal dangling from "
        "its mouth.",
    )
    haze = "#f4fae4"
    p.add(sky("#0c3c50", "#2c8088", "#a4d8c4", haze, horizon=600), glow(410, 540, 380, "#ffffff", 1))
    far = [("170,690 176,480 250,350 400,310", 9), ("660,690 650,470 580,340 440,300", 9)]
    far += [("120,690 120,440 200,290 350,240", 10), ("700,690 700,420 620,270 490,230", 10)]
    p.add(bamboo(1, far, "#84c0b0", "#f4fff8", 0.6, 0.5), mist(660, 90, haze, 0.9))
    p.add(snowfield(1, "-20,690 200,664 420,652 720,676", "#ffffff", "#6ca4c4"))
    middle = [("90,760 80,470 160,240 360,150", 17), ("670,770 690,480 620,230 440,140", 17)]
    middle += [("30,740 20,420 80,200 240,90", 14), ("140,720 128,500 170,330 280,230", 11)]
    middle += [("610,730 630,520 600,360 500,250", 12), ("50,800 50,520 110,330 220,200", 20)]
    shades = [
        tapered(line, 12)
        for line in ("140,720 110,760 40,810", "610,730 640,770 710,820", "90,760 50,800 -20,840")
    ]
    p.add(solid(shades, "#4c88ac", 0.3), bamboo(2, middle, "#206068", "#d4f0ec", 0.85, 0.45))

    tiger = beast.walking(
        Place(370, 668, 0.54),
        nod=-4,
        tail="0,0 -44,10 -80,-16 -92,-70 -66,-110",
        coat=Coat("#1c2038"),
        gape=16,
    )
    p.add(shadow(390, 670, 130, "#4c88ac"), tiger.art)
    held = gear.sandal(Place(tiger.jaws.x + 2, tiger.jaws.y - 4, 0.76, turn=-14))
    p.show("sandal", "in the tiger's mouth", held, "The tiger has not yet dropped the sandal.")
    p.add(tiger.lip)
    p.add(paw_prints("580,1130 590,980 520,850 440,750 330,694", 1.7, 0.85, "#38688c"))

    near = [("10,1220 -4,700 30,280 200,40 400,0", 36), ("700,1220 716,760 690,320 560,70 400,20", 38)]
    p.add(bamboo(5, near, "#08202c", SNOW, 1.25, 0.52))
    p.add(snowfall(3, 40))
    feet = Place(196, 1290, 2.3, turn=3)
    girl = girl_square_on(feet, (Hand(34, -84, "grip", elbow=-1), Hand(62, -120, "grip", -4)))
    spear = Place(*girl.near_hand, 2.2, turn=-86).within(-4, 0)
    p.add(gear.spear(spear))
    p.show("cakes", "two", gear.cakes(Place(*spear.at(66, 0), 2, turn=-16), 2), "One cake has been eaten.")
    p.add(girl.art, scarf(girl.neck, "-6,2 -22,10 -38,12 -54,26"))
    p.show("hat", "hers", props.hat(girl.head.within(0, -34, 1.1, turn=4)))
    p.add(
        boulder(1, Place(700, 1210, 1.3), "#08202c"),
        bamboo(6, [("750,1200 720,1040 660,940", 10)], "#08202c", SNOW, 1, 0.3),
    )
    return p


def sandal() -> Picture:
    p = Picture(
        "sandal",
        story="His sandal, in the very middle of the path. She never thinks to ask who put it there.",
        describe="In golden bamboo a girl in a straw hat kneels and reaches for a big sandal that lies in "
        "the snow by paw prints. Over it stands the pale, imagined figure of a smiling old man. Her "
        "whole spear lies beside her, with two rice cakes on a blue cord. On a ledge above, a tiger "
        "with a notched ear lies watching.",
    )
    haze = "#fff0c0"
    p.add(sky("#584420", "#b88430", "#f4c864", haze, horizon=720), glow(440, 260, 380, "#fff4c8", 0.9))
    thin = [
        (f"{x},860 {x + k},520 {x + k * 2},200 {x + k * 4},-40", 13)
        for x, k in ((90, 6), (170, -5), (250, 4))
    ]
    p.add(bamboo(3, [*thin, ("620,800 626,500 640,200 630,-40", 13)], "#c89c44", "#fff4d0", 0.8, 0.3))
    p.add(mist(780, 200, haze, 0.95))

    rock = "210,400! 300,376! 520,372! 720,360! 720,900! 660,880! 640,700! 600,560! 480,480! 290,450!"
    p.add(
        crag(3, rock, "#2c2430", "#c8a468", haze),
        snow_cap(2, "200,400 300,376 500,372 730,358", 34, icicles=50),
    )
    p.add(beast.lying(Place(520, 372, 0.98, -1), head_at=(206, -150), nod=34).art)
    canes = [("34,1000 40,600 60,240 130,-40", 32), ("-20,420 40,220 140,90 270,30", 12)]
    p.add(bamboo(8, canes, "#20240f", SNOW, 1.15, 0.58))
    p.add(snowfield(2, "-20,880 200,872 460,858 720,880", "#fffaf0", "#9484b4"))
    p.add(paw_prints("630,1080 640,980 620,900", 1.2, 0.86, "#7c689c", 0.55))
    standing = replace(
        poses.OLD_STAND, hands=(Hand(62, -112, "cupped", 10), Hand(10, -96, "flat")), nod=22, mood="glad"
    )
    p.add(remembered(Place(506, 1010, 1.95, -1), standing, "#fff4dc"))

    reaching = (Hand(22, -82, "flat", -70), Hand(78, -34, aim=20))
    pose = replace(poses.KNEEL, hands=reaching, lean=20, curl=10, nod=10, mood="afraid")
    girl = person(GIRL, Place(170, 1066, 2.5), pose)
    p.add(shadow(200, 1066, 130, "#584884"))
    p.add(
        girl.art,
        scarf(girl.neck, "-2,4 -8,18 -12,32 -14,46"),
        props.worn_hat(girl.head),
        shadow(470, 1042, 80, "#584884"),
    )
    found = gear.sandal(Place(540, 1026, 1.4, turn=88))
    p.show(
        "sandal", "lying in the snow", found, "The sandal has been dropped, and she has not yet touched it."
    )
    spear = Place(330, 1100, 2.1, turn=1)
    p.show("spear", "whole", gear.spear(spear))
    p.show("cakes", "two", gear.cakes(Place(*spear.at(62, 0), 2, turn=90), 2))
    p.add(boulder(2, Place(10, 1230, 1.3), "#2c2430"))
    return p


def guest() -> Picture:
    p = Picture(
        "guest",
        story="The first night out. She has brought three cakes, and cannot eat without him. Something "
        "goes by in the dusk.",
        describe="At green dusk a girl in a straw hat kneels under a snowy pine, and holds out her hand to "
        "the pale, imagined figure of an old man. Her whole spear is planted upright, and three rice cakes "
        "hang from it on a blue cord. On a ledge beyond, a tiger carries a sandal in its mouth. A mountain "
        "rises behind.",
    )
    haze = DUSK[-1]
    p.add(sky(*DUSK, horizon=800), stars(11, 30, 360))
    p.add(peak(4, (330, 470), 260, 880, "#d4ecc0", "#4c9484", haze))
    p.add(firs(1, "120,900 300,890 480,900", 0.6, "#6ca488", "#e4f4cc"), mist(890, 130, haze, 0.85))
    ledge = "720,470! 560,474! 290,486! 330,520! 470,546! 590,590! 660,660! 690,930! 720,930!"
    p.add(
        crag(5, ledge, "#14484c", "#5c9480", haze),
        snow_cap(4, "280,488 440,478 600,474 730,468", 20, icicles=40),
    )
    tiger = beast.walking(Place(440, 481, 0.56), nod=-10, gape=16, coat=Coat("#0c1824"))
    p.add(glow(520, 400, 240, haze, 0.7), tiger.art)
    p.show(
        "sandal",
        "in the tiger's mouth",
        gear.sandal(Place(tiger.jaws.x + 2, tiger.jaws.y - 4, 0.7, turn=-24)),
    )
    p.add(tiger.lip)
    limbs = [("40,1040 70,780 50,540 130,320 260,170 420,110", 130), ("80,440 130,400 170,400", 30)]
    limbs += [("170,270 340,250 480,210 620,220", 40), ("110,350 60,200 90,80", 36)]
    spots = (
        (90, 90, 1.3),
        (300, 110, 1.2),
        (480, 100, 1.35),
        (360, 230, 1),
        (610, 210, 1.1),
        (30, 250, 1),
        (130, 390, 0.8),
    )
    p.add(laden_pine(limbs, [Place(*spot) for spot in spots], "#141c28", "#041418", "#e4f8e8"))
    p.add(snowfield(3, "-20,960 140,950 400,936 720,916", "#f4fce4", "#3c8088"))

    seated = Pose(
        (-12, -36),
        (Hand(62, -62, "cupped", 0), Hand(30, -44, "flat")),
        (Foot(-18, -8, 172),) * 2,
        4,
        20,
        10,
        "glad",
    )
    p.add(remembered(Place(610, 1060, 2.1, -1), seated, "#f0f8d8"))
    plant_spear(p, Place(384, 880, 1.9, turn=-88), "three", "No cake has been eaten.")
    serving = (Hand(66, -56, "cupped", 0), Hand(24, -36, "flat"))
    girl = person(
        GIRL, Place(196, 1060, 2.4), replace(poses.KNEEL, hands=serving, curl=10, nod=2, mood="worried")
    )
    p.add(shadow(210, 1060, 120, "#14484c"), girl.art)
    p.add(scarf(girl.neck, "-7,0 -20,10 -28,26 -31,44"), props.worn_hat(girl.head))
    p.add(
        boulder(3, Place(30, 1220, 1.3), "#06202c", "#b4dccc"),
        boulder(4, Place(690, 1240, 1.3, -1), "#06202c", "#b4dccc"),
    )
    return p


def bait() -> Picture:
    p = Picture(
        "bait",
        story="Where the path meets the gorge, the tiger puts down the best thing that she owns.",
        describe="In pink light, a striped ball lies in the snow at the foot of a rope bridge, which has "
        "every plank in place and crosses a misty gorge. An unhurt tiger walks away from the ball, and its "
        "paw prints lead back to it. The sun shines on mountains and firs. The tiger is alone, on a cliff.",
    )
    haze = "#ffdcc8"
    p.add(sky("#3c2c74", "#9c5498", "#f49ca4", haze, horizon=520), sun(270, 250, "#ffd8b0", 50))
    p.add(
        peak(7, (80, 210), 280, 620, "#ffe4e0", "#8c64ac", haze),
        peak(9, (480, 70), 320, 600, "#ffe4e0", "#74509c", haze),
    )
    p.add(
        solid([box(0, 580, 700, 620)], gradient(580, 1150, (0, haze), (0.45, "#d490b4"), (1, "#241448"))),
        mist(590, 130, haze),
    )
    far = "720,590! 560,596! 400,610! 420,660! 480,700! 500,820! 570,900! 590,1210! 720,1210!"
    p.add(
        firs(2, "440,606 480,604 650,596 700,590", 0.7, "#583478", "#ffe4e8", per_span=1),
        crag(6, far, "#6c4088", "#241448", haze),
    )
    p.add(snow_cap(6, "390,612 500,600 620,594 730,588", 18, "#fff0f0", 34))
    deck = bridge.span(
        "436,950 490,846 524,752 540,676 546,612", "600,966 598,850 592,754 586,676 584,610", (124, 40), 4
    )

    p.add(bridge.post(Place(546, 612, 0.4)), bridge.post(Place(584, 610, 0.4)))
    brink = "-20,900! 400,930! 640,980! 630,1060! 570,1130! 580,1210! -20,1210!"
    p.add(
        crag(7, brink, "#38245c", "#140c2c", haze),
        snow_cap(7, "-40,1070 200,1084 480,1070 640,1010", 40, "#d4b0d4", 90),
    )
    shelf = "-20,890! 200,900 400,920 600,956 650,996! 570,1052 400,1086 200,1096 -20,1080!"
    p.add(solid([shelf], gradient(890, 1100, (0, "#fff8f4"), (1, "#d4b0d4"))))
    p.show("bridge", "whole", Piece(deck, (560, 740), 100))
    p.add(bridge.post(Place(430, 958, 1.3)), bridge.post(Place(606, 976, 1.32)))

    # It walks away from the ball. Bowed over it, it could as well be fetching it.
    p.add(paw_prints("460,1046 380,1040 290,1010", 0.9, 0.95, "#8c64ac"))
    p.add(shadow(215, 968, 150, "#583884"), beast.walking(Place(245, 962, 0.62, flip=-1)).art)
    p.add(shadow(524, 1040, 50, "#583884"))
    p.show(
        "ball",
        "left at the bridge",
        props.ball(Place(520, 994, 2.4)),
        "The tiger has given up the ball, and nobody has picked it up.",
    )
    p.add(bamboo(4, [("-40,330 20,180 110,70 240,20", 12)], INK, "#fff0f0", 1.1, 0.2))
    return p
