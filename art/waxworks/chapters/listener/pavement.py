"""Outside in the rain, before and after."""

from dataclasses import replace

from art.paper.geometry import Place, box, oval, polygon
from art.waxworks import marks
from art.waxworks.cast import faces, otto
from art.waxworks.cast.otto import RUINED, Otto
from art.waxworks.cast.rig import Foot, Hand, Pose, figure
from art.waxworks.ink import flat, form, line, local, put, shape
from art.waxworks.palette import APRICOT, BLUE, CREAM, NAVY, darker, lighter
from art.waxworks.picture import Picture, camera
from art.waxworks.props import gifts, tools
from art.waxworks.sets.building import scenery
from art.waxworks.sets.street import rain, street

_CORNER = -450


def _side_street() -> str:
    """Round the building's corner, houses dwindle into the night."""
    art = flat("#27305a", box(-1200, -1900, 1200 + _CORNER, 1900))
    art += flat(APRICOT.deep, box(-1200, -330, 1200 + _CORNER, 330))
    for x, foot, size, share in ((-470, -320, 0.4, 0.75), (-540, -250, 0.62, 0.6), (-630, -130, 0.95, 0.42)):
        house = Place(x, foot, size)
        walls = "0,0! 0,-1000! -40,-1050! -40,-1190! -90,-1190! -90,-1110! -220,-1270! -500,-1000! -500,0!"
        panes = [house(box(u, v, 56, 120)) for u in (-90, -190) for v in (-920, -660, -400)]
        art += shape(darker(APRICOT.shade, share), house(walls))
        art += flat(APRICOT.deep, *panes) + flat(APRICOT.wall, *panes[::2])
    art += flat(APRICOT.wall, polygon((-470, -240), (-440, -240), (-470, -20), (-600, -20)), alpha=0.25)
    quoins = [box(_CORNER, y, 26 + 22 * (i % 2), 90) for i, y in enumerate(range(-1890, 0, 90))]
    return art + shape(APRICOT.middle, *quoins)


def _outside(cam: Place) -> str:
    puddles = flat(lighter(BLUE, 0.2), oval(-520, 180, 130, 20), oval(300, 170, 110, 16), alpha=0.7)
    return (
        street(cam, APRICOT)
        + scenery(cam, APRICOT, _side_street(), puddles)
        + marks.limelight(APRICOT, 350, 640, 420, 600)
    )


def courage() -> Picture:
    p = Picture(
        "listener-courage",
        story="Otto dropped Vera only once, but it was into a drum, and he has not dared to call since.",
        describe="A wistful old gentleman stands in the rain below a poster of two dancers. His top hat is "
        "whole and his moustache has two curls. He holds a heart-shaped box tied with ribbon, and a "
        "photograph of himself with empty arms, beside a furious lady sunk in a drum. A candle's tip pokes "
        "from his pocket. A street lamp stands by the brick wall, at night. The man looks sad, and the box "
        "is a present with a bow.",
    )
    p.add(_outside(camera(-226, -540, 0.68)), rain())
    at = Place(186, 1350, 1.12)
    holding = Pose(
        Hand(*local(at, (140, 1080)), "flat", -10),
        Hand(*local(at, (372, 1010)), "pinch", -30),
        lean=-1,
        nod=6,
    )
    him = figure(Otto(), at, holding, faces.WISTFUL.to(0.5, 1, 0.8))
    pocket = him.chest.within(46, -30, 1.15)
    p.add(
        him.body,
        put(
            pocket,
            line("0,-40 3,-56"),
            form(CREAM, oval(0, -22, 20)),
            shape(darker(NAVY), box(-24, -14, 44, 16)),
        ),
        him.face,
        him.arms,
    )
    p.show("looks", "spruce", otto.looks_loop(him.head))
    p.show(
        "chocolates",
        "tied up",
        gifts.chocolates(Place(140, 990, 0.9, turn=-12), "tied"),
        "The box has not been opened.",
    )
    p.add(gifts.photograph(Place(486, 850, 1.14, turn=5)), him.hands)
    return p


def heartbreak() -> Picture:
    p = Picture(
        "listener-heartbreak",
        story="It is a funny thing, but he does not remember having any.",
        describe="A sad old gentleman sits on an upturned bucket in the street, below a poster of two "
        "dancers. Rain falls into his hat, whose top flaps open, and both sides of his moustache hang "
        "straight. He peers at a heart-shaped box with four empty cups. A photograph lies by his shoe. A "
        "street lamp stands by the brick wall, at night. His top hat is broken, and the chocolate box is "
        "empty.",
    )
    p.add(_outside(camera(-190, -430, 0.62)), rain())
    at = Place(256, 1010, 0.9)
    p.add(marks.shadow(at, 190))
    slumped = Pose(
        Hand(-104, -200, "flat", 60),
        Hand(*local(at, (440, 830)), "flat", -20),
        (Foot(-150, 0, -1), Foot(150, 0, 1)),
        (0, -166),
        4,
        6,
    )
    him = figure(RUINED, at, slumped, replace(faces.WISTFUL, mouth="wobble", cocked=9).to(0.5, 1, 1))
    p.add(him.body)
    p.show(
        "bucket",
        "sat on",
        tools.bucket(at.within(0, -140, 1.05, turn=180), handle=False),
        "He has carried the bucket outside, and sits on it.",
    )
    p.add(him.arms, him.face)
    p.show("looks", "both sides hanging", otto.looks_loop(him.head), "Both sides of his moustache hang down.")
    p.show("chocolates", "none", gifts.chocolates(Place(490, 740, 0.88, turn=10), 0))
    p.add(
        him.hands,
        marks.drops(him.head, (-20, -240), (-34, -300), size=0.9),
        gifts.photograph(Place(560, 990, 0.4, turn=66)),
    )
    return p
