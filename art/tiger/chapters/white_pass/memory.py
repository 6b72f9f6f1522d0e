"""Her grandfather as she remembers him, so that this chapter shows whom she seeks."""

from art.paper.geometry import Place
from art.paper.svg import glow, mix, recolour
from art.tiger.people import GRANDFATHER, Pose, person


def remembered(place: Place, pose: Pose, air: str) -> str:
    """Washed out toward the colour of the `air`, in a glow."""
    old = person(GRANDFATHER, place, pose)
    aura = glow(old.neck.x, old.neck.y + 30 * place.scale, 170 * place.scale, "#ffffff", 0.9)
    return aura + recolour(old.art, lambda colour: mix(colour, air, 0.66))
