"""From the sheeting of the double to the tear: what went on behind Otto's back."""

from dataclasses import replace

from art.paper.geometry import Place
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.faces import Face
from art.waxworks.cast.hands import hand
from art.waxworks.cast.mangle import RUBBER, Mangle
from art.waxworks.cast.otto import DUMMY, Otto
from art.waxworks.cast.poses import HER_POSE, HIS_POSE
from art.waxworks.cast.rig import Figure, Foot, Hand, Pose, figure, held
from art.waxworks.cast.vera import DOUBLE, PLUME, SKIN, Vera, glove_loop
from art.waxworks.chapters.dummy import staging
from art.waxworks.ink import brush, flat, form, line, local, put, shape, spot
from art.waxworks.palette import BLUE, INK, SHELL, SILVER, TIN, WHITE
from art.waxworks.picture import CARD, Picture, Piece, camera
from art.waxworks.props import gifts, tools
from art.waxworks.props.greens import daisy
from art.waxworks.sets import ballroom, depth
from art.waxworks.sets.ballroom import STAND_TOP, TABLE_TOP

_STAND = Place(410, 760, 0.74)


def _glove(palm: Place, hands: str) -> Piece:
    return replace(glove_loop(palm), art=hands)


def sheeting() -> Picture:
    p = Picture(
        "dummy-sheeting",
        story="Vera will never speak to Otto again, but that is no reason not to cut in.",
        describe="In a ballroom, a lady in a plum dress and spotless gloves winks at us as she flings a "
        "white sheet over an identical lady, who has castors and a glint on her forehead. A plume pokes "
        "through a hole in the sheet. Behind, a gentleman with a glint on his forehead waves from a dais, "
        "wearing a daisy. He wears a top hat, and each lady a tall wig and a pearl necklace. That makes two "
        "ladies, by a curtain.",
    )
    cam = camera(190, 90, 0.5, -2)
    dais = Place(140, 610, 0.52)
    p.add(
        depth.deep_ballroom(cam, SHELL),
        marks.limelight(SHELL, 360, 640, 420, 560),
        staging.beam((60, -200), 140, 620, 190),
    )
    him = figure(DUMMY, dais.within(0, 0, 1.05), HIS_POSE, faces.WAX)
    p.add(ballroom.dais(dais, SHELL), him.art)
    p.show(
        "daisy",
        "worn by the wax",
        daisy(otto.lapel(him.chest).within(0, 0, 1.45)),
        "He is wearing the daisy.",
    )
    at = Place(545, 960, 0.76)
    twin = figure(DOUBLE, at, HER_POSE, faces.WAX)
    lining = shape(SILVER, "420,470! 560,400 668,480 690,640 676,790! 640,750 600,780! 440,640")
    cloth = form(
        WHITE,
        "398,700! 372,590 384,470 450,404 548,388 630,420 676,510 690,660! 650,570 616,516! "
        "560,500 500,526! 450,560 420,630",
        line("400,660 410,530 470,450|500,520 520,470 540,440|616,512 606,466 584,436", colour=TIN, width=4),
        slip=(0, -12),
        shade=SILVER,
    )
    hole = spot(INK, 562, 446, 22, 11)
    p.add(marks.shadow(at, 170))
    p.show(
        "double",
        "being sheeted",
        Piece(
            put(CARD, lining) + twin.art + put(CARD, cloth, hole) + put(twin.head.within(14, -204), PLUME),
            (540, 520),
            140,
        ),
        "The sheet is coming down over her double.",
    )
    at = Place(270, 1380, 1.14)
    flinging = Pose(
        Hand(-156, -390, "open", -110, -1, size=1.3),
        Hand(*local(at, (402, 706)), "grip", -70, -1),
        lean=-3,
        nod=-5,
    )
    her = figure(Vera(), at, flinging, faces.SLY.to(0.2))
    p.add(marks.streaks("350,540 356,450 410,380", "440,366 490,346 530,346"), her.but_hands)
    p.show("glove", "clean", _glove(her.right, her.hands))
    p.add(depth.near_chairs(SHELL, (610, 1070)))
    return p


def caught() -> Picture:
    p = Picture(
        "dummy-freeze",
        story="She would rather be a waxwork for life than be caught doing this.",
        describe="From behind a dais: a lady nestles against a stiff, waving gentleman, whose daisy shows "
        "past her shoulder. She turns to us in panic, a spotless glove spread behind her back, for an "
        "identical gentleman is peering round a far arch. A sheeted figure on castors stands behind a "
        "curtain. Both men wear top hats, and chairs line the wall under mirrors. The lady is scared, and "
        "sweats. The second man peeks in, and the sheet is white.",
    )
    cam = camera(360, 10, 0.52, 3)
    arch = cam.within(staging.WINGS_ARCH, 0)
    peering = Pose(
        Hand(-20, -330, "none", behind=True),
        Hand(20, -330, "none", behind=True),
        feet=(Foot(20, 0, 1), Foot(70)),
        lean=-34,
        nod=4,
    )
    visitor = figure(Otto(), arch.within(290, -20, 1.15), peering, faces.WISTFUL.to(-0.6, -1, 0.6))
    p.add(
        staging.backstage(cam), marks.limelight(SHELL, 400, 620, 400, 600), staging.through(arch, visitor.art)
    )
    p.add(ballroom.dais(Place(500, 1140, 0.92), SHELL, footlights=False))
    waving = Pose(
        Hand(-46, -290, "none", behind=True),
        Hand(150, -600, "open", elbow=-1),
        (Foot(-24), Foot(70)),
        away=True,
    )
    him = figure(Otto(wax=True, top="back"), Place(530, 1140, 0.76), waving)
    p.show(
        "daisy",
        "worn by the wax",
        daisy(him.chest.within(-84, -200, 1.15, turn=-30), 50),
        "He is wearing the daisy.",
    )
    nestling = Pose(
        Hand(-30, -240, "open", 70, size=1.5), Hand(176, -280, "flat", -20), lean=3, nod=-3, away=True
    )
    her = figure(Vera(), Place(330, 1160, 1), nestling, faces.PANIC.to(0.3, 1, -0.6))
    p.add(him.art, her.but_hands, marks.startle(her.head, 112, -165, -140))
    p.show("glove", "clean", _glove(her.left, her.hands), "Her glove is spotless.")
    p.show(
        "double",
        "in the alcove",
        tools.ghost(Place(100, 1100, 0.7)).with_loop(116, 800, 90),
        "Her double is under the sheet, in the alcove.",
    )
    p.add(put(Place(130, -20, 0.95, -1), ballroom.drape(SHELL)), depth.swags(SHELL))
    return p


def _left_alone(p: Picture, stains: int, face: Face, trailing: str) -> tuple[Figure, Figure]:
    """The twin pictures' common ground: he who leaves, and she who is overcome."""
    cam = camera(380, -50, 0.6, -2)
    arch = cam.within(staging.WINGS_ARCH, 0)
    leaving = Pose(
        Hand(-190, -420, trailing, 180),
        Hand(200, -400, "none", behind=True),
        (Foot(-170, -10, 1, 40), Foot(170, 0, 1)),
        (0, -300),
        36,
    )
    him = figure(Otto(top="back"), arch.within(170, 40, 1.15), replace(leaving, away=True))
    p.add(
        staging.backstage(cam),
        marks.limelight(SHELL, 380, 640, 420, 600),
        staging.beam((200, -300), 400, 1120, 360),
    )
    p.add(staging.through(arch, him.art), ballroom.candle_stand(_STAND))
    melting = Pose(Hand(-14, -336, "flat", -24), Hand(184, -394, "open", -72, -1, size=1.6), lean=-2, nod=-9)
    her = figure(Vera(stains=stains), Place(240, 1540, 1.6), melting, face)
    table = Place(60, 1440, 1.1)
    p.add(her.but_hands)
    p.add(
        depth.swags(SHELL),
        ballroom.table(table),
        gifts.chocolates(table.within(24, TABLE_TOP - 70, 0.72, turn=-8), "back"),
    )
    return him, her


def soft_centre() -> Picture:
    p = Picture(
        "dummy-soft-centre",
        story="She could escape now, but he has remembered that she likes the soft centres.",
        describe="A lady beside a heart-shaped box shuts her eyes in bliss, with one cheek full and a hand "
        "on her heart. Her other glove is spread, and has one brown fingertip. Behind her, a gentleman's "
        "heel and coat-tails vanish through an arch. His trailing hand holds a candle of three balls. She "
        "smiles, in a purple dress, a pearl necklace and a tall wig with a pink plume. The lady is eating, "
        "and the candle is lit.",
    )
    him, her = _left_alone(p, 1, faces.BLISS, "flat")
    p.show(
        "candle",
        "three balls",
        gifts.candle(held(him.left, 0.9).within(-8, -14), 3),
        "The candle has three balls.",
    )
    p.show("glove", "one stain", _glove(her.right, her.hands), "One fingertip has been in the chocolates.")
    return p


def rude() -> Picture:
    p = Picture(
        "dummy-rude",
        story="If he thinks that one apology makes up for a drum, he can think again.",
        describe="A gentleman in a whole top hat winds a gramophone, facing away. A scowling lady on a dais "
        "thumbs her nose at his back, with one cheek full and her tongue out. Her glove has two brown "
        "fingertips. A candle of two balls burns on a stand. Music notes rise past the mirrors, and a "
        "heart-shaped box lies on a table. The lady is sticking her tongue out, in a purple dress and a tall "
        "wig.",
    )
    cam = camera(-120, -30, 0.5, 2)
    p.add(
        staging.backstage(cam),
        marks.limelight(SHELL, 350, 660, 420, 560),
        staging.beam((560, -300), 450, 1120, 300),
    )
    machine, at = Place(84, 750, 0.6, -1), Place(250, 750, 0.6)
    winding = Pose(
        Hand(*local(at, machine.at(-152, -290)), "grip", 170),
        Hand(70, -330, "flat", 150),
        (Foot(-30, 0, -1), Foot(50, 0, -1, 16)),
        (8, -324),
        -8,
        -4,
        True,
    )
    him = figure(Otto(top="back"), at, winding)
    p.add(
        marks.shadow(machine),
        marks.shadow(at),
        ballroom.gramophone(machine),
        him.art,
        marks.tune(Place(80, 270, 0.9)),
    )
    stand = Place(620, 760, 0.9)
    p.add(ballroom.candle_stand(stand))
    p.show(
        "candle", "two balls", gifts.candle(stand.within(0, STAND_TOP), 2), "The candle is down to two balls."
    )
    p.add(ballroom.dais(Place(480, 1150, 1.1), SHELL, footlights=False))
    thumbing = Pose(
        Hand(-20, -280, "none", behind=True), Hand(70, -276, "grip", 150), lean=0, nod=4, away=True
    )
    her = figure(Vera(stains=2), Place(420, 1500, 1.36), thumbing, faces.TONGUE_OUT.to(-0.9, -1, -0.3))
    # The rig would fold this arm out of sight, for the hand is so near the shoulder.
    upper_arm = put(her.chest, shape(SKIN, brush("-46,-108 -76,-66 -106,-26", 36, 32, 28)))
    forearm = put(her.chest, shape(WHITE, brush("-110,-22 -88,-74 -64,-126", 34, 30, 26)))
    palm = her.chest.within(-80, -144, 1.2, -1, -52)
    table = Place(90, 1330, 0.95)
    p.add(
        upper_arm,
        her.body,
        her.face,
        her.arms,
        ballroom.table(table),
        gifts.chocolates(table.within(10, TABLE_TOP - 76, 0.8, turn=-8), "back"),
    )
    p.show(
        "glove",
        "two stains",
        _glove(palm, her.hands + forearm + put(palm, hand("open", WHITE, 2))),
        "Two fingertips are stained.",
    )
    p.add(depth.swags(SHELL))
    return p


def kick() -> Picture:
    p = Picture(
        "dummy-kick",
        story="The old fool is not going to drop her, and nobody saws him up but Vera.",
        describe="A huge woman with a horned helmet over her eyes saws at a gentleman's top hat. He has his "
        "back to us, and holds on to the lady in his arms. Baring her teeth, she grips his back with a glove "
        "that has three brown fingertips, and kicks a sheeted figure, which lurches off on its castors. The "
        "lady looks angry. A green leaf hangs on the saw, under a chandelier, and the sheet is white.",
    )
    cam = camera(0, -560, 0.66, -6)
    p.add(staging.backstage(cam), marks.limelight(SHELL, 360, 600, 420, 580))
    at = Place(590, 900, 0.76)
    sawing = Pose(
        Hand(*local(at, (520, 372)), "grip", -150, -1, behind=True), Hand(200, -330, "open"), lean=4, nod=10
    )
    blinded = figure(Mangle(2, slipped=True), at, sawing, faces.GRIM.to(-0.4))
    p.add(
        marks.shadow(at, 170),
        blinded.art,
        ballroom.dais(Place(470, 1130, 0.95, turn=-4), SHELL, footlights=False),
    )
    ghost = Place(150, 1020, 0.76, -1, 5)
    p.add(marks.shadow(ghost, 170))
    p.show("double", "rolling", tools.ghost(ghost, 20).with_loop(116, 700, 96))
    holding = Pose(
        Hand(-120, -240, "flat", 130),
        Hand(100, -250, "flat", 50),
        (Foot(-76), Foot(76)),
        (0, -310),
        -5,
        -2,
        True,
    )
    him = figure(Otto("cut", ("curled", "hanging"), top="back"), Place(390, 1130, 0.96), holding)
    at = Place(196, 870, 0.86, turn=80)
    kicking = Pose(
        Hand(-30, -230, "none", behind=True),
        Hand(30, -280, "none", behind=True),
        (Foot(-170, 84, -1, -20), Foot(50, -20, -1, 50)),
        nod=-66,
    )
    her = figure(Vera(), at, kicking, faces.FIERCE.to(-0.6, -1, 0.2))
    palm = Place(340, 676, 1.3, -1, -26)
    reach = put(
        CARD,
        shape(SKIN, brush("520,770 486,752 450,740", 32, 30, 28)),
        shape(WHITE, brush("460,744 412,718 360,686", 36, 32, 30)),
    )
    p.add(marks.burst(96, 708, 40, 86, SHELL.middle), her.art, him.art, reach, her.face)
    p.add(
        tools.saw(Place(520, 362, 0.85, -1, 4), leaf=True),
        put(Place(524, 362, 0.95, -1), hand("grip", RUBBER)),
    )
    p.show(
        "glove",
        "three stains",
        _glove(palm, put(palm, hand("open", WHITE, 3))),
        "Three fingertips are stained.",
    )
    p.add(marks.streaks("170,1030 220,1026 270,1036", "120,1056 180,1052 240,1062"))
    p.add(put(Place(110, -20, 0.7, -1), ballroom.drape(SHELL)), depth.swags(SHELL))
    return p


def melted() -> Picture:
    p = Picture(
        "dummy-melted",
        story="She has melted, and she supposes that he has gone for a handkerchief.",
        describe="A lady beside a heart-shaped box shuts her eyes in bliss, with one cheek full, a tear "
        "running down the other and a hand on her heart. Her other glove is spread, and has four brown "
        "fingertips. Behind her, a gentleman's heel and coat-tails vanish through an arch. A candle of one "
        "ball burns on a stand. She smiles, in a purple dress, a pearl necklace and a tall wig with a pink "
        "plume. The lady is eating, and her glove is dirty.",
    )
    _, her = _left_alone(p, 4, replace(faces.BLISS, frown=-26), "open")
    p.show(
        "candle",
        "one ball",
        gifts.candle(_STAND.within(0, STAND_TOP, 1.2), 1),
        "One ball is left, and it is alight.",
    )
    p.add(
        put(her.head, flat(BLUE, brush("-38,2 -44,14 -45,28", 2, 6, 7))),
        marks.drops(her.head, (-45, 36), size=0.85),
    )
    p.show("glove", "four stains", _glove(her.right, her.hands), "All four fingertips are stained.")
    return p


SCENES = [sheeting, caught, soft_centre, rude, kick, melted]
