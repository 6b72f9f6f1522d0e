"""His grave, and his likeness on its stone and in the moon."""

from art.paper.geometry import Place, tapered
from art.paper.svg import disc, gradient, outlined, recolour, solid
from art.tiger import poses, props
from art.tiger.people import GRANDFATHER, person


def _ferryman(ferry: Place, size: float) -> str:
    old = person(GRANDFATHER, ferry.within(-44, -30, size), poses.OLD_POLING)
    pole = props.pole(
        old.far_hand, old.near_hand, 60 * ferry.scale, 220 * size * ferry.scale, 8 * ferry.scale
    )
    return props.boat(ferry).art + old.art + pole + props.worn_hat(old.head).art


def ferryman_in_the_moon(x: float, y: float, radius: float, colour: str) -> str:
    """Takes the place of the marks on a `moon` that is drawn there."""
    ferry = Place(x, y + radius * 0.45, radius / 270, -1, -4)
    return disc(x, y, radius - 2, "#fffae6") + recolour(_ferryman(ferry, 1.05), lambda _: colour)


def grave(place: Place) -> str:
    """A cairn, and a headstone 290 tall with the ferryman cut into it."""
    rough_box = place("-74,-60! -78,-220 -58,-272 0,-290 58,-272 78,-220 74,-60!")
    stone = gradient(place.at(0, -290)[1], place.y, (0, "#e4ece4"), (1, "#98acac"))
    art = outlined([rough_box], stone, "#24343c", 3) + _ferryman(place.within(0, -140, 0.3), 1.5)
    boulder = "-36,0 -40,-18 -22,-36 14,-38 38,-22 36,-2 0,4"
    rows = ((-78, (-62, 0, 60)), (-42, (-92, -30, 34, 94)), (-4, (-122, -62, 2, 64, 124)))
    for y, row in rows:
        for x in row:
            rock = place.within(x, y, 0.9 + x % 5 / 25, turn=x % 7 * 4 - 12)
            art += outlined([rock(boulder)], "#7c949c" if x % 4 else "#64808c", "#24343c", 2.4)
            art += solid([rock(tapered("-26,-20 -12,-30 14,-30", 4))], "#dcece8", 0.6)
    return art
