"""Music, two interruptions, and the Lift."""

from dataclasses import replace

from art.paper.geometry import Place, box
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.otto import TUGGED, Otto
from art.waxworks.cast.poses import HER_POSE, HIS_POSE, the_lift
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, lone_arm
from art.waxworks.cast.vera import Vera
from art.waxworks.chapters.listener import staging
from art.waxworks.ink import inside, local, put
from art.waxworks.palette import APRICOT, CREAM
from art.waxworks.picture import Picture, Piece, camera
from art.waxworks.props import gifts, tools
from art.waxworks.sets import ballroom, depth


def _winding(p: Picture, who: Otto, her_face: faces.Face) -> tuple[Piece, Piece]:
    """The twin pictures' common ground. Gives the box, and him."""
    p.add(staging.stage(camera(440, -340, 0.52)), depth.spotlight(300, 150, 800, 220))
    p.add(
        ballroom.dais(Place(110, 800, 0.72), APRICOT),
        figure(Vera(), Place(160, 800, 0.8), HER_POSE, her_face).art,
    )
    player = Place(618, 1130, 0.8)
    at = Place(390, 1140, 0.88)
    winding = Pose(
        Hand(-60, -350, "grip", 20),
        Hand(*local(at, player.at(-156, -290)), "grip", 30),
        (Foot(-70, -10, 1, 30), Foot(40, 0, 1)),
        (-20, -316),
        8,
        -12,
    )
    him = figure(who, at, winding, replace(faces.BEAMING, mouth="smile", pupil=9).to(0.2, -0.4))
    p.add(marks.shadow(at, 120), marks.shadow(player), ballroom.gramophone(player), depth.swags(APRICOT))
    p.add(marks.streaks("470,940 496,954 524,942", "464,962 496,978 530,964", width=6))
    return staging.box_on_table(Place(170, 1000, 0.95), 2), Piece(him.art, him.head.at(0, 30), 130)


def music() -> Picture:
    p = Picture(
        "listener-music",
        story="Perhaps a little music would help.",
        describe="A hopeful gentleman winds a gramophone. His moustache has two curls. Behind his back a "
        "lady smiles on a round platform, with one cheek rounder than the other. A heart-shaped box holds "
        "two chocolates. He wears a top hat and she a purple dress, under a chandelier. The box lies on a "
        "table, and the lady has a tall wig.",
    )
    chocolates, him = _winding(p, Otto(), faces.WAX_CHEEK)
    p.show("chocolates", "two", chocolates, "There are two chocolates.")
    p.show("looks", "spruce", him, "Both sides of his moustache are curled.")
    return p


def professional() -> Picture:
    p = Picture(
        "listener-professional",
        story="A professional smiles through anything.",
        describe="Very close, a gentleman smiles with one eye watering, while a dark gauntlet pulls one curl "
        "of his moustache out straight, toward a candle of two balls. Beside him a smiling lady's eyes have "
        "slid his way. He wears a top hat, and she a tall wig with a pink plume. The gentleman has a tear on "
        "his cheek, and the candle is lit.",
    )
    p.add(staging.stage(camera(-200, -640, 0.9)))
    pose = replace(HIS_POSE, left=Hand(-84, -280, behind=True))
    him = figure(Otto(curls=("pulled", "curled")), Place(376, 1850, 2.2), pose, faces.WAX_TEAR.to(-0.3))
    lady = figure(Vera(), Place(570, 1790, 1.7), HER_POSE, faces.WAX.to(-0.2, -1, -0.6))
    p.add(him.body, him.arms, lady.art, him.face)
    curl = otto.pulled_curl(him.head, (110, 760), -0.3)
    p.show("looks", "being pulled", curl, "One side of his moustache is being pulled out of curl.")
    p.add(lone_arm(Mangle(), Place(110, 760, 1.5), (-230, 70), Hand(0, 0, "grip", -36), -1))
    p.show("candle", "two balls", staging.candle_on_stand(Place(124, 1120, 1.25), 2))
    return p


def encore() -> Picture:
    p = Picture(
        "listener-encore",
        story="The tune has run down. Now, where were we?",
        describe="A hopeful gentleman winds a gramophone, whose last notes droop and tumble from its horn. "
        "One side of his moustache hangs straight. Behind his back a lady smiles on a round platform, and "
        "her cheeks match. A heart-shaped box holds two chocolates. He wears a top hat and she a purple "
        "dress, under a chandelier. Music notes come out. The box lies on a table, and the lady has a tall "
        "wig.",
    )
    chocolates, him = _winding(p, TUGGED, faces.WAX)
    p.add(marks.streaks("596,640 590,500 556,410 510,410 492,520", colour=CREAM, width=44))
    for at in (Place(580, 570, 1.3), Place(556, 440, 1.1, turn=-30), Place(500, 470, 0.85, turn=-130)):
        p.add(marks.wilted_note(at))
    p.show("chocolates", "two", chocolates, "There are two chocolates.")
    p.show("looks", "one side hanging", him, "One side of his moustache has lost its curl.")
    return p


def lift() -> Picture:
    p = Picture(
        "listener-lift",
        story="He had no idea that wax was so heavy.",
        describe="Under swirls of music from a gramophone, an astonished, happy gentleman holds a smiling "
        "lady across his arms, and his knees bow. His hat is whole, and one side of his moustache hangs "
        "straight. One of her cheeks is round. The candle has two balls, and the heart-shaped box holds one "
        "chocolate. He wears a top hat, and she a tall wig with a pink plume. The gentleman carries the "
        "lady, dancing on a round platform under music notes and a chandelier.",
    )
    p.add(staging.stage(camera(60, -380, 0.42)), ballroom.gramophone(Place(620, 800, 0.56)))
    p.add(
        marks.streaks(
            "570,440 560,330 460,240 300,230 200,300 130,270 150,210",
            "600,430 610,300 500,180 340,160 250,190",
            colour=CREAM,
            width=16,
        )
    )
    p.add(*(marks.tune(Place(x, y)) for x, y in ((520, 310), (220, 290), (400, 200))))
    dais = Place(370, 900, 0.76)
    couple = the_lift(
        dais, TUGGED, Vera(), replace(faces.BEAMING, wide=1.25, pupil=5, sweat=True), faces.WAX_CHEEK
    )
    p.add(depth.spotlight(350, 370, 900, 270), ballroom.dais(dais, APRICOT))
    p.show(
        "looks",
        "one side hanging",
        Piece(couple.art, couple.him.head.at(0, -50), 150),
        "His moustache hangs, but his hat is whole.",
    )
    p.add(marks.streaks("-140,-190 -156,-140 -140,-90", "140,-150 156,-110 140,-70", place=dais))
    p.show("candle", "two balls", staging.candle_on_stand(Place(96, 960, 0.95), 2))
    p.show("chocolates", "one", staging.box_on_table(Place(566, 980, 0.88), 1), "There is one chocolate.")
    p.add(depth.near_chairs(APRICOT, (220, 1100), (410, 1110)), depth.swags(APRICOT))
    return p


def sawing() -> Picture:
    p = Picture(
        "listener-sawing",
        story="He could run, but he would have to drop her.",
        describe="A big woman, with a horned helmet over her eyes, saws at a gentleman's top hat. He screws "
        "his eyes shut and holds a smiling lady tightly in his arms. He is thinking of the lady sunk in a "
        "drum. One side of his moustache hangs straight. The candle has two balls. A thought bubble shows "
        "the drum, and a green leaf hangs on the saw.",
    )
    p.add(staging.stage(camera(-330, -560, 0.8, -3)))
    couple = the_lift(
        Place(480, 1440, 1.14),
        Otto("cut", ("hanging", "curled")),
        Vera(),
        faces.SCREWED_SHUT,
        faces.WAX.to(0, 1, -1),
    )
    head = couple.him.head
    saw = head.within(-190, -196, 0.88)
    at = Place(176, 990, 1.12)
    blind = Pose(
        Hand(*local(at, saw.at(0, 0)), "grip", 0),
        Hand(150, -200, "grip", behind=True),
        (Foot(-40, -50, -1), Foot(76, 10)),
        lean=2,
        nod=-4,
    )
    her = figure(Mangle(horns=2, slipped=True), at, blind, replace(faces.GRIM, mouth="grit").to(0.4))
    p.add(her.body, her.arms, her.face, couple.art, tools.saw(saw, leaf=True))
    crown = inside(head(box(-80, -196, 160, 70)), put(head.within(0, -96, turn=-4), otto.hat_art("cut")))
    p.show("looks", "hat being sawn", Piece(crown, head.at(0, -170), 116), "His hat is being sawn.")
    p.add(
        her.hands, marks.thought(510, 200, 134, 140, (640, 470)), gifts.drum_with_vera(Place(510, 316, 0.38))
    )
    p.show("candle", "two balls", staging.candle_on_stand(Place(90, 1140, 1), 2), "The candle has two balls.")
    return p


SCENES = [music, professional, encore, lift, sawing]
