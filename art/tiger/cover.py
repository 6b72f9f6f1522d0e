"""The cover. Its top third is left calm for the title."""

from art.paper.geometry import Place
from art.tiger import beast, poses, props
from art.tiger.beast_head import Coat
from art.tiger.lanterns import lantern
from art.tiger.limbs import Foot, Hand
from art.tiger.people import GIRL, GRANDFATHER, Pose, person
from art.tiger.picture import Picture
from art.tiger.plants import clump, leaves, reed
from art.tiger.scarves import scarf
from art.tiger.scenery import mist, moon, ridge, river, sky, stars


def cover() -> Picture:
    p = Picture("cover")
    haze = "#ffc09c"
    giant = beast.lying(
        Place(326, 796, 1.12),
        head_at=(186, -186),
        nod=20,
        tail="0,0 -32,-12 -46,-60 -30,-116 -36,-168 -8,-196",
        coat=Coat("#2c1c5c"),
    )
    ferry = props.boat(Place(330, 1060, 0.95))
    old = person(GRANDFATHER, Place(236, 1032, 0.86), poses.OLD_POLING)
    holding_out = Pose((0, -80), (Hand(62, -146, "grip"), Hand(-22, -84)), (Foot(18), Foot(-14)), 6, 0, -18)
    girl = person(GIRL, Place(416, 1028, 0.86), holding_out)
    afloat = (
        lantern(Place(*girl.far_hand, 0.8)).art
        + old.art
        + props.pole(old.far_hand, old.near_hand, 70, 220, 4.5)
        + girl.art
        + ferry.art
        + props.worn_hat(old.head).art
        + scarf(girl.neck, "-7,0 -22,6 -40,4 -56,12").art
    )
    p.add(sky("#15123f", "#2c2068", "#7c4090", "#f08c90", haze, horizon=820), stars(1, 40, 480))
    p.add(
        moon(500, 590, "#ffd0b0", 165),
        ridge(3, 780, [(30, 330, 70), (200, 240, 60), (720, 260, 50)], "#80489c", haze),
    )
    p.add(mist(790, 90, haze))
    p.add(river(2, 790, haze, "#50307c", mirrors=[(afloat, 1061)], glitter=470))
    p.add(giant.art, mist(800, 56, haze, 1), afloat)
    p.add(leaves("#f2b233", (540, 1140, 0.9)))
    p.add(clump(4, reed, -10, 1290, 1), clump(7, reed, 700, 1270, 1.1))
    return p
