"""She seems to be melting, and he saves her."""

from dataclasses import replace

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import faces, otto, vera
from art.waxworks.cast.otto import SAWN
from art.waxworks.cast.poses import HER_POSE
from art.waxworks.cast.rig import Foot, Hand, Pose, figure
from art.waxworks.cast.vera import Vera
from art.waxworks.chapters.listener import staging
from art.waxworks.ink import brush, flat, form, line, local, part, put, shape
from art.waxworks.palette import APRICOT, BLUE, CREAM, PLUM, WHITE
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import gifts, tools
from art.waxworks.sets import ballroom, depth

_PUDDLE = "-150,0 -110,-26 -40,-24 30,-36 120,-24 160,4 110,22 90,44 10,36 -60,46 -90,24"
_DRIPS = ((-76, -96), (-90, -50), (92, -56))


def _melted(place: Place) -> str:
    """She has run like a candle, and only her head is left above the puddle."""
    runs = "-50,-60! -54,-24 -84,-4 -70,14 -44,10 -34,30 -18,12 16,14 34,28 48,10 84,6 58,-22 50,-60!"
    head = part(Place(0, -62, 0.7, turn=12), Vera().head(faces.STRICKEN))
    drips = [part(Place(x, y, 0.8), shape(vera.SKIN, "0,-22! 11,6 0,17 -11,6")) for x, y in _DRIPS]
    return put(place, form(PLUM, _PUDDLE), shape(vera.SKIN, runs), head, *drips)


def melting() -> Picture:
    p = Picture(
        "listener-melting",
        story="He is spared by some miracle, but he has stood her too near the candle, and she is melting!",
        describe="We look up at a smiling lady on a round platform, between a candle of one ball and a "
        "heart-shaped box with one chocolate. A big drop slides down her cheek. Two hands in dark blue "
        "sleeves are flung up, and a thought bubble between them shows her melted to the chin in a puddle. "
        "She has a purple dress, a pearl necklace and a tall wig with a pink plume. The lady seems to be "
        "crying, and the candle is lit.",
    )
    lady, candle, box = staging.through_his_eyes(faces.WAX, 1, 1)
    p.add(lady, marks.drops(Place(296, 520), (0, 0), size=1.6))
    p.show("candle", "one ball", candle, "The candle is lit, and down to one ball.")
    p.show("chocolates", "one", box)
    p.add(marks.thought(350, 920, 150, 160, (350, 1170)), _melted(Place(346, 1010, 0.84)))
    p.add(staging.own_arm(110, 960, "open", -100), staging.own_arm(590, 960, "open", -80))
    return p


def _wave() -> str:
    wave = (
        "270,880! 256,760 250,610 280,470 350,396 430,392 474,440 480,500 462,516 448,478! "
        "440,540 420,546 414,486! 398,520 404,630 392,664 376,626 372,520! 346,540 332,620 "
        "340,760 366,900!"
    )
    gleams = flat(
        WHITE, brush("290,820 278,640 306,490 370,424", 0, 14, 0), brush("318,800 308,660 326,560", 0, 8, 0)
    )
    return put(CARD, form(BLUE, wave, gleams)) + marks.drops(
        CARD, (300, 380), (380, 346), (452, 354), (240, 470), size=1
    )


def dousing() -> Picture:
    p = Picture(
        "listener-dousing",
        story="This time he will save her.",
        describe="A gentleman lunges and flings a fire bucket of water. It curls over a candle of one ball, "
        "putting it out, and hangs just short of a lady's smile. Her pupils are pinpoints. The top of his "
        "hat flaps open, and one side of his moustache hangs straight. Her dress is purple, and a chandelier "
        "hangs above. The gentleman is throwing the water at the lady, and looks fierce.",
    )
    dais = Place(556, 900, 0.86)
    p.add(
        staging.stage(camera(-330, -340, 0.56, -3)),
        marks.burst(480, 480, 150, 230),
        ballroom.dais(dais, APRICOT),
    )
    p.add(figure(Vera(), dais, HER_POSE, replace(faces.WAX, pupil=3, wide=1.25).to(0, -1)).art)
    candle = staging.candle_on_stand(Place(392, 780, 1.1), 1)
    p.show("candle", "being doused", candle.with_loop(392, 690, 100), "The water is putting the candle out.")
    at = Place(150, 1150, 0.84)
    lunge = Pose(
        Hand(*local(at, (236, 990)), "flat", 20),
        Hand(*local(at, (372, 930)), "grip", 0),
        (Foot(-130, 0, -1, 20), Foot(170, 0, 1)),
        (-10, -230),
        -4,
        -5,
    )
    him = figure(SAWN, at, lunge, replace(faces.FIERCE, mouth="laugh").to(0.5, 1, -1))
    p.add(marks.shadow(at, 200), him.but_hands)
    p.show("looks", "hat flapping", otto.looks_loop(him.head).with_loop(*him.head.at(20, -60), 140))
    pail = tools.bucket(Place(286, 1010, 0.9, turn=14), full=True, handle=False)
    p.show("bucket", "thrown", Piece(pail.art + _wave(), (306, 890), 130), "The water is leaving the bucket.")
    p.add(him.hands)
    return p


def ruin() -> Picture:
    p = Picture(
        "listener-ruin",
        story="He has ruined her twice, and he cannot even offer her a chocolate.",
        describe="A lady smiles under a streaming mop of wet hair. A stricken gentleman holds out a "
        "heart-shaped box to her, with four empty cups in it. The top of his hat flaps open, and one side of "
        "his moustache hangs straight. A bucket lies on its side in a puddle. Her dress is purple, and a "
        "chandelier hangs above. The lady is soaking wet, his top hat is broken, and the chocolate box is "
        "empty.",
    )
    dais = Place(510, 930, 0.96)
    p.add(
        staging.stage(camera(330, -420, 0.6)),
        depth.spotlight(420, 510, 930, 240),
        ballroom.dais(dais, APRICOT),
    )
    p.add(
        put(dais, shape(BLUE, _PUDDLE)),
        put(Place(450, 1120, 1.3), shape(BLUE, _PUDDLE), line("-60,0 0,8 70,-4", colour=CREAM)),
    )
    lady = figure(Vera("soaked"), dais, HER_POSE, replace(faces.WAX, lid=0.4))
    p.add(lady.art, marks.drops(dais, (-140, -30), (130, -24), (-90, -210), (100, -170)))
    at = Place(160, 1090, 0.94)
    offering = Pose(
        Hand(-10, -420, "flat", -20),
        Hand(*local(at, (310, 770)), "flat", -10),
        (Foot(-50, 0, 1), Foot(40, 0, 1)),
        (-10, -300),
        2,
        7,
    )
    him = figure(SAWN, at, offering, faces.STRICKEN.to(0.4, 1, 1))
    p.add(marks.shadow(at), him.but_hands)
    p.show("looks", "hat flapping", otto.looks_loop(him.head), "One side of his moustache has kept its curl.")
    p.show("chocolates", "none", gifts.chocolates(Place(340, 676, 0.88, turn=8), 0))
    p.add(him.hands)
    p.show(
        "bucket",
        "on its side",
        tools.bucket(Place(290, 1096, 0.95, turn=84), handle=False),
        "The bucket lies empty where he dropped it.",
    )
    return p


SCENES = [melting, dousing, ruin]
