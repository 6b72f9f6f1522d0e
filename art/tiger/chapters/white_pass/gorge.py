"""The bridge, the throw, and the night after it."""

from dataclasses import replace

from art.paper.geometry import Place, box, heading, move
from art.paper.svg import cut, edged, fade, glow, lines
from art.tiger import beast, gear, poses, props
from art.tiger.beast import Paw
from art.tiger.beast_head import Coat
from art.tiger.chapters.white_pass import bridge
from art.tiger.chapters.white_pass.grove import DUSK
from art.tiger.injuries import gash
from art.tiger.limbs import Foot, Hand
from art.tiger.palette import INK
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import clump, reed
from art.tiger.portrait import girl_square_on
from art.tiger.scarves import scarf
from art.tiger.scenery import birds, cloud, mist, rings, shadow, sky, stars, sun
from art.tiger.winter import boulder, crag, peak, snow_cap, snowfield
from art.tiger.woods import laden_pine, thorn


def fury() -> Picture:
    p = Picture(
        "fury",
        story="The ball from his basket. She stops being afraid, and starts being angry.",
        describe="Very close, a girl in a straw hat and green scarf glares straight out through tears. One "
        "hand holds up a striped ball and the other clenches a whole spear. Behind her a rope bridge, with "
        "every plank in place, leads over a gorge to a tiger that waits on the far cliff.",
    )
    haze = "#f4f0e8"
    p.add(sky("#1c3c88", "#4c84c8", "#b4d4ec", haze, horizon=560))
    p.add(peak(12, (210, 90), 340, 640, "#ffffff", "#5c80c4", haze), mist(640, 200, haze))
    p.add(cut([box(0, 640, 700, 560)], fade(640, 1100, (0, haze), (1, "#7ca0d4"))))
    far = "720,250! 560,256! 440,276! 456,340! 520,380! 560,480! 650,540! 690,760! 680,1210! 720,1210!"
    p.add(crag(8, far, "#141c50", "#7ca0d4"), snow_cap(7, "430,278 520,258 620,254 730,248", 22, icicles=44))
    p.add(
        beast.sitting(
            Place(570, 256, 0.42, -1), nod=16, tail="0,0 -40,6 -70,-20 -72,-70", coat=Coat("#14163c")
        ).art
    )
    deck = bridge.span("-30,480 140,470 320,400 456,280", "-30,420 130,424 300,372 440,268", (84, 50), 7)
    p.show("bridge", "whole", Piece(deck, (300, 362), 90), "Every plank of the bridge is in place.")
    p.add(bridge.post(Place(458, 280, 0.5)))
    p.add(crag(4, "-20,500! 40,540! 70,680! 50,800! 130,960! 200,1210! -20,1210!", "#4c68ac", "#8cacdc"))

    hands = Hand(46, -128, "cupped", -20), Hand(57, -124, "grip", -10)
    girl = girl_square_on(Place(340, 1560, 4.5), hands, "furious", -2)
    p.add(cut([girl.head("-46,-41! 0,-50 46,-41! 28,-30 -28,-30")], "#8a5a24"), girl.trunk)
    p.add(scarf(girl.neck, "4,4 7,18 5,32 7,46"), props.hat(girl.head.within(0, -42, 0.96)))
    p.show("spear", "whole", gear.spear(Place(*girl.near_hand, 3.4, turn=-90).within(4, 0)))
    x, y = girl.far_hand
    p.show("ball", "in her hand", props.ball(Place(x - 8, y - 58, 2.7)), "She has picked up the ball.")
    p.add(girl.near_arm)
    return p


def crossing() -> Picture:
    p = Picture(
        "crossing",
        story="The bridge bore a tiger, and has had enough. Her supper goes down with it.",
        describe="Over a deep gorge a rope bridge snaps in the middle. A girl in a straw hat leaps for the "
        "cliff, a whole spear in her fist and a sandal flying at her belt. Her blue bundle has burst, and "
        "its rag and rice cakes tumble with the planks toward a river far below.",
    )
    haze = "#d8f4f4"
    p.add(sky("#4c9cc4", "#c4ecf0", haze, "#58a4c4", "#143c74", horizon=1200), glow(330, 330, 340, "#ffffff"))
    p.add(peak(14, (300, 420), 260, 860, "#ffffff", "#84bcd8", "#8cc4d8"))
    p.add(
        crag(
            9,
            "-20,330! 90,380! 130,560! 200,700! 230,900! 320,1060! 280,1210! -20,1210!",
            "#68a4c8",
            "#1c4880",
        )
    )
    p.add(
        crag(
            10,
            "720,420! 560,520! 520,700! 450,820! 430,960! 380,1060! 460,1210! 720,1210!",
            "#68a4c8",
            "#1c4880",
        )
    )
    p.add(cut([box(0, 900, 700, 300)], fade(900, 1200, (0, "#2c6494", 0), (0.3, "#2c6494"), (1, "#143c74"))))
    stream = (
        "334,950! 356,990 340,1040 392,1100 400,1150 470,1210! 230,1210! 282,1150 316,1100 302,1044 336,992"
    )
    p.add(cut([stream], fade(950, 1200, (0, "#8cc8e4", 0), (0.3, "#8cc8e4"), (1, "#58a4d0"))))
    p.add(rings(352, 1110, 30), rings(340, 1166, 56), mist(930, 90, haze, 0.4))
    p.add(birds("#ffffff", (290, 1010, 0.8), (430, 1060, 0.6)))
    p.add(
        crag(
            11,
            "-20,250! 70,270! 84,340! 50,420! 70,640! 110,800! 100,980! 190,1210! -20,1210!",
            "#1c2454",
            "#0a0c2c",
        )
    )
    right = "720,500! 540,520! 548,590! 600,660! 580,800! 610,900! 540,1060! 520,1210! 720,1210!"
    p.add(crag(12, right, "#1c2454", "#0a0c2c"), snow_cap(8, "526,524 600,506 730,494", 30, icicles=70))
    p.add(snow_cap(9, "-30,244 30,252 84,274", 24, icicles=50), bridge.post(Place(50, 262, 0.9, turn=10)))
    pads = [Place(620, 70, 1.2), Place(450, 60, 0.9, -1), Place(690, 200, 0.9)]
    p.add(laden_pine([("740,300 690,140 580,80 440,60", 44)], pads, INK, INK))

    torn = bridge.span("60,280 130,420 150,540 110,650", " 92,266 176,396 208,540 168,670", (0, 0), 4)
    torn += bridge.span("548,540 490,600 470,680 500,750", "540,506 456,566 416,680 450,776", (0, 0), 3)
    torn += bridge.frayed(
        "60,170 130,260 190,400 250,450", "620,410 540,490 440,540 340,540", "110,650 96,680 104,710"
    )
    torn += bridge.loose_planks(
        Place(286, 690, 0.8, turn=50), Place(230, 800, 1, turn=-30), Place(420, 880, 1.2, turn=24)
    )
    torn += bridge.loose_planks(Place(250, 1090, 0.5, turn=70), Place(320, 940, 0.65, turn=-64))
    p.show(
        "bridge",
        "breaking",
        Piece(torn, (286, 690), 140),
        "The bridge is breaking: its planks are in the air.",
    )
    p.add(bridge.post(Place(630, 512, 1.05, turn=-12)))

    at = Place(380, 500, 1.85)
    arms = Hand(100, -132, aim=-14), Hand(-22, -104, "grip", 130, -1)
    pose = Pose((0, -80), arms, (Foot(52, -30, -10), Foot(-66, -44, 110)), 30, -10, 0, "afraid")
    girl = person(GIRL, at, pose)
    p.add(gear.burst_bundle(Place(330, 446, 1.4, turn=24)))
    p.add(
        *(
            gear.cake(Place(x, y, size, turn=turn))
            for x, y, size, turn in ((246, 566, 1.5, -30), (312, 604, 1.7, 40))
        )
    )
    p.show("spear", "whole", gear.spear(Place(*girl.near_hand, 1.7, turn=-140)))
    p.add(girl.art, scarf(girl.neck, "-7,0 -24,-10 -46,-8 -66,-20"), props.worn_hat(girl.head))
    p.show("sandal", "at her belt", gear.belted_sandal(at, pose, girl, 34))
    return p


def throw() -> Picture:
    p = Picture(
        "throw",
        story="The tiger has come back to see that she is safe. Lin throws.",
        describe="On a cliff top, against a huge low sun, a shouting girl in a straw hat, a sandal at her "
        "belt, has just thrown her spear. It has gashed the foreleg of a tiger, which shrinks back and "
        "cries out, and it is snapping in two on a rock. Below her the remains of a rope bridge hang "
        "straight down the cliff.",
    )
    haze = "#ffe4a4"
    p.add(sky("#381850", "#a0407c", "#f88c48", haze, horizon=700), sun(400, 540, "#ffd070", 210))
    p.add(
        cloud(Place(140, 300, 1.3), "#a0407c", 0.5),
        cloud(Place(580, 400, 1, -1), "#c8506c", 0.4),
        birds("#381850", (470, 230, 1), (540, 180, 0.8), (420, 160, 0.7)),
        mist(860, 200, haze, 0.8),
    )
    p.add(cut([box(0, 860, 700, 340)], fade(860, 1200, (0, haze), (0.4, "#c8708c"), (1, "#48205c"))))
    cliff = "-20,840! 720,820! 720,1210! 100,1210! 70,1080! 20,1000! -20,960!"
    p.add(
        crag(14, cliff, "#58306c", "#1c1030", "#ffc8a0"),
        snow_cap(11, "-30,850 200,866 460,872 740,850", 46, "#f4d0c8", 60),
    )
    p.add(
        cut(
            ["-20,850! -20,784! 300,770 720,760! 720,860! 460,880 200,872"],
            fade(760, 880, (0, "#fff8e8"), (1, "#f4d0c8")),
        )
    )
    hanging = bridge.span("110,880 116,960 106,1040 116,1110", "190,884 194,960 184,1030 192,1090", (0, 0), 3)
    hanging += bridge.frayed("116,1110 110,1130 118,1150", "192,1090 198,1112 190,1134")
    hanging += bridge.post(Place(106, 884, 0.5, turn=-8)) + bridge.post(Place(194, 888, 0.5, turn=8))
    p.show(
        "bridge",
        "hanging down",
        Piece(hanging, (152, 1000), 110),
        "What is left of the bridge hangs down the cliff.",
    )

    at, paws = Place(596, 796, 0.86, -1), (Paw(120), Paw(206, 50, 40))
    tiger = beast.walking(
        at, nod=-12, pitch=-13, crouch=6, fore=paws, hind=(Paw(-20), Paw(-90)), gape=26, winces=True
    )
    p.add(shadow(560, 792, 170, "#58286c"), tiger.art, gash(tiger.foreleg.within(0, 0, 1.15, turn=-50)))
    at = Place(126, 816, 1.6)
    arms = Hand(-40, -108, "grip"), Hand(84, -112, aim=14)
    pose = Pose((0, -70), arms, (Foot(40), Foot(-50, -14, 50)), 24, 0, 2, "fierce")
    girl = person(GIRL, at, pose)
    p.add(shadow(130, 816, 110, "#58286c"), girl.art, scarf(girl.neck, "-7,0 -28,-6 -50,-2 -70,-14"))
    p.add(props.worn_hat(girl.head))
    p.show("sandal", "at her belt", gear.belted_sandal(at, pose, girl, 20))

    strike = (560, 842)
    flight = Place(*strike, turn=heading(girl.near_hand, strike))
    p.add(
        shadow(620, 866, 60, "#58286c"),
        edged(["566,866! 562,836! 590,808! 640,802! 674,830! 678,866!"], "#a888a8", INK, 2),
        lines(["590,810 606,838! 660,846!"], "#58286c", 2),
    )
    p.add(lines(flight.all("-350,-4 -180,-4", "-320,8 -176,8", "-290,20 -190,20"), "#58286c", 2.4, 0.7))
    burst = [move("14,-4! 60,0! 14,4!", *strike, turn, 0.7 + turn % 3 * 0.2) for turn in range(0, 360, 40)]
    pieces = gear.stump(flight.within(-30, 4, 1.8), 70) + gear.spearhead(Place(560, 884, 1.8, turn=72))
    p.add(glow(*strike, 100, "#ffffff", 1), cut(burst, "#ffffff"))
    p.show("spear", "snapping", pieces.looped(536, 890, 120), "The spear is snapping on the rock.")
    return p


def hunger() -> Picture:
    p = Picture(
        "hunger",
        story="No supper, no spear, and it does not feel like winning. The tiger has work to do.",
        describe="At green dusk a girl in a straw hat sits under a snowy pine and weeps over a striped "
        "ball, a sandal at her belt. The splintered stump of a spear lies beside her. On a ledge beyond, a "
        "tiger with a gashed foreleg looks up at a basket, heaped with snow, that is tangled high in a "
        "thorn tree.",
    )
    haze = DUSK[-1]
    p.add(sky(*DUSK, horizon=800), stars(12, 30, 360))
    p.add(
        peak(18, (200, 520), 220, 880, "#d4ecc0", "#4c9484", haze),
        peak(19, (420, 640), 200, 900, "#d4ecc0", "#4c9484", haze),
    )
    p.add(mist(890, 130, haze, 0.85), glow(520, 520, 240, haze, 0.6))
    ledge = "720,630! 560,640! 290,650! 340,690! 470,716! 560,770! 580,830! 650,930! 720,930!"
    p.add(thorn(1, [("690,640 690,480 660,376 570,352", 20), ("684,520 700,420 680,340", 9)], "#0c2830"))
    p.add(
        crag(15, ledge, "#14484c", "#5c9480", haze),
        snow_cap(12, "280,652 440,642 580,638 730,628", 20, icicles=40),
    )
    tiger = beast.walking(Place(420, 644, 0.5), nod=-34, pitch=-6, fore=(Paw(100), Paw(176, 36, -30)))
    p.add(tiger.art, gash(tiger.foreleg.within(0, 0, 1.2)))
    snagged = gear.hung_basket((596, 356), 1, 6)
    caught = snow_cap(3, "548,400 590,394 636,408", 22) + thorn(
        4, [("690,480 630,440 570,430 530,396", 8)], "#0c2830"
    )
    snagged = replace(snagged, art=snagged.art + caught)
    p.show("basket", "caught on a thorn", snagged, "The basket has not yet been pulled down.")

    limbs = [("70,1040 40,800 80,560 60,340 150,170 340,90", 124), ("70,420 170,370 270,390", 32)]
    limbs += [("100,240 260,250 400,210 560,170", 40), ("70,300 10,180 20,70", 30)]
    spots = (
        (60, 80, 1.2),
        (330, 80, 1.4),
        (570, 160, 1.35),
        (330, 240, 1.1),
        (190, 160, 0.9),
        (230, 380, 1.05),
    )
    p.add(laden_pine(limbs, [Place(*spot, -1) for spot in spots], "#141c28", "#041418", "#e4f8e8"))
    p.add(snowfield(6, "-20,940 160,956 420,944 720,924", "#f4fce4", "#3c8088"))

    at = Place(190, 1064, 2.5)
    pose = replace(
        poses.SIT,
        hands=(Hand(56, -56, "cupped", -20), Hand(56, -48, "cupped", -10)),
        curl=30,
        nod=22,
        mood="weeping",
    )
    girl = person(GIRL, at, pose)
    p.add(shadow(240, 1062, 130, "#14484c"), girl.body)
    p.show("ball", "in her hand", props.ball(Place(*at.at(62, -64), 1.7)))
    p.add(
        gear.belted_sandal(at, pose, girl, 10),
        girl.near_arm,
        scarf(girl.neck, "-7,0 -20,4 -30,16 -36,32"),
        props.worn_hat(girl.head),
    )
    p.add(shadow(500, 1092, 110, "#14484c"))
    p.show(
        "spear",
        "a stump",
        gear.stump(Place(580, 1066, 2.5, turn=-8), 76).looped(510, 1074, 104),
        "Only the spear's stump is left.",
    )
    p.add(
        clump(7, reed, 10, 1220, 0.8, "#06202c"),
        boulder(6, Place(90, 1230, 1.5, -1), "#06202c", "#b4dccc"),
        boulder(7, Place(690, 1190, 1.2), "#06202c", "#b4dccc"),
    )
    return p


SCENES = [fury, crossing, throw, hunger]
