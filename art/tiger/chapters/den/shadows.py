"""The past, as he plays it on the wall: figures in one shade, with light showing through their cuts."""

import re
from dataclasses import dataclass

from art.paper.dice import Dice
from art.paper.geometry import Outline, Place, along, heading, move, oval, ribbon, slit
from art.paper.svg import cut, edged, lines, put, stamp, tint
from art.tiger import props
from art.tiger.beast import Coat
from art.tiger.chapters.thaw.cub import Stance, cub
from art.tiger.faces import girl_head
from art.tiger.palette import INK
from art.tiger.people import GRANDFATHER, Figure, Foot, Hand, Pose, person

_PAINT = re.compile(r'(?<=fill=")#[0-9a-f]{6}|(?<=stroke=")#[0-9a-f]{6}')
_SHORT_BEARD = "2,-14! 20,-13! 23,-2 21,8 22,18! 12,9 3,0"


def rope(*runs: Outline) -> str:
    """The snare. One thing in each scene of the play keeps its colour."""
    twists = [move(slit("-4,-3 0,0 4,3", 2), *spot, 70) for run in runs for spot in along(run, 5)]
    return lines(runs, "#4a2020", 14) + lines(runs, "#f4b060", 9) + cut(twists, "#4a2020")


@dataclass(frozen=True)
class Screen:
    """A lit wall, and the shade of what is thrown on it."""

    shade: str
    light: str

    @property
    def coat(self) -> Coat:
        return Coat(self.shade, self.light)

    def cast(self, art: str) -> str:
        """Ink becomes shade, and every other colour a cut."""
        return _PAINT.sub(lambda paint: self.shade if paint[0] == INK else self.light, art)

    def ferryman(self, place: Place, pose: Pose) -> Figure:
        """Years ago: the same hat, and a beard that is short and dark."""
        man = person(GRANDFATHER, place, pose, hatted=True)
        hat = man.head.within(0, -39, turn=-7)
        ribs = [hat([(0, -29), (x * 0.47, -13), (x, 2 - abs(x) / 12)]) for x in (-33, -17, 0, 17, 33)]
        cone = hat("-50,0! -25,-14 0,-35! 25,-14 50,0! 26,5 0,6.4 -26,5")
        strands = man.head.all("20,-10 14,-9.4 9.6,-13", "12,-3 16,4 19,10")
        head = cut([cone, man.head(_SHORT_BEARD)], self.shade)
        head += lines([*ribs, *strands, hat("-40,0 0,5 40,0")], self.light, 0.7 * place.scale)
        return Figure(
            self.cast(man.body) + head,
            self.cast(man.near_arm),
            man.head,
            man.neck,
            man.far_hand,
            man.near_hand,
        )

    def bamboo(self, seed: int, line: Outline, width: float, colour: str = "") -> str:
        dice, spine = Dice(seed), along(line, 3)
        spray = cut(move(slit("0,0 30,-3 70,0", 11), turn=turn) for turn in (-14, 22, 60))
        nodes, leaves = [], []
        for i in range(1, len(spine) - 1):
            node = Place(*spine[i], turn=heading(spine[i - 1], spine[i + 1]))
            nodes.append(node(slit([(0, -width / 2), (1.5, 0), (0, width / 2)], 3)))
            if i > len(spine) * 0.4:
                leaves.append(stamp(spray, *spine[i], dice.about(30), dice.between(0.7, 1.2), 1 - i % 2 * 2))
        stem = cut([ribbon(spine, [width, width * 0.5])], digits=0)
        return tint(colour or self.shade, [stem, *leaves]) + cut(nodes, self.light, digits=0)

    def cub(self, place: Place, stance: Stance, nod: float, tilt: float = 0) -> str:
        """With her torn ear drawn large. `tilt` is the stance's own turn of the head."""
        little = cub(place, stance, nod=nod, notched=True, coat=self.coat)
        head = Place(*little.mouth, place.scale, place.flip, nod + tilt).within(-44, -22)
        ear = head("-30,-20! -41,-40 -39,-55 -30,-63! -20,-45! -15,-65! -4,-59 2,-46 2,-32!")
        return (
            little.art
            + cut([ear], self.shade)
            + cut([head("-33,-48! -21,-38! -8,-51! -9,-38 -24,-30!")], self.light)
        )

    def bowl(self, place: Place) -> str:
        """The smallest on the shelf at home."""
        bowl = place("-32,-40! 32,-40! 26,-16 12,-5! 13,0! -13,0! -12,-5! -26,-16")
        art = edged([bowl], self.shade, self.light, 3) + cut([place(oval(0, -40, 29, 4))], "#ffffff")
        return art + cut(props.paw_print(place.within(0, -19, 0.66)), self.light)

    def cradle(self, place: Place) -> str:
        """A baby with a bun sits up in it, and reaches out."""
        baby = girl_head(place.within(-8, -84, 0.85, turn=6), "laughing")
        limbs = [
            ribbon("-10,-86 -12,-70 -12,-50", [20, 36]),
            ribbon("-6,-74 14,-72 32,-82", [11, 7]),
            oval(35, -84, 6),
        ]
        tub = "-62,-86! -52,-58 0,-54 52,-58 64,-74! 56,-34 36,-18! -38,-18! -56,-40"
        rocker = [
            ribbon("-66,-14 -30,-3 30,-3 66,-14", [5, 7, 5]),
            *(ribbon([(x, -20), (x, -4)], [6, 6]) for x in (-28, 28)),
        ]
        weave = [move(slit("0,-9 0,0 0,9", 5), x, -37) for x in range(-39, 40, 13)]
        art = self.cast(baby) + cut(place.all(*limbs), self.shade)
        return (
            art
            + edged(place.all(tub, *rocker), self.shade, self.light, 2)
            + cut(place.all(*weave), self.light)
        )

    def villager(self, place: Place, fork: bool) -> str:
        """Shouting, with a torch or a pitchfork held high."""
        hands = (Hand(66, -196, "grip"), Hand(74, -140, "point"))
        pose = Pose((0, -98), hands, (Foot(34), Foot(-34, -8, 12)), 12, 0, 4, "fierce")
        man = person(GRANDFATHER, Place(), pose)
        held = place.within(*man.far_hand, turn=14)
        art = put(self.cast(man.body + man.near_arm), place)
        if fork:
            prongs = [ribbon([(0, -46), (x, -58), (x, -92)], [5, 5, 1]) for x in (-14, 0, 14)]
            return art + cut(held.all(ribbon("0,40 0,-50", [5, 5]), *prongs), self.shade)
        flame = "0,-34 -15,-46 -13,-70! -6,-62! 2,-98! 10,-72! 17,-78! 16,-48"
        art += cut(held.all(ribbon("0,24 0,-38", [5, 10]), flame), self.shade)
        return art + cut([held(move(flame, 0, -19, 0, 0.56))], "#ffd060")

    def waves(self, top: float, rows: int, opacity: float = 0.8) -> str:
        crests = [
            move(slit("-44,4 -18,0 0,-10! 18,0 44,4", 7), x + row % 2 * 48, top + row * 26)
            for row in range(rows)
            for x in range(0, 740, 96)
        ]
        return cut(crests, self.shade, opacity, 0)
