"""He gets rid of his rival, and says that he is sorry."""

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.otto import DUMMY, Otto
from art.waxworks.cast.poses import STIFF, the_pose
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held
from art.waxworks.cast.vera import Vera
from art.waxworks.chapters.listener import staging
from art.waxworks.ink import flat, form, inside, line, local, put, shape, spot
from art.waxworks.palette import APRICOT, BRASS, CREAM, INK, WOOD
from art.waxworks.picture import Picture, Piece, camera
from art.waxworks.props import gifts
from art.waxworks.props.greens import daisy
from art.waxworks.sets import ballroom, depth, passage
from art.waxworks.sets.building import DOORWAY


def cutting_in() -> Picture:
    p = Picture(
        "listener-cutting-in",
        story="Even his waxwork has an admirer, so he cuts in.",
        describe="Two gentlemen look alike. One stands on a round platform, hand in hand with a smiling "
        "lady; he has a glint on his forehead and a daisy in his lapel. The other, whose lapel is bare, "
        "glares at the daisy and taps him on the shoulder. An open heart-shaped box holds four chocolates. "
        "Both wear top hats, and the lady a purple dress. That makes two men, and the nearer gentleman is "
        "angry, and points.",
    )
    dais = Place(450, 870, 0.82)
    p.add(
        staging.stage(camera(-250, -300, 0.58)),
        depth.spotlight(560, 450, 870, 280),
        ballroom.dais(dais, APRICOT),
    )
    couple = the_pose(dais, DUMMY, Vera())
    p.show(
        "rival",
        "on the dais",
        Piece(couple.art, couple.him.head.at(0, 40), 130),
        "The gentleman with the daisy is on the dais.",
    )
    p.add(daisy(otto.lapel(couple.him.chest).within(0, 0, 1.15)))
    at = Place(170, 1300, 1)
    tapping = Pose(Hand(-16, -430, "point", -30), Hand(*local(at, (306, 506)), "point", -66), lean=-2, nod=-4)
    him = figure(Otto(), at, tapping, faces.JEALOUS.to(0.6, 1, -0.6))
    p.show("looks", "spruce", Piece(him.body + him.arms + him.face + him.hands, him.head.at(0, -30), 150))
    p.show(
        "chocolates",
        "four",
        staging.box_on_table(Place(536, 1050, 0.95), 4),
        "The box is open, and all four chocolates are there.",
    )
    p.add(depth.swags(APRICOT))
    return p


def _closing_door() -> str:
    panels = "-116,-60! -120,-380! -20,-380! -18,-36!|-122,-470! -126,-836! -22,-866! -20,-480!"
    slats = line(*([(-104, y), (-42, y - 14)] for y in range(-770, -660, 28)), width=7)
    edge = shape(APRICOT.shade, "16,56! 12,-950! 30,-944! 34,50!")
    return (
        form(WOOD, "-150,0! -158,-900! 12,-950! 16,56!", shape("none", panels), slats)
        + edge
        + spot(BRASS, -2, -430, 14, inked=True)
    )


def cupboard() -> Picture:
    p = Picture(
        "listener-cupboard",
        story="He has wanted to do this to himself for years.",
        describe="A satisfied gentleman holds up a candle of three balls and shoves a cupboard door with his "
        "bottom. His hat is whole and his moustache has two curls. In the gap stands a smiling gentleman "
        "just like him, with a glint on his forehead and a daisy in his lapel, and one hand sticking out. "
        "Both wear top hats, under a lamp. That makes two men, and the candle is lit.",
    )
    cam = camera(-370, -440, 0.86)
    door = cam.within(passage.CUPBOARD, 0)
    p.add(passage.passage(cam, APRICOT), depth.interior(cam, APRICOT, "tiles", -1000, 1100))
    limp = Pose(STIFF.left, Hand(100, -400, "none", behind=True), nod=5)
    dummy = figure(DUMMY, door.within(74, 10, 0.96), limp, faces.WAX)
    within = put(door, flat(INK, DOORWAY)) + dummy.art + daisy(otto.lapel(dummy.chest).within(-10, 0)).art
    p.add(inside(door(DOORWAY), within), put(door, _closing_door()))
    hand = passage.caught_hand(cam.within(0, 110))
    p.show(
        "rival",
        "into the cupboard",
        hand.with_loop(*dummy.head.at(10, 60), 130),
        "The gentleman with the daisy is going into the cupboard.",
    )
    p.add(marks.limelight(APRICOT, 370, 560, 370, 520, 0.3))
    at = Place(216, 1130, 0.94)
    shoving = Pose(
        Hand(-30, -340, "grip", 20),
        Hand(*local(at, (316, 400)), "flat", -10, behind=True),
        (Foot(-80, 0, -1, -12), Foot(0, 0, -1)),
        (100, -296),
        -26,
        20,
    )
    him = figure(Otto(), at, shoving, faces.SMUG.to(-0.2, 1))
    p.add(marks.shadow(at, 150), marks.startle(Place(350, 840), 30, -60, -20, colour=CREAM))
    p.show("looks", "spruce", Piece(him.art, him.head.at(0, -30), 180))
    p.show(
        "candle",
        "three balls",
        gifts.candle(held(him.right, 1).within(10, -16), 3),
        "The candle has all three balls.",
    )
    return p


def apology() -> Picture:
    p = Picture(
        "listener-apology",
        story="He makes the apology that he has been practising, and she takes it like a waxwork.",
        describe="We look up at a smiling lady on a round platform, between a candle of two balls and a "
        "heart-shaped box with three chocolates. Two hands in dark blue sleeves reach up to her. One holds a "
        "photograph of a lady sunk in a drum, and the other a dripping handkerchief. She has a purple dress, "
        "a pearl necklace and a tall wig with a pink plume. The candle is lit.",
    )
    lady, candle, box = staging.through_his_eyes(faces.WAX.to(0, 0, -0.7), 2, 3)
    p.add(lady)
    p.show("candle", "two balls", candle, "The candle has burned down to two balls.")
    p.show("chocolates", "three", box, "There are three chocolates.")
    p.add(gifts.photograph(Place(236, 940, 0.9, turn=-8)), staging.own_arm(130, 1060, "grip", -50))
    p.add(gifts.handkerchief(Place(440, 800, 1.15, turn=8)), staging.own_arm(486, 820, "grip", -140))
    return p


SCENES = [cutting_in, cupboard, apology]
