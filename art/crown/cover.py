"""The cover: the heir is kept dry on the wall, and Dab does the crying. The title goes over the sky."""

from art.crown.block import DEEP, FOAM, GOLD, INK, PAPER, RUST, SEA, STRAW, Block, slab
from art.crown.props import boot, crown, drop, plait, umbrella
from art.crown.scenery import breaker, house, masonry, sea
from art.paper import svg
from art.paper.dice import Dice
from art.paper.geometry import oval, step

# The block is cut at half the size of the print, so that its lines match the emblems'.
WIDTH, HEIGHT = 350, 600
WALL_TOP = 440


def _sky(b: Block) -> None:
    b.flat(DEEP, slab(-5, -5, WIDTH + 5, HEIGHT + 5))
    dice = Dice(5)
    for y in range(4, 170, 8):
        x = dice.between(60, 290)
        b.gouge(INK, 9.5 - y / 22, [(-160, y), (x + 40, y)], [(x - 40, y + 1), (WIDTH + 160, y + 1)])
    moon = (200, 290)
    b.gouge(
        SEA, 3.4, *([step(moon, a, 112), step(moon, a, dice.between(140, 176))] for a in range(0, 360, 5))
    )
    b.shape(GOLD, oval(*moon, 106))
    b.gouge(
        STRAW, 2.6, *([step(moon, a, dice.between(56, 82)), step(moon, a, 104)] for a in range(0, 360, 6))
    )


def _heir(b: Block) -> None:
    for side in (1, -1):
        half = b.at(0, 0, flip=side)
        half.cord(PAPER, 6, "9,-40 9,-20")
        boot(half.at(9, 0, 0.4), GOLD)
    b.shape(RUST, "-12,-86! 12,-86! 24,-66 32,-32! 0,-28 -32,-32! -24,-66", shade=10)
    b.shape(PAPER, "-32,-38! 0,-35 32,-38! 34,-30! 0,-26 -34,-30!", "-14,-88! 14,-88! 25,-70! 0,-64 -25,-70!")
    b.gouge(
        INK,
        2.6,
        "-13,-78 -14,-70 | 0,-75 0,-67 | 13,-78 14,-70 | -22,-35 -22,-29 | -8,-34 -8,-28 | 8,-34 8,-28 |"
        " 22,-35 22,-29",
    )
    b.gouge(INK, 2, "-20,-64 -14,-53 -4,-51 | 20,-64 14,-53 4,-51")
    b.shape(PAPER, oval(0, -51, 5, 4))
    b.shape(INK, "-23,-94! -23,-116 0,-129 23,-116 23,-94!")
    b.shape(PAPER, "-18,-113! 0,-115 18,-113! 18,-97 10,-86 0,-84 -10,-86 -18,-97")
    b.dots(INK, 2.3, "-6,-104 10,-104")
    b.gouge(INK, 1.8, "-4,-91 6,-91 | 1,-103 -1,-97 3,-96 | -12,-107 -2,-107 | 4,-107 14,-107")
    b.dots(RUST, 2.8, "-12,-96 13,-96")
    crown(b.at(-1, -120, 0.72, -7))


def _pounce(b: Block) -> None:
    b.shape(INK, "-12,-70! 12,-70! 9,-8! 24,-3 24,0! 2,0! 0,-44! -3,-6! 0,0! -13,0!")
    b.shape(INK, "-4,-152! 12,-148 18,-120 14,-72! 0,-76! -12,-50 -28,-36! -20,-80 -20,-130")
    b.shape(PAPER, "2,-150! 12,-148! 17,-124 14,-104!")
    b.cord(INK, 10, "6,-138 30,-128 52,-146")
    b.shape(PAPER, "-8,-180 4,-188 16,-180 18,-173! 29,-162! 18,-161! 16,-152 4,-149 -7,-160")
    b.shape(FOAM, "-4,-180! -14,-176 -16,-164 -8,-158 -2,-166")
    b.gouge(INK, 1.9, "6,-172 10,-169 15,-171 | 5,-178 15,-177 | 8,-155 12,-158 17,-157")
    b.shape(PAPER, "-18,-114! 6,-116! 6,-90 8,-68! -16,-66! -16,-90", shade=5)
    b.line(RUST, 3, "-14,-80 5,-82 | -14,-73 6,-75")
    b.comb(PAPER, 2, "-14,-66 6,-68", "-14,-56 7,-58", 5)
    b.gouge(SEA, 2.2, "-10,-142 -15,-128 -12,-117")
    b.shape(PAPER, oval(11, -111, 5, 4))


def _dab(b: Block) -> None:
    for side in (1, -1):
        half = b.at(0, 0, flip=side)
        half.shape(PAPER, "4,-30! 11,-30! 11,-7! 20,-3 20,0! 4,0!")
        plait(half.at(20, -94, 0.48, -16), 4)
    b.shape(SEA, "-11,-82! 11,-82! 18,-60 28,-26! 0,-22 -28,-26! -18,-60", shade=9)
    b.shape(PAPER, "-10,-58! 10,-58! 15,-32! -15,-32!")
    b.shape(RUST, "-22,-94 -22,-114 0,-127 22,-114 22,-94 0,-88")
    b.shape(PAPER, "-17,-106! -7,-111 0,-119! 7,-111 17,-106! 17,-92 10,-81 0,-78 -10,-81 -17,-92")
    b.gouge(INK, 2.2, "-14,-101 -9,-103 -3,-101 | 14,-101 9,-103 3,-101 | -12,-106 -4,-110 | 12,-106 4,-110")
    b.flat(INK, "-9,-84! -7,-94 0,-97 7,-94 9,-84! 0,-83")
    b.flat(RUST, oval(0, -85, 4.5, 2.4))
    b.cord(SEA, 7, "-13,-74 -28,-60 -40,-62 | 13,-74 22,-62 8,-64")
    b.shape(PAPER, oval(-44, -63, 5, 3.6), "6,-70! -6,-68 -8,-52! 2,-56! 10,-48! 11,-62")
    b.shape(GOLD, oval(-45, -72, 4.4))
    for side in (1, -1):
        for x, y, turn in ((29, -114, -120), (41, -110, -60), (30, -131, -145)):
            drop(b.at(side * x, y, 0.55, side * turn), FOAM)


def _town(b: Block) -> None:
    rows = (
        (
            574,
            0.95,
            ((26, FOAM, INK), (82, GOLD, RUST), (138, PAPER, RUST), (268, GOLD, RUST), (326, PAPER, INK)),
        ),
        (
            612,
            1.05,
            (
                (-2, PAPER, RUST),
                (54, INK, SEA),
                (110, PAPER, INK),
                (168, INK, RUST),
                (236, PAPER, RUST),
                (296, INK, SEA),
                (352, GOLD, RUST),
            ),
        ),
    )
    dice = Dice(3)
    for y, scale, houses in rows:
        for x, wall, roof in houses:
            house(b.at(x, y + dice.about(5), scale, dice.about(5)), wall, roof)


def cover() -> str:
    back, figures, town = Block(), Block(), Block()
    _sky(back)
    sea(back, 372, width=WIDTH, depth=WALL_TOP + 20)
    breaker(back.at(50, 390, 1.75))
    masonry(back, -8, WALL_TOP, WIDTH + 10, HEIGHT + 10, FOAM)
    _pounce(figures.at(84, WALL_TOP, 1))
    umbrella(figures.at(160, 244, 0.95, 22), 66)
    figures.shape(PAPER, oval(139, 292, 6))
    _heir(figures.at(170, WALL_TOP, 1))
    _dab(figures.at(270, WALL_TOP, 1))
    _town(town)
    layers = back.printed(), figures.printed(halo=True), town.printed(halo=True)
    return svg.document(['<g transform="scale(2)">', *layers, "</g>"], 2 * WIDTH, 2 * HEIGHT)
