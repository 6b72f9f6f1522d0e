"""Bodies and hands for close-ups, where the puppets' joints would show. Units are the puppets' own."""

from art.paper.geometry import Place, along, heading, ribbon, slit
from art.paper.svg import cut, edged, mix
from art.tiger.palette import GOLD, INK

SEAM = mix(INK, GOLD, 0.5)

# Hands point right from the wrist, thumb up.
# fmt: off
CUPPED = ("-2,-2.6! 3,-3.2 6,-6 10,-8.2 11.2,-7 8.4,-3.6! 13,-3.6 18,-5.6 19.4,-4.4 15,-1.4! 20,-2.8 21,-1.2 "
          "15.6,1! 19.6,.8 19.8,2.4 14,3.6 7,4.4 2,3.2 -2,2.6!")
HOLDING = ("-2,-2.6! 3,-3.8 8,-6 12.6,-5.6 15.6,-3.4 15,-2! 16.6,-.6 15.4,.8! 16,2.4 14.4,3.4! 14,5 11,5.8 "
           "5,4.6 -2,2.6!")
SLACK = ("-2,-2.6! 4,-3.8 10,-3.6 16,-1 19.6,3.4 18.4,4.4 14.6,1.2! 16.6,5.8 15,6.4 12,2.4! 13,6.6 11.4,6.8 "
         "9,3! 8,6.6 6.4,6.4 4.6,3.4 -2,2.6!")

# From the neck down, facing right.
_GIRL = "-6,-2! 6,-2! 11,10 15,28 15,50 22,70 36,92 40,130! -30,130! -26,88 -17,54 -17,28 -14,10"
_OLD = "-9,-4! 7,-2! 12,16 12,44 14,74 26,100 34,140! -48,140! -46,90 -42,52 -34,22 -22,4"
_GIRL_CUTS = [("-17,52 0,55 15,52", 2), ("-7,62 -11,78 -13,96", 0.7), ("8,62 14,76 20,92", 0.7)]
_OLD_CUTS = [("-43,76 -16,80 14,75", 2.4), ("-26,20 -33,42 -35,66", 0.7)]
# fmt: on


def bust(neck: Place, old: bool = False) -> str:
    cuts = [slit(line, width) for line, width in (_OLD_CUTS if old else _GIRL_CUTS)]
    return cut([neck(_OLD if old else _GIRL)], INK) + cut(neck.all(*cuts), GOLD)


def arm(neck: Place, line: str, hand: str, wrist: float = 0, girth: float = 1, flip: int = 1) -> str:
    """A loose sleeve along `line`, from shoulder to cuff. `flip=-1` turns the hand thumb down."""
    spine = along(line, 2)
    cuff = neck.within(*spine[-1], girth, turn=heading(spine[-2], spine[-1]))
    palm = cuff.within(4, 0, turn=wrist) if flip == 1 else cuff.within(4, 0, 1, -1, 180 - wrist)
    sleeve = neck(ribbon(spine, [w * girth for w in (13, 14, 12.6, 12, 14.6)]))
    seams = [neck(ribbon(spine[1:], [w * girth for w in (13.6, 12.6, 12, 14.6)]))]
    middle = len(spine) // 2
    elbow = neck.within(*spine[middle], girth, turn=heading(spine[middle - 1], spine[middle + 1]))
    folds = [cuff(slit("-3,-6.6 -2.4,0 -3,6.6", 1.5)), elbow(slit("-1,-6 0,-2 -3,3", 0.6))]
    return (
        edged([*seams, palm(hand)], INK, SEAM, 0.35 * neck.scale)
        + cut([sleeve, cuff("-1,-2.6! 5,-2.4! 5,2.4! -1,2.6!")], INK)
        + cut(folds, GOLD)
    )
