"""An ordinary evening's dusting and mending."""

from dataclasses import replace

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import exhibits, faces, midge, otto, vera
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.otto import DUMMY, FALLEN, Otto
from art.waxworks.cast.poses import SPRAWLED, the_pose
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held
from art.waxworks.cast.vera import DOUBLE, Vera
from art.waxworks.chapters.ghost import staging
from art.waxworks.ink import local, put
from art.waxworks.palette import LILAC
from art.waxworks.picture import Picture, Piece, camera
from art.waxworks.props import shopping, tools
from art.waxworks.props.greens import daisy
from art.waxworks.sets import ballroom, depth, gallery, passage


def closing_time() -> Picture:
    p = Picture(
        "ghost-gallery",
        story="Mrs Mangle has looked after the waxworks for thirty years, and would not hurt a fly.",
        describe="A big, contented woman in a headscarf has a king's head under her arm, and dusts its ear "
        "with a duster of five feathers. A sixth has come loose, and is falling. Behind a rope stand a polar "
        "bear, the king's body with a peg for a neck, and a Viking in a helmet with two horns. A top hat "
        "peeps from behind one end of the bear, and a pink plume from the other. The head wears a crown, the "
        "Viking has a beard and a shield, and the feathers are orange. The king is headless, the floor is "
        "chequered, and lamps hang above.",
    )
    cam = camera(-70, -30, 0.52)
    p.add(gallery.gallery(cam, LILAC), depth.interior(cam, LILAC, "diamonds", -660, 540))
    p.add(*(marks.shadow(cam.within(x, 80), w) for x, w in ((-380, 300), (90, 180), (380, 170))))
    p.add(
        put(cam.within(-560, -300, 1.1, turn=-16), otto.hat_art()),
        put(cam.within(-190, -370, 1.5, turn=8), vera.PLUME),
    )
    p.add(exhibits.bear(cam.within(-390, 70, 0.94)), exhibits.king(cam.within(90, 70), headless=True))
    p.show("helmet", "on the Viking", exhibits.viking(cam.within(*gallery.VIKING)))
    p.add(gallery.rope(cam), depth.haze(LILAC, 0.14), marks.limelight(LILAC, 350, 700, 430, 600))
    at = Place(262, 1330, 1.04)
    dusting = Pose(
        Hand(*local(at, (150, 1000)), "grip", -10), Hand(*local(at, (540, 1056)), "flat", 190), lean=2, nod=8
    )
    her = figure(
        Mangle(), at, dusting, replace(faces.CALM, lid=0.3, frown=-8, lift=6, blush=True).to(0.5, 1, 0.6)
    )
    p.add(her.but_hands, exhibits.king_head(Place(490, 936, 0.98, turn=10)))
    p.show(
        "duster",
        "five feathers",
        tools.duster(held(her.left, 0.98, 78), 5),
        "The duster has all five feathers.",
    )
    p.add(her.hands, tools.loose_feather(Place(596, 1136, 0.9, turn=100)))
    p.add(marks.streaks("436,1092 466,1130 520,1140", "474,1100 496,1118 530,1120", width=9))
    return p


def _dusting(p: Picture, him: Otto, lady: Vera, face: faces.Face) -> tuple[Piece, Place, str]:
    """The twin pictures' common ground. Gives his moustache, the duster's place and her hands."""
    cam = camera(-330, -420, 0.58)
    p.add(depth.deep_ballroom(cam, LILAC), marks.limelight(LILAC, 380, 620, 400, 540))
    p.add(depth.spotlight(560, 410, 1000, 300), ballroom.dais(Place(420, 1000, 0.9), LILAC))
    couple = the_pose(Place(410, 1000, 0.9), him, lady, face)
    at = Place(140, 1460, 0.98)
    reaching = Pose(Hand(-170, -260), Hand(*local(at, (300, 790)), "grip", -70), lean=-2, nod=-9)
    her = figure(Mangle(), at, reaching, faces.HUMMING.to(0.4))
    p.add(
        couple.art,
        her.but_hands,
        marks.tune(Place(100, 690)),
        depth.near_chairs(LILAC, (610, 1090)),
        depth.swags(LILAC),
    )
    return staging.moustache_loop(couple.him.head), held(her.right, 0.9, -5), her.hands


def favourites() -> Picture:
    p = Picture(
        "ghost-favourites",
        story="The dancers are her favourites, because they are never any trouble.",
        describe="A big woman hums with her eyes shut as she dusts a gentleman's chin with a duster of four "
        "feathers. He stands on a round platform, waving, hand in hand with a lady in a purple dress. His "
        "moustache has two curls and his lapel is bare. Each dancer has a glint on the forehead, and the "
        "lady stands on little wheels. He has a top hat and she a tall wig with a pink plume, under a "
        "chandelier. The couple stand by a pillar, and music notes rise from the woman in her apron.",
    )
    moustache, duster, hands = _dusting(p, DUMMY, DOUBLE, faces.WAX)
    p.show("moustache", "curled", moustache)
    p.show("duster", "four feathers", tools.duster(duster, 4), "The duster has four feathers.")
    p.add(hands)
    return p


def stray() -> Picture:
    p = Picture(
        "ghost-stray",
        story="Every night he gets a daisy from nowhere, and now he has started going out.",
        describe="Seen from above, a flat-nosed gentleman with a glint on his forehead lies on a tiled "
        "floor, within a whole white outline. A big woman looks at us, fed up, and points at the daisy in "
        "his lapel. Her duster has three feathers. Two eyes peep from under the lid of a hamper behind her. "
        "She wears an apron, black gloves and a pink headscarf. The gentleman lies as if he were dead, and "
        "someone hides in the hamper.",
    )
    p.add(passage.passage_floor(camera(0, -340, 0.86, -8), LILAC), marks.limelight(LILAC, 350, 700, 430, 580))
    basket = Place(250, 400, 0.68, -1, 8)
    p.add(marks.shadow(basket, 260), tools.hamper_back(basket, 12))
    p.add(
        put(basket.within(-130, -310, 0.9), faces.eyes(faces.HUSHED.to(0, -1, 1), midge.SKIN, 25)),
        tools.hamper_front(basket),
    )
    floor = Place(262, 1110, 0.8, turn=-10)
    him = figure(FALLEN, floor, SPRAWLED, faces.WAX)
    p.add(shopping.flour(floor.within(0, -372, 1, -1, 90), "whole"))
    p.show(
        "dummy", "on the floor", Piece(him.art, him.head.at(0, 30), 116), "He is in one piece, on the floor."
    )
    p.add(daisy(otto.lapel(him.chest)))
    at = Place(526, 900, 0.82)
    pointing = Pose(
        Hand(*local(at, (362, 700)), "point", 165),
        Hand(112, -214, "grip", 130),
        (Foot(-60), Foot(56, 0, 1, -16)),
        lean=-3,
        nod=7,
    )
    her = figure(Mangle(), at, pointing, faces.FED_UP)
    p.add(marks.shadow(at, 170), her.but_hands)
    p.show(
        "duster",
        "three feathers",
        tools.duster(held(her.right, 0.95, 190), 3),
        "The duster has three feathers.",
    )
    p.add(her.hands)
    return p


def noses() -> Picture:
    p = Picture(
        "ghost-noses",
        story="He only needs a new nose, but she has nothing in his size.",
        describe="A cabinet stands open on rows of spare noses and ears. A big woman thoughtfully holds a "
        "pig's snout up to a smiling, flat-nosed head on a dish, which has a glint on its forehead. On the "
        "bench lie a body with an empty collar, a clean saw and a duster of three feathers. One fresh daisy "
        "hangs among dead ones above. She wears an apron, black gloves and a pink headscarf. The body on the "
        "table is headless.",
    )
    cam, top = camera(270, -250, 0.68), Place(350, 820)
    p.add(staging.cellar(cam, cabinet_open=True), marks.limelight(LILAC, 400, 620, 410, 540))
    at = Place(206, 1110, 1.08)
    trying = Pose(
        Hand(*local(at, (310, 730)), "pinch", -10), Hand(*local(at, (520, 622)), "flat", 5), lean=3, nod=11
    )
    her = figure(Mangle(), at, trying, replace(faces.SMUG, mouth="chew", lid=0.3, cocked=14).to(0.6, 1, 0.7))
    p.add(her.but_hands, staging.worktop(top))
    p.show(
        "dummy",
        "head on the dish",
        otto.wax_head(top.within(180, -44, 1.12)),
        "His head is off, and on the dish.",
    )
    p.add(staging.dish(top), tools.snout(Place(390, 716, 1.2, turn=-10)), her.hands)
    p.show("saw", "clean", tools.saw(top.within(-20, 280, 0.95, turn=-6)))
    p.show(
        "duster",
        "three feathers",
        tools.duster(top.within(0, 168, 1, turn=-104), 3),
        "The duster has three feathers.",
    )
    return p


def habit() -> Picture:
    p = Picture(
        "ghost-habit",
        story="While the wax warms she dusts him, as usual, and something begins to nag at her.",
        describe="A big woman hums with her eyes shut as she dusts a gentleman's chin with a duster of two "
        "feathers. He stands on a round platform, waving, hand in hand with a lady in a purple dress and "
        "pink shoes. His moustache has two curls, his lapel is bare, and there is a bead of sweat on his "
        "brow. He has a top hat and she a tall wig with a pink plume, under a chandelier. The couple stand "
        "by a pillar, and music notes rise from the woman in her apron.",
    )
    moustache, duster, hands = _dusting(p, Otto(), Vera(), replace(faces.WAX, sweat=True))
    p.show("moustache", "curled", moustache, "Both sides of his moustache are curled.")
    p.show("duster", "two feathers", tools.duster(duster, 2), "The duster is down to two feathers.")
    p.add(hands)
    return p


SCENES = [closing_time, favourites, stray, noses, habit]
