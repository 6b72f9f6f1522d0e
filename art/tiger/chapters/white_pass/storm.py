"""The pass, the blizzard, and what comes of it."""

from dataclasses import replace

from art.paper.geometry import Place, box, move, tapered
from art.paper.svg import clipped, glow, gradient, lines, solid
from art.tiger import beast, gear, props
from art.tiger.beast import Paw
from art.tiger.beast_head import NEAR
from art.tiger.injuries import gash
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture
from art.tiger.scarves import scarf
from art.tiger.scenery import cloud, mist, moon, shadow, sky, stars, sun
from art.tiger.winter import (
    boulder,
    crag,
    footsteps,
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
        story="On three legs, the tiger carries his basket up to where the girl cannot miss it.",
        describe="Under a moon half lost in cloud a tiger limps up a snowy ridge, a gashed foreleg held off"
        " the ground and an empty basket hanging from its jaws. Far below, among dark firs, a small girl in"
        " a straw hat, a sandal at her belt, follows its prints, leaning on the stump of a spear.",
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
    p.show(
        "basket",
        "in the tiger's mouth",
        load,
        "The tiger has the basket down, and has not yet left it for her.",
    )

    p.add(tiger.lip)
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
    p.show("hat", "on her head", props.worn_hat(girl.head))
    p.add(
        firs(6, "-10,1290 40,1320", 1.3, INK, "#b4ace4", per_span=1),
        firs(7, "480,1260 600,1230 700,1240", 1.4, INK, "#b4ace4", per_span=1),
    )
    return p


def gust() -> Picture:
    p = Picture(
        "gust",
        story="She has his basket. The wind takes his hat.",
        describe="A gale bends the firs on a high pass. A girl with a green scarf and a sandal at her belt "
        "clutches a basket that holds a striped ball and a splintered stick. She cries out and snatches at "
        "her straw hat, which is whirling up into the air just beyond her fingers.",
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
    held = gear.laden_basket(Place(*girl.near_hand, 1.6, turn=16).within(0, 92))
    p.show("basket", "in her hand", held, "She has picked up the basket, and still has hold of it.")
    p.add(girl.near_arm, lines(["330,540 346,500 384,466", "520,620 536,590 540,560"], "#ffffff", 4, 0.8))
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


def fallen() -> Picture:
    p = Picture(
        "fallen",
        story="She goes after it until she cannot. The snow is very soft.",
        describe="In driving snow, a wandering line of small footprints ends at a bareheaded girl who lies "
        "face down with her eyes shut, one arm stretched out and a sandal at her belt. Snow is settling on "
        "her. A basket with a striped ball and a splintered stick lies on its side. Far beyond her reach, a"
        " straw hat is caught in black thorns.",
    )
    haze = "#b8c4e8"
    p.add(sky("#0c1030", "#242c60", "#6874ac", haze, horizon=760), glow(330, 800, 420, "#ffffff", 0.7))
    p.add(gale("#dce4fc", 0.4, Place(380, 170, 1.8, turn=6), Place(220, 430, 1.1, turn=10)))
    p.add(firs(11, "-10,720 90,730 190,750", 0.8, "#6874ac", haze, 10, 1), mist(750, 130, haze, 0.9))
    p.add(snowfield(9, "-20,740 200,770 460,790 720,770", "#f4f6ff", "#6470b4"))
    p.add(footsteps("10,770 130,800 50,860 60,930", 0.8, "#8c98d0"))
    limbs = [
        ("660,900 650,720 600,560 480,440", 30),
        ("650,720 690,560 660,380", 18),
        ("620,610 520,600 430,540", 12),
    ]
    p.add(shadow(660, 900, 50, "#6470b4"), thorn(2, [*limbs, ("590,540 600,440 560,340", 12)], INK))
    p.show(
        "hat",
        "caught in thorns",
        props.hat(Place(530, 530, 2.1, turn=24)),
        "The hat has come down in the thorns.",
    )
    p.add(thorn(3, [("650,700 590,600 520,560 470,490", 10)], INK))

    at = Place(256, 952, 2.2, turn=88)
    arms = Hand(0, -20), Hand(26, -112, "slack", -84)
    pose = Pose((0, 0), arms, (Foot(8, 72, 70), Foot(2, 68, 80)), 0, 0, -30, "asleep")
    girl = person(GIRL, at, pose)
    p.add(shadow(290, 1000, 250, "#6470b4", 0.5), girl.art, scarf(girl.neck, "-4,-6 -22,-22 -44,-24 -62,-34"))
    p.add(gear.sandal(at.within(-4, -18, 0.37, turn=-60)))
    p.add(
        snow_cap(5, "130,946 170,938 220,930 280,922", 22),
        snow_cap(6, "60,1000 160,992 300,1004", 30, "#dce0f8"),
    )
    p.add(shadow(330, 1130, 90, "#48509c"))
    p.show(
        "basket", "dropped", gear.laden_basket(Place(260, 1092, 1.2, turn=76)), "She has let the basket fall."
    )
    p.add(boulder(9, Place(660, 1220, 1.4), "#141840"), sleet(2, 150, 14))
    return p


def digging() -> Picture:
    p = Picture(
        "digging",
        story="The tiger brings the hat back, as she did before. There is nobody to give it to.",
        describe="At night a tiger with a straw hat in its mouth digs into a drift with its gashed foreleg, "
        "and snow flies out behind. It has uncovered a bareheaded girl to the waist. Her eyes are shut and "
        "her arm is limp. Nearby, a basket is buried to the rim.",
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
    hat = props.hat(Place(tiger.jaws.x - 76, tiger.jaws.y + 18, 1.8, turn=-12))
    p.show("hat", "in the tiger's mouth", hat, "The tiger has fetched the hat out of the thorns.")
    p.add(tiger.lip, lines(["470,950 520,926 590,926", "460,976 530,956 610,962"], "#ffffff", 4, 0.9))
    p.add(spray(3, Place(450, 990, 1.5, -1, 4)), spray(4, Place(540, 966, 1.2, -1, -14)))

    buried = gear.laden_basket(Place(560, 1140, 1.2, turn=10))
    heap = snowfield(13, "-20,1190 300,1160 480,1112 580,1104 720,1130", "#e4ecfc", "#90a4dc")
    p.show(
        "basket", "buried", replace(buried, art=buried.art + heap), "The snow has buried the basket, and her."
    )
    p.add(sleet(3, 70, 12, 800))
    return p


def waking() -> Picture:
    p = Picture(
        "waking",
        story="She wakes, and she is warm.",
        describe="At a clear sunrise, under a rock hung with icicles, a tiger with snow on its back and a "
        "gashed foreleg lies asleep round a girl, its tail curled about her. Her eyes are open, and she "
        "smiles and lifts a hand to its cheek. A straw hat is laid over her like a blanket, and a basket "
        "with a striped ball stands upright on the snow.",
    )
    haze = "#ffe0b8"
    p.add(sky("#28286c", "#7c64ac", "#f4a8a0", haze, horizon=560), sun(470, 370, "#ffe0a0", 50))
    p.add(
        peak(27, (680, 270), 240, 700, "#fff0e0", "#9c78b4", haze),
        peak(28, (300, 330), 260, 700, "#fff0e0", "#b488b8", haze),
    )
    p.add(snowfield(10, "-20,700 300,690 720,680", "#fff4e8", "#7c6cb4"))
    roof = "-20,-20! 720,-20! 720,70! 560,130! 400,150! 260,230! 140,270! 80,400! 50,600! 70,760! -20,800!"
    ice = snow_cap(15, "76,400 140,262 260,222 400,142 560,122 730,62", 6, "#e4dcfc", 150)
    p.add(ice, crag(26, move(roof, 0, 14), "#140f30", "#3c2860", "#ffd8c0"))

    at = Place(316, 960, 1.24)
    tiger = beast.lying(at, head_at=(172, -176), nod=-14, faces_us=True, asleep=True, tail="0,0 4,4 8,8")
    p.add(
        glow(400, 720, 380, "#fff0c8", 0.9), shadow(350, 964, 350, "#483884"), tiger.art, gash(tiger.foreleg)
    )
    p.add(snow_cap(16, at("-220,-90 -190,-132 -136,-152 -70,-142 -10,-138"), 62))
    arms = Hand(52, -96, "flat", -36), Hand(16, -34, "flat", -10)
    nestled = Pose((0, -14), arms, (Foot(68, -8, -20), Foot(72, -6, -40)), -22, 10, -16, "laughing")
    girl = person(GIRL, Place(306, 1024, 2.5), nestled)
    p.add(shadow(330, 1030, 200, "#483884"), girl.body, scarf(girl.neck, "-7,0 -17,12 -20,28 -22,44"))
    p.show(
        "hat", "laid over her", props.hat(Place(394, 1000, 2.1, turn=4)), "The hat has been laid over her."
    )
    curl = "10,-14 -14,24 20,66 110,80 210,82 290,72"
    p.add(
        girl.near_arm, beast.striped_tail(at.within(-206, -28), curl, NEAR, NEAR.stripes(at.within(0, 120)))
    )
    p.add(shadow(580, 1164, 70, "#483884"))
    p.show("basket", "dug out", gear.laden_basket(Place(580, 1160, 1.1)))
    p.add(boulder(8, Place(60, 1250, 1.4), "#140f30", "#fff0e8"))
    return p


SCENES = [limping, gust, fallen, digging, waking]
