"""The pass, the blizzard, and what comes of it."""

from art.paper.geometry import Place, move, slit
from art.paper.svg import cut, edged, fade, glow, lines
from art.tiger import beast, props
from art.tiger.beast import Paw
from art.tiger.chapters.white_pass import gear, portrait
from art.tiger.chapters.white_pass.curled import curled
from art.tiger.chapters.white_pass.winter import (
    boulder,
    crag,
    footsteps,
    gale,
    paw_prints,
    peak,
    sleet,
    snow_cap,
    snowfield,
)
from art.tiger.chapters.white_pass.woods import firs, thorn
from art.tiger.chapters.white_pass.wound import foreleg, gash
from art.tiger.palette import CREAM, INK
from art.tiger.people import GIRL, Foot, Hand, Pose, girl_from_behind, person
from art.tiger.picture import CARD, Picture
from art.tiger.plants import bank
from art.tiger.scenery import cloud, drops, mist, moon, shadow, sky, stars, sun


def limping() -> Picture:
    p = Picture(
        "limping",
        story="On three legs, the tiger carries his basket up to where the girl cannot miss it.",
        describe="Under a moon half lost in cloud a tiger limps up a snowy ridge, a gashed foreleg held off "
        "the ground and an empty basket hanging from its jaws. Far below, among dark firs, a small girl in "
        "a straw hat, a sandal at her belt, climbs after it, leaning on the stump of a spear.",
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

    at, hurt = Place(290, 640, 0.98, turn=-8), Paw(178, 40, 62)
    tiger = beast.walking(
        at,
        nod=0,
        fore=(Paw(84), hurt),
        hind=(Paw(-90), Paw(-220, tip=-10)),
        tail="0,0 -30,40 -44,100 -56,150",
    )
    load = gear.hung_basket((tiger.mouth[0] + 14, tiger.mouth[1] + 2), 1.25, -8)
    p.add(tiger.art, gash(foreleg(at, hurt)))
    p.show(
        "basket",
        "in the tiger's mouth",
        load,
        "The tiger has the basket down, and has not yet left it for her.",
    )

    at = Place(210, 1110, 1.2)
    pose = Pose(
        (0, -74),
        (Hand(62, -84, "grip"), Hand(20, -104, "grip")),
        (Foot(32, -14), Foot(-34, -8, 30)),
        22,
        8,
        -14,
        "worried",
    )
    girl = person(GIRL, at, pose, hatted=True)
    p.add(shadow(210, 1112, 70, "#38287c"), paw_prints("330,1110 390,1070 410,1010", 0.7, 0.9, "#584ca0"))
    p.show("spear", "a stump", gear.stump(Place(*girl.far_hand, 1.3, turn=-84).within(16, 0), 92))
    p.add(girl.art, props.scarf(girl.neck, "-7,0 -26,8 -46,6 -62,16"), gear.belted_sandal(at, pose, girl))
    p.show("hat", "on her head", props.worn_hat(girl.head))
    p.add(
        firs(6, "0,1230 50,1260", 1.5, INK, "#b4ace4", per_span=1),
        firs(7, "480,1260 600,1230 700,1240", 1.4, INK, "#b4ace4", per_span=1),
    )
    return p


def gust() -> Picture:
    p = Picture(
        "gust",
        story="She has his basket. The wind takes his hat.",
        describe="A gale bends the firs on a high pass. A girl with a sandal at her belt clutches a basket "
        "that holds a purple ball and a splintered stick. She cries out and snatches at her straw hat, "
        "which is whirling up into the air just beyond her fingers.",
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
    arms = Hand(66, -180, aim=-54), Hand(-30, -96, "grip")
    pose = Pose((0, -78), arms, (Foot(30, -14, 24), Foot(-42, -20, 60)), 12, -16, -30, "afraid")
    girl = person(GIRL, at, pose)
    p.add(shadow(290, 1096, 130, "#2c3c5c"), girl.body, gear.belted_sandal(at, pose, girl, -34))
    p.add(props.scarf(girl.neck, "6,2 28,10 54,0 78,6 104,-8"))
    held = gear.laden_basket(Place(*girl.near_hand, 1.6, turn=16).within(0, 92))
    p.show("basket", "in her hand", held, "She has picked up the basket, and still has hold of it.")
    p.add(girl.near_arm, lines(["330,570 346,510 384,466", "490,610 510,570 512,536"], "#ffffff", 4, 0.8))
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
        describe="Seen from straight above, in driving snow: a wandering line of small footprints ends at a "
        "bareheaded girl, who lies on her back with her eyes shut and one arm flung out. Snow is drifting "
        "over her legs. A basket with a purple ball in it lies on its side. Beyond her reach, a straw hat "
        "is caught in black thorns.",
    )
    drift = "#dce0f8"
    p.add(cut([CARD], drift), glow(380, 620, 420, "#ffffff", 1))
    ripples = (
        (250, 110, 1.2),
        (260, 260, 1),
        (200, 390, 1.1),
        (520, 440, 1.3),
        (100, 640, 0.8),
        (600, 780, 1),
        (590, 850, 0.7),
    )
    comb = slit("-110,14 -50,-6 10,4 60,-2 120,-24", 9)
    p.add(
        cut(
            [move(comb, x + k, y + k, -14, size - k / 80) for x, y, size in ripples for k in (0, 26)],
            "#7c88cc",
            0.45,
        )
    )
    at = Place(236, 1090, 3.1, turn=15)
    girl = girl_from_behind(at, (Hand(48, -96, elbow=-1), Hand(68, -160)), -6)
    hollow = at(
        "-34,-20 -42,-70 -66,-92 -50,-140 -32,-160 -28,-204 0,-226 32,-200 44,-178 "
        "78,-180 80,-146 46,-116 42,-60 34,-20"
    )
    p.add(cut([move(hollow, -8, -10)], "#7c88cc"), cut([hollow], "#b8c0ec"))
    head = girl.head.within(0, -25, 0.55)
    p.add(props.scarf(girl.neck, "-6,2 -28,-6 -46,-24 -70,-28"), girl.art, portrait.muffler(head))
    p.add(portrait.face(head, "senseless", hatted=True), gear.sandal(at.within(8, -99, 0.36, turn=-20)))
    p.add(cut([at("-70,-24! -30,-34 -4,-46 22,-44 70,-72! 50,10! -50,14!")], drift))
    p.add(
        cut(
            at.all(
                slit("-56,-22 -20,-30 10,-38 56,-56", 3),
                slit("-40,-8 0,-18 44,-30", 2.4),
                slit("-30,6 0,0 30,-10", 2),
            ),
            "#a4b0e4",
        )
    )
    p.add(footsteps("520,1220 480,1130 380,1130 300,1090", 1.3, "#6c78bc"))
    p.show(
        "basket", "dropped", gear.laden_basket(Place(480, 960, 1.4, turn=74)), "She has let the basket fall."
    )

    night = "#1c2460"
    p.add(cut([CARD], fade(0, 1200, (0, night, 0.9), (0.36, night, 0), (0.8, night, 0), (1, night, 0.6))))
    rocks = (
        "-20,-20! 250,-20! 200,80! 130,130! 140,230! 70,320! 60,440! -20,500!",
        "-20,820! 50,870! 70,980! 130,1060! 150,1210! -20,1210!",
        "720,1020! 650,1070! 620,1140! 570,1210! 720,1210!",
    )
    for seed, rock in enumerate(rocks):
        p.add(cut([move(rock, 16, 22)], night, 0.3), crag(20 + seed, rock, "#141840", "#0c102c"))
    limbs = [
        ("730,60 600,110 480,140 340,130", 30),
        ("620,104 610,230 640,360", 16),
        ("730,280 640,290 540,320 440,310", 16),
    ]
    p.add(thorn(2, [*limbs, ("560,124 490,60 390,40", 14)], INK))
    p.show(
        "hat",
        "caught in thorns",
        props.hat(Place(490, 250, 2.3, turn=20)),
        "The hat has come down in the thorns.",
    )
    p.add(thorn(3, [("720,390 590,300 500,270 420,200", 11)], INK), sleet(2, 90, -20, 480))
    return p


def digging() -> Picture:
    p = Picture(
        "digging",
        story="The tiger brings the hat back, as she did before. There is nobody to give it to.",
        describe="At night a tiger with a straw hat in its mouth digs at a drift with its gashed foreleg, "
        "where a green fringe sticks out. We see down through the snow: the scarf leads to a girl lying "
        "deep below, eyes shut, a sandal at her belt and a basket buried beside her.",
    )
    haze = "#a4c4ec"
    p.add(sky("#080c2c", "#1c3068", "#5880bc", haze, horizon=560), glow(360, 400, 400, "#dcecff", 0.8))
    p.add(gale("#c4dcfc", 0.3, Place(560, 130, 1.4, turn=-6), Place(200, 90, 0.8)))
    p.add(firs(10, "-50,690 -20,680", 2, "#1c3068", haze, 6, 1), mist(660, 90, haze), sleet(3, 80, -12, 640))

    at, hurt = Place(590, 650, 1.3, -1), Paw(212, -22, 10)
    tiger = beast.walking(at, nod=16, pitch=6, fore=(Paw(70), hurt))
    hat = props.hat(Place(tiger.mouth[0] - 74, tiger.mouth[1] + 22, 1.9, turn=-10))
    p.show("hat", "in the tiger's mouth", hat, "The tiger has fetched the hat out of the thorns.")
    p.add(tiger.art, gash(foreleg(at, hurt, 6)))

    surface = "-20,680 110,664 220,676 300,694 380,660 520,646 720,630"
    p.add(bank(1, surface, fade(640, 1100, (0, "#dce8fc"), (0.5, "#a4bcec"), (1, "#7890d4")), 0))
    strata = [f"-20,{y} 160,{y - 24} 420,{y + 10} 720,{y - 30}" for y in (770, 850, 950)]
    p.add(*(bank(1, line, fade(700, 1200, (0, "#34509c", 0.14), (1, "#34509c", 0.2)), 0) for line in strata))
    p.add(snow_cap(17, surface, 44), glow(270, 940, 300, "#ffffff", 1))
    p.add(drops("#ffffff", (330, 690), (-30, 64, 1.8), (-48, 70, 1.4), (-150, 56, 1.6), (-128, 66, 1.3)))
    ground = "-20,990! 90,1014! 200,1030! 420,1036! 500,1056! 620,1046! 720,1010! 720,1210! -20,1210!"
    p.add(crag(25, ground, "#1c2458", "#080c24"))

    at = Place(338, 978, 2.2, turn=-76).within(0, 14)
    arms = Hand(24, -62, "flat", -110), Hand(22, -50, "flat", -100)
    pose = Pose((0, -14), arms, (Foot(14, 40, 70), Foot(6, 46, 76)), 0, 8, 14, "asleep")
    girl = person(GIRL, at, pose)
    trail = "0,0 16,-22 40,-44 44,-74 20,-100 12,-124 20,-148"
    p.add(props.scarf_length(Place(girl.neck.x, girl.neck.y, 2), trail))
    p.add(girl.art, props.scarf(girl.neck, None), gear.belted_sandal(at, pose, girl, -70))
    buried = gear.laden_basket(Place(572, 1008, 1, turn=74))
    p.show("basket", "buried", buried, "The snow has buried the basket, and her.")
    return p


def waking() -> Picture:
    p = Picture(
        "waking",
        story="She wakes, and she is warm.",
        describe="The sky is clear. Under a rock hung with icicles, a tiger with snow on its back and a "
        "gashed foreleg lies curled round a girl. She has opened her eyes wide and lifts one hand toward "
        "its sleeping face. A straw hat is laid over her like a blanket, and a basket with a purple ball "
        "stands upright on the snow beside them.",
    )
    haze = "#ffe0b8"
    p.add(sky("#28286c", "#7c64ac", "#f4a8a0", haze, horizon=560), sun(520, 400, "#ffe0a0", 50))
    p.add(
        peak(27, (680, 270), 240, 700, "#fff0e0", "#9c78b4", haze),
        peak(28, (300, 330), 260, 700, "#fff0e0", "#b488b8", haze),
    )
    p.add(snowfield(10, "-20,700 300,690 720,680", "#fff4e8", "#7c6cb4"))
    roof = "-20,-20! 720,-20! 720,70! 560,130! 400,150! 260,230! 140,270! 80,400! 50,600! 70,760! -20,800!"
    ice = snow_cap(15, "76,400 140,262 260,222 400,142 560,122 730,62", 6, "#e4dcfc", 150)
    p.add(ice, crag(26, move(roof, 0, 14), "#140f30", "#3c2860", "#ffd8c0"))

    at = Place(290, 980, 1.72)
    tiger = curled(at, nod=14, head_at=(164, -122))
    p.add(shadow(330, 1036, 380, "#483884"), tiger.behind)
    p.add(snow_cap(16, at("-226,-204 -170,-252 -104,-268 -40,-286 40,-284 104,-264 170,-250"), 34))
    head = Place(236, 796, 1.55, turn=10)
    p.add(edged([head("-30,50 -48,76 -44,126! 64,110! 52,72 30,50")], INK, CREAM, 5))
    p.add(portrait.muffler(head), portrait.face(head, "wondering", (3, -0.6)))
    p.add(portrait.reaching_arm(Place(366, 902, 1.2, turn=-36)))
    p.show(
        "hat", "laid over her", props.hat(Place(250, 1000, 3.1, turn=-5)), "The hat has been laid over her."
    )
    p.add(tiger.front, gash(tiger.foreleg.within(0, 0, 0.8, turn=10)), shadow(560, 1160, 70, "#483884"))
    p.show("basket", "dug out", gear.laden_basket(Place(560, 1150, 1.1)))
    p.add(boulder(8, Place(80, 1230, 1.5), "#140f30", "#fff0e8"))
    return p


SCENES = [limping, gust, fallen, digging, waking]
