"""Down the stairs, what goes on in the Workshop, and the two climbs."""

from art.paper.geometry import Place, move, oval
from art.waxworks import marks
from art.waxworks.cast import faces, mangle, otto
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.midge import Midge
from art.waxworks.cast.otto import FALLEN, HEADLESS
from art.waxworks.cast.rig import Figure, Foot, Hand, Pose, figure, held
from art.waxworks.ink import brush, flat, inside, line, local, pair, part, put, shape
from art.waxworks.palette import CREAM, PEA, WOOD, lighter
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import shopping, tools
from art.waxworks.props.greens import cabbage, daisy
from art.waxworks.sets import workshop
from art.waxworks.sets.stairs import stairs, tread

FIEND = Mangle(underlit=True)


def descent() -> Picture:
    p = Picture(
        "body-descent",
        story="He takes the stairs one at a time, and never stops smiling.",
        describe="A huge woman whistles as she tramps down a steep stair, pulling a smiling gentleman by the "
        "ankle. His head bounces on a step, and there is a daisy in his lapel. A hooded girl tiptoes after "
        "them, chewing. Her loaf has one end bitten off, and three slashes. A light bulb hangs above, and a "
        "cobweb in the hole beneath. The woman drags him downstairs, in an apron and a pink headscarf, with "
        "music notes over her.",
    )
    cam = camera(180, -930, 0.62, -6)
    p.add(stairs(cam, PEA), marks.limelight(PEA, 350, 560, 430, 520))
    tramping = Pose(
        Hand(-170, -300, "grip", -120),
        Hand(210, -300, "grip", -20),
        (Foot(-80, 40, -1, -16), Foot(70, -70, -1, 16)),
        (0, -200),
        2,
    )
    her = figure(FIEND, cam.within(*tread(4), 0.92, turn=5), tramping, faces.WHISTLING.to(-0.8, -1))
    limp = Pose(Hand(-150, -330, "open"), Hand(100, -300, "flat"), (Foot(-10), Foot(70, -30)), nod=-16)
    him = figure(FALLEN, Place(her.right.x - 22, her.right.y + 22, 0.58, turn=47), limp, faces.WAX)
    p.add(
        her.but_hands,
        marks.tune(her.head.within(-90, -190)),
        marks.burst(*him.head.at(70, -10), 36, 76, alpha=1),
    )
    p.show("gentleman", "dragged", Piece(him.art, him.head.at(0, 0), 80))
    p.show(
        "daisy", "in his lapel", daisy(otto.lapel(him.chest).within(0, 0, 1.45)), "He is wearing the daisy."
    )
    p.add(her.hands, marks.startle(him.head, 130, -150, -120, -90))
    tiptoe = Pose(
        Hand(-126, -150, "grip", -150),
        Hand(70, -170, "flat", 80),
        (Foot(-76, 84, -1), Foot(26, 0, -1)),
        (-14, -110),
        -8,
    )
    midge = figure(Midge(), cam.within(*tread(13), 1.05), tiptoe, faces.CHEWING.to(-0.6, -1, 1))
    p.add(midge.but_hands)
    p.show(
        "loaf",
        "bitten",
        shopping.loaf(held(midge.left, 0.82, -122).within(90, 0), "bitten"),
        "She has bitten the end off: three slashes are left.",
    )
    p.add(midge.hands)
    return p


def trophies() -> Picture:
    p = Picture(
        "body-trophies",
        story="She keeps a daisy from each of them, and there are hundreds.",
        describe="In a cellar, a huge woman reaches up to peg one fresh daisy on a line, among rows and rows "
        "of dead ones. In front, a hooded girl turns to us, appalled, counting on her fingers. Her loaf has "
        "one end bitten off, and three slashes. The woman smiles, in an apron, black gloves and a pink "
        "headscarf. The woman is hanging up the flower, and the girl is shocked.",
    )
    cam = camera(30, -800, 1, 4)
    p.add(
        workshop.bare_wall(cam, PEA), workshop.daisy_lines(cam, PEA), marks.limelight(PEA, 340, 560, 400, 520)
    )
    at = Place(545, 1270, 1.02)
    peg = local(at, cam.at(workshop.PEG[0] + 66, workshop.PEG[1] + 4))
    her = figure(
        FIEND,
        at,
        Pose(Hand(*peg, "pinch", -175, -1), Hand(150, -230, "grip"), lean=-3, nod=6),
        faces.CUNNING.to(-0.7, -1, -1),
    )
    p.add(her.but_hands)
    p.show(
        "daisy", "being pegged", workshop.pegged_daisy(cam), "She has taken his daisy, and is pegging it up."
    )
    p.add(her.hands)
    counting = Pose(Hand(-84, -290, "open", -100, -1, size=1.15), Hand(128, -226, "grip", -20), nod=-4)
    midge = figure(Midge(), Place(190, 1470, 1.42), counting, faces.HORROR)
    p.add(midge.but_hands)
    p.show("loaf", "bitten", shopping.loaf(held(midge.right, 1.1, -58).within(84, 0), "bitten"))
    p.add(midge.hands)
    return p


def _shadow() -> Piece:
    dark = PEA.deep
    body = flat(
        dark,
        "330,640! 300,720 300,900 270,1200! 720,1200! 720,700 640,650 480,630",
        brush("350,720 240,690 200,600 210,530", 96, 70, 50),
        brush("620,700 650,640 640,590", 80, 50),
    )
    glare = pair(flat(PEA.pale, "10,-4! 50,-26! 44,-2 28,2")) + flat(
        PEA.pale, "-40,40! 0,50 40,40! 24,64 0,70 -24,64"
    )
    her = part(Place(470, 590, 0.95, turn=-6), flat(dark, mangle.SKULL, mangle.EARS, oval(0, -96, 20)), glare)
    saw = part(
        Place(636, 590, 0.9, turn=-96), flat(dark, tools.saw_outline(), "-38,-46! 46,-44 60,0 46,46 -38,48!")
    )
    smile = pair(line("12,-14 24,-24 36,-14", colour=PEA.pale, width=6)) + flat(
        PEA.pale, "-26,68! 0,74 26,68! 0,90"
    )
    curls = flat(dark, otto.SKULL, *(move(otto.CURL_OUTLINE, 0, -10, 0, 1.2, side) for side in (1, -1)))
    tray = flat(dark, brush("130,524 210,530 290,520", 10, 34, 10))
    return Piece(
        put(CARD, body, her, saw, tray, part(Place(206, 418, 0.8, turn=-5), curls, smile)), (206, 420), 116
    )


def shadow_play() -> Picture:
    p = Picture(
        "body-shadow",
        story="Midge had been hoping that he might pull through.",
        describe="On a brick wall, the shadow of a huge figure in a headscarf holds up a saw in one hand and "
        "a smiling, moustached head in the other. One fresh daisy hangs pegged among dead ones above. In "
        "front, a girl's hood stands on end. Her loaf, with three slashes, has stopped halfway to her mouth. "
        "The shadow is scary, and the girl is terrified.",
    )
    cam = camera(-110, -480, 1.05, -4)
    p.add(workshop.bare_wall(cam, PEA), marks.limelight(PEA, 380, 540, 400, 460))
    p.show("gentleman", "beheaded", _shadow())
    p.add(workshop.daisy_lines(cam, PEA))
    p.show(
        "daisy",
        "on the line",
        workshop.pegged_daisy(cam),
        "The daisy hangs on the line, and her hands are busy.",
    )
    frozen = Pose(Hand(-140, -320, "open", -110, -1), Hand(186, -270, "grip", -30, -1))
    midge = figure(Midge("on end"), Place(320, 1490, 1.36), frozen, faces.HORROR.to(-0.2, -0.6, -0.8))
    p.add(midge.but_hands, marks.startle(midge.head, 116, -160, -135, -45, -20, colour=CREAM))
    p.show(
        "loaf",
        "bitten",
        shopping.loaf(held(midge.right, 1.1, -104).within(84, 0), "bitten"),
        "The loaf has three slashes.",
    )
    p.add(midge.hands)
    return p


def _climb(p: Picture) -> tuple[Figure, Figure, Place]:
    """The twin pictures' common ground: she who climbs, she who hides, and where the basket stands."""
    cam = camera(56, -610, 0.8, 3)
    p.add(stairs(cam, PEA), marks.limelight(PEA, 350, 600, 420, 640))
    climbing = Pose(
        Hand(-170, -230, "grip"),
        Hand(270, -440, "grip", -60),
        (Foot(-70, 88, 1, 10), Foot(70, 0, 1)),
        (-6, -160),
        7,
        -3,
    )
    her = figure(FIEND, cam.within(*tread(5), 0.92), climbing, faces.LOOMING.to(0.8, 1, -0.6))
    crouching = Pose(
        Hand(-124, -100, "grip", 190), Hand(116, -150, "flat", 20), (Foot(-50), Foot(50)), (0, -96), 0, 5
    )
    midge = figure(Midge(), cam.within(110, 20, 0.98), crouching, faces.HUSHED.to(-0.3, -0.6, -1))
    p.add(her.but_hands, midge.but_hands)
    return her, midge, cam.within(300, 30, 1.05)


def _half_loaf(midge: Figure) -> Piece:
    return shopping.loaf(held(midge.left, 0.9, -100).within(68, 0), "half")


def climb_with_duster() -> Picture:
    p = Picture(
        "body-duster",
        story="The fiend goes up to wipe away the fingerprints.",
        describe="A huge scowling woman climbs a stair, with a duster of three feathers raised like a club. "
        "A hooded girl crouches in the hole beneath, holding half a loaf with two slashes. A green leaf "
        "pokes out from the checked cloth over her basket. She hides by a cobweb, and a light bulb hangs "
        "above. The girl hides under the stairs, and the woman has an apron and a pink headscarf.",
    )
    her, midge, basket = _climb(p)
    p.add(tools.duster(held(her.right, 0.9, 16), 3))
    p.show("loaf", "half", _half_loaf(midge), "Half the loaf is gone: two slashes are left.")
    p.show(
        "basket",
        "cabbage",
        shopping.basket(basket, "leaf"),
        "A leaf pokes out: the cabbage is in the basket.",
    )
    p.add(her.hands, midge.hands)
    return p


def swap() -> Picture:
    p = Picture(
        "body-swap",
        story="A detective needs evidence, and nobody will notice the difference.",
        describe="A hooded girl leans over a workbench, wincing. With one hand she lowers a smiling, "
        "flat-nosed head with a glint on its forehead into her basket. With the other she sets a cabbage on "
        "a dish, beside the empty collar of a body in a tailcoat. One fresh daisy hangs pegged among dead "
        "ones above. The head sits in the basket, and the body lies headless on the table. The girl seems to "
        "wink.",
    )
    cam = camera(30, -470, 1, 3)
    p.add(
        workshop.bare_wall(cam, PEA), workshop.daisy_lines(cam, PEA), marks.limelight(PEA, 360, 680, 400, 520)
    )
    p.show("daisy", "on the line", workshop.pegged_daisy(cam))
    at = Place(330, 1070, 1.36)
    reaching = Pose(
        Hand(*local(at, (160, 742)), "flat", 130, -1, size=1.2),
        Hand(*local(at, (540, 680)), "grip", 70, -1, size=1.2),
        nod=-9,
    )
    midge = figure(Midge(), at, reaching, faces.SQUEAMISH.to(-0.3, 1, 0.6))
    grain = line("0,950 200,940 330,948|380,1150 560,1160 700,1154", colour=WOOD, width=3)
    p.add(midge.but_hands, put(CARD, shape(lighter(WOOD), "-20,860! 720,890! 720,1220! -20,1220!"), grain))
    basket = Place(536, 1000, 1.3)
    wicker = shopping.basket(basket, "empty").art
    near_side = inside(basket("-110,-92! -50,-80 50,-80 110,-92! 110,20! -110,20!"), wicker)
    head = otto.wax_head(Place(540, 800, 0.98, turn=5))
    p.add(marks.shadow(basket, 100), marks.shadow(Place(150, 946), 110))
    p.show(
        "basket",
        "swapping",
        Piece(wicker + head.art + near_side, (538, 850), 140),
        "The cabbage is out, and the head is going in.",
    )
    p.add(cabbage(Place(150, 826, 1.3, turn=-8)), tools.dish(Place(150, 936, 0.95)), midge.hands)
    p.add(
        marks.streaks(
            "52,720 42,760 50,800",
            "76,690 64,720 64,750",
            "640,650 654,690 650,730",
            "612,640 626,668 626,700",
        )
    )
    body = figure(HEADLESS, Place(720, 1116, 0.98, turn=-88), Pose(Hand(-66, -270), Hand(60, -270)))
    p.show("gentleman", "beheaded", Piece(body.art, body.chest.at(0, -200), 70))
    return p


def climb_with_saw() -> Picture:
    p = Picture(
        "body-saw",
        story="The fiend has noticed the difference.",
        describe="A huge scowling woman climbs a stair, with a saw raised like a club and a green leaf "
        "snagged on it. A hooded girl crouches in the hole beneath, holding half a loaf with two slashes. "
        "The curl of a moustache pokes out from the checked cloth over her basket. She hides by a cobweb, "
        "and a light bulb hangs above. The girl hides under the stairs, and the woman has an apron and a "
        "pink headscarf.",
    )
    her, midge, basket = _climb(p)
    p.add(tools.saw(held(her.right, 0.85, -72), leaf=True))
    p.show("loaf", "half", _half_loaf(midge), "Half the loaf is left.")
    p.show(
        "basket", "head", shopping.basket(basket, "curl"), "A moustache pokes out: the head is in the basket."
    )
    p.add(her.hands, midge.hands)
    return p


SCENES = [descent, trophies, shadow_play, climb_with_duster, swap, climb_with_saw]
