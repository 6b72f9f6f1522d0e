"""Vera is found out, and sent after him."""

from dataclasses import replace

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import exhibits, faces
from art.waxworks.cast.helmet import helmet, helmet_loop
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.midge import Midge
from art.waxworks.cast.poses import HER_POSE
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held
from art.waxworks.cast.vera import DOUBLE, Vera, glove_loop
from art.waxworks.ink import flat, form, line, local, put
from art.waxworks.palette import BLUE, SHELL, SILVER, TIN, WHITE
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import gifts
from art.waxworks.sets import ballroom, depth, gallery

_PUDDLE = "-190,0 -120,-24 30,-20 150,-18 210,8 130,26 70,46 -40,34 -140,34"


def sneeze() -> Picture:
    p = Picture(
        "dummy-sneeze",
        story="It was not a handkerchief, and Midge solves a real crime at last.",
        describe="A soaked lady sneezes enormously. A smug girl in a helmet with one horn has her by the "
        "wrist, and holds up her glove, which has four brown fingertips. A huge frightened woman tries to "
        "hide behind the girl. A candle has gone out, and is smoking. The girl’s raincoat is green, and a "
        "puddle lies near a gramophone and a chandelier. The lady seems to scream, with wet hair and a "
        "purple dress.",
    )
    cam = camera(60, -230, 0.58, -4)
    p.add(
        depth.deep_ballroom(cam, SHELL),
        ballroom.gramophone(cam.within(540, 120)),
        marks.limelight(SHELL, 350, 660, 420, 540),
        marks.burst(200, 580, 150, 240),
    )
    stand = Place(84, 770, 1)
    p.add(ballroom.candle_stand(stand))
    p.show(
        "candle",
        "out",
        gifts.candle(stand.within(0, ballroom.STAND_TOP, 1.1), 1, lit=False),
        "The candle is out.",
    )
    at = Place(196, 1050, 1.04)
    p.add(
        ballroom.dais(Place(130, 1030, 0.85), SHELL, footlights=False),
        put(at.within(0, -10, 0.9), flat(BLUE, _PUDDLE)),
    )
    blown = Pose(
        Hand(-120, -290, "open", 130),
        Hand(186, -490, "open", -72, -1, size=1.5),
        (Foot(-50, -14, -1, 30), Foot(50, 0, 1)),
        lean=-2,
        nod=-12,
    )
    her = figure(Vera("soaked", 4), at, blown, faces.SNEEZE.to(-0.4))
    p.add(her.but_hands)
    p.show("glove", "four stains", replace(glove_loop(her.right), art=her.hands))
    for x, y, turn in ((-128, 30, 80), (-124, -50, 120), (-10, -166, 175), (60, -186, 195), (126, -176, 215)):
        p.add(put(her.head.within(x, y, 0.9, turn=turn), marks.DROP))
    cowering = Pose(
        Hand(20, -20, "none", behind=True),
        Hand(10, -90, "flat", -150),
        (Foot(-70), Foot(80)),
        (-40, 40),
        14,
        6,
    )
    p.add(figure(Mangle(), Place(544, 1190, 0.84), cowering, faces.HORROR.to(-0.5, -1, -0.6)).art)
    at = Place(420, 1160, 0.94)
    arresting = Pose(
        Hand(*local(at, her.right.at(-36, 0)), "grip", -150, -1, behind=False),
        Hand(66, -170, "grip", 150),
        (Foot(-40), Foot(44)),
        lean=3,
        nod=16,
    )
    midge = figure(Midge(helmet=True), at, arresting, faces.SMUG.to(-0.2))
    p.add(marks.shadow(at), midge.body, midge.arms, midge.face, midge.hands)
    p.show("helmet", "on the girl", helmet_loop(midge.head), "The girl is wearing the helmet.")
    return p


def crowning() -> Picture:
    p = Picture(
        "dummy-crowning",
        story="The ghost has castors, the lady has legs, and it is raining, so she had better take a hat.",
        describe="A soaked lady marches across a gallery with one fist clenched. Her other glove has four "
        "brown fingertips. A girl leaps to put a helmet with one horn on her head. Far behind, beside a "
        "polar bear, a huge woman has pulled a sheet off an identical dry lady, who has castors and a glint "
        "on her forehead. The woman gapes. The soaked lady looks angry, and the girl laughs, in a green "
        "raincoat. The lady has wet hair and a purple dress, and leaves puddles on the chequered floor. The "
        "girl is jumping.",
    )
    cam = camera(-480, 390, 0.48)
    p.add(
        gallery.gallery(cam, SHELL),
        depth.interior(cam, SHELL, "diamonds"),
        exhibits.bear(cam.within(-600, 50, 0.9)),
        gallery.turnstile(cam.within(-1040, 200)),
    )
    p.add(marks.limelight(SHELL, 370, 600, 420, 620))
    at = Place(456, 500, 0.47)
    twin = figure(DOUBLE, at, HER_POSE, faces.WAX)
    p.add(marks.shadow(at, 170))
    p.show("double", "unveiled", Piece(twin.art, twin.head.at(0, 40), 100))
    at = Place(596, 510, 0.47)
    baffled = Pose(Hand(-130, -330, "grip", -120), Hand(70, -470, "flat", -110), nod=-8)
    her = figure(Mangle(), at, baffled, faces.BLANK.to(-0.7, -1, 0.7))
    cloth = form(
        WHITE,
        "0,-20! 30,30 50,180 110,320! 40,350 -10,330! -80,356! -50,200 -26,40",
        line("0,30 -10,310|16,90 50,310", colour=TIN, width=5),
        shade=SILVER,
    )
    p.add(marks.shadow(at, 170), her.but_hands, put(held(her.left, 0.47), cloth), her.hands)
    at = Place(210, 1150, 0.98)
    marching = Pose(
        Hand(-150, -400, "grip", -100, -1, size=1.15),
        Hand(160, -230, "open", 60, size=1.5),
        (Foot(-120, -16, -1, -26), Foot(90, 0, -1, 30)),
        lean=-7,
        nod=3,
    )
    vera = figure(Vera("soaked", 4), at, marching, faces.GRIM.to(-0.6, -1))
    p.add(
        put(
            CARD,
            flat(
                BLUE,
                *(
                    Place(x, y, s)(_PUDDLE)
                    for x, y, s in ((400, 1140, 0.34), (560, 1100, 0.24), (650, 1040, 0.16))
                ),
            ),
        )
    )
    p.add(marks.shadow(at, 170), marks.shadow(Place(520, 1060), 80), vera.but_hands)
    p.show("glove", "four stains", replace(glove_loop(vera.right), art=vera.hands))
    hat = Place(232, 548, 0.95, turn=14)
    at = Place(550, 925, 0.88, turn=-20)
    leaping = Pose(
        Hand(*local(at, hat.at(84, 4)), "grip", -130, -1, behind=True),
        Hand(150, -330, "open", -30, -1),
        (Foot(-20, -30, -1, 30), Foot(90, -60, -1, 60)),
        nod=18,
    )
    p.show("helmet", "changing heads", helmet(hat, 1), "The helmet is on its way from the girl to the lady.")
    p.add(
        figure(Midge("flat"), at, leaping, faces.GLEE.to(-0.6, -1, -0.6)).art,
        marks.streaks("610,940 630,970 636,1004", "640,910 662,940 670,976"),
    )
    return p


SCENES = [sneeze, crowning]
