"""The bridge, the throw, and the night after it."""

from dataclasses import replace

from art.paper.geometry import Place, box, move, ribbon, slit
from art.paper.svg import cut, fade, glow, lines
from art.tiger import beast, poses, props
from art.tiger.beast import Coat, Paw
from art.tiger.chapters.white_pass import bridge, gear, portrait
from art.tiger.chapters.white_pass.grove import DUSK
from art.tiger.chapters.white_pass.winter import boulder, crag, peak, snow_cap, snowfield
from art.tiger.chapters.white_pass.woods import firs, laden_pine, thorn
from art.tiger.chapters.white_pass.wound import foreleg, gash
from art.tiger.palette import CREAM, INK
from art.tiger.people import GIRL, Foot, Hand, Pose, person
from art.tiger.picture import Picture, Piece
from art.tiger.plants import clump, reed
from art.tiger.scenery import birds, mist, shadow, sky, stars, sun


def fury() -> Picture:
    p = Picture(
        "fury",
        story="The ball from his basket. She stops being afraid, and starts being angry.",
        describe="Very close, a girl in a straw hat and green scarf glares straight out through tears. One "
        "hand holds up a purple ball and the other clenches a whole spear. Behind her a rope bridge, with "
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

    head = Place(326, 740, 2.6, turn=-2)
    grip, palm = head.within(106, 86, 0.72, -1), head.within(-86, 84, 0.72)
    p.show("spear", "whole", gear.spear(Place(grip.x, grip.y, 2.9, turn=-88).within(-22, 0)))
    p.add(portrait.raised_arms(head))
    p.add(props.scarf_length(head.within(16, 68, 2), "0,0 4,14 0,28 3,40"), portrait.muffler(head))
    p.add(
        cut([head("-89,-28! 0,-44 89,-28! 54,-8 -54,-8")], "#8a5a24"),
        portrait.face(head, "furious", hatted=True),
    )
    p.add(props.hat(head.within(0, -29, 1.8)))
    p.add(portrait.fist(grip))
    p.show("ball", "in her hand", props.ball(Place(*palm.at(1, -22), 2.7)), "She has picked up the ball.")
    p.add(portrait.cupped_hand(palm))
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
    p.add(
        cut([ribbon("340,940 366,990 334,1050 384,1120 340,1210", [2, 18, 56])], "#c4f0fc"),
        mist(930, 90, haze, 0.4),
    )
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

    torn = bridge.span("60,280 100,420 150,540 160,650", "92,266 146,400 204,520 222,630", (0, 0), 4)
    torn += bridge.span("548,540 480,590 420,660 396,740", "540,506 456,552 380,630 346,716", (0, 0), 3)
    torn += bridge.frayed(
        "60,170 130,260 190,400 250,450", "620,410 540,490 440,540 340,540", "160,650 156,680 170,710"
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
    arms = Hand(100, -132, aim=-14), Hand(-30, -112, "grip", elbow=-1)
    pose = Pose((0, -80), arms, (Foot(52, -30, -10), Foot(-66, -44, 110)), 30, -10, 0, "afraid")
    girl = person(GIRL, at, pose, hatted=True)
    p.add(gear.burst_bundle(Place(330, 446, 1.4, turn=24)))
    p.add(
        *(
            gear.cake(Place(x, y, size, turn=turn))
            for x, y, size, turn in ((246, 566, 1.5, -30), (312, 604, 1.7, 40))
        )
    )
    p.show("spear", "whole", gear.spear(Place(*girl.near_hand, 1.7, turn=-150)))
    p.add(girl.art, props.scarf(girl.neck, "-7,0 -24,-10 -46,-8 -66,-20"), props.worn_hat(girl.head))
    p.show("sandal", "at her belt", gear.belted_sandal(at, pose, girl, 34))
    return p


def throw() -> Picture:
    p = Picture(
        "throw",
        story="The tiger has come back to see that she is safe. Lin throws.",
        describe="Against an orange sky a shouting girl, a sandal at her belt, has just thrown her spear. "
        "It has cut a pale gash in the foreleg of a flinching tiger, and is snapping in two on the rock. "
        "Far behind her the remains of a rope bridge hang straight down a cliff.",
    )
    haze = "#ffe4a4"
    p.add(sky("#381850", "#a0407c", "#f88c48", haze, horizon=620), sun(400, 290, "#ffd070", 170))
    p.add(peak(16, (300, 690), 300, 1000, "#ffe0b8", "#c8708c", haze), mist(960, 240, haze, 0.8))
    p.add(
        crag(
            13,
            "-20,380! 150,396! 166,470! 150,560! 176,700! 130,860! 150,1060! -20,1060!",
            "#84407c",
            "#f0b494",
            haze,
        )
    )
    p.add(
        firs(4, "0,390 50,394", 0.7, "#58286c", "#ffd8c0", per_span=1),
        snow_cap(10, "-30,378 70,386 160,398", 18, "#ffe8d8"),
    )
    hanging = bridge.span("84,404 86,490 80,570 86,650", "134,406 136,490 130,560 134,630", (0, 0), 4)
    hanging += bridge.frayed("86,650 82,670 88,690", "134,630 138,650 132,672")
    hanging += bridge.post(Place(84, 402, 0.45)) + bridge.post(Place(134, 404, 0.45, turn=14))
    p.show(
        "bridge",
        "hanging down",
        Piece(hanging, (112, 530), 84),
        "What is left of the bridge hangs down the cliff.",
    )

    rock = "720,470! 560,476! 420,500! 404,560! 450,620! 500,660! 490,780! 550,880! 530,1100! 720,1100!"
    p.add(
        crag(14, rock, "#38204c", "#1c1030", "#ffc8a0"),
        snow_cap(11, "440,496 560,474 730,466", 24, "#fff0e4", 30),
    )
    at, hurt = Place(580, 476, 0.86, -1), Paw(196, 84, 40)
    paws = Paw(110), hurt
    flinching = beast.walking(at, nod=-14, pitch=-9, crouch=6, fore=paws, hind=(Paw(-60), Paw(-130)))
    p.add(flinching.art, gash(foreleg(at, hurt, -9, 6)))

    p.add(cut([slit("350,770 352,720 366,670", 5), slit("322,740 326,690 340,640", 3)], CREAM, 0.9))
    burst = [move("14,-4! 66,0! 14,4!", 418, 500, turn, 0.7 + turn % 3 * 0.2) for turn in range(0, 360, 40)]
    pieces = gear.stump(Place(394, 530, 1.8, turn=-62), 76) + gear.spearhead(Place(366, 484, 1.8, turn=-170))
    p.add(glow(418, 500, 110, "#ffffff", 1), cut(burst, "#ffffff"))
    p.show("spear", "snapping", pieces.looped(350, 520, 106), "The spear is snapping on the rock.")

    p.add(snowfield(5, "-20,1030 200,1040 460,1070 720,1040", "#fff0dc", "#9c5c90"))
    at = Place(236, 1130, 2.05)
    arms = Hand(84, -160, aim=-44), Hand(-36, -100, "grip")
    pose = Pose((0, -72), arms, (Foot(46), Foot(-58, -14, 50)), 22, -4, -24, "fierce")
    girl = person(GIRL, at, pose, hatted=True)
    p.add(shadow(230, 1132, 140, "#58286c"), girl.art, props.scarf(girl.neck, "-7,0 -30,6 -54,0 -76,12"))
    p.add(props.worn_hat(girl.head))
    p.show("sandal", "at her belt", gear.belted_sandal(at, pose, girl, 20))
    p.add(boulder(5, Place(620, 1200, 1.5), "#1c1030", "#fff0e4"))
    return p


def hunger() -> Picture:
    p = Picture(
        "hunger",
        story="No supper, no spear, and it does not feel like winning. The tiger has work to do.",
        describe="At green dusk a girl in a straw hat sits under a snowy pine, her head bowed over a purple "
        "ball, a sandal at her belt. A blue rag hangs from the splintered stump of a spear, planted "
        "upright. On a ledge beyond, a tiger with a gashed foreleg stretches toward an empty basket that is "
        "caught on a thorn tree.",
    )
    haze = DUSK[-1]
    p.add(sky(*DUSK, horizon=800), stars(12, 30, 360))
    p.add(
        peak(18, (200, 520), 220, 880, "#d4ecc0", "#4c9484", haze),
        peak(19, (420, 640), 200, 900, "#d4ecc0", "#4c9484", haze),
    )
    p.add(mist(890, 130, haze, 0.85), glow(520, 520, 240, haze, 0.6))
    ledge = "720,630! 560,640! 350,650! 380,690! 470,716! 560,770! 580,830! 650,930! 720,930!"
    p.add(thorn(1, [("676,640 680,500 650,416 560,392", 20), ("684,520 700,420 680,340", 9)], "#0c2830"))
    p.add(
        crag(15, ledge, "#14484c", "#5c9480", haze),
        snow_cap(12, "340,652 440,642 580,638 730,628", 20, icicles=40),
    )
    at, hurt = Place(466, 642, 0.5), Paw(200, 56, 40)
    tiger = beast.walking(at, nod=-26, pitch=-8, fore=(Paw(100), hurt), coat=Coat("#0c1824"))
    p.add(tiger.art, gash(replace(foreleg(at, hurt, -8), scale=0.62)))
    snagged = gear.hung_basket((606, 396), 1, 6)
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

    at = Place(196, 1054, 2.75)
    pose = replace(
        poses.SIT,
        hands=(Hand(66, -48, "flat", -40), Hand(58, -44, "flat", -10)),
        curl=30,
        nod=22,
        mood="weeping",
    )
    girl = person(GIRL, at, pose, hatted=True)
    p.add(shadow(250, 1052, 130, "#14484c"), girl.body)
    p.show("ball", "in her hand", props.ball(Place(*at.at(64, -58), 1.7)))
    p.add(
        gear.belted_sandal(at, pose, girl, 10),
        girl.near_arm,
        props.scarf(girl.neck, "-7,0 -20,4 -30,16 -36,32"),
        props.worn_hat(girl.head),
    )
    p.add(shadow(540, 1084, 50, "#14484c"))
    p.show(
        "spear", "a stump", gear.stump(Place(530, 880, 2.6, turn=-94), 78), "Only the spear's stump is left."
    )
    p.add(gear.burst_bundle(Place(534, 950, 1.5, turn=-24)), lines(["526,950 540,948"], gear.INDIGO, 7))
    p.add(
        clump(7, reed, 10, 1220, 0.8, "#06202c"),
        boulder(6, Place(90, 1230, 1.5, -1), "#06202c", "#b4dccc"),
        boulder(7, Place(690, 1190, 1.2), "#06202c", "#b4dccc"),
    )
    return p


SCENES = [fury, crossing, throw, hunger]
