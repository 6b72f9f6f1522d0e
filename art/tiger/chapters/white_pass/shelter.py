"""Two sunrises against the tiger's side, which are near twins. Lin knows of only one."""

from art.paper.geometry import Place, move
from art.paper.svg import glow
from art.tiger import beast, gear, props
from art.tiger.beast_head import NEAR
from art.tiger.chapters.white_pass.storm import thorny_hat
from art.tiger.injuries import gash
from art.tiger.limbs import Foot, Hand
from art.tiger.people import GIRL, Pose, person
from art.tiger.picture import Picture
from art.tiger.scarves import scarf
from art.tiger.scenery import shadow, sky, sun
from art.tiger.winter import boulder, crag, peak, snow_cap, snowfield

TIGER, LIN, HAT = Place(316, 960, 1.24), Place(306, 1024, 2.5), Place(394, 1000, 2.1, turn=4)
FEET = Foot(68, -8, -20), Foot(72, -6, -40)
SHADE = "#483884"
SCARF = "-7,0 -17,12 -20,28 -22,44"


def _shelter(p: Picture, view: Place, *, asleep: bool) -> beast.Tiger:
    """The two lie on either side of the gorge, so `view` turns the rock and the peaks round."""
    haze = "#ffe0b8"
    p.add(sky("#28286c", "#7c64ac", "#f4a8a0", haze, horizon=560), sun(*view.at(470, 370), "#ffe0a0", 50))
    p.add(
        peak(27, view.at(680, 270), 240, 700, "#fff0e0", "#9c78b4", haze),
        peak(28, view.at(300, 330), 260, 700, "#fff0e0", "#b488b8", haze),
    )
    p.add(snowfield(10, "-20,700 300,690 720,680", "#fff4e8", "#7c6cb4"))
    roof = "-20,-20! 720,-20! 720,70! 560,130! 400,150! 260,230! 140,270! 80,400! 50,600! 70,760! -20,800!"
    ice = snow_cap(
        15, view("76,400 140,262 260,222 400,142 560,122 730,62")[:: int(view.flip)], 6, "#e4dcfc", 150
    )
    p.add(ice, crag(26, view(move(roof, 0, 14)), "#140f30", "#3c2860", "#ffd8c0"))

    tiger = beast.lying(TIGER, head_at=(172, -176), nod=-14, faces_us=True, asleep=asleep, tail="0,0 4,4 8,8")
    p.add(glow(400, 720, 380, "#fff0c8", 0.9), shadow(350, 964, 350, SHADE), tiger.art)
    p.add(snow_cap(16, TIGER("-220,-90 -190,-132 -136,-152 -70,-142 -10,-138"), 62))
    p.add(shadow(330, 1030, 200, SHADE), boulder(8, Place(60, 1250, 1.4), "#140f30", "#fff0e8"))
    return tiger


def _tail() -> str:
    curl = "10,-14 -14,24 20,66 110,80 210,82 290,72"
    return beast.striped_tail(TIGER.within(-206, -28), curl, NEAR, NEAR.stripes(TIGER.within(0, 120)))


def warmth() -> Picture:
    p = Picture(
        "warmth",
        story="The second night is cold enough to kill. She sleeps well, and will wake alone and wonder why.",
        describe="At a clear sunrise, under a rock hung with icicles, a tiger with snow on its back lies "
        "round a girl, its tail curled about her. Its eyes are open, and a striped ball rests against its "
        "unhurt forelegs. She sleeps, hugging a sandal, with a straw hat laid over her like a blanket. A "
        "whole spear lies on the snow, with two rice cakes on a blue cord. Snowy mountains stand against a "
        "pink sky. They cuddle in the mouth of a cave.",
    )
    _shelter(p, Place(700, 0, 1, -1), asleep=False)
    ball = props.ball(Place(596, 948, 1.7))
    p.show("ball", "between the tiger's paws", ball, "The tiger has not yet parted with the ball.")
    arms = Hand(14, -62, "flat", -60), Hand(14, -44, "flat", -40)
    girl = person(GIRL, LIN, Pose((0, -14), arms, FEET, -22, 10, 8, "asleep"))
    p.add(girl.body, scarf(girl.neck, SCARF), props.hat(HAT))
    sandal = gear.sandal(Place(318, 922, 0.9, turn=-170))
    p.show("sandal", "with the girl", sandal, "She has picked up the sandal.")
    spear = Place(390, 1098, 2.1, turn=-2)
    p.add(girl.near_arm, _tail(), gear.spear(spear))
    cakes = gear.cakes(Place(*spear.at(62, 0), 2, turn=90), 2)
    why = "Two cakes are left, and the spear is whole: the storm is yet to come."
    p.show("cakes", "two", cakes.with_loop(cakes.centre[0], 1120, 62), why)
    return p


def waking() -> Picture:
    p = Picture(
        "waking",
        story="She wakes, and she is warm. This time the tiger was too tired to slip away.",
        describe="At a clear sunrise, under a rock hung with icicles, a tiger with snow on its back and a "
        "gashed foreleg lies asleep round a girl, its tail curled about her. Her eyes are open, and she "
        "smiles and lifts a hand to its cheek. A straw hat with a thorny twig stuck in it is laid over her "
        "like a blanket. A basket holds a striped ball and the stump of a spear. Snowy mountains stand "
        "against a pink sky. They cuddle in the mouth of a cave.",
    )
    p.add(gash(_shelter(p, Place(0, 0), asleep=True).foreleg))
    arms = Hand(52, -96, "flat", -36), Hand(16, -34, "flat", -10)
    girl = person(GIRL, LIN, Pose((0, -14), arms, FEET, -22, 10, -16, "laughing"))
    p.add(girl.body, scarf(girl.neck, SCARF))
    p.show("hat", "brought back", thorny_hat(HAT), "The hat is back from the thorns, with a twig in it.")
    p.add(girl.near_arm, _tail(), shadow(580, 1164, 70, SHADE))
    p.show("spear", "a stump", gear.laden_basket(Place(580, 1160, 1.1)))
    return p
