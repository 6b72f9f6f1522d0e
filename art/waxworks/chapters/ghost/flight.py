"""The sheet, the chase, and life in the hamper."""

from dataclasses import replace

from art.paper.geometry import Place, box
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.hands import hand
from art.waxworks.cast.helmet import helmet_loop
from art.waxworks.cast.mangle import RUBBER, Mangle
from art.waxworks.cast.midge import Midge
from art.waxworks.cast.otto import SAWN, Otto
from art.waxworks.cast.poses import the_lift
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held
from art.waxworks.cast.vera import Vera
from art.waxworks.chapters.ghost import staging
from art.waxworks.ink import cord, flat, inside, line, local, put
from art.waxworks.palette import CREAM, LILAC, WICKER, darker
from art.waxworks.picture import CARD, Picture, camera
from art.waxworks.props import shopping, tools
from art.waxworks.sets import ballroom, depth, gallery, passage

_HOLE = (
    "110,150! 190,124! 240,76! 350,96! 450,66! 520,110! 630,120! 622,250! 660,370! 626,480!"
    " 650,620! 590,690! 560,790! 450,770! 360,730! 270,660! 150,640! 130,540! 70,450! "
    "100,340! 66,250!"
)


def apparition() -> Picture:
    p = Picture(
        "ghost-apparition",
        story="She aims a little high, and then she finds that he has brought a friend.",
        describe="A big woman pushes a helmet with two horns up off her eyes, and stares at a tall white "
        "sheet that glides out from between curtains. Her saw, with a leaf on it, is stuck in a gentleman's "
        "top hat. His eyes are screwed shut, and one side of his moustache hangs straight. A lady smiles in "
        "his arms. The woman is sawing the hat, and the sheet surprises her.",
    )
    cam = camera(ballroom.ALCOVE - 330, -130, 0.62, -6)
    p.add(depth.deep_ballroom(cam, LILAC), marks.limelight(LILAC, 400, 560, 400, 560))
    p.add(marks.shadow(Place(556, 730), 110), tools.ghost(Place(556, 726, 0.64, -1, 5), 8))
    couple = the_lift(Place(350, 1510, 1), Otto("cut", ("hanging", "curled")), Vera(), faces.SCREWED_SHUT)
    saw = couple.him.head.within(-190, -196, 0.95)
    at = Place(206, 1170, 1.14)
    frozen = Pose(
        Hand(*local(at, saw.at(0, 0)), "grip", 0),
        Hand(96, -636, "flat", -130, -1),
        (Foot(-10, 0, 1), Foot(60)),
        lean=-2,
        nod=-5,
    )
    her = figure(Mangle(horns=2), at, frozen, faces.BLANK.to(0.7, 1, -0.3))
    p.add(her.but_hands, couple.art)
    p.show("saw", "in the hat", tools.saw(saw, leaf=True), "The saw is straight, and stuck in his hat.")
    p.add(
        inside(
            couple.him.head(box(-80, -196, 160, 70)),
            put(couple.him.head.within(0, -96, turn=-4), otto.hat_art("cut")),
        ),
        her.hands,
    )
    p.show("helmet", "on her", helmet_loop(her.head))
    p.show("moustache", "hanging", staging.moustache_loop(couple.him.head))
    return p


def chase() -> Picture:
    p = Picture(
        "ghost-chase",
        story="Thirty years, and she has never once run in the gallery.",
        describe="A big woman in a helmet with two horns runs at us down a long gallery, screaming, with "
        "both feet off the floor. Her saw is bent into a zigzag. A white sheet on little wheels sails out of "
        "an arch after her, with the tip of a pink plume poking through its top. The floor is chequered. The "
        "sheet chases the scared woman, who is running away.",
    )
    cam = camera(gallery.ARCHWAY - 60, -150, 0.44, 8)
    p.add(gallery.gallery(cam, LILAC), depth.vista(cam, LILAC, gallery.ARCHWAY))
    p.add(depth.interior(cam, LILAC, "diamonds", 970, 1520), marks.limelight(LILAC, 380, 640, 420, 600))
    p.add(marks.shadow(Place(530, 760), 110), tools.ghost(Place(530, 740, 0.62, -1, 4), 40))
    running = Pose(
        Hand(-262, -690, "grip", -90, -1),
        Hand(250, -270, "open", 20),
        (Foot(-90, -10, -1, 30), Foot(130, -110, -1, 80)),
        lean=-5,
        nod=-3,
    )
    her = figure(Mangle(horns=2), Place(346, 1110, 0.86, turn=-2), running, faces.SCREAM.to(-0.2, 1))
    p.add(
        marks.shadow(Place(336, 1150), 130),
        marks.streaks("470,900 530,870 600,850", "470,960 540,930 620,916", "480,1020 540,1000 600,990"),
        her.but_hands,
    )
    p.show(
        "saw", "bent", tools.saw(held(her.left, 0.85, -70), bent=True), "The saw is out of the hat, and bent."
    )
    p.show("helmet", "on her", helmet_loop(her.head), "The helmet has both its horns.")
    p.add(her.hands)
    return p


def _weave() -> str:
    """The hamper's wall, from within."""
    dark = darker(WICKER, 0.72)
    canes = [
        [(x, y), (x + 60, y - 10), (x + 120, y)]
        for row, y in enumerate(range(10, 1240, 40))
        for x in range(-10 - 120 * (row % 2), 700, 240)
    ]
    ribs = [[(x, 0), (x, 1200)] for x in range(50, 700, 120)]
    return flat(darker(dark, 0.6), box(0, 0, 700, 1200)) + put(
        CARD, cord(dark, 14, *ribs), cord(darker(WICKER, 0.58), 26, *canes)
    )


def spyhole() -> Picture:
    p = Picture(
        "ghost-spyhole",
        story="He has followed her, and he wonders whether he might borrow the bucket.",
        describe="Inside a dark hamper, a weary woman wears a helmet with one horn snapped off. Through a "
        "hole in the wicker, a gentleman bows as he lifts a fire bucket off its hook. One side of his "
        "moustache hangs straight, and the top of his hat flaps open. The bucket is full of water, and the "
        "top hat is broken.",
    )
    cam = camera(680, -370, 0.86, -3)
    at = Place(500, 1010, 0.9)
    hoop = cam.at(passage.HOOK[0] + 56, passage.HOOK[1] + 20)
    bowing = Pose(
        Hand(*local(at, hoop), "grip", -120, -1, behind=True),
        Hand(-30, -430, "flat", 190),
        hip=(30, -320),
        lean=-15,
        nod=4,
    )
    him = figure(SAWN, at, bowing, replace(faces.BEAMING, eyes="shut").to(0.2))
    outside = (
        passage.passage(cam, LILAC, "swing", with_bucket=False)
        + tools.bucket(Place(*hoop, 0.86, turn=10).within(0, 216), full=True).art
        + him.art
    )
    splinters = line(
        "110,150 140,170|450,66 444,104|660,370 626,376|650,620 616,606|150,640 176,612|70,450 106,446",
        colour=WICKER,
        width=9,
    )
    p.add(_weave(), inside(_HOLE, outside), put(CARD, cord(WICKER, 12, f"{_HOLE} 110,150!"), splinters))
    p.add(flat(CREAM, "150,640! 560,790! 440,1200! 0,1200! 0,860!", alpha=0.1))
    p.show("moustache", "hanging", staging.moustache_loop(him.head))
    her = figure(Mangle(horns=1), Place(210, 1790, 1.42), Pose(nod=7), faces.FED_UP.to(0.3))
    p.add(her.art)
    p.show("helmet", "one horn", helmet_loop(her.head), "One horn has snapped, and she has the helmet on.")
    return p


def room_for_two() -> Picture:
    p = Picture(
        "ghost-room-for-two",
        story="The detective asks whether there is room in there for two.",
        describe="A big woman in a headscarf and a girl in a helmet with one horn cling together in an open "
        "hamper, with a smiling, flat-nosed head between them. It has a glint on its forehead. Both stare in "
        "terror at a swing door. The hook on the wall is bare, and a string of sausages hangs loose. The "
        "girl’s raincoat is green, and the door has a round window. The woman and the girl hide in the "
        "hamper, scared, under a lamp.",
    )
    cam = camera(560, -330, 0.7, -5)
    p.add(
        passage.passage(cam, LILAC, with_bucket=False),
        depth.interior(cam, LILAC, "tiles", -1000, 1100),
        marks.limelight(LILAC, 350, 660, 400, 560),
    )
    basket = Place(330, 1300, 1.34, -1, 3)
    p.add(tools.hamper_back(basket, 94))
    her_at, girl_at = Place(186, 1100, 1.04), Place(484, 1120, 1.08)
    her = figure(
        Mangle(),
        her_at,
        Pose(
            Hand(*local(her_at, (176, 870)), "flat", 0),
            Hand(*local(her_at, (566, 866)), "none", behind=True),
            lean=4,
            nod=-3,
        ),
        replace(faces.PANIC, mouth="wobble").to(0.5, 1, -0.2),
    )
    girl = figure(
        Midge(helmet=True),
        girl_at,
        Pose(
            Hand(*local(girl_at, (400, 900)), "none", behind=True),
            Hand(*local(girl_at, (440, 880)), "flat", 190),
            lean=-3,
            nod=12,
        ),
        faces.HUSHED.to(0.5, 1, -0.3),
    )
    p.add(her.but_hands, girl.but_hands, put(Place(560, 852, 1.1, -1, 10), hand("flat", RUBBER)))
    p.show("helmet", "on the girl", helmet_loop(girl.head), "She has passed the broken helmet to the girl.")
    p.show("dummy", "head found", otto.wax_head(Place(318, 810, 0.86, turn=-4)))
    p.add(
        tools.hamper_front(basket),
        her.hands,
        girl.hands,
        shopping.sausages(basket, "-150,-276 -172,-180 -150,-60"),
    )
    p.add(marks.streaks("610,690 622,730 612,770", "636,700 644,730 638,760", colour=CREAM))
    return p


SCENES = [apparition, chase, spyhole, room_for_two]
