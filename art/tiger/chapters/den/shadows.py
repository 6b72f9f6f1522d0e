"""The past, as he plays it on the wall: figures in one shade, with light showing through their cuts."""

from dataclasses import dataclass, replace

from art.paper.geometry import Outline, Place, along, heading, move, oval, ribbon, tapered
from art.paper.rng import Rng
from art.paper.svg import lines, outlined, recolour, solid, stamp, tint
from art.tiger import home, props
from art.tiger.beast_head import Coat
from art.tiger.faces import BROW, SILVER
from art.tiger.palette import CHEEK, FEATURE, SKIN
from art.tiger.people import GRANDFATHER, Figure, Pose, person

_SHORT_BEARD = "2,-14! 20,-13! 25,-2 26,10 31,24! 16,14 5,2"


def rope(*runs: Outline) -> str:
    """The snare. One thing in each scene of the play keeps its colour."""
    twists = [move(tapered("-4,-3 0,0 4,3", 2), *spot, 70) for run in runs for spot in along(run, 5)]
    return lines(runs, "#4a2020", 14) + lines(runs, "#f4b060", 9) + solid(twists, "#4a2020")


@dataclass(frozen=True)
class Screen:
    """A lit wall, and the shade of what is thrown on it."""

    shade: str
    light: str

    @property
    def coat(self) -> Coat:
        return Coat(self.shade, self.light)

    def cast(self, art: str) -> str:
        """As a shadow: skin, hair and cloth go dark, and trimmings and features take the light."""

        def thrown(colour: str) -> str:
            dark = sum(bytes.fromhex(colour[1:])) < 380 and colour != FEATURE
            return self.shade if dark or colour in (SKIN, CHEEK, SILVER, BROW) else self.light

        return recolour(art, thrown)

    def ferryman(self, place: Place, pose: Pose) -> Figure:
        """Years ago: the same hat, and a beard that is short and dark."""
        man = person(GRANDFATHER, place, pose)
        hat = man.head.within(0, -39, turn=-7)
        ribs = [hat([(0, -29), (x * 0.47, -13), (x, 2 - abs(x) / 12)]) for x in (-33, -17, 0, 17, 33)]
        cone = hat("-50,0! -25,-14 0,-35! 25,-14 50,0! 26,5 0,6.4 -26,5")
        strands = man.head.all("20,-10 14,-9.4 9.6,-13", "14,-3 19,6 24,15", "1,-10 4,3 15,15 29,25")
        head = solid([cone, man.head(_SHORT_BEARD)], self.shade)
        head += lines([*ribs, *strands, hat("-40,0 0,5 40,0")], self.light, 0.7 * place.scale)
        return replace(
            man, far_arm="", trunk=self.cast(man.body), near_arm=self.cast(man.near_arm), beard=head
        )

    def bamboo(self, seed: int, line: Outline, width: float, colour: str = "") -> str:
        rng, spine = Rng(seed), along(line, 3)
        spray = solid(move(tapered("0,0 30,-3 70,0", 11), turn=turn) for turn in (-14, 22, 60))
        nodes, leaves = [], []
        for i in range(1, len(spine) - 1):
            node = Place(*spine[i], turn=heading(spine[i - 1], spine[i + 1]))
            nodes.append(node(tapered([(0, -width / 2), (1.5, 0), (0, width / 2)], 3)))
            if i > len(spine) * 0.4:
                leaves.append(stamp(spray, *spine[i], rng.about(30), rng.between(0.7, 1.2), 1 - i % 2 * 2))
        stem = solid([ribbon(spine, [width, width * 0.5])], digits=0)
        return tint(colour or self.shade, [stem, *leaves]) + solid(nodes, self.light, digits=0)

    def bowl(self, place: Place) -> str:
        """The smallest on the shelf at home."""
        bowl = place(home.BOWL)
        art = outlined([bowl], self.shade, self.light, 3) + solid([place(oval(0, -40, 29, 4))], "#ffffff")
        return art + solid(props.paw_print(place.within(0, -19, 0.66)), self.light)

    def cradle(self, place: Place) -> str:
        """A baby lies in it, and reaches up."""
        head = place.within(-34, -76, turn=-40)
        baby = solid(
            head.all(oval(0, 0, 19), oval(18, 3, 3.4), ribbon("-4,-16 -6,-26 2,-31 7,-26", [4, 1])),
            self.shade,
        )
        baby += solid(head.all(oval(9, -3, 2.2), tapered("6,8 11,11 16,9", 2)), self.light)
        limbs = [oval(6, -58, 36, 14), ribbon("-8,-62 2,-80 8,-96", [13, 8]), oval(9, -99, 6)]
        limbs += [ribbon("26,-60 36,-80 48,-84", [15, 9]), oval(50, -88, 5, 8)]
        tub = "-66,-72! -54,-56 0,-54 52,-58 64,-66! 56,-34 36,-18! -38,-18! -56,-40"
        rocker = [
            ribbon("-66,-14 -30,-3 30,-3 66,-14", [5, 7, 5]),
            *(ribbon([(x, -20), (x, -4)], [6, 6]) for x in (-28, 28)),
        ]
        weave = [move(tapered("0,-9 0,0 0,9", 5), x, -37) for x in range(-39, 40, 13)]
        art = baby + solid(place.all(*limbs), self.shade)
        return (
            art
            + outlined(place.all(tub, *rocker), self.shade, self.light, 2)
            + solid(place.all(*weave), self.light)
        )

    def villager(self, place: Place, pose: Pose, fork: bool) -> str:
        """With a torch or a pitchfork in the far hand."""
        man = person(GRANDFATHER, place, pose)
        held = Place(*man.far_hand, place.scale, turn=14)
        headgear = (
            "-26,-34! -20,-56 6,-58 22,-42! 36,-36!"
            if fork
            else "-20,-40! -36,-46! -30,-38! -36,-28! -20,-34!"
        )
        art = self.cast(man.body + man.near_arm) + solid([man.head(headgear)], self.shade)
        if fork:
            prongs = [ribbon([(0, -46), (x, -58), (x, -92)], [5, 5, 1]) for x in (-14, 0, 14)]
            return art + solid(held.all(ribbon("0,40 0,-50", [5, 5]), *prongs), self.shade)
        flame = "0,-34 -15,-46 -13,-70! -6,-62! 2,-98! 10,-72! 17,-78! 16,-48"
        art += solid(held.all(ribbon("0,24 0,-38", [5, 10]), flame), self.shade)
        return art + solid([held(move(flame, 0, -19, 0, 0.56))], "#ffd060")

    def waves(self, top: float, rows: int, opacity: float = 0.8) -> str:
        crests = [
            move(tapered("-44,4 -18,0 0,-10! 18,0 44,4", 7), x + row % 2 * 48, top + row * 26)
            for row in range(rows)
            for x in range(0, 740, 96)
        ]
        return solid(crests, self.shade, opacity, 0)
