"""The pass, the blizzard, and what comes of it."""

from dataclasses import replace

from art.paper.geometry import Place, box, tapered
from art.paper.svg import clipped, glow, gradient, lines, solid
from art.tiger import beast, gear, props
from art.tiger.beast import Paw
from art.tiger.injuries import gash
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.scarves import scarf
from art.tiger.scenery import cloud, mist, moon, shadow, sky, stars
from art.tiger.winter import (
    crag,
    gale,
    paw_prints,
    peak,
    sleet,
    snow_cap,
    snowfield,
    spray,
)
from art.tiger.woods import firs, thorn


def limping() -> Picture:
    p = Picture(
        "limping",
        story="A lull. On three legs, the tiger carries his basket up the pass, and sees where the hat "
        "has come down.",
        describe="Under a moon half lost in cloud a tiger limps up a snowy ridge, a gashed foreleg held off "
        "the ground and an empty basket hanging from its jaws. Far below, among dark firs, a small, "
        "bareheaded girl follows its prints, leaning on the stump of a spear, a sandal at her belt. Behind "
        "her a straw hat is caught in thorns on the cliff. The night is purple. The tiger carries the basket "
        "in its mouth, and the moon is full.",
    )
    haze = "#c4b8f0"
    p.add(
        sky("#100c3c", "#38287c", "#7c64bc", haze, horizon=700),
        stars(13, 40, 400),
        moon(470, 250, "#c8b8ff", 130),
    )
    p.add(
        cloud(Place(230, 170, 1.7), "#1c1650", 1),
        cloud(Place(600, 120, 1.4, -1), "#1c1650", 1),
        cloud(Place(60, 290, 1.2), "#38287c", 0.9),
    )
    p.add(peak(21, (60, 520), 300, 960, "#e4dcfc", "#6c5cb4", haze), mist(940, 200, haze))
    p.add(
        firs(5, "-10,960 160,940 340,960", 0.7, "#6c60b0", "#dcd4fc"),
        snowfield(7, "-20,1010 200,980 460,960 720,960", "#ece8ff", "#7c70c0"),
    )
    rock = (
        "-20,700! 200,660! 460,610! 720,590! 720,1210! "
        "560,1210! 500,1020! 430,930! 400,830! 260,770! 100,760!"
    )
    p.add(
        crag(16, rock, "#2c2464", "#100c30", "#dcd4fc"),
        snow_cap(13, "-40,706 200,656 460,606 740,584", 50, icicles=70),
    )

    at, hurt = Place(290, 640, 0.98, turn=-8), Paw(176, 40, -36)
    tiger = beast.walking(
        at,
        nod=-6,
        gape=14,
        fore=(Paw(84), hurt),
        hind=(Paw(-90), Paw(-220, tip=-10)),
        tail="0,0 -30,40 -44,100 -56,150",
    )
    load = gear.hung_basket(tiger.jaws.at(0, 0), 1.25, -4)
    p.add(tiger.art, gash(tiger.foreleg))
    p.add(load, tiger.lip)
    at = Place(290, 1110, 1.3, -1)
    pose = Pose(
        (0, -74),
        (Hand(62, -84, "grip", 0), Hand(4, -74, "flat")),
        (Foot(32, -14), Foot(-34, -8, 30)),
        22,
        8,
        -14,
        "worried",
    )
    girl = person(GIRL, at, pose)
    p.add(shadow(290, 1112, 70, "#38287c"), paw_prints("190,1100 120,1060 60,1010", 0.7, 0.9, "#584ca0"))
    p.show("spear", "a stump", gear.stump(Place(*girl.far_hand, 1.3, turn=-96).within(18, 0), 98))
    p.add(girl.art, scarf(girl.neck, "-7,0 -26,8 -46,6 -62,16"), gear.belted_sandal(at, pose, girl))
    p.add(props.ball(Place(*girl.near_hand, 0.8).within(-12, 6)))
    limbs = [("640,1010 620,920 570,850 500,810", 14), ("622,930 650,860 640,790", 9)]
    p.add(glow(570, 870, 150, haze, 0.55), thorn(2, limbs, INK))
    hat = props.hat(Place(570, 880, 1.2, turn=24))
    p.show("hat", "caught in thorns", hat, "The hat has come down in the thorns, and she is bareheaded.")
    p.add(thorn(3, [("630,960 590,900 550,880 520,840", 7)], INK))
    p.add(
        firs(6, "-10,1290 40,1320", 1.3, INK, "#b4ace4", per_span=1),
        firs(7, "480,1260 600,1230 700,1240", 1.4, INK, "#b4ace4", per_span=1),
    )
    return p


def gust() -> Picture:
    p = Picture(
        "gust",
        story="No spear, and it does not feel like winning. Then the wind takes his hat.",
        describe="A gale bends the firs on a high pass. A girl with a green scarf and a sandal at her belt "
        "clutches the splintered stump of a spear and a striped ball. She cries out and snatches at her "
        "straw hat, which is whirling up into the air just beyond her fingers. A snowstorm swirls in the "
        "dark sky. Her hat flies away in the wind.",
    )
    haze = "#dce4ec"
    p.add(sky("#10182c", "#2c3c5c", "#7488a8", haze, horizon=820))
    p.add(
        peak(23, (620, 330), 330, 940, "#c4d0e4", "#3c4c74", haze),
        peak(24, (40, 470), 260, 940, "#c4d0e4", "#4c5c84", haze),
    )
    p.add(gale("#0a1024", 0.55, Place(560, 130, 1.7, turn=-8), Place(210, 300, 1.1, turn=-14)))
    p.add(
        gale(
            "#e4ecfc",
            0.55,
            Place(520, 400, 2.1, turn=-24),
            Place(640, 720, 1, turn=-16),
            Place(250, 130, 0.8, turn=-10),
        )
    )
    p.add(mist(880, 220, haze, 0.9), firs(8, "500,990 600,970 700,950", 1.25, "#242c50", "#8c9cbc", 16, 1))
    p.add(snowfield(8, "-20,1040 200,1010 460,970 720,930", "#ffffff", "#6478a4"))
    p.add(firs(9, "-70,1080 -20,1120", 2.1, "#141c34", "#8c9cbc", 12, 1))

    at = Place(300, 1100, 2.5)
    arms = Hand(70, -166, aim=-44), Hand(-30, -92, "grip", 110)
    pose = Pose((0, -78), arms, (Foot(30, -10, 0), Foot(-42, -14, 50)), 12, -16, -30, "afraid")
    girl = person(GIRL, at, pose)
    p.add(shadow(290, 1096, 130, "#2c3c5c"), girl.body, gear.belted_sandal(at, pose, girl, -34))
    p.add(scarf(girl.neck, "6,4 28,14 52,10 76,16"))
    held = Place(*girl.near_hand, 2.3, turn=-128)
    p.show("spear", "a stump", gear.stump(held.within(44, 0), 84), "Only the spear's stump is left.")
    p.add(girl.near_arm, props.ball(Place(*girl.near_hand, 1.3).within(-12, 22)))
    p.add(lines(["330,540 346,500 384,466", "520,620 536,590 540,560"], "#ffffff", 4, 0.8))
    p.show(
        "hat",
        "blowing away",
        props.hat(Place(490, 470, 2.8, turn=34)),
        "The hat has only just left her head.",
    )
    p.add(
        crag(17, "440,1210! 500,1130! 600,1100! 720,1040! 720,1210!", "#242c4c", INK),
        snow_cap(14, "490,1136 600,1096 730,1034", 26),
    )
    p.add(sleet(1, 130, -20))
    return p


def thorny_hat(place: Place) -> Piece:
    """With a twig of the bush that caught it."""
    hat = props.hat(place)
    twig = thorn(5, [(place("-6,-8 -18,-26 -24,-46 -40,-58"), 4.4 * place.scale)], "#8a5a3c")
    return replace(hat, art=hat.art + twig)


def digging() -> Picture:
    p = Picture(
        "digging",
        story="The storm comes back, and Lin lies down in it. The tiger brings the hat, as she did "
        "before, and digs.",
        describe="At night a tiger digs into a drift with its gashed foreleg, and snow flies out behind. In "
        "its mouth is a straw hat with a thorny twig stuck in it. It has uncovered a bareheaded girl to the "
        "waist. Her eyes are shut and her arm is limp. A striped ball and the stump of a spear lie near a "
        "half-buried basket. A snowstorm swirls in the dark sky. The girl lies buried in the snow, by a fir.",
    )
    haze = "#a4c4ec"
    p.add(sky("#080c2c", "#1c3068", "#5880bc", haze, horizon=560), glow(360, 400, 400, "#dcecff", 0.8))
    p.add(gale("#c4dcfc", 0.3, Place(560, 130, 1.4, turn=-6), Place(200, 90, 0.8)))
    p.add(firs(10, "-30,800 40,790", 1.8, "#1c3068", haze, 6, 1), mist(780, 120, haze))
    p.add(snowfield(11, "-20,800 200,810 460,780 720,740", "#dce8fc", "#7c94d4"))

    limp = Hand(10, 0), Hand(-20, -6, "slack", 130)
    girl = person(
        GIRL, Place(346, 1066, 2.5, turn=-70), Pose((0, 0), limp, (Foot(0, 10),) * 2, nod=10, mood="asleep")
    )
    p.add(
        solid(
            ["24,990 70,930 200,940 340,980 330,1110 170,1120 50,1080"],
            gradient(930, 1120, (0, "#5068b0"), (1, "#b4c8f0")),
        ),
        clipped([box(0, 0, 360, 1200)], girl.trunk),
        scarf(girl.neck, "-4,4 -8,18 -16,30 -30,36"),
    )
    drift = (
        "-20,1080! 60,1104 180,1118 270,1090 300,1020 346,960 420,956 520,990 720,980! 720,1210! -20,1210!"
    )
    furrows = [tapered([(x, 972), (x - 22, 1004), (x - 34, 1046)], 8) for x in (366, 390, 414)]
    p.add(
        solid([drift], gradient(960, 1200, (0, "#ffffff"), (1, "#90a4dc"))),
        solid(furrows, "#5870bc"),
        girl.near_arm,
    )

    at = Place(600, 926, 1.15, -1, 12)
    paws = Paw(50, 40, -80), Paw(196, -6, 40)
    tiger = beast.walking(at, nod=-20, pitch=6, crouch=20, fore=paws, hind=(Paw(-100), Paw(-170)), gape=14)
    p.add(tiger.art, gash(tiger.foreleg))
    hat = thorny_hat(Place(tiger.jaws.x - 76, tiger.jaws.y + 18, 1.8, turn=-12))
    p.show("hat", "in the tiger's mouth", hat, "The tiger has fetched the hat out of the thorns.")
    p.add(tiger.lip, lines(["470,950 520,926 590,926", "460,976 530,956 610,962"], "#ffffff", 4, 0.9))
    p.add(spray(3, Place(450, 990, 1.5, -1, 4)), spray(4, Place(540, 966, 1.2, -1, -14)))

    buried = props.basket(Place(560, 1140, 1.2, turn=10))
    heap = snowfield(13, "-20,1190 300,1160 480,1112 580,1104 720,1130", "#e4ecfc", "#90a4dc")
    p.add(buried, heap, shadow(330, 1150, 90, "#48509c"))
    p.show("spear", "a stump", gear.stump(Place(400, 1124, 2, turn=-10), 76))
    p.add(props.ball(Place(170, 1136, 1.3)))
    p.add(sleet(3, 70, 12, 800))
    return p
