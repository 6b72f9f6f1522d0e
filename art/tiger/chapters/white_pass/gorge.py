"""The bridge, the throw, and the night after it."""

from dataclasses import replace

from art.paper.geometry import Place, box, heading, move, tapered
from art.paper.svg import glow, gradient, outlined, solid
from art.tiger import beast, gear, poses, props
from art.tiger.beast import Paw
from art.tiger.beast_head import Coat
from art.tiger.chapters.white_pass import bridge
from art.tiger.chapters.white_pass.grove import DUSK, plant_spear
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
        story="The last cake is gone. In the morning she has stopped being afraid, and started being angry.",
        describe="Very close, on a snowy cliff top, a girl in a straw hat and green scarf glares straight "
        "out through tears. One hand holds up a striped ball and the other clenches a whole spear, from "
        "which a bare blue cord hangs. She has a sandal at her belt. Behind her a rope bridge, with every "
        "plank in place, leads over a gorge to a tiger that waits on the far cliff. Snowy mountains stand "
        "against a blue sky.",
    )
    haze = "#f4f0e8"
    p.add(sky("#1c3c88", "#4c84c8", "#b4d4ec", haze, horizon=560))
    p.add(peak(12, (210, 90), 340, 640, "#ffffff", "#5c80c4", haze), mist(640, 200, haze))
    p.add(solid([box(0, 640, 700, 560)], gradient(640, 860, (0, haze), (1, "#5c80c4"))))
    far = "720,250! 560,256! 440,276! 456,340! 520,380! 560,480! 650,540! 690,760! 680,1210! 720,1210!"
    p.add(crag(8, far, "#141c50", "#7ca0d4"), snow_cap(7, "430,278 520,258 620,254 730,248", 22, icicles=44))
    p.add(
        beast.sitting(
            Place(570, 256, 0.42, -1), nod=16, tail="0,0 -40,6 -70,-20 -72,-70", coat=Coat("#14163c")
        ).art
    )
    deck = bridge.span("50,716 190,610 340,460 456,280", "-50,690 110,580 300,430 440,268", (110, 50), 7)
    p.show("bridge", "whole", Piece(deck, (350, 380), 90), "Every plank of the bridge is in place.")
    p.add(bridge.post(Place(458, 280, 0.5)))
    p.add(
        snowfield(4, "-20,690 80,716 300,800 560,850 720,840", "#ffffff", "#8cacdc"),
        bridge.post(Place(44, 730, 1.1)),
    )

    hands = Hand(52, -124, "cupped", -30), Hand(64, -116, "grip", -10)
    at = Place(350, 1500, 4.1)
    girl = girl_square_on(at, hands, "furious", -2)
    p.add(girl.far_arm)
    p.add(solid([girl.head("-46,-41! 0,-50 46,-41! 28,-30 -28,-30")], "#8a5a24"), girl.trunk)
    p.add(gear.sandal(at.within(-11, -104, 0.26, turn=8)))
    p.add(scarf(girl.neck, "4,4 7,18 5,32 7,46"), props.hat(girl.head.within(0, -42, 0.96)))
    spear = Place(*girl.near_hand, 3.2, turn=-86).within(4, 0)
    cord = gear.cakes(Place(*spear.at(66, 0), 1.7, -1, -16), 0)
    p.add(gear.spear(spear))
    p.show("cakes", "none", cord.with_loop(*cord.centre, 70), "She has eaten the last cake.")
    x, y = girl.far_hand
    p.show("ball", "in her hand", props.ball(Place(x - 8, y - 58, 2.7)))
    p.add(girl.hands)
    return p


def crossing() -> Picture:
    p = Picture(
        "crossing",
        story="The bridge bore a tiger, and has had enough.",
        describe="Over a deep gorge a rope bridge snaps in the middle, and its planks tumble toward a river "
        "far below. A girl in a straw hat leaps for the cliff, a striped ball in one hand and a sandal "
        "flying at her belt. Her other fist holds a whole spear, from which a bare blue cord flies. Snowy "
        "mountains stand against a blue sky.",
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
        solid(
            [box(0, 900, 700, 300)], gradient(900, 1200, (0, "#2c6494", 0), (0.3, "#2c6494"), (1, "#143c74"))
        )
    )
    stream = (
        "334,950! 356,990 340,1040 392,1100 400,1150 470,1210! 230,1210! 282,1150 316,1100 302,1044 336,992"
    )
    p.add(solid([stream], gradient(950, 1200, (0, "#8cc8e4", 0), (0.3, "#8cc8e4"), (1, "#58a4d0"))))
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
    pads = [Place(650, 60, 1.1), Place(500, 40, 0.8, -1)]
    p.add(laden_pine([("750,240 700,120 600,64 490,44", 44)], pads, INK, INK))

    torn = bridge.span("60,280 130,420 150,540 110,650", " 92,266 176,396 208,540 168,670", (0, 0), 4)
    torn += bridge.span("548,540 490,600 470,680 500,750", "540,506 456,566 416,680 450,776", (0, 0), 3)
    torn += bridge.frayed(
        "60,170 130,270 190,370 214,440", "620,410 560,480 490,520 420,590", "110,650 96,680 104,710"
    )
    torn += bridge.loose_planks(
        Place(280, 730, 0.8, turn=50), Place(230, 800, 1, turn=-30), Place(420, 880, 1.2, turn=24)
    )
    torn += bridge.loose_planks(Place(250, 1090, 0.5, turn=70), Place(320, 940, 0.65, turn=-64))
    p.show(
        "bridge",
        "breaking",
        Piece(torn, (286, 730), 140),
        "The bridge is breaking: its planks are in the air.",
    )
    p.add(bridge.post(Place(630, 512, 1.05, turn=-12)))

    at = Place(370, 520, 1.85)
    arms = Hand(90, -128, "cupped", -24), Hand(-36, -140, "grip", 190, -1)
    pose = Pose((0, -80), arms, (Foot(52, -30, -10), Foot(-66, -44, 110)), 30, -10, 0, "afraid")
    girl = person(GIRL, at, pose)
    spear = Place(*girl.near_hand, 1.4, turn=-110).within(30, 0)
    p.show("spear", "whole", gear.spear(spear))
    p.show("cakes", "none", gear.cakes(Place(*spear.at(66, 0), 1.2, -1, -24), 0))
    x, y = girl.far_hand
    p.add(props.ball(Place(x + 4, y - 28, 1.3)), girl.body, scarf(girl.neck, "-7,0 -22,-12 -40,-18 -54,-34"))
    p.add(girl.near_arm, props.worn_hat(girl.head))
    p.add(gear.belted_sandal(at, pose, girl, 34))
    return p


def throw() -> Picture:
    p = Picture(
        "throw",
        story="The tiger has come back to see that she is safe. Lin throws.",
        describe="Against a huge low sun, a shouting girl in a straw hat has just thrown her spear. She has "
        "a sandal at her belt and a striped ball in her other hand. The spear has gashed the foreleg of a "
        "tiger, which flinches and cries out, and it is snapping in two on a rock. Behind them the remains "
        "of a rope bridge hang straight down the far cliff. She looks angry, and birds cross an orange "
        "sunset. The tiger roars, on the snow.",
    )
    haze, shade = "#ffe4a4", "#58286c"
    p.add(sky("#381850", "#a0407c", "#f88c48", haze, horizon=760), sun(420, 620, "#ffd070", 250))
    p.add(cloud(Place(560, 200, 1.2, -1), "#a0407c", 0.5), birds("#381850", (400, 170, 1), (470, 110, 0.8)))
    far = "-20,190! 120,200! 236,226! 216,330! 204,470! 130,560! 110,720! 150,960! -20,960!"
    p.add(
        crag(14, far, "#48205c", "#f0a080", "#ffc8a0"),
        snow_cap(11, "-30,186 120,198 240,222", 22, "#f4d0c8", 40),
    )
    hanging = bridge.span("110,216 114,300 108,380 118,440", "176,226 180,300 174,370 184,420", (0, 0), 3)
    hanging += bridge.frayed(
        "118,440 112,460 120,484", "184,420 190,444 182,468", "106,150 80,220 70,300 78,380"
    )
    hanging += bridge.post(Place(108, 214, 0.62, turn=-6)) + bridge.post(Place(178, 224, 0.62, turn=8))
    p.show(
        "bridge",
        "hanging down",
        Piece(hanging, (150, 330), 130),
        "What is left of the bridge hangs down the cliff.",
    )
    p.add(mist(860, 240, haze, 0.95), snowfield(5, "-20,900 200,890 460,910 720,900", "#fff8e8", "#b8709c"))

    paws = Paw(96), Paw(220, 50, 40)
    tiger = beast.walking(
        Place(664, 990, 1.14, -1),
        nod=-4,
        pitch=-17,
        crouch=8,
        fore=paws,
        hind=(Paw(10), Paw(-50)),
        gape=30,
        winces=True,
    )
    at = Place(132, 984, 1.95)
    arms = Hand(-26, -100, "cupped", 170), Hand(82, -110, aim=20)
    pose = Pose((0, -70), arms, (Foot(44), Foot(-42, -14, 50)), 22, 0, 0, "fierce")
    girl = person(GIRL, at, pose)
    wound = tiger.foreleg.at(0, 0)
    flight = Place(*wound, turn=heading(girl.near_hand, wound))
    p.add(shadow(620, 992, 170, shade), tiger.art, gash(flight.within(0, -4, 1.5, turn=-46)))
    p.add(shadow(140, 984, 130, shade), girl.art, props.ball(Place(*girl.far_hand, 1.3).within(-4, -14)))
    p.add(scarf(girl.neck, "-7,0 -26,-6 -46,-2 -62,-14"), props.worn_hat(girl.head))
    p.show("sandal", "with the girl", gear.belted_sandal(at, pose, girl, 20))

    strike = flight.at(136, 26)
    rock = Place(*strike)
    p.add(
        shadow(620, strike[1] + 196, 130, shade),
        outlined(
            [rock("-70,190! -52,110! -22,70! 2,-6! 50,-30! 150,0! 150,200! 20,204")], "#c8a0b8", INK, 2.4
        ),
    )
    p.add(solid([rock("50,-30! 150,0! 150,198! 30,201! 60,120! 26,50!")], "#8c6490"))
    p.add(
        solid(
            [
                flight(tapered([(start, y), (start + 90, y), (-36, y)], 5))
                for start, y in ((-190, -2), (-170, 20), (-200, 42))
            ],
            shade,
            0.7,
        )
    )
    burst = [move("14,-4! 60,0! 14,4!", *strike, turn, 0.7 + turn % 3 * 0.2) for turn in range(0, 360, 40)]
    pieces = gear.stump(flight.within(106, 26, 2.2), 70) + gear.spearhead(
        Place(*strike, 2.2, turn=124).within(18, 0)
    )
    p.add(
        glow(*strike, 80, "#ffffff", 1), solid(burst, "#ffffff"), boulder(6, Place(60, 1250, 1.5), "#381850")
    )
    p.show(
        "spear",
        "snapping",
        pieces.with_loop(strike[0] - 36, strike[1] + 30, 96),
        "The spear is snapping on the rock.",
    )
    return p


def mourning() -> Picture:
    p = Picture(
        "mourning",
        story="The ball from his basket. Now she is sure that he is dead. The tiger has one more thing to "
        "fetch.",
        describe="At green dusk a girl in a straw hat sits under a snowy pine and weeps over a striped ball, "
        "a sandal at her belt. Her whole spear is planted upright, and one rice cake hangs from it on a blue "
        "cord. On a ledge beyond, a tiger lifts an unhurt foreleg and looks up at a basket, heaped with "
        "snow, that is tangled high in a thorn tree. A mountain rises behind.",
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
    p.add(tiger.art)
    snagged = gear.hung_basket((596, 356), 1, 6)
    caught = snow_cap(3, "548,400 590,394 636,408", 22) + thorn(
        4, [("690,480 630,440 570,430 530,396", 8)], "#0c2830"
    )
    p.add(snagged, caught)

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
    ball = props.ball(Place(*at.at(62, -64), 1.7))
    p.show("ball", "in her hand", ball, "She has picked up the ball.")
    p.add(
        gear.belted_sandal(at, pose, girl, 10),
        girl.near_arm,
        scarf(girl.neck, "-7,0 -20,4 -30,16 -36,32"),
        props.worn_hat(girl.head),
    )
    plant_spear(p, Place(500, 930, 1.9, turn=-88), "one", "One cake is left, and the spear is whole.")
    p.add(
        clump(7, reed, 10, 1220, 0.8, "#06202c"),
        boulder(6, Place(90, 1230, 1.5, -1), "#06202c", "#b4dccc"),
        boulder(7, Place(690, 1190, 1.2), "#06202c", "#b4dccc"),
    )
    return p
