"""From the back door to the dragging of the body."""

from art.paper.geometry import Place, oval
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.hands import hand
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.midge import SKIN, Midge
from art.waxworks.cast.otto import FALLEN, Otto
from art.waxworks.cast.poses import SPRAWLED, STIFF
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held
from art.waxworks.ink import brush, flat, local, put, shape, spot
from art.waxworks.palette import BLUE, PEA, WHITE
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import shopping, tools
from art.waxworks.props.greens import daisy
from art.waxworks.sets import passage


def arrival() -> Picture:
    p = Picture(
        "body-arrival",
        story="Nothing ever happens to Midge, who has only come in out of the rain.",
        describe="A glum girl in a pointed hood and huge wellingtons drips in a passage, with rain in the "
        "open door behind her. She carries a whole loaf with four slashes, and a basket with a cabbage in "
        "it. Beside her, a hand in a dark blue sleeve sticks out of a shut cupboard. Her green raincoat is "
        "wet, and she stands in a puddle under a lamp. The girl is sad and soaked.",
    )
    cam = camera(-395, -400, 0.8, -3)
    p.add(passage.passage(cam, PEA, "back"), marks.limelight(PEA, 350, 700, 400, 520))
    p.show("gentleman", "in the cupboard", passage.caught_hand(cam), "Somebody is shut in the cupboard.")
    at = Place(240, 1110, 1.3)
    p.add(put(at, flat(BLUE, "-150,0 -90,-20 30,-16 150,-14 190,10 110,22 60,44 -40,30 -120,30")))
    weary = Pose(Hand(-92, -160, "grip", 100), Hand(150, -200, "grip", 50), (Foot(-36), Foot(38)), nod=-6)
    midge = figure(Midge(), at, weary, faces.GLUM.to(-0.3, -0.5))
    p.add(midge.but_hands)
    p.show("loaf", "whole", shopping.loaf(held(midge.left, 0.95, -98).within(108, 0), "whole"))
    p.show("basket", "cabbage", shopping.basket(held(midge.right, 1.08).within(0, 186), "cabbage"))
    p.add(midge.hands, marks.drops(midge.head, (84, -130), (106, 44), (-70, -104), size=0.6))
    return p


def falling_gentleman() -> tuple[Piece, Piece, str, Piece]:
    """He, his daisy, Midge beneath him, and her loaf."""
    him = figure(Otto(hat="", wax=True), Place(150, 1040, 1.14, turn=19), STIFF, faces.WAX.to(0.5))
    speed = marks.streaks("70,420 130,330 220,260", "60,530 100,460 160,400", "60,640 86,590 120,550")
    hat = put(Place(350, 190, 0.95, turn=-16), otto.hat_art())
    aghast = Pose(
        Hand(-150, -256, "open", -150, -1),
        Hand(122, -340, "open", elbow=-1),
        (Foot(-56, -20, -1, -24), Foot(40)),
        (0, -160),
        7,
        -3,
    )
    midge = figure(Midge(), Place(490, 1170, 1.08), aghast, faces.SHOCK.to(-0.6, -0.5, -1))
    hop = marks.streaks("612,690 622,650 618,612", "642,700 654,660 652,622", width=6)
    loaf = shopping.loaf(Place(572, 520, 0.76, turn=38), "whole")
    return (
        Piece(speed + him.art + hat, him.head.at(0, 0), 150),
        daisy(otto.lapel(him.chest)),
        midge.art + hop,
        loaf,
    )


def toppling() -> Picture:
    p = Picture(
        "body-toppling",
        story="She looks for a towel, and finds a gentleman.",
        describe="A smiling gentleman topples out of an open broom cupboard, stiff as a plank, his top hat "
        "lifting off. He has a long nose, a curled moustache, a glint on his forehead and a daisy in his "
        "lapel. A hooded girl throws up her hands beneath him, and a whole loaf with four slashes jumps into "
        "the air. She looks shocked. The gentleman is falling on her, in a blue suit.",
    )
    cam = camera(-250, -450, 1.12, 5)
    p.add(
        passage.passage(cam, PEA, "cupboard"),
        marks.limelight(PEA, 380, 520, 360, 500),
        marks.burst(410, 380, 210, 330),
    )
    him, flower, midge, loaf = falling_gentleman()
    p.show("gentleman", "toppling", him, "He is out of the cupboard, and has not hit the floor.")
    p.show("daisy", "in his lapel", flower)
    p.add(midge)
    p.show("loaf", "whole", loaf)
    return p


def outline() -> Picture:
    p = Picture(
        "body-outline",
        story="A murder at last, and she has no chalk.",
        describe="Seen from above, a smiling gentleman lies on a tiled floor with his nose squashed flat, a "
        "glint on his forehead and a daisy in his lapel. A hooded girl beams up at us as she pours a neat "
        "white outline round him from a bag of flour. The line has one gap left. His suit is blue, and her "
        "raincoat is green. He lies inside the outline as if he were dead, and has a curled moustache.",
    )
    p.add(passage.passage_floor(camera(0, -80, 1, -8), PEA), marks.limelight(PEA, 340, 660, 420, 560))
    at = Place(250, 880, 0.97, turn=1)
    line = shopping.flour(at.within(0, -372, 1, -1, 90), "being poured")
    him = figure(FALLEN, at, SPRAWLED, faces.WAX)
    p.add(line)
    p.show(
        "gentleman",
        "on the floor",
        Piece(him.art, him.head.at(0, 0), 130),
        "He lies where he fell, with his nose flattened.",
    )
    p.show("daisy", "in his lapel", daisy(otto.lapel(him.chest)))
    at = Place(566, 1164, 0.92)
    bag = Place(440, 704, 1.2, turn=-132)
    pouring = Pose(
        Hand(*local(at, bag.at(-36, 70)), "grip", -110, -1, behind=True),
        Hand(74, -186, "grip", 140),
        (Foot(-36), Foot(36)),
        lean=3,
        nod=8,
    )
    midge = figure(Midge(), at, pouring, faces.GLEE)
    grains = [spot(WHITE, x, y, 4) for x, y in ((384, 760), (432, 790), (372, 806), (430, 836), (442, 756))]
    stream = put(
        CARD,
        flat(WHITE, brush("442,700 418,746 410,810 412,870", 52, 32, 24, 30)),
        shape(WHITE, marks.billow(414, 884, 42, 22, 7)),
        *grains,
    )
    p.add(marks.shadow(at), shopping.flour_bag(bag), midge.but_hands)
    p.show("flour", "being poured", Piece(stream, (430, 760), 140), "She has not finished the outline.")
    p.add(midge.hands)
    return p


def dragging() -> Picture:
    p = Picture(
        "body-dragging",
        story="The murderer always comes back to tidy up.",
        describe="A huge scowling woman in a headscarf tows a flat-nosed gentleman by one ankle out of a "
        "flour outline, smearing it into streaks. He wears a daisy. Behind her back a hooded girl peeps from "
        "under the lid of a wicker hamper, clutching a whole loaf with four slashes. The woman has an apron, "
        "gloves and a pink bow, and a fire bucket hangs on the wall. The girl hides in the hamper, and the "
        "woman drags the man along the floor.",
    )
    cam = camera(300, -10, 0.74, -4)
    p.add(passage.passage(cam, PEA), marks.limelight(PEA, 330, 620, 420, 560))
    basket = Place(520, 664, 0.7, -1, -3)
    p.add(
        put(CARD, flat(PEA.pale, oval(330, 900, 430, 270), alpha=0.22)),
        marks.shadow(basket, 250),
        tools.hamper_back(basket, 24),
        put(Place(566, 422, 0.68, turn=2), Midge(hood="flat").head(faces.HUSHED.to(-0.6, -1))),
        tools.hamper_front(basket),
    )
    p.show(
        "loaf",
        "whole",
        shopping.loaf(Place(530, 496, 0.78, turn=-9), "whole"),
        "She has not touched the loaf.",
    )
    p.add(put(Place(622, 476, 0.62, turn=100), hand("grip", SKIN)))
    smear = shopping.flour(Place(420, 1082, 0.6, 1, 2), "smeared", 0.72)
    p.show("flour", "smeared", smear.with_loop(330, 1080, 100), "His body has smeared the finished outline.")
    at = Place(180, 910, 0.92)
    him = figure(
        FALLEN,
        Place(262, 776, 0.59, turn=112),
        Pose(Hand(-110, -330, "open"), Hand(120, -400, "open"), (Foot(-10), Foot(110, -60)), nod=-24),
        faces.WAX,
    )
    ankle = local(at, (292, 780))
    towing = Pose(
        Hand(-130, -330, "grip", -60),
        Hand(*ankle, "grip", 70),
        (Foot(-80, 0, -1), Foot(56, 0, -1)),
        (-8, -204),
        -7,
        3,
    )
    mangle = figure(Mangle(underlit=True), at, towing, faces.LOOMING.to(-0.3, 1, 0.3))
    p.add(marks.shadow(at.within(-20, 0), 170), marks.shadow(Place(530, 940, turn=14), 170), mangle.but_hands)
    p.show(
        "gentleman", "dragged", Piece(him.art, (380, 850), 110), "He is being towed away from where he lay."
    )
    p.add(daisy(otto.lapel(him.chest)), mangle.hands)
    return p


SCENES = [arrival, toppling, outline, dragging]
