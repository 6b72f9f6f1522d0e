"""The cover. Its top third is left calm for the title."""

from art.paper.geometry import Place
from art.tiger import beast, poses, props
from art.tiger.beast import Coat
from art.tiger.people import GIRL, GRANDFATHER, Foot, Hand, Pose, person
from art.tiger.picture import Picture
from art.tiger.plants import clump, leaves, reed
from art.tiger.scenery import cloud, mist, moon, ridge, river, sky, stars


def cover() -> Picture:
    p = Picture("cover")
    haze = "#ffc09c"
    giant = beast.lying(Place(270, 830, 1.32), head_at=(186, -190), nod=16, coat=Coat("#2c1c5c"))
    ferry = props.boat(Place(330, 1020, 0.95))
    old = person(GRANDFATHER, Place(240, 992, 0.86), poses.OLD_POLING, hatted=True)
    holding_out = Pose((0, -80), (Hand(62, -146, "grip"), Hand(-22, -84)), (Foot(18), Foot(-14)), 6, 0, -18)
    girl = person(GIRL, Place(400, 990, 0.86), holding_out)
    afloat = (
        props.lantern(Place(*girl.far_hand, 0.8)).art
        + old.art
        + props.pole(old.far_hand, old.near_hand, 70, 220, 4.5)
        + girl.art
        + ferry.art
        + props.worn_hat(old.head).art
        + props.scarf(girl.neck, "-7,0 -28,2 -50,-8 -74,-2").art
    )
    p.add(sky("#15123f", "#2c2068", "#7c4090", "#f08c90", haze, horizon=820), stars(1, 40, 480))
    p.add(
        moon(470, 590, "#ffd0b0", 165),
        ridge(3, 820, [(30, 330, 70), (200, 240, 60), (720, 260, 50)], "#80489c", haze),
    )
    p.add(giant.art, mist(836, 70, haze, 1), cloud(Place(130, 810, 1.1), "#ffd4b4", 0.6))
    p.add(river(2, 840, haze, "#50307c", mirrors=[(afloat, 1021)], glitter=470), afloat)
    p.add(leaves("#f2b233", (130, 1120, 1), (540, 1140, 0.9)))
    p.add(clump(4, reed, 10, 1260, 1.1), clump(7, reed, 700, 1260, 1.15))
    return p
