"""The trap, the catch, and the caller."""

from dataclasses import replace

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import faces, mangle, otto
from art.waxworks.cast.mangle import Mangle
from art.waxworks.cast.midge import Midge
from art.waxworks.cast.otto import Otto
from art.waxworks.cast.rig import Foot, Hand, Pose, figure, held
from art.waxworks.ink import part, put, shape, spot
from art.waxworks.palette import INK, PEA, WHITE
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import shopping, tools
from art.waxworks.sets import passage


def tripwire() -> Picture:
    p = Picture(
        "body-tripwire",
        story="There goes the rest of the shopping.",
        describe="A hooded girl crouches with a cunning look, her cheek full, tying an unbroken string of "
        "sausages across a swing door at ankle height. On the floor lie the heel of a loaf, with one slash, "
        "and a smeared flour outline. The door has a round window, and a fire bucket hangs beside it. She is "
        "setting a trap.",
    )
    cam = camera(790, -330, 0.98, 4)
    p.add(passage.passage(cam, PEA), marks.limelight(PEA, 340, 700, 400, 480))
    smear = shopping.flour(Place(430, 1084, 0.5), "smeared", 0.75)
    p.show("flour", "smeared", smear.with_loop(380, 1084, 96), "The outline is smeared, but it is there.")
    tying = Pose(
        Hand(50, -70, "grip", 20, -1),
        Hand(120, -74, "grip", 50),
        (Foot(-66, 0, -1), Foot(10, 0, 1)),
        (-36, -116),
        20,
        -16,
    )
    midge = figure(Midge(), Place(214, 980, 1.3), tying, replace(faces.CUNNING, cheek=True).to(0.2, -0.6))
    string = shopping.sausages(cam, "1050,-60 940,-44 800,-50 700,-40")
    p.add(put(cam, spot(PEA.deep, 1040, -60, 12, inked=True)), midge.but_hands)
    p.show(
        "sausages",
        "being tied",
        string.with_loop(*cam.at(910, -50), 130),
        "She is tying the string, and it is whole.",
    )
    p.show(
        "loaf",
        "heel",
        shopping.loaf(Place(120, 1090, 1.05, turn=-10), "heel"),
        "Only the heel of the loaf is left.",
    )
    p.add(midge.hands)
    return p


def catch() -> Picture:
    p = Picture(
        "body-catch",
        story="Got her, though it is odd that she was screaming before she tripped.",
        describe="A huge woman in a helmet with two horns bursts through a swing door, screaming and waving "
        "a bent saw. A string of sausages snaps at her ankles, and she dives toward an open hamper in a "
        "blast of scattered flour. A gleeful hooded girl holds up its lid. A fire bucket hangs on the wall. "
        "The woman trips over the sausages and falls, and the girl laughs.",
    )
    cam = camera(640, -330, 0.8, -6)
    p.add(
        passage.passage(cam, PEA, "swing"),
        marks.limelight(PEA, 380, 600, 400, 540),
        marks.burst(340, 520, 190, 290),
    )
    clouds = put(
        CARD,
        shape(
            WHITE,
            marks.billow(600, 1060, 70, 44),
            marks.billow(520, 1126, 54, 28, 7),
            marks.billow(640, 1130, 30, 20, 6),
        ),
    )
    dust = shopping.flour(Place(430, 1090, 0.8), "scattered", 0.5)
    p.show(
        "flour",
        "scattered",
        Piece(dust.art + clouds, (570, 1070), 100),
        "The outline has gone up in a cloud.",
    )
    basket = Place(366, 1130, 0.68, -1)
    p.add(tools.hamper(basket, 94))
    diving = Pose(
        Hand(-330, -400, "open", elbow=-1),
        Hand(250, -630, "grip", elbow=-1),
        (Foot(-50, 0, -1, 50), Foot(120, -60, -1, 70)),
        None,
        -6,
        16,
    )
    her = figure(Mangle(horns=2), Place(630, 760, 0.76, turn=-52), diving, faces.SCREAM.to(-0.4, -0.6, 1))
    p.add(
        marks.streaks("560,400 620,470 660,560", "600,380 650,440 676,500"),
        her.but_hands,
        tools.saw(held(her.right, 0.7, -52), bent=True),
        her.hands,
    )
    halves = shopping.sausages(Place(590, 860, 0.8), "-40,0 -120,50 -240,40") + shopping.sausages(
        Place(590, 860, 0.8), "34,-10 80,50 84,150"
    )
    p.add(marks.burst(588, 846, 18, 44))
    p.show("sausages", "snapping", halves.with_loop(570, 872, 104), "The string snaps.")
    holding = Pose(Hand(-74, -190, "grip"), Hand(122, -350, "grip", -20, -1), (Foot(-30), Foot(30)), lean=-3)
    p.add(figure(Midge(), Place(106, 1160, 0.84), holding, faces.GLEE.to(0.6, 1, -1)).art)
    return p


def caller() -> Picture:
    p = Picture(
        "body-caller",
        story="The case is closed, and the victim wishes her a good evening.",
        describe="A hooded girl sits on a hamper tied shut with sausages, beside her empty basket. Two eyes "
        "stare from a hole in the wicker. She holds up a moustached head with a glint on its forehead, and "
        "gapes: in the doorway stands a gentleman with the same face, half his moustache hanging, raising a "
        "top hat whose top flaps open. A fire bucket hangs on the wall. That makes two heads alike, and the "
        "woman is trapped inside the hamper.",
    )
    cam = camera(700, -440, 0.98, 2)
    p.add(passage.passage(cam, PEA, "swing"), marks.limelight(PEA, 420, 600, 400, 560))
    greeting = Pose(
        Hand(-10, -330, "none", behind=True),
        Hand(136, -780, "pinch", -130, -1, behind=True),
        (Foot(-24), Foot(30)),
        lean=-2,
        nod=-5,
    )
    him = figure(
        Otto("", ("hanging", "curled")), Place(520, 1100, 0.92), greeting, faces.BEAMING.to(0, -1, 0.5)
    )
    p.add(put(held(him.right, 0.8, 8).within(-104, -14), otto.hat_art("flapping")), him.art)
    basket = Place(220, 1220, 1)
    stare = faces.FED_UP.to(0, 1)
    peering = spot(mangle.SKIN, 0, 0, 66, 40) + part(
        Place(0, 6),
        faces.eyes(faces.BLANK.to(0, 1), mangle.SKIN, 26),
        faces.brows(stare, INK, 26, 12, joined=True),
    )
    p.add(tools.hamper_back(basket), tools.hamper_front(basket, peering))
    knot = shopping.sausages(basket, "166,-330 176,-200 160,-20") + shopping.sausages(
        basket, "-220,-70 0,-60 220,-80"
    )
    p.show(
        "sausages",
        "round the hamper",
        knot.with_loop(*basket.at(160, -130), 96),
        "The broken string is knotted round the hamper.",
    )
    p.show("basket", "empty", shopping.basket(basket.within(140, -322, 0.72), "empty"))
    sitting = Pose(
        Hand(-90, -130, "flat", 120),
        Hand(150, -290, "flat", -10, -1),
        (Foot(-66, 10, -1, 10), Foot(30, -30, 1, 10)),
        (0, -150),
        -3,
        -3,
    )
    midge = figure(Midge(), Place(156, 1030, 1), sitting, faces.BLANK.to(0.6, 1, -0.4))
    p.add(midge.art, otto.wax_head(held(midge.right, 0.8).within(14, -126)))
    return p


SCENES = [tripwire, catch, caller]
