"""The catch, the daisies and the dance."""

from dataclasses import replace

from art.paper.geometry import Place, oval
from art.paper.svg import stamp
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.faces import Face
from art.waxworks.cast.hands import hand
from art.waxworks.cast.helmet import helmet, helmet_loop
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.midge import Midge
from art.waxworks.cast.otto import RUINED, WRAPPED, Otto
from art.waxworks.cast.poses import HER_LIFT, HIS_LIFT, the_pose
from art.waxworks.cast.rig import Foot, Hand, Pose, figure
from art.waxworks.cast.vera import DOUBLE, Vera, glove_loop
from art.waxworks.chapters.dummy import staging
from art.waxworks.ink import flat, form, line, local, pair, put, shape, spot
from art.waxworks.palette import CREAM, ROSE, SHELL, TIN, WHITE, WICKER, darker
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import gifts, shopping, tools
from art.waxworks.props.greens import daisy, daisy_line, dead_daisies
from art.waxworks.sets import ballroom, depth, street, workshop
from art.waxworks.sets.building import DOORWAY

_MAGNIFICENT = Face("smirk", lid=0.42, pupil=8.5, lift=7, cocked=11, blush=True)


def dip() -> Picture:
    p = Picture(
        "dummy-dip",
        story="She says good evening, and shows him how catching is done.",
        describe="In a rainy street, a gentleman has fainted backward off an upturned bucket. A dripping "
        "lady in a helmet with one horn has caught him with one arm, in a dancer's dip. She flings up her "
        "other glove, which has four brown fingertips. A photograph floats away along the gutter. A poster "
        "of two dancers hangs on the brick wall, and his top hat flaps open. The lady is carrying the man, "
        "in her purple dress, and water runs past her feet.",
    )
    cam = camera(250, -410, 0.66, -3)
    p.add(
        street.street(cam, SHELL),
        put(
            cam.within(street.DOOR, -10),
            shape(SHELL.pale, DOORWAY),
            flat(CREAM, "-150,56! 150,56! 260,260! -520,260!", alpha=0.45),
        ),
        marks.limelight(SHELL, 400, 680, 400, 520),
    )
    at = Place(430, 1016, 1.08)
    catching = Pose(
        Hand(*local(at, (300, 800)), "none", behind=True),
        Hand(130, -500, "open", -70, -1, size=1.45),
        (Foot(-96), Foot(30)),
        (0, -276),
        -9,
        5,
    )
    her = figure(Vera("helmet", 4), at, catching, _MAGNIFICENT.to(-0.1))
    p.add(marks.shadow(Place(380, 996), 250), her.but_hands)
    p.show("helmet", "on the lady", helmet_loop(her.head), "The lady is wearing the helmet, out in the rain.")
    p.show("glove", "four stains", replace(glove_loop(her.right), art=her.hands))
    p.add(tools.bucket(Place(606, 904, 0.8, turn=180), handle=False))
    at = Place(660, 880, 0.76, turn=-79)
    limp = Pose(
        Hand(-230, -560, "open", 170, -1),
        Hand(30, -270, "none", behind=True),
        (Foot(-4, -50, 1, 10), Foot(110, -50, 1, 10)),
        None,
        0,
        38,
    )
    him = figure(RUINED, at, limp, faces.FAINT)
    p.add(him.art, put(Place(356, 846, 0.95, turn=-80), hand("flat", WHITE)))
    p.add(
        gifts.photograph(Place(130, 1070, 0.46, turn=-20)),
        marks.streaks("270,1086 320,1080 380,1082", "264,1112 310,1106 350,1108", colour=CREAM),
        street.rain(),
    )
    return p


def _canopy() -> str:
    """Lines of dead daisies that come toward us, overhead."""
    rows = ((-40, 96, 1.25, 5), (-90, 10, 1.7, -4))
    return "".join(put(Place(x, y, size, turn=turn), stamp(daisy_line(), 0, 0)) for x, y, size, turn in rows)


def daisies() -> Picture:
    p = Picture(
        "dummy-daisies",
        story="He has come once, and she has come every night.",
        describe="In a cellar, a gentleman in a blanket gazes up in wonder at hundreds of dead daisies. A "
        "huge smiling woman takes down the one fresh daisy, peg and all, and points at a blushing lady, who "
        "is trying to hide in a towel. A girl heaps dead daisies into an upturned helmet. The girl laughs, "
        "in a green raincoat, and the man’s top hat flaps open. The dead flowers hang on lines, and the lady "
        "is wrapped in the towel.",
    )
    cam = camera(360, -560, 0.62)
    p.add(
        workshop.workshop(cam, SHELL, heights=(-1250, -1160, -1080, -1000, -930, -860)),
        marks.limelight(SHELL, 350, 560, 420, 560),
        _canopy(),
    )
    at = Place(390, 1040, 0.82)
    flower = Place(300, 392, 1.1, turn=186)
    telling = Pose(
        Hand(*local(at, (318, 296)), "pinch", -130, -1, behind=True),
        Hand(226, -560, "point", 80, -1),
        lean=2,
        nod=6,
    )
    mangle = figure(Mangle(), at, telling, faces.BEAMING.to(-0.5, -1))
    him = figure(
        replace(RUINED, blanket=True),
        Place(130, 1120, 0.92),
        replace(WRAPPED, nod=-7),
        faces.WONDER.to(0.4, 0.4, -1),
    )
    p.add(mangle.art, him.art)
    p.show(
        "daisy", "taken down", daisy(flower, 84, peg=True), "The daisy is coming off the line, peg and all."
    )
    p.add(workshop.bench(Place(300, 1230, 1.1)))
    bowl = Place(290, 1060, 0.92, turn=176)
    heaping = Pose(Hand(150, -286, "flat", -20, behind=True), Hand(150, -430, "pinch", 20, -1))
    midge = figure(Midge(), Place(112, 1400, 0.95), heaping, faces.GLEE.to(0.6, 1, 0.3))
    heap = dead_daisies(
        CARD,
        *(
            (x, y, turn)
            for x, y, turn in (
                (246, 1000, 10),
                (290, 990, 0),
                (330, 1000, -10),
                (268, 972, 20),
                (312, 968, -20),
                (284, 944, 0),
            )
        ),
    )
    cup = helmet(bowl, 1)
    p.add(midge.but_hands)
    p.show(
        "helmet",
        "being filled",
        replace(cup, art=heap + cup.art),
        "The helmet is off her head, and is being filled.",
    )
    p.add(midge.hands)
    her = figure(
        Vera("towel"),
        Place(560, 1530, 1.26),
        replace(WRAPPED, nod=8),
        replace(faces.SHY, lid=0, pupil=11, frown=-24).to(-0.3, -1, -0.5),
    )
    towel = form(
        CREAM,
        "-98,52 -80,30 -54,34 -40,56! 0,62 40,56! 54,34 80,30 98,52 92,96 116,170 124,260! "
        "-124,260! -116,170 -92,96",
        line("-124,160 0,176 124,160|-126,184 0,200 126,184", colour=TIN, width=7),
        pair(line("40,56 44,84 66,96|64,34 62,52|80,34 78,54|50,100 36,130 30,156", width=3)),
    )
    p.add(her.art, put(her.head, flat(ROSE, oval(-46, 24, 22, 14), oval(42, 24, 22, 14), alpha=0.8), towel))
    return p


def finale() -> Picture:
    p = Picture(
        "dummy-finale",
        story="He does not drop her, though Mrs Mangle is taking no chances.",
        describe="A laughing gentleman, wearing a daisy with a peg on it, holds a laughing lady in a towel "
        "turban across his arms. A huge woman weeps happily as she pushes an open hamper beneath them. A "
        "girl flings dead daisies from a helmet, and a moustache pokes from her basket. Far behind on a "
        "dais, a lady with a glint on her forehead poses with a cabbage-headed partner. The girl laughs, in "
        "a green raincoat, and the man’s top hat flaps open. The gentleman carries the lady, and everyone is "
        "happy.",
    )
    cam = camera(-200, 400, 0.44)
    dais = Place(566, 440, 0.38)
    p.add(depth.deep_ballroom(cam, SHELL), marks.limelight(SHELL, 360, 600, 420, 580))
    p.add(
        staging.beam((-40, -100), 340, 940, 280),
        staging.beam((760, -200), 340, 940, 280),
        ballroom.dais(dais, SHELL),
    )
    waxworks = the_pose(dais, Otto(wax=True, top="cabbage"), DOUBLE)
    p.show("double", "back on the dais", Piece(waxworks.art, dais.at(0, -420), 120))
    at = Place(316, 940, 0.9)
    # She lies lower than in the Lift of the other chapters, so that his lapel shows.
    holding = replace(
        HIS_LIFT,
        left=Hand(-30, -206, "flat", -50),
        right=Hand(106, -150, "flat", -90),
        hip=(0, -316),
        lean=-2,
    )
    him = figure(RUINED, at, holding, faces.LAUGHING)
    her = figure(
        Vera("towel", 4),
        at.within(224, -206, 0.94, turn=-74),
        replace(HER_LIFT, left=Hand(-130, -520, "open")),
        faces.LAUGHING,
    )
    lapel = otto.lapel(him.chest).within(26, -12, 1.1, turn=-58)
    p.add(marks.shadow(at, 170), him.body, him.arms, her.art, him.face, him.hands)
    flower = daisy(lapel, 76, peg=True)
    p.show(
        "daisy",
        "worn by him",
        flower,
        "He is wearing the daisy, peg and all.",
    )
    pushing = Pose(Hand(130, -390, "flat", -50), Hand(200, -500, "flat", -30), lean=6, nod=-4)
    mangle = figure(Mangle(), Place(66, 1420, 0.74), pushing, faces.SOPPY.to(0.4))
    hamper = Place(310, 1156, 0.5)
    p.add(
        put(hamper, spot(darker(WICKER, 0.75), 0, tools.HAMPER_RIM, 212, 34, True)),
        tools.hamper_front(hamper),
        mangle.art,
    )
    at = Place(606, 1330, 0.82)
    bowl = Place(570, 806, 0.66, turn=166)
    flinging = Pose(
        Hand(*local(at, (526, 846)), "grip", -80, -1, behind=True),
        Hand(*local(at, (622, 840)), "grip", -100, -1, behind=True),
        nod=-6,
    )
    p.add(
        figure(Midge("flat"), at, flinging, faces.GLEE.to(-0.4, -1, -0.6)).art,
        shopping.basket(Place(490, 1176, 0.66, -1), "curl"),
    )
    p.show("helmet", "being emptied", helmet(bowl, 1))
    shower = (
        (590, 720, 20),
        (640, 670, -30),
        (600, 610, 60),
        (660, 570, 10),
        (220, 90, -40),
        (170, 210, 70),
        (70, 130, 10),
        (70, 300, 50),
        (480, 60, -60),
        (340, 40, 10),
    )
    p.add(dead_daisies(CARD, *shower))
    return p
