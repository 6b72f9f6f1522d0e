"""One head too many, one too few, and what she means to do about it."""

from dataclasses import replace

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import exhibits, faces, otto
from art.waxworks.cast.helmet import helmet
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.otto import TUGGED, Otto
from art.waxworks.cast.poses import HER_POSE, HIS_POSE, the_lift
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held, lone_arm
from art.waxworks.cast.vera import Vera
from art.waxworks.chapters.ghost import staging
from art.waxworks.ink import flat, local, piece, whole
from art.waxworks.palette import CREAM, LILAC
from art.waxworks.picture import Picture, Piece, camera
from art.waxworks.props import tools
from art.waxworks.props.greens import cabbage, leaf
from art.waxworks.sets import ballroom, depth, gallery


def tug() -> Picture:
    p = Picture(
        "ghost-tug",
        story="Surely she left this downstairs?",
        describe="Nose to nose with a smiling gentleman, a suspicious woman pulls one curl of his moustache "
        "out straight. His eye waters. She is thinking of the same head on a dish. Her other hand holds a "
        "duster of two feathers. He has a top hat, and a chandelier hangs above. A thought bubble shows the "
        "head, and the woman looks cross.",
    )
    p.add(depth.deep_ballroom(camera(-330, -640, 0.8, -3), LILAC), marks.limelight(LILAC, 360, 680, 400, 500))
    rigid = replace(HIS_POSE, left=Hand(-84, -280, behind=True))
    him = figure(Otto(curls=("pulled", "curled")), Place(487, 1400, 1.3), rigid, faces.WAX_TEAR.to(-0.3))
    lady = figure(Vera(), Place(773, 1400, 1.3), HER_POSE, faces.WAX)
    at = Place(150, 1290, 1.16)
    pulling = Pose(
        Hand(*local(at, (96, 900)), "grip", -30), Hand(*local(at, (340, 1090)), "grip", 100), lean=5, nod=5
    )
    her = figure(Mangle(), at, pulling, faces.SUSPICIOUS.to(0.8, 1))
    p.add(him.art, lady.art, her.body, her.face)
    p.show(
        "duster",
        "two feathers",
        tools.duster(Place(340, 1090, 1.05, turn=-96), 2),
        "The duster has two feathers.",
    )
    p.add(her.arms)
    curl = otto.pulled_curl(him.head, her.left.at(0, 0), -0.3)
    p.show("moustache", "being pulled", curl.with_loop(380, 730, 130), "She is pulling one side out of curl.")
    p.add(
        her.hands,
        marks.thought(210, 190, 146, 126, (120, 480)),
        otto.wax_head(Place(210, 176, 0.78)),
        tools.dish(Place(210, 276, 0.76)),
    )
    return p


def vegetable() -> Picture:
    p = Picture(
        "ghost-vegetable",
        story="He has taken his head upstairs, and left a vegetable.",
        describe="A big woman screams behind a workbench, and a duster of one feather flies from her hand. "
        "On the bench, a body with an empty collar lies beside a cabbage on a dish. One leaf trails from the "
        "dish toward a clean saw. One fresh daisy hangs among dead ones above. The body on the table is "
        "headless, and the woman is shocked, in her apron and pink headscarf.",
    )
    cam, top = camera(100, -170, 0.62, 7), Place(330, 820, turn=7)
    p.add(
        staging.cellar(cam, cabinet_open=False),
        marks.limelight(LILAC, 350, 620, 400, 520),
        marks.burst(330, 560, 190, 300),
    )
    aghast = Pose(Hand(-240, -600, "open", elbow=-1), Hand(210, -600, "open", elbow=-1), lean=-4, nod=-4)
    her = figure(Mangle(), Place(330, 1090, 0.96), aghast, faces.SCREAM.to(0.3, 0.7, 1))
    p.add(her.art, staging.worktop(top))
    p.show("saw", "clean", tools.saw(top.within(-190, 260, 1.05, turn=-8)), "The saw is clean.")
    p.add(leaf(top.within(110, 60, 1.1, turn=118)))
    p.show("dummy", "cabbage on the dish", cabbage(top.within(180, -4, 1.45)))
    p.add(staging.dish(top), marks.streaks("84,420 82,380 94,344", "56,424 52,380 64,336"))
    p.show(
        "duster",
        "one feather",
        tools.duster(Place(150, 392, 0.95, turn=-8), 1),
        "The duster has one feather left.",
    )
    return p


def borrowing() -> Picture:
    p = Picture(
        "ghost-borrowing",
        story="Haunted or not, that head belongs to the museum.",
        describe="A grim woman in a headscarf curtsies as she lifts a helmet with two horns off a bald "
        "Viking, who has a glint on his forehead. In her other hand is a saw, with a green leaf snagged on "
        "it. A king stands behind her. The Viking has a beard and a shield, and the king a crown. She takes "
        "the Viking’s helmet, by a rope and under lamps.",
    )
    cam = camera(200, -440, 0.62, -4)
    p.add(gallery.gallery(cam, LILAC), depth.interior(cam, LILAC, "diamonds", -700, 570))
    p.add(
        exhibits.king(cam.within(-190, 70, 1.2)),
        depth.haze(LILAC, 0.3),
        marks.limelight(LILAC, 380, 660, 400, 540),
    )
    p.add(marks.shadow(Place(520, 1060), 140), exhibits.viking(Place(520, 1060, 0.76), helmeted=False))
    p.add(gallery.rope(Place(0, 1110, 0.8), (430, 830), 0))
    at = Place(216, 1140, 0.94)
    curtsy = Pose(
        Hand(-150, -200, "grip", 30),
        Hand(*local(at, (428, 486)), "pinch", -50, behind=True),
        (Foot(-70, 0, -1), Foot(-10, -14, 1, 50)),
        (0, -170),
        4,
        7,
    )
    her = figure(Mangle(), at, curtsy, faces.GRIM.to(0.5, 1, -0.6))
    p.add(marks.shadow(at, 170), her.but_hands)
    p.show(
        "helmet",
        "being borrowed",
        helmet(Place(520, 462, 0.92, turn=-12)),
        "She is lifting the helmet off the Viking.",
    )
    p.show(
        "saw",
        "leaf on it",
        tools.saw(held(her.left, 0.95, -8), leaf=True),
        "A cabbage leaf has snagged on the saw.",
    )
    p.add(her.hands, marks.streaks("510,522 512,504 510,486", "546,520 550,500 548,480", width=5))
    return p


def _horned_shadow(place: Place) -> Piece:
    outline = whole(
        "0,-160 40,-150 58,-128! 90,-144 106,-178 112,-222! 132,-178 128,-130 100,-96 80,-88! "
        "92,-60! 74,-56! 90,-20 84,20 86,56! 160,76 196,140 184,280 190,440! 0,440"
    )
    return piece(place, (0, -110, 140), flat(LILAC.deep, outline, alpha=0.6))


def ambush() -> Picture:
    p = Picture(
        "ghost-ambush",
        story="They were not doing that before.",
        describe="A gauntlet pokes round an arch, holding a saw with a green leaf on it. A huge shadow with "
        "two horns falls on the wall. Below it a smiling gentleman holds a smiling lady across his arms. His "
        "knees tremble, and one side of his moustache hangs straight. She is in a purple dress, and he in a "
        "top hat. The gentleman carries the lady on a round platform, as if they were dancing, and sweats.",
    )
    cam = camera(-20, -330, 0.86, 5)
    p.add(depth.deep_ballroom(cam, LILAC), marks.limelight(LILAC, 400, 600, 400, 580))
    p.show(
        "helmet",
        "on her",
        _horned_shadow(Place(370, 350, 1.2, turn=5)),
        "Her shadow has horns: she is wearing the helmet.",
    )
    stage = Place(450, 1070, 0.74, turn=4)
    couple = the_lift(stage, TUGGED, Vera(), replace(faces.WAX, sweat=True).to(0, -1), faces.WAX)
    p.add(depth.spotlight(700, 450, 1070, 250), ballroom.dais(stage, LILAC), couple.art)
    p.add(
        marks.streaks(
            "-140,-190 -156,-140 -140,-90",
            "-170,-170 -180,-140 -170,-110",
            "140,-150 156,-110 140,-70",
            "170,-140 180,-110 170,-80",
            place=stage,
            colour=CREAM,
            width=9,
        )
    )
    p.show("moustache", "hanging", staging.moustache_loop(couple.him.head))
    grip = Place(126, 620)
    p.show(
        "saw",
        "leaf on it",
        tools.saw(held(grip, 0.95, -82), leaf=True),
        "The saw has its leaf, and is not stuck in anything.",
    )
    p.add(lone_arm(Mangle(), grip, (-230, 110), Hand(0, 0, "grip", -20)), depth.near_arch(LILAC))
    return p


SCENES = [tug, vegetable, borrowing, ambush]
